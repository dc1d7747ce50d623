// A game by names and not by indices, so that it outlasts edits to its map.
import type { SavedGame } from '../model/generated/save.js';
import { canBePassed } from '../model/puzzles.js';
import { type ItemPlace, placeNamed, UNDEFINED_ROOM, type World } from '../model/world.js';
import type { Game, Pending, PuzzleProgress } from './game.js';
import { withProgress } from './game.js';
import { gateAt, isPlayable } from './perform.js';
import { roundOf } from './puzzles/round-of.js';
import type { GameState } from './state.js';
import { countersOf } from './view.js';

/** A draft may place an item in something that is not in the map, which is saved as null. */
function placesOf(world: World, { placed }: GameState): Record<string, string | null> {
  return Object.fromEntries(
    [...placed].map(([item, place]) => [item, typeof place === 'string' ? place : (world.roomIds[place] ?? null)]),
  );
}

export function takeSnapshot(world: World, { state, seed, difficulty, moves, puzzles, pending }: Game): SavedGame {
  return {
    room: world.roomIds[state.room]!,
    status: state.status,
    seed,
    difficulty,
    moves,
    visited: world.roomIds.filter((_, room) => state.visited[room] === 1),
    carried: [...state.carried],
    gone: [...state.gone],
    flags: [...state.flags],
    ...(state.placed.size > 0 && { placed: placesOf(world, state) }),
    ...(world.counters.length > 0 && { counters: countersOf(world, state) }),
    puzzles: [...puzzles].map(([id, { solved, failures, marks, score }]) => ({
      id,
      solved,
      failures,
      marks: [...marks],
      score: [...score],
    })),
    ...(pending && pending.kind !== 'which' && { pending: { kind: pending.kind, exit: pending.exit } }),
  };
}

/** An item whose place has gone is put in the player's room, where it cannot be out of their reach. */
function placedIn(world: World, { placed = {}, carried, gone }: SavedGame, room: number): Map<string, ItemPlace> {
  const isMovable = (item: string): boolean => world.items.has(item) && !world.items.get(item)!.holds;
  const elsewhere = new Set([...carried, ...gone]);
  const lying = Object.entries(placed).filter(([item]) => isMovable(item) && !elsewhere.has(item));
  return new Map(
    lying.map(([item, id]) => {
      const place = id === null ? UNDEFINED_ROOM : placeNamed(world, id);
      return [item, place === UNDEFINED_ROOM && id !== null ? room : place];
    }),
  );
}

function countersIn(world: World, { counters = {} }: SavedGame): number[] {
  return world.counters.map(({ id, min, max, start }) =>
    Object.hasOwn(counters, id) ? Math.min(max, Math.max(min, counters[id]!)) : start,
  );
}

function stateOf(world: World, saved: SavedGame): GameState {
  const found = world.indexOf(saved.room);
  const room = found === UNDEFINED_ROOM ? world.start : found;
  const visited = new Uint8Array(world.roomIds.length);
  for (const index of saved.visited.map(world.indexOf)) if (index !== UNDEFINED_ROOM) visited[index] = 1;
  visited[room] = 1;
  const known = (items: readonly string[]): Set<string> => new Set(items.filter((id) => world.items.has(id)));
  return {
    room,
    status: found === UNDEFINED_ROOM ? 'playing' : saved.status,
    visited,
    requiredLeft: world.requiredRooms.filter((required) => visited[required] === 0).length,
    carried: known(saved.carried),
    gone: known(saved.gone),
    placed: placedIn(world, saved, room),
    flags: new Set(saved.flags),
    counters: countersIn(world, saved),
  };
}

/** Begins afresh each round that the puzzle, as it is now written, would not have let run so far. */
function withLiveRounds(world: World, game: Game): Game {
  let checked = game;
  for (const id of game.puzzles.keys()) {
    const isLive = canBePassed(world, id, game.difficulty) && roundOf(world, game, id).outcome === 'playing';
    if (!isLive) checked = withProgress(checked, id, { marks: [] });
  }
  return checked;
}

function pendingOf(world: World, game: Game, { pending, room }: SavedGame): Pending | undefined {
  if (pending === undefined || world.indexOf(room) === UNDEFINED_ROOM) return undefined;
  const gate = gateAt(world, game, pending.exit);
  return gate && isPlayable(world, game, gate) ? { ...gate, kind: pending.kind } : undefined;
}

/** What the map no longer has is left out, and a player whose room has gone is put in the start room. */
export function restore(world: World, saved: SavedGame): Game {
  const { seed, difficulty, moves } = saved;
  const puzzles = new Map<string, PuzzleProgress>(saved.puzzles.map(({ id, ...progress }) => [id, progress]));
  const state = stateOf(world, saved);
  const game = withLiveRounds(world, { state, seed, difficulty, moves, puzzles, pending: undefined, hasQuit: false });
  return { ...game, pending: pendingOf(world, game, saved) };
}

/** The same game in another version of its map. */
export function carryOver(from: World, game: Game, to: World): Game {
  return from === to ? game : restore(to, takeSnapshot(from, game));
}
