// What the reader of a map may know about a room or an exit.

import { type GameState, holds } from '../../engine/state.js';
import { isHidden } from '../../engine/view.js';
import type { Exit, Room, World } from '../../model/world.js';
import { exitRule } from '../../semantics/exit-rules.js';
import type { SymbolName } from './glyphs.js';

/** Of one room. No drawing has space for more, and a hub with a million would hold up every move. */
const MAX_EXITS = 256;

export interface Visibility {
  /** The game in play. Without one, everything is drawn as it is written. */
  readonly state?: GameState | undefined;
  readonly solved?: ReadonlySet<string> | undefined;
  /** No fog of war. */
  readonly revealed: boolean;
  /** Say what a glimpsed room is called and what it holds. */
  readonly spoilers: boolean;
  /** Rooms that have a finding. */
  readonly flagged?: ReadonlySet<number> | undefined;
}

export function isVisited({ state }: Visibility, room: number): boolean {
  return state?.visited[room] === 1;
}

/** Whether a room's exits are known. */
export function isExplored(sight: Visibility, room: number): boolean {
  return sight.revealed || isVisited(sight, room);
}

/** Whether a room's name and kind are known, once it is on the map at all. */
export function isKnown(sight: Visibility, room: number): boolean {
  return sight.spoilers || isExplored(sight, room);
}

export function barrierOf(world: World, { state, solved }: Visibility, exit: Exit): 'locked' | 'puzzle' | undefined {
  if (exit.when !== undefined && !(state && holds(state, exitRule(world, exit).guard))) return 'locked';
  return exit.puzzle !== undefined && !solved?.has(exit.puzzle) ? 'puzzle' : undefined;
}

export function isOneWay({ exitTargets, firstExit }: World, sight: Visibility, from: number, to: number): boolean {
  return isKnown(sight, to) && !exitTargets.subarray(firstExit[to], firstExit[to + 1]).includes(from);
}

export function exitsInSight(world: World, sight: Visibility, room: number): readonly Exit[] {
  if (!isExplored(sight, room)) return [];
  const exits = world.room(room).exits.slice(0, MAX_EXITS);
  return sight.revealed ? exits : exits.filter((exit) => !exit.hidden || barrierOf(world, sight, exit) !== 'locked');
}

function holdsItems(world: World, sight: Visibility, room: Room): boolean {
  const { state, revealed } = sight;
  if (!state) return room.items.length > 0;
  return room.items.some(
    (id) =>
      !state.carried.has(id) && !state.gone.has(id) && (revealed || !isHidden(world, state, world.items.get(id)!)),
  );
}

/** What is special about a room, the most important first. */
export function marksOf(world: World, sight: Visibility, index: number): SymbolName[] {
  if (!isKnown(sight, index)) return ['glimpsed'];
  const room = world.room(index);
  const marks: SymbolName[] = [];
  if (sight.state?.room === index) marks.push('player');
  if (room.type !== 'normal') marks.push(room.type);
  if (room.mustvisit) marks.push(isVisited(sight, index) ? 'found' : 'required');
  if (room.hazard && sight.spoilers) marks.push('hazard');
  if (index === world.start && marks[0] !== 'player') marks.push('start');
  if (sight.spoilers && sight.flagged?.has(index)) marks.push('finding');
  if (isExplored(sight, index) && holdsItems(world, sight, room)) marks.push('items');
  return marks;
}
