// Turns the guards and effects of `semantics/` into expressions and assignments, for a player in a known room.
import type { GameState } from '../../engine/state.js';
import { type Item, type ItemPlace, roomsOf, UNDEFINED_ROOM, type World } from '../../model/world.js';
import { ALWAYS, type Guard } from '../../semantics/condition.js';
import { type Effect, flattenEffects } from '../../semantics/effect.js';
import { exitRule } from '../../semantics/exit-rules.js';
import { holderGuards, itemConditions } from '../../semantics/item-rules.js';
import { entryRule, turnEvents } from '../../semantics/turn-rules.js';
import { clamp } from '../../util/clamp.js';
import { getOrInsert, lazy } from '../../util/memo.js';
import { unhandled } from '../../util/unhandled.js';
import { allOf, anyOf, atLeast, between, equals, FALSE, negated, type StateExpression, TRUE } from './expression.js';
import type { Assignment } from './program.js';
import { Variables, Whereabouts } from './variables.js';

const { gone, unmoved, carried, elsewhere } = Whereabouts;

type SimpleEffect = Exclude<Effect, { kind: 'event' }>;

function* effectsIn(world: World): Generator<Effect> {
  for (const exit of world.actions) yield* exitRule(world, exit).branches[0].effects;
  for (const { exits, index } of roomsOf(world)) {
    for (const exit of exits) if (exit.detailed) yield* exitRule(world, exit).branches[0].effects;
    yield* entryRule(world, index).events;
  }
  for (const item of world.items.values())
    yield* itemConditions(world, item).branches.flatMap(({ effects }) => effects);
  yield* turnEvents(world);
}

export type FlagEffect = Extract<SimpleEffect, { flag: string }>;

export class Lowering {
  readonly variables: Variables;
  /** The items that can be carried. */
  readonly portable: Set<string>;
  private readonly removable = new Set<string>();
  /** By guard, where it is the same in every room. */
  private readonly lowered = new Map<Guard, StateExpression>();
  private readonly flagChanges = { set: new Map<string, Assignment>(), clear: new Map<string, Assignment>() };
  private readonly assigned = new Map<Effect, Assignment[]>();
  private roomReadings = 0;
  private readonly ready: () => StateExpression;
  private readonly handFree: () => StateExpression;

  /** `from` is a state that play may not reach, with things where the rules never put them. */
  constructor(
    private readonly world: World,
    from: GameState | undefined,
  ) {
    this.variables = new Variables(world);
    const loose = [...world.items.values()].filter(({ fixed }) => !fixed);
    this.portable = new Set([...loose.map(({ id }) => id), ...world.inventory, ...(from?.carried ?? [])]);
    for (const item of from?.gone ?? []) this.removable.add(item);
    for (const [item, place] of from?.placed ?? []) this.addPlace(item, place);
    for (const effect of flattenEffects([...effectsIn(world)])) {
      if (effect.kind === 'give') this.portable.add(effect.item);
      if (effect.kind === 'remove') this.removable.add(effect.item);
      if (effect.kind === 'place') this.addPlace(effect.item, effect.place);
    }
    const places = world.canDrop ? [...world.roomIds.keys(), ...holderGuards(world).keys()] : [];
    for (const { id } of loose) for (const place of places) this.addPlace(id, place);

    this.ready = lazy(() => allOf(world.requiredRooms.map((room) => equals(this.variables.visit(room), 1))));
    this.handFree = lazy(() => {
      const load = [...this.portable].map((item) => this.expression({ kind: 'carried', item }, UNDEFINED_ROOM));
      return negated(atLeast(world.carryLimit!, load));
    });
  }

  /** Whether a state has everything where this lowering allows for it to be. */
  foresees(state: GameState): boolean {
    const { world, variables } = this;
    const hasPlace = ([id, place]: [string, ItemPlace]): boolean =>
      !world.items.has(id) || variables.valueAt(world.items.get(id)!, place) !== undefined;
    return (
      [...state.carried].every((item) => this.portable.has(item)) &&
      [...state.gone].every((item) => this.removable.has(item)) &&
      [...state.placed].every(hasPlace)
    );
  }

  expression(guard: Guard, room: number): StateExpression {
    if (this.lowered.has(guard)) return this.lowered.get(guard)!;
    const readings = this.roomReadings;
    const expression = this.lower(guard, room);
    if (readings === this.roomReadings) this.lowered.set(guard, expression);
    return expression;
  }

  /** An effect gives the same objects in every room, unless it drops something there. */
  assignments(effect: SimpleEffect, room: number): Assignment[] {
    if (effect.kind === 'drop') return this.lowerEffect(effect, room);
    return getOrInsert(this.assigned, effect, () => this.lowerEffect(effect, room));
  }

  flagChange({ kind, flag }: FlagEffect): Assignment {
    const known = this.flagChanges[kind];
    if (!known.has(flag))
      known.set(flag, { variable: this.variables.flag(flag), amount: Number(kind === 'set'), isRelative: false });
    return known.get(flag)!;
  }

