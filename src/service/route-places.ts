// Where each step of a finding's route is written.
import { exitClicked } from '../engine/clicks.js';
import { parse } from '../engine/parse.js';
import type { GameState } from '../engine/state.js';
import type { MapSource } from '../formats/source.js';
import type { Place, Span } from '../model/finding.js';
import { exitNamePath, roomPath } from '../model/paths.js';
import type { World } from '../model/world.js';
import { exitsIn } from '../semantics/exit-rules.js';
import { placeOfItem } from '../validate/explain/phrases.js';
import { repliesAlong } from './trace.js';

/** A longer route loses its middle. Its end matters most, since that is where the harm is done. */
const [FIRST_STEPS, LAST_STEPS] = [5, 15];
/** For all the routes of a map, each of which has to be played. */
const MAX_MOVES_PLAYED = 3000;

export interface RouteStep {
  /** From 1. */
  readonly number: number;
  readonly move: string;
  /** The room in which it is made. */
  readonly room: string;
  readonly span: Span;
}

type Unlocated = Omit<RouteStep, 'span'> & { readonly at: Place | Span };

function placeOfMove(world: World, state: GameState, move: string): Place | Span {
  const ofRoom: Place = { path: roomPath(world, state.room), on: 'key' };
  if (world.links) {
    const exit = exitClicked(world, state, move);
    return (exit !== undefined && world.links.get(world.roomIds[state.room]!)?.get(exit)?.span) || ofRoom;
  }
  const intent = parse(world, state, move);
  if (intent.kind !== 'command') return ofRoom;
  const { command } = intent;
  if (command.verb === 'go') {
    const exit = exitsIn(world, world.room(state.room)).find(({ name }) => name === command.exit)!;
    return { path: exitNamePath(world, state.room, exit), on: 'key' };
  }
  if (command.verb === 'use') return { path: ['items', command.item, 'uses'], on: 'key' };
  const isAtHome = world.items.get(command.item)!.homes.includes(state.room);
  return placeOfItem(world, command.item, isAtHome ? state.room : undefined);
}

function stepsOf(world: World, moves: readonly string[]): Unlocated[] {
  const steps: Unlocated[] = [];
  let at = 0;
  for (const { game } of repliesAlong(world, { moves: moves.slice(0, -1), hasAnswers: false })) {
    const move = moves[at++]!;
    if (at > FIRST_STEPS && at <= moves.length - LAST_STEPS) continue;
    steps.push({ number: at, move, room: world.roomIds[game.state.room]!, at: placeOfMove(world, game.state, move) });
  }
  return steps;
}

/** The steps of each route. One that is past the allowance of moves has none. */
export function locateRoutes(source: MapSource, world: World, routes: readonly (readonly string[])[]): RouteStep[][] {
  let allowance = MAX_MOVES_PLAYED;
  const unlocated = routes.map((moves) => {
    if (moves.length === 0 || moves.length > allowance) return [];
    allowance -= moves.length;
    return stepsOf(world, moves);
  });
  const places = unlocated.flat().flatMap(({ at }) => ('path' in at ? [at] : []));
  const spans = places.length > 0 ? source.locate(places) : [];
  let next = 0;
  return unlocated.map((steps) =>
    steps.map(({ at, ...step }) => ({ ...step, span: 'path' in at ? spans[next++]! : at })),
  );
}
