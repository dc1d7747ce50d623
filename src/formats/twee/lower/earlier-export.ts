// The stories that earlier releases wrote tag a win room even where its hazard may kill, and do not tag a goal.
// They print each outcome where it is decided, so that counts in place of the tags.
import { memoised } from '../../../util/memo.js';
import type { TwineBody, TwineStory } from '../tree.js';
import { rootOf } from '../walk.js';
import type { Remark } from './remarks.js';

export const isEarlierExport = memoised(
  ({ byName }: TwineStory): boolean =>
    byName.get('StoryInit')?.source.includes('<<set setup.isReady to function () {') ?? false,
);

/** `<<set _over to true>><<print "You win!">>` */
export function outcomeOfExport([first, second]: TwineBody): Remark | undefined {
  if (first?.kind !== 'assign' || rootOf(first.target) !== '_over' || second?.kind !== 'print') return undefined;
  const isWon = second.value.kind === 'literal' && /You(?: |&#32;)win(?:!|&#33;)$/.test(String(second.value.value));
  return { tone: isWon ? 'win' : 'lose', says: 'tag' };
}
