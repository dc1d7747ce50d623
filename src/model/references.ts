import { memoised } from '../util/memo.js';
import type { JsonPath } from './document.js';
import type { Condition } from './generated/map.js';
import { exitPath, roomPath } from './paths.js';
import { type Effects, roomsOf, type World } from './world.js';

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

function* inCondition(
  condition: Condition | undefined,
  path: JsonPath,
  isCosmetic = false,
  isNegated = false,
): Generator<Mention> {
  if (condition === undefined) return;
  for (const field of ['items', 'flags', 'visited'] as const) {
    for (const [at, name] of (condition[field] ?? []).entries()) {
      yield { field, name, path: [...path, field, at], isNegated, isCosmetic };
    }
  }
  yield* inCondition(condition.not, [...path, 'not'], isCosmetic, !isNegated);
  for (const [at, choice] of (condition.any ?? []).entries()) {
    yield* inCondition(choice, [...path, 'any', at], isCosmetic, isNegated);
  }
}

function* inEffects(effects: Effects, path: JsonPath): Generator<Mention> {
  for (const field of ['clear', 'set', 'remove', 'give'] as const) {
    for (const [at, name] of effects[field].entries()) {
      yield { field, name, path: [...path, field, at], isNegated: false, isCosmetic: false };
    }
  }
}

function* inWorld(world: World): Generator<Mention> {
  yield* inCondition(world.goal?.when, ['goal', 'when']);
  for (const { index, hazard, variants, exits } of roomsOf(world)) {
    if (hazard) yield* inCondition(hazard.unless, roomPath(world, index, 'hazard', 'unless'));
    for (const [at, { when }] of variants.entries()) {
      yield* inCondition(when, roomPath(world, index, 'variants', at, 'when'), true);
    }
    for (const exit of exits) {
      if (world.exitHasLogic[exit.index] === 0) continue;
      yield* inCondition(exit.when, [...exitPath(world, index, exit), 'when']);
      yield* inEffects(exit.effects, exitPath(world, index, exit));
    }
  }
  for (const { id, when, uses } of world.items.values()) {
    yield* inCondition(when, ['items', id, 'when']);
    for (const [at, use] of uses.entries()) {
      yield* inCondition(use.when, ['items', id, 'uses', at, 'when']);
      yield* inEffects(use.effects, ['items', id, 'uses', at]);
    }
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
