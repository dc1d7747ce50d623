// What a player can really do on a map, found by playing it in every way. An item behind a door that never opens counts for nothing.
import { advance, begin, branchOf, legalCommands } from '../../engine/reducer.js';
import { itemsHere } from '../../engine/sight.js';
import { copyState, type GameState, holds } from '../../engine/state.js';
import { descriptionOf } from '../../engine/view.js';
import type { World } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import { exitsIn } from '../../semantics/exit-rules.js';
import { namesIn } from '../../semantics/mentions.js';
import { entryRule } from '../../semantics/turn-rules.js';

export type GameFeature = 'take' | 'use' | 'room-changes' | 'lose';

export interface FoundFeatures {
  readonly found: ReadonlySet<GameFeature>;
  /** Whether every play was tried, so that what was not found does not exist. */
  readonly isComplete: boolean;
}

const USE = /^use\s+/i;
const FEATURE_COUNT = 4;
/** Commands played and rooms compared, each counted once for every 100 rooms that a state has. */
const MAX_WORK = 150_000;

/** A foreign game's uses are read as actions, under the words that the player types. */
const isUse = (command: Command): boolean =>
  command.verb === 'use' || (command.verb === 'go' && USE.test(command.exit));

/** All that a player could notice of a room, but for the item that was used and the uses themselves. */
function lookOf(world: World, state: GameState, room: number, used: string): string {
  const there: GameState = { ...state, room, status: 'playing' };
  const ways = exitsIn(world, world.room(room)).map(({ name }): Command => ({ verb: 'go', exit: name }));
  const { hazard, events } = entryRule(world, room);
  return JSON.stringify([
    descriptionOf(world, there),
    ways.filter((way) => !isUse(way)).map((way) => branchOf(world, there, way)?.to),
    itemsHere(world, there)
      .filter((item) => item !== used)
      .map((item) => [item, branchOf(world, there, { verb: 'take', item }) !== undefined]),
    hazard && holds(there, hazard.unless),
    events.map(({ when }) => holds(there, when)),
  ]);
}

function changesARoom(world: World, before: GameState, after: GameState, command: Command): boolean {
  const used = command.verb === 'go' ? command.exit.replace(USE, '') : command.item;
  return world.roomIds.some((_, room) => lookOf(world, before, room, used) !== lookOf(world, after, room, used));
}

/** `remembered` are the rooms where a visit makes a difference. */
function keyOf(state: GameState, remembered: readonly number[]): string {
  const { room, carried, gone, placed, flags, counters, visited } = state;
  const sets = [carried, gone, placed, flags].map((set) => [...set].sort());
  return JSON.stringify([room, sets, counters, remembered.map((each) => visited[each])]);
}

export function findFeatures(world: World): FoundFeatures {
  const remembered = [...world.requiredRooms, ...[...namesIn(world, 'visited')].map((id) => world.indexOf(id))];
  const found = new Set<GameFeature>();
  const { state: start } = begin(world);
  const states = [start];
  const seen = new Set([keyOf(start, remembered)]);
  const rooms = world.roomIds.length;
  let work = 0;
  for (const before of states) {
    if (found.size === FEATURE_COUNT) break;
    for (const command of legalCommands(world, before)) {
      if (work > MAX_WORK) return { found, isComplete: false };
      work += Math.ceil(rooms / 100);
      const after = copyState(before);
      advance(world, after, command);
      if (after.status === 'lost') found.add('lose');
      if (isUse(command)) found.add('use');
      else if ([...after.carried].some((item) => !before.carried.has(item))) found.add('take');
      if (isUse(command) && after.status === 'playing' && !found.has('room-changes')) {
        work += rooms;
        if (changesARoom(world, before, after, command)) found.add('room-changes');
      }
      const key = keyOf(after, remembered);
      if (after.status === 'playing' && seen.size < seen.add(key).size) states.push(after);
    }
  }
  return { found, isComplete: true };
}
