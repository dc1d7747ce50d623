// An author's conditions in words.
import { type ItemPlace, UNDEFINED_ROOM, type World } from '../../model/world.js';
import type { Condition, Test } from '../../semantics/condition.js';
import { ANYWHERE } from '../../semantics/rule.js';
import { formatNumber, listOfSome, quote } from '../../util/text.js';
import { unhandled } from '../../util/unhandled.js';
import { nameFlag, quoteRoom, wordFlagState } from '../naming.js';

const MAX_LISTED = 4;

/** `a, b, c and 7 more`, for phrases. */
export function shortList(phrases: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  const shown = phrases.length <= MAX_LISTED ? phrases : phrases.slice(0, MAX_LISTED - 1);
  return listOfSome(shown, phrases.length, joiner);
}

/** `in "hall"`, `on "plinth"`. */
export function describePlace(world: World, place: ItemPlace): string {
  if (place === UNDEFINED_ROOM) return 'in an undefined room';
  const floor = typeof place === 'string' ? world.terms?.roomOfFloor(place) : undefined;
  if (floor !== undefined) return `in ${quote(floor)}`;
  return typeof place === 'string'
    ? `${world.items.get(place)!.holds} ${quote(place)}`
    : `in ${quoteRoom(world, place)}`;
}

/** `at least 3`, `from 1 to 4`. */
export function describeBounds({ min, max }: { min: number; max: number }, isNegated = false): string {
  const [low, high] = [formatNumber(min), formatNumber(max)];
  if (max === Infinity && min === -Infinity) return isNegated ? 'no number' : 'any number';
  if (max === Infinity) return `${isNegated ? 'below' : 'at least'} ${low}`;
  if (min === -Infinity) return `${isNegated ? 'above' : 'at most'} ${high}`;
  return (isNegated ? 'not ' : '') + (min === max ? low : `from ${low} to ${high}`);
}

function describeTest(world: World, test: Test, isNegated: boolean): string {
  const not = isNegated ? 'not ' : '';
  switch (test.kind) {
    case 'carried':
      return `${quote(test.item)} is ${not}carried`;
    case 'flag':
      return `${nameFlag(world, test.flag)} is ${wordFlagState(world, test.flag, !isNegated)}`;
    case 'visited':
      return `${quote(test.id)} has ${not}been visited`;
    case 'counter':
      return `${quote(test.id)} is ${describeBounds(test, isNegated)}`;
    case 'lying': {
      const place = test.place === UNDEFINED_ROOM ? `in ${quote(test.placeId)}` : describePlace(world, test.place);
      return `${quote(test.item)} is ${not}lying ${place}`;
    }
    default:
      return unhandled(test);
  }
}

function describe(world: World, condition: Condition, isNegated: boolean, isInner: boolean): string {
  if (condition.kind === 'not') return describe(world, condition.part, !isNegated, isInner);
  if (!('parts' in condition)) return describeTest(world, condition, isNegated);
  const { parts } = condition;
  if (condition.kind === 'atLeast') {
    const list = shortList(parts.map((part) => describe(world, part, false, true)));
    return `${isNegated ? 'fewer than' : 'at least'} ${condition.count} of these are so (${list})`;
  }
  const isAll = (condition.kind === 'all') !== isNegated;
  if (parts.length === 0) return `an empty condition ${isAll ? 'holds' : 'fails'}`;
  if (parts.length === 1) return describe(world, parts[0]!, isNegated, isInner);
  const list = shortList(
    parts.map((part) => describe(world, part, isNegated, true)),
    isAll ? 'and' : 'or',
  );
  return isInner ? `(${list})` : list;
}

/** A clause: `"key" is carried and "oil" is at least 1`. */
export const describeWhen = (world: World, when: Condition): string => describe(world, when, false, false);

export const isEmpty = (when: Condition): boolean => when.kind === 'all' && when.parts.length === 0;

/** A clause: `the player is in "crypt" while the flag "lit" is clear`. `roomId` is as the author wrote it. */
export function describeSituation(world: World, where: number, roomId: string, when: Condition): string {
  if (where === ANYWHERE) return isEmpty(when) ? 'the game has begun' : describeWhen(world, when);
  return `the player is in ${quote(roomId)}${isEmpty(when) ? '' : ` while ${describeWhen(world, when)}`}`;
}

/** The tests that must all hold, or all fail, for the condition to hold. */
export function demandsOf(condition: Condition, isNegated = false): [test: Test, isNegated: boolean][] {
  if (condition.kind === 'not') return demandsOf(condition.part, !isNegated);
  if (!('parts' in condition)) return [[condition, isNegated]];
  const isEach = condition.kind !== 'atLeast' && (condition.kind === 'all') !== isNegated;
  const isOnly = condition.kind !== 'atLeast' && condition.parts.length === 1;
  return isEach || isOnly ? condition.parts.flatMap((part) => demandsOf(part, isNegated)) : [];
}
