// Effects that are written in the map but that no play can ever set off, whatever the player holds.

import type { JsonPath } from '../../model/document.js';
import { Ending, type Item, type World } from '../../model/world.js';
import { implies } from '../../semantics/condition.js';
import { itemConditions } from '../../semantics/item-rules.js';
import { mentionsOf } from '../../semantics/mentions.js';
import { ANYWHERE } from '../../semantics/rule.js';
import { quote } from '../../util/text.js';
import { quoteRoom } from '../naming.js';

export interface DeadEffect {
  /** `use 2 of "key", which ...`. */
  readonly source: string;
  readonly help: string;
  readonly path: JsonPath;
}

/** Why an entry of an item's `uses` is never played, if that is plain from how it is written. */
export function deadUse(world: World, item: Item, at: number): DeadEffect | undefined {
  const { id } = item;
  const { branches } = itemConditions(world, item);
  const { where, when } = branches[at]!;
  const name = `use ${at + 1} of ${quote(id)}`;
  const path = ['items', id, 'uses', at];
  if (where >= 0 && world.endings[where] !== Ending.none) {
    const source = `${name}, which is for ${quoteRoom(world, where)}, where the game ends before anything can be used`;
    return { source, help: 'Change its "in" to a room where play goes on.', path: [...path, 'in'] };
  }
  const { verbs, on } = item.uses[at]!;
  const firsts = verbs.map((verb) =>
    branches.findIndex((other, use) => {
      const isSameCommand = item.uses[use]!.on === on && item.uses[use]!.verbs.includes(verb);
      return isSameCommand && (other.where === ANYWHERE || other.where === where) && implies(when, other.when);
    }),
  );
  if (firsts.includes(at)) return undefined;
  const first = firsts[0]!;
  return {
    source: `${name}, which is never played because use ${first + 1} comes first and applies whenever it does`,
    help: `Move it above use ${first + 1} in "uses": only the first entry that applies is played.`,
    path,
  };
}

function deadExit(world: World, id: string, name: string): DeadEffect | undefined {
  const room = world.indexOf(id);
  const { to } = world.room(room).exits.find((exit) => exit.name === name)!;
  const ending = [room, to].find((each) => each >= 0 && world.endings[each] !== Ending.none);
  if (ending === undefined) return undefined;
  return {
    source: `exit ${quote(name)} of ${quote(id)}, too late, because the game ends in ${quoteRoom(world, ending)}`,
    help: 'Move that effect to a command after which play goes on.',
    path: ['rooms', id, 'exits', name],
  };
}

/** An effect that would set a flag or give an item, if only it could be set off. */
export function deadSourceOf(world: World, field: 'set' | 'give', name: string): DeadEffect | undefined {
  for (const mention of mentionsOf(world)) {
    if (mention.field !== field || mention.name !== name) continue;
    const [table, id, , key] = mention.path;
    const dead =
      table === 'items'
        ? deadUse(world, world.items.get(String(id))!, Number(key))
        : deadExit(world, String(id), String(key));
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
