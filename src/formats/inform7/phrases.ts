// The layout of an Inform 7 rule.
import { literal } from './text.js';

/** A phrase, or a head such as `if …` with the phrases under it. */
export type Phrase = string | readonly [head: string, body: readonly Phrase[]];

function phraseLines(phrases: readonly Phrase[], tabs: string): string[] {
  return phrases.flatMap((phrase) =>
    typeof phrase === 'string'
      ? [`${tabs}${phrase};`]
      : [`${tabs}${phrase[0]}:`, ...phraseLines(phrase[1], `${tabs}\t`)],
  );
}

/** A rule stands between empty lines. */
export function rule(head: string, body: readonly Phrase[]): string {
  return `\n${head}:\n${phraseLines(body, '\t').join('\n').replace(/;$/, '.')}\n`;
}

export function say(text: string): string {
  return `say ${literal(`${text}\n`)}`;
}
