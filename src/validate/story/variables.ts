// The variables that a story reads and never sets, and the slips behind them.
import type { StoryMap, StoryVariable } from '../../formats/story-map.js';
import type { Span } from '../../model/finding.js';
import { memoised } from '../../util/memo.js';
import { closestTo, spellingOf } from '../../util/suggest.js';

/** `setup` belongs to the story's JavaScript. */
export const isUnset = ({ name, reads, writes, isSetByCode }: StoryVariable): boolean =>
  reads.length > 0 && writes.length === 0 && !isSetByCode && !name.startsWith('setup.');

export const isUnread = ({ reads, writes }: StoryVariable): boolean => reads.length === 0 && writes.length > 0;

export const variablesByName = memoised(
  (story: StoryMap): ReadonlyMap<string, StoryVariable> => new Map(story.variables().map((each) => [each.name, each])),
);

export const firstOf = (spans: readonly Span[]): Span => spans.reduce((a, b) => (b.start < a.start ? b : a));

const spell = memoised(({ name }: StoryVariable) => spellingOf(name));
const withoutDigits = (name: string): string => name.replace(/\d+/g, '');

/** The variable that is set where this one was probably meant. One that nothing reads is the likelier. */
export function likelySpelling(story: StoryMap, variable: StoryVariable): StoryVariable | undefined {
  // `$door1` and `$door2` are two variables.
  const others = story
    .variables()
    .filter((each) => each.writes.length > 0 && withoutDigits(each.name) !== withoutDigits(variable.name));
  const closest = closestTo(spell(variable), isUnset(variable) ? others : others.filter(isUnread), spell);
  return closest.find(isUnread) ?? closest[0];
}