  private lowerEffect(effect: SimpleEffect, room: number): Assignment[] {
    const { variables, world } = this;
    switch (effect.kind) {
      case 'say':
      case 'lose':
        return [];
      case 'clear':
      case 'set':
        return [this.flagChange(effect)];
      case 'assign':
      case 'add': {
        if (effect.counter === -1) return [];
        const variable = variables.counter(effect.counter);
        if (effect.kind === 'add') return [{ variable, amount: effect.amount, isRelative: true }];
        const amount = clamp(effect.amount - variable.base, variable.floor, variable.ceiling);
        return [{ variable, amount, isRelative: false }];
      }
      case 'remove':
      case 'give':
      case 'take':
      case 'place':
      case 'drop': {
        const item = world.items.get(effect.item);
        if (!item) return [];
        const variable = variables.item(item);
        const place =
          effect.kind === 'place' ? effect.place : effect.kind === 'drop' ? (effect.holder ?? room) : undefined;
        const amount =
          place === undefined ? (effect.kind === 'remove' ? gone : carried) : variables.valueAt(item, place)!;
        if (effect.kind === 'place') variable.namedPlaces.add(amount);
        return [{ variable, amount, isRelative: false }];
      }
      default:
        return unhandled(effect);
    }
  }

  private addPlace(id: string, place: ItemPlace): void {
    const item = this.world.items.get(id);
    if (!item) return;
    const homes = [...item.homes, ...item.homeHolders, ...item.alsoIn];
    // Back in its only home, an item that has no `when` is as if it had never been moved.
    const isHome = homes.length === 1 && homes[0] === place && item.alsoIn.length === 0;
    this.variables.addPlace(item, place, isHome && itemConditions(this.world, item).when === ALWAYS);
  }

  /** The item has been moved to a place. */
  private movedTo(item: Item, place: ItemPlace): StateExpression {
    const value = this.variables.valueAt(item, place);
    return value === undefined || value === unmoved ? FALSE : equals(this.variables.item(item), value);
  }

  private lower(guard: Guard, room: number): StateExpression {
    const { variables, world } = this;
    const lowerEach = (parts: readonly Guard[]): StateExpression[] => parts.map((part) => this.expression(part, room));
    switch (guard.kind) {
      case 'all':
        return allOf(lowerEach(guard.parts));
      case 'any':
        return anyOf(lowerEach(guard.parts));
      case 'atLeast':
        return atLeast(guard.count, lowerEach(guard.parts));
      case 'not':
        return negated(this.expression(guard.part, room));
      case 'flag':
        return equals(variables.flag(guard.flag), 1);
      case 'visited':
        return guard.room === UNDEFINED_ROOM ? FALSE : equals(variables.visit(guard.room), 1);
      case 'counter': {
        if (guard.counter === -1 || guard.min > guard.max) return FALSE;
        const variable = variables.counter(guard.counter);
        const [min, max] = [guard.min - variable.base, guard.max - variable.base];
        if (min > variable.ceiling || max < variable.floor) return FALSE;
        return allOf([
          min <= variable.floor ? TRUE : between(variable, min, Number.POSITIVE_INFINITY),
          max >= variable.ceiling ? TRUE : between(variable, Number.NEGATIVE_INFINITY, max),
        ]);
      }
      case 'in':
        this.roomReadings++;
        return guard.rooms.includes(room) ? TRUE : FALSE;
      case 'ready':
        return this.ready();
      case 'handFree':
        return this.handFree();
      case 'carried':
      case 'gone':
      case 'placed':
      case 'placedHere':
      case 'lying': {
        const item = world.items.get(guard.item);
        return item ? this.lowerWhereabouts(guard, item, room) : FALSE;
      }
      default:
        return unhandled(guard);
    }
  }

  private lowerWhereabouts(guard: Extract<Guard, { item: string }>, item: Item, room: number): StateExpression {
    const variable = this.variables.item(item);
    switch (guard.kind) {
      case 'carried':
        return this.portable.has(item.id) ? equals(variable, carried) : FALSE;
      case 'gone':
        return this.removable.has(item.id) ? equals(variable, gone) : FALSE;
      case 'placed':
        return variable.top === elsewhere ? FALSE : between(variable, elsewhere, variable.top);
      case 'placedHere': {
        this.roomReadings++;
        const inHolders = [...guard.holders].map(([holder, isOpen]) =>
          allOf([this.movedTo(item, holder), this.expression(isOpen, room)]),
        );
        return anyOf([this.movedTo(item, room), ...inHolders]);
      }
      case 'lying': {
        if (guard.place === UNDEFINED_ROOM) return FALSE;
        variable.namedPlaces.add(this.variables.valueAt(item, guard.place) ?? unmoved);
        return anyOf([this.movedTo(item, guard.place), guard.isHome ? equals(variable, unmoved) : FALSE]);
      }
      default:
        return unhandled(guard);
    }
  }
}
