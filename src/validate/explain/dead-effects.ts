// Effects that are written in the map but that no play can ever set off, whatever the player holds.

import type { JsonPath } from '../../model/document.js';
import type { Condition } from '../../model/generated/map.js';
import { mentionsOf } from '../../model/references.js';
import { Ending, type Item, type World } from '../../model/world.js';
import { quote } from '../../util/text.js';
import { quoteRoom } from '../naming.js';

export interface DeadEffect {
  /** `use 2 of "key", which ...`. */
  readonly source: string;
  readonly help: string;
  readonly path: JsonPath;
}

/** Whether `wide` holds whenever `narrow` does, going by how they are written. */
function follows(wide: Condition = {}, narrow: Condition = {}): boolean {
  return (
    (['items', 'flags', 'visited'] as const).every((field) =>
      (wide[field] ?? []).every((name) => narrow[field]?.includes(name)),
    ) &&
    (['not', 'any'] as const).every(
      (field) => !wide[field] || JSON.stringify(wide[field]) === JSON.stringify(narrow[field]),
    )
  );
}

/** Why an entry of an item's `uses` is never played, if that is plain from how it is written. */
export function deadUse(world: World, { id, uses }: Item, at: number): DeadEffect | undefined {
  const use = uses[at]!;
  const name = `use ${at + 1} of ${quote(id)}`;
  const path = ['items', id, 'uses', at];
  if (use.in !== undefined && use.in >= 0 && world.endings[use.in] !== Ending.none) {
    const source = `${name}, which is for ${quoteRoom(world, use.in)}, where the game ends before anything can be used`;
    return { source, help: 'Change its "in" to a room where play goes on.', path: [...path, 'in'] };
  }
  const first = uses.findIndex((other) => (other.in ?? use.in) === use.in && follows(other.when, use.when));
  if (first === at) return undefined;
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
