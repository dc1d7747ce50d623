// Judges the text of a reply that has the player in the right room. Each part of it answers to one rule.
import { CLASSIC_PROMPT } from '../../../engine/classic.js';
import { NO_WAY, NOT_READY } from '../../../engine/narrate.js';
import type { World } from '../../../model/world.js';
import type { ScriptTurn } from '../../../program/classic/script.js';
import { splitLines } from '../../../transcript/lines.js';
import { quote } from '../../../util/text.js';
import type { PrintedReply } from './replies.js';
import type { MarkedRule } from './rules.js';

/** For each rule that the reply bears on, how it breaks it, or undefined if it keeps it. */
export type WordingFaults = Map<MarkedRule, string | undefined>;

const REFUSALS = {
  unknown: { rule: 'unknown-command-words', words: NO_WAY },
  'not-ready': { rule: 'not-ready-words', words: NOT_READY },
} as const;

export const describeLine = (line: string): string => (line === '' ? 'an empty line' : quote(line));

/** What a reply begins with that belongs to its prompt: white space, or else anything before the first right line. */
function restOfPrompt({ prompt, text }: PrintedReply, first: string): string {
  const line = text.split('\n', 1)[0]!.trimEnd();
  if (prompt === '' && first !== '' && line.endsWith(first)) return line.slice(0, -first.length);
  return first === first.trimStart() && first !== '' ? /^[ \t]*\n?/.exec(text)![0] : '';
}

function promptFault(prompt: string): string | undefined {
  if (prompt === CLASSIC_PROMPT) return undefined;
  if (prompt.trim() === '') return `It printed no ${quote(CLASSIC_PROMPT)} before reading.`;
  return prompt === `${CLASSIC_PROMPT}\n`
    ? 'It printed a newline after the prompt.'
    : `Its prompt was ${quote(prompt)}.`;
}

export function judgeWording(world: World, turn: ScriptTurn, reply: PrintedReply, isDescribed: boolean): WordingFaults {
  const wording: WordingFaults = new Map();
  const { id, description } = world.room(turn.to);
  const wanted = splitLines(description);
  const refusal = turn.kind === 'unknown' || turn.kind === 'not-ready' ? REFUSALS[turn.kind] : undefined;
  const rest = turn.kind === 'opening' ? '' : restOfPrompt(reply, refusal?.words ?? wanted[0]!);
  // A refusal in other words, or none at all, may begin with anything.
  if (turn.kind === 'move' || (refusal && rest === '')) wording.set('prompt', promptFault(reply.prompt + rest));

  const lines = splitLines(reply.text.slice(rest.length).replace(/\n$/, ''));
  const start = lines.findLastIndex((_, at) => wanted.every((line, row) => line === lines[at + row]));
  const isWhole = start !== -1 && (reply.text.endsWith('\n') || start + wanted.length < lines.length);
  const fault = isDescribed
    ? `It did not print the description of ${quote(id)} as it is written, with a newline after it.`
    : `It did not print the description of ${quote(id)}${refusal ? ' again after refusing' : ''}.`;
  wording.set('description', isWhole ? undefined : fault);

  let before = start === -1 ? lines : lines.slice(0, start);
  if (refusal) {
    const at = before.indexOf(refusal.words);
    const hasGap = before[at + 1] === '';
    const wrong = hasGap ? undefined : 'It left out the empty line after the refusal.';
    wording.set(refusal.rule, at === -1 ? `It did not answer ${quote(turn.command)} with "${refusal.words}"` : wrong);
    before = at === -1 ? [] : before.toSpliced(at, hasGap ? 2 : 1);
  }
  // Of a description that was changed, there is no telling where it ends.
  const known = start === -1 ? [] : [...before, ...lines.slice(start + wanted.length)];
  const extra = known.find((line) => line !== '') ?? known[0];
  const where = extra !== undefined && before.includes(extra) ? 'before' : 'after';
  const added =
    extra === undefined ? extra : `It printed ${describeLine(extra)} ${where} the description of ${quote(id)}.`;
  if (start !== -1 || !isDescribed || refusal) wording.set('nothing-else', added);
  return wording;
}
