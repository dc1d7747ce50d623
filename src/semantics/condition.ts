// Conditions as a tagged union. Every reader switches over all its kinds, so a new kind fails `tsc` in each.
import type { JsonPath } from '../model/document.js';
import type * as Written from '../model/generated/map.js';
import { type ItemPlace, placeNamed, type World } from '../model/world.js';
import { memoised } from '../util/memo.js';
import { unhandled } from '../util/unhandled.js';

/** One question to the state of play. `path` is where the author asked it. */
export type Test = { readonly path?: JsonPath } & (
  | { readonly kind: 'carried'; readonly item: string }
  | { readonly kind: 'flag'; readonly flag: string }
  /** `room` is the index of `id`, or `UNDEFINED_ROOM`. */
  | { readonly kind: 'visited'; readonly id: string; readonly room: number }
  /** `counter` is the index of `id` in `World.counters`. It is -1 if that is not declared, and then the test fails. */
  | {
      readonly kind: 'counter';
      readonly id: string;
      readonly counter: number;
      readonly min: number;
      readonly max: number;
    }
  /** `place` is what `placeId` names. With `isHome`, the item lies there until it is first moved. */
  | {
      readonly kind: 'lying';
      readonly item: string;
      readonly placeId: string;
      readonly place: ItemPlace;
      readonly isHome: boolean;
    }
);

/** What an author can write. */
export type Condition =
  | Test
  | { readonly kind: 'not'; readonly part: Condition }
  | { readonly kind: 'all'; readonly parts: readonly Condition[] }
  | { readonly kind: 'any'; readonly parts: readonly Condition[] }
  | { readonly kind: 'atLeast'; readonly count: number; readonly parts: readonly Condition[] };

/** What only the rules themselves ask. */
export type BuiltInTest =
  | { readonly kind: 'in'; readonly rooms: readonly number[] }
  | { readonly kind: 'gone'; readonly item: string }
  /** It has been dropped, put or placed, and lies there still. */
  | { readonly kind: 'placed'; readonly item: string }
  /** The same, in the player's room or in a holder whose guard in `holders` holds. */
  | { readonly kind: 'placedHere'; readonly item: string; readonly holders: ReadonlyMap<string, Guard> }
  /** Fewer than `limit` items are carried. */
  | { readonly kind: 'handFree'; readonly limit: number }
  /** Every `mustvisit` room has been entered. */
  | { readonly kind: 'ready' };

/** What a rule can ask: the author's conditions, joined with its own tests. */
export type Guard =
  | Test
  | BuiltInTest
  | { readonly kind: 'not'; readonly part: Guard }
  | { readonly kind: 'all'; readonly parts: readonly Guard[] }
  | { readonly kind: 'any'; readonly parts: readonly Guard[] }
  | { readonly kind: 'atLeast'; readonly count: number; readonly parts: readonly Guard[] };

export const ALWAYS: Condition = { kind: 'all', parts: [] };
export const NEVER: Condition = { kind: 'any', parts: [] };

const counterIndexes = memoised((counters: World['counters']) => new Map(counters.map(({ id }, at) => [id, at])));

/** The index of a counter in `World.counters`, or -1. */
export function counterNamed(world: World, id: string): number {
  return counterIndexes(world.counters).get(id) ?? -1;
}

function lowerLying(world: World, item: string, placeId: string, path: JsonPath): Test {
  const place = placeNamed(world, placeId);
  const { homes = [], homeHolders = [] } = world.items.get(item) ?? {};
  const isHome = typeof place === 'string' ? homeHolders.includes(place) : homes.includes(place);
  return { kind: 'lying', item, placeId, place, isHome, path };
}

