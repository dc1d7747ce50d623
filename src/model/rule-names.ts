// What to say about a wrong rule or level, whether it came from a flag, the config file or `explain`.

import { suggest } from '../util/suggest.js';
import { quote, quoteList } from '../util/text.js';
import { type Level, RULES } from './rule-ids.js';

export const LEVELS: readonly string[] = ['off', 'info', 'warning', 'error'] satisfies Level[];

export function isLevel(text: string): text is Level {
  return LEVELS.includes(text);
}

export function unknownLevel(text: string): string {
  return `${quote(text)} is not a level. Use ${quoteList(LEVELS, 'or')}.`;
}

export function unknownRule(id: string): string {
  const ids = Object.keys(RULES);
  const likely = suggest(id, ids);
  const choices = likely ? [likely] : ids.filter((each) => id.length > 2 && each.includes(id.toLowerCase()));
  const advice = choices.length > 0 ? `Did you mean ${quoteList(choices, 'or')}?` : '"mapkit explain" lists them.';
  return `There is no rule ${quote(id)}. ${advice}`;
}
