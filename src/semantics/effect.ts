// Effects as a tagged union. Every reader switches over all its kinds, so a new kind fails `tsc` in each.

import type { JsonPath } from '../model/document.js';
import type * as Written from '../model/generated/map.js';
import { type ItemPlace, placeNamed, type World } from '../model/world.js';
import { ALWAYS, type Condition, counterNamed, lowerCondition } from './condition.js';

/** `path` is where the author wrote it. */
export type Effect = { readonly path?: JsonPath } & (
  | { readonly kind: 'say'; readonly message: string }
  | { readonly kind: 'clear'; readonly flag: string }
  | { readonly kind: 'set'; readonly flag: string }
  /** The item is gone, wherever it was. */
  | { readonly kind: 'remove'; readonly item: string }
  /** The item is carried, wherever it was. */
  | { readonly kind: 'give'; readonly item: string }
  /** `counter` is the index of `id` in `World.counters`. It is -1 if that is not declared, and then nothing happens. */
  | { readonly kind: 'assign' | 'add'; readonly id: string; readonly counter: number; readonly amount: number }
  /** The item lies in what `placeId` names, wherever it was. */
  | { readonly kind: 'place'; readonly item: string; readonly placeId: string; readonly place: ItemPlace }
  /** The game is lost, and nothing after this happens. */
  | { readonly kind: 'lose' }
  /** The player picks the item up from where it lies. */
  | { readonly kind: 'take'; readonly item: string }
  /** The player leaves a carried item in their room, or with `holder` there. */
  | { readonly kind: 'drop'; readonly item: string; readonly holder?: string }
  | EventEffect
);

/** Effects that apply if, when their turn comes, `when` holds and the player is in one of `rooms`. */
export interface EventEffect {
  readonly kind: 'event';
  readonly path?: JsonPath;
  /** Undefined for any room. An undefined room is `UNDEFINED_ROOM`. */
  readonly rooms: readonly number[] | undefined;
  /** `ALWAYS` itself if the author gave none. */
  readonly when: Condition;
  /** None of them is an event. */
  readonly effects: readonly Effect[];
}

/** What is left of an exit, a use or an event, without the fields that say when it applies and where it leads. */
type WrittenEffects = Omit<
  Written.DetailedExit & Omit<Written.Use, 'in'> & Written.TurnEvent,
  'when' | 'blocked' | 'hidden' | 'unlisted' | 'oneWay' | 'puzzle' | 'to' | 'in' | 'moveTo' | 'verb' | 'on'
>;

/** The effects in the order in which they apply. `item` is the one used, which `consume` removes. */
export function lowerEffects(world: World, written: WrittenEffects, path: JsonPath, item?: string): Effect[] {
  const { message, clear = [], set = [], assign = {}, add = {}, ...later } = written;
  const { remove = [], consume, place = {}, give = [], then = [], lose, ...unlowered } = later;
  // A field that the schema gains fails here until it is given a meaning.
  unlowered satisfies Record<string, never>;
  const counting = (kind: 'assign' | 'add', amounts: Record<string, number>): Effect[] =>
    Object.entries(amounts).map(([id, amount]) => ({
      kind,
      id,
      counter: counterNamed(world, id),
      amount,
      path: [...path, kind, id],
    }));
  const effects: Effect[] = message === undefined ? [] : [{ kind: 'say', message }];
  return effects.concat(
    clear.map((flag, at) => ({ kind: 'clear', flag, path: [...path, 'clear', at] })),
    set.map((flag, at) => ({ kind: 'set', flag, path: [...path, 'set', at] })),
    counting('assign', assign),
    counting('add', add),
    remove.map((removed, at) => ({ kind: 'remove', item: removed, path: [...path, 'remove', at] })),
    consume && item !== undefined ? [{ kind: 'remove', item, path: [...path, 'consume'] }] : [],
    Object.entries(place).map(([placed, placeId]) => ({
      kind: 'place',
      item: placed,
      placeId,
      place: placeNamed(world, placeId),
      path: [...path, 'place', placed],
    })),
    give.map((given, at) => ({ kind: 'give', item: given, path: [...path, 'give', at] })),
    lowerEvents(world, then, [...path, 'then']),
    lose ? [{ kind: 'lose', path: [...path, 'lose'] }] : [],
  );
}

export function lowerEvents(world: World, events: readonly Written.TurnEvent[], list: JsonPath): EventEffect[] {
  return events.map((event, at) => {
    const path = [...list, at];
    return {
      kind: 'event',
      path,
      rooms: event.in === undefined ? undefined : [event.in].flat().map(world.indexOf),
      when: event.when === undefined ? ALWAYS : lowerCondition(world, event.when, [...path, 'when']),
      effects: lowerEffects(world, event, path),
    };
  });
}

/** The effects, with those of each event in its place: all that may happen. */
export function flattenEffects(effects: readonly Effect[]): Exclude<Effect, EventEffect>[] {
  return effects.flatMap((effect) => (effect.kind === 'event' ? flattenEffects(effect.effects) : [effect]));
}

/** Whether they do more than show a message. */
export function changesState(effects: readonly Effect[]): boolean {
  return flattenEffects(effects).some(({ kind }) => kind !== 'say');
}

export function messageOf(effects: readonly Effect[]): string | undefined {
  return effects.find((effect) => effect.kind === 'say')?.message;
}

/** Leaves out what events give. */
export function itemsGiven(effects: readonly Effect[]): string[] {
  return effects.flatMap((effect) => (effect.kind === 'give' || effect.kind === 'take' ? [effect.item] : []));
}

export function flagsSet(effects: readonly Effect[]): string[] {
  return effects.flatMap((effect) => (effect.kind === 'set' ? [effect.flag] : []));
}