/** A written condition becomes the `all` of its fields, in this order. */
export function lowerCondition(world: World, written: Written.Condition, path: JsonPath): Condition {
  const {
    items = [],
    flags = [],
    visited = [],
    counters = {},
    lying = {},
    not,
    any,
    all,
    atLeast,
    ...unlowered
  } = written;
  // A field that the schema gains fails here until it is given a meaning.
  unlowered satisfies Record<string, never>;
  const parts: Condition[] = [
    ...items.map((item, at): Test => ({ kind: 'carried', item, path: [...path, 'items', at] })),
    ...flags.map((flag, at): Test => ({ kind: 'flag', flag, path: [...path, 'flags', at] })),
    ...visited.map(
      (id, at): Test => ({ kind: 'visited', id, room: world.indexOf(id), path: [...path, 'visited', at] }),
    ),
    ...Object.entries(counters).map(([id, { atLeast: min = -Infinity, atMost: max = Infinity }]): Test => {
      return { kind: 'counter', id, counter: counterNamed(world, id), min, max, path: [...path, 'counters', id] };
    }),
    ...Object.entries(lying).map(([item, placeId]) => lowerLying(world, item, placeId, [...path, 'lying', item])),
  ];
  const lowerEach = (list: Written.Condition[], ...field: string[]): Condition[] =>
    list.map((part, at) => lowerCondition(world, part, [...path, ...field, at]));
  if (not) parts.push({ kind: 'not', part: lowerCondition(world, not, [...path, 'not']) });
  if (any) parts.push({ kind: 'any', parts: lowerEach(any, 'any') });
  if (all) parts.push({ kind: 'all', parts: lowerEach(all, 'all') });
  if (atLeast) parts.push({ kind: 'atLeast', count: atLeast.count, parts: lowerEach(atLeast.of, 'atLeast', 'of') });
  return { kind: 'all', parts };
}

/** Each test of a guard, with whether it stands under an odd number of `not`s. */
export function testsIn(guard: Condition, isNegated?: boolean): [test: Test, isNegated: boolean][];
export function testsIn(guard: Guard, isNegated?: boolean): [test: Test | BuiltInTest, isNegated: boolean][];
export function testsIn(guard: Guard, isNegated = false): [test: Test | BuiltInTest, isNegated: boolean][] {
  if (guard.kind === 'not') return testsIn(guard.part, !isNegated);
  if ('parts' in guard) return guard.parts.flatMap((part) => testsIn(part, isNegated));
  return [[guard, isNegated]];
}

/** Whether a condition holds in every state or in none, going by how it is written. Undefined if it depends. */
export function constantValueOf(condition: Condition): boolean | undefined {
  switch (condition.kind) {
    case 'carried':
    case 'flag':
    case 'visited':
    case 'lying':
      return undefined;
    case 'counter':
      return condition.min > condition.max ? false : undefined;
    case 'not': {
      const value = constantValueOf(condition.part);
      return value === undefined ? undefined : !value;
    }
    case 'all':
    case 'any': {
      const settling = condition.kind === 'any';
      const values = condition.parts.map(constantValueOf);
      if (values.includes(settling)) return settling;
      return values.includes(undefined) ? undefined : !settling;
    }
    case 'atLeast': {
      const values = condition.parts.map(constantValueOf);
      if (values.filter((value) => value === true).length >= condition.count) return true;
      return values.filter((value) => value !== false).length < condition.count ? false : undefined;
    }
    default:
      return unhandled(condition);
  }
}

/** Equal for conditions, or effects, that are written alike in different places. */
export function fingerprintOf(value: object): string {
  return JSON.stringify(value, (key, inner: unknown) => (key === 'path' ? undefined : inner));
}

const conjunctsOf = (condition: Condition): readonly Condition[] =>
  condition.kind === 'all' ? condition.parts : [condition];

/** Whether `wide` holds whenever `narrow` does, going by how they are written. */
export function implies(narrow: Condition, wide: Condition): boolean {
  const known = conjunctKeys(narrow);
  return [...conjunctKeys(wide)].every((key) => known.has(key));
}

const conjunctKeys = memoised((condition: Condition) => new Set(conjunctsOf(condition).map(fingerprintOf)));
