// Every name that a map's conditions and effects use, and where it is written.
import type { JsonPath } from '../model/document.js';
import { roomsOf, type World } from '../model/world.js';
import { memoised } from '../util/memo.js';
import { unhandled } from '../util/unhandled.js';
import { type Condition, type Test, testsIn } from './condition.js';
import type { Effect } from './effect.js';
import { type Branch, entryRule, exitRule, goalRule, itemRules, variantRules } from './play-rules.js';

/** A name in a condition or in a list of effects. */
export interface Mention {
  readonly field: 'items' | 'flags' | 'visited' | 'clear' | 'set' | 'remove' | 'give';
  readonly name: string;
  readonly path: JsonPath;
  /** Under an odd number of `not`s. */
  readonly isNegated: boolean;
  /** In a room's variant, which changes only words. */
  readonly isCosmetic: boolean;
}

function namesOf(part: Test | Effect): Pick<Mention, 'field' | 'name'>[] {
  switch (part.kind) {
    case 'carried':
      return [{ field: 'items', name: part.item }];
    case 'flag':
      return [{ field: 'flags', name: part.flag }];
    case 'visited':
      return [{ field: 'visited', name: part.id }];
    case 'clear':
    case 'set':
      return [{ field: part.kind, name: part.flag }];
    case 'remove':
    case 'give':
      return [{ field: part.kind, name: part.item }];
    case 'say':
    case 'take':
      return [];
    default:
      return unhandled(part);
  }
}

function* inPart(part: Test | Effect, isNegated = false, isCosmetic = false): Generator<Mention> {
  for (const { field, name } of namesOf(part)) yield { field, name, path: part.path!, isNegated, isCosmetic };
}

function* inCondition(condition: Condition | undefined, isCosmetic = false): Generator<Mention> {
  for (const [test, isNegated] of condition ? testsIn(condition) : []) yield* inPart(test, isNegated, isCosmetic);
}

function* inBranches(branches: readonly Branch[]): Generator<Mention> {
  for (const { when, effects } of branches) {
    yield* inCondition(when);
    for (const effect of effects) yield* inPart(effect);
  }
}

function* inWorld(world: World): Generator<Mention> {
  yield* inCondition(goalRule(world)?.when);
  for (const room of roomsOf(world)) {
    yield* inCondition(entryRule(world, room.index).hazard?.unless);
    for (const { when } of variantRules(world, room)) yield* inCondition(when, true);
    for (const exit of room.exits) {
      if (world.exitHasLogic[exit.index] === 0) continue;
      const { guard, branches } = exitRule(world, exit);
      yield* inCondition(guard);
      yield* inBranches(branches);
    }
  }
  for (const item of world.items.values()) {
    const { when, use } = itemRules(world, item);
    yield* inCondition(when);
    yield* inBranches(use.branches);
  }
}

/** Every name in the map's conditions and effects. A `consume` counts as a `remove` of its own item. */
export const mentionsOf = memoised((world: World): readonly Mention[] =>
  world.form === 'classic' ? [] : [...inWorld(world)],
);

/** The names that the given fields hold anywhere in the map. */
export function namesIn(world: World, ...fields: Mention['field'][]): Set<string> {
  return new Set(mentionsOf(world).flatMap(({ field, name }) => (fields.includes(field) ? [name] : [])));
}
