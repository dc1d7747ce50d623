// Effects that are written in the map but that no play can ever set off, whatever the player holds.

import type { JsonPath } from '../../model/document.js';
import { exitPath } from '../../model/paths.js';
import { Ending, type Item, type Use, type World } from '../../model/world.js';
import { implies } from '../../semantics/condition.js';
import { itemConditions } from '../../semantics/item-rules.js';
import { ANYWHERE } from '../../semantics/rule.js';
import { quote } from '../../util/text.js';
import { quoteRoom } from '../naming.js';
import { partOf } from './parts.js';
import { mentionsNaming } from './unmet.js';

export interface DeadEffect {
  /** `use 2 of "key", which ...`. */
  readonly source: string;
  /** The end of `source`, for the effect of an exit. */
  readonly lateness?: string;
  readonly help: string;
  readonly path: JsonPath;
}

interface DeadUse extends DeadEffect {
  /** The reason, as a clause of its own. */
  readonly why: string;
}

/** The earlier entries of an item's `uses` that the same command may select. */
export function rivalsOf({ uses }: Item, at: number): number[] {
  const { verbs, on, in: room } = uses[at]!;
  const isRival = (other: Use): boolean =>
    other.on === on && other.verbs.some((verb) => verbs.includes(verb)) && (other.in ?? room) === (room ?? other.in);
  return [...Array(at).keys()].filter((use) => isRival(uses[use]!));
}

/** The rooms of a fixed item that nothing moves. Undefined for any other. */
function roomsOfFixture(world: World, id: string | undefined): number[] | undefined {
  const item = id === undefined ? undefined : world.items.get(id);
  if (!item?.fixed || item.homes.length === 0 || world.inventory.includes(item.id)) return undefined;
  const isMoved = mentionsNaming(world, 'give', item.id).length + mentionsNaming(world, 'place', item.id).length > 0;
  return isMoved ? undefined : [...item.homes, ...item.alsoIn];
}

function deadPairing(world: World, item: Item, at: number): Pick<DeadUse, 'why' | 'help'> | undefined {
  const { on, in: room } = item.uses[at]!;
  const [own, others] = [roomsOfFixture(world, item.id), roomsOfFixture(world, on)];
  if (!others || (room !== undefined && room < 0)) return undefined;
  const meeting = room === undefined ? own : [room];
  if (!meeting || meeting.some((each) => others.includes(each))) return undefined;
  const place = quoteRoom(world, meeting[0]!);
  return {
    why: `${quote(on!)} is fixed in ${quoteRoom(world, others[0]!)}, and the use is possible only in ${place}`,
    help: `Add ${place} to the "alsoIn" of ${quote(on!)}, or change where the use is played.`,
  };
}

/** Why an entry of an item's `uses` is never played, if that is plain from how it is written. */
export function deadUse(world: World, item: Item, at: number): DeadUse | undefined {
  const { id } = item;
  const { branches } = itemConditions(world, item);
  const { where, when } = branches[at]!;
  const name = `use ${at + 1} of ${quote(id)}`;
  const path = ['items', id, 'uses', at];
  if (where >= 0 && world.endings[where] !== Ending.none) {
    const fault = `is for ${quoteRoom(world, where)}, where the game ends before anything can be used`;
    return {
      source: `${name}, which ${fault}`,
      why: `it ${fault}`,
      help: 'Change its "in" to a room where play goes on.',
      path: [...path, 'in'],
    };
  }
  const apart = deadPairing(world, item, at);
  if (apart) return { ...apart, source: `${name}, which is never played because ${apart.why}`, path };
  const { verbs, on } = item.uses[at]!;
  const firsts = verbs.map((verb) =>
    branches.findIndex((other, use) => {
      const isSameCommand = item.uses[use]!.on === on && item.uses[use]!.verbs.includes(verb);
      return isSameCommand && (other.where === ANYWHERE || other.where === where) && implies(when, other.when);
    }),
  );
  if (firsts.includes(at)) return undefined;
  const first = firsts[0]!;
  const why = `use ${first + 1} comes first and applies whenever it does`;
  return {
    source: `${name}, which is never played because ${why}`,
    why,
    help: `Move it above use ${first + 1} in "uses": only the first entry that applies is played.`,
    path,
  };
}

function deadExit(world: World, path: JsonPath): DeadEffect | undefined {
  const [, id, , name, step] = path;
  const room = world.indexOf(String(id));
  const alternative = typeof step === 'number' ? step : undefined;
  const exit = world.room(room).exits.find((each) => each.name === name && each.alternative === alternative)!;
  const ending = [room, exit.to].find((each) => each >= 0 && world.endings[each] !== Ending.none);
  if (ending === undefined) return undefined;
  const part = partOf(exitPath(world, room, exit), world.terms);
  const lateness = `too late, because the game ends in ${quoteRoom(world, ending)}`;
  return {
    source: `${part.name}, ${lateness}`,
    lateness,
    help: world.terms
      ? 'Ask for a task that comes before the finish.'
      : 'Move that effect to a command after which play goes on.',
    path: part.path,
  };
}

/** An effect that would set a flag, or give or place an item, if only it could be set off. */
export function deadSourceOf(world: World, field: 'set' | 'give' | 'place', name: string): DeadEffect | undefined {
  for (const { path } of mentionsNaming(world, field, name)) {
    const [table, id, list, key] = path;
    const isOfUse = table === 'items' && list === 'uses';
    const dead = isOfUse
      ? deadUse(world, world.items.get(String(id))!, Number(key))
      : table === 'rooms' && list === 'exits' && deadExit(world, path);
    if (dead) return dead;
  }
  return undefined;
}

/** A use that would move the player to a room that `isWanted` accepts, if only it could be played. */
export function deadJump(world: World, isWanted: (room: number) => boolean): (DeadEffect & { to: number }) | undefined {
  for (const item of world.items.values()) {
    for (const [at, { moveTo: to }] of item.uses.entries()) {
      const dead = to !== undefined && to >= 0 && isWanted(to) ? deadUse(world, item, at) : undefined;
      if (dead) return { ...dead, to: to! };
    }
  }
  return undefined;
}
