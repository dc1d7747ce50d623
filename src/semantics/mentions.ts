// Every name that a map's conditions and effects use, and where it is written.
import type { JsonPath } from '../model/document.js';
import { type Exit, roomsOf, type World } from '../model/world.js';
import { memoised } from '../util/memo.js';
import { unhandled } from '../util/unhandled.js';
import { type Condition, type Test, testsIn } from './condition.js';
import type { Effect } from './effect.js';
import { exitRule } from './exit-rules.js';
import { itemConditions } from './item-rules.js';
import type { Branch } from './rule.js';
import { entryRule, expectationRules, goalRule, turnEvents, variantRules } from './turn-rules.js';

/** A name in a condition or in a list of effects. */
export interface Mention {
  /** `target` is the room or holder of a `lying` or a `place`. For the others, the field that holds the name. */
  readonly field:
    | 'items'
    | 'flags'
    | 'visited'
    | 'counters'
    | 'lying'
    | 'clear'
    | 'set'
    | 'assign'
    | 'add'
    | 'remove'
    | 'place'
    | 'give'
    | 'target';
  /** The name is the last key of `path`, and not the value there. */
  readonly isKey: boolean;
  readonly name: string;
  readonly path: JsonPath;
  /** Under an odd number of `not`s. */
  readonly isNegated: boolean;
  /** In a variant or an expectation, neither of which changes play. */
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
    case 'counter':
      return [{ field: 'counters', name: part.id }];
    case 'assign':
    case 'add':
      return [{ field: part.kind, name: part.id }];
    case 'lying':
    case 'place':
      return [
        { field: part.kind, name: part.item },
        { field: 'target', name: part.placeId },
      ];
    case 'say':
    case 'lose':
    case 'drop':
    case 'event':
    case 'take':
      return [];
    default:
      return unhandled(part);
  }
}

const KEY_FIELDS = new Set<Mention['field']>(['counters', 'lying', 'assign', 'add', 'place']);

function* inPart(part: Test | Effect, isNegated = false, isCosmetic = false): Generator<Mention> {
  for (const { field, name } of namesOf(part))
    yield { field, name, isKey: KEY_FIELDS.has(field), path: part.path!, isNegated, isCosmetic };
}

function* inCondition(condition: Condition | undefined, isCosmetic = false): Generator<Mention> {
  for (const [test, isNegated] of condition ? testsIn(condition) : []) yield* inPart(test, isNegated, isCosmetic);
}

function* inEffects(effects: readonly Effect[]): Generator<Mention> {
  for (const effect of effects) {
    if (effect.kind === 'event') yield* [...inCondition(effect.when), ...inEffects(effect.effects)];
    else yield* inPart(effect);
  }
}

function* inExit(world: World, exit: Exit): Generator<Mention> {
  const { guard, branches } = exitRule(world, exit);
  yield* inCondition(guard);
  yield* inBranches(branches);
}

function* inBranches(branches: readonly Branch[]): Generator<Mention> {
  for (const { when, effects } of branches) {
    yield* inCondition(when);
    yield* inEffects(effects);
  }
}

function* inWorld(world: World): Generator<Mention> {
  yield* inCondition(goalRule(world)?.when);
  for (const room of roomsOf(world)) {
    const { hazard, events } = entryRule(world, room.index);
    yield* inCondition(hazard?.unless);
    yield* inEffects(events);
    for (const { when } of variantRules(world, room)) yield* inCondition(when, true);
    for (const exit of room.exits) if (world.exitHasLogic[exit.index] === 1) yield* inExit(world, exit);
  }
  for (const item of world.items.values()) {
    const { when, open, variants, branches } = itemConditions(world, item);
    yield* inCondition(when);
    yield* inCondition(open);
    for (const variant of variants) yield* inCondition(variant.when, true);
    yield* inBranches(branches);
  }
  for (const action of world.actions) yield* inExit(world, action);
  yield* inEffects(turnEvents(world));
  for (const { when } of expectationRules(world)) yield* inCondition(when, true);
}

/** Every name in the map's conditions and effects. A `consume` counts as a `remove` of its own item. */
export const mentionsOf = memoised((world: World): readonly Mention[] =>
  world.form === 'classic' ? [] : [...inWorld(world)],
);

/** The names that the given fields hold anywhere in the map. */
export function namesIn(world: World, ...fields: Mention['field'][]): Set<string> {
  return new Set(mentionsOf(world).flatMap(({ field, name }) => (fields.includes(field) ? [name] : [])));
}
