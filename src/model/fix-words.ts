import type { Fix } from './finding.js';

const PAST_TENSES = {
  Add: 'Added',
  Change: 'Changed',
  Give: 'Gave',
  Make: 'Made',
  Remove: 'Removed',
  Rename: 'Renamed',
  Replace: 'Replaced',
  Rewrite: 'Rewrote',
  Set: 'Set',
  Write: 'Wrote',
} as const;

export type FixVerb = keyof typeof PAST_TENSES;

export type FixWords = Pick<Fix, 'title' | 'description'>;

/** A fix's words before and after it is made, from a verb and the rest of the sentence. */
export function fixWords(verb: FixVerb, rest: string): FixWords {
  return { title: `${verb} ${rest}`, description: `${PAST_TENSES[verb]} ${rest}.` };
}
