// A route played move by move, so that it can be stepped through.
import { performKnowingly } from '../engine/assist.js';
import { respond, restartGame } from '../engine/dialogue.js';
import { fillIn } from '../engine/fill-in.js';
import type { Game, Reply } from '../engine/game.js';
import type { ParagraphKind } from '../engine/output.js';
import { parse } from '../engine/parse.js';
import { takeSnapshot } from '../engine/snapshot.js';
import type { Status } from '../engine/state.js';
import { roomTitleOf, titleOf } from '../engine/view.js';
import type { SavedGame } from '../model/generated/save.js';
import type { World } from '../model/world.js';

export interface RouteLines {
  readonly moves: readonly string[];
  /** A walkthrough lists the answers to its puzzles, and a finding's route does not. */
  readonly hasAnswers: boolean;
}

/** How a game stands after a move, in the words that a player reads. */
export interface TracedStep {
  /** Undefined for the start. */
  readonly line: string | undefined;
  readonly room: string;
  readonly title: string;
  readonly status: Status;
  readonly said: readonly string[];
  readonly carried: readonly string[];
  readonly counters: readonly string[];
}

/** Each move copies the state, which holds a byte for each room. */
const MAX_TRACED_MOVES = 10_000;
const OF_THE_ROOM: ReadonlySet<ParagraphKind> = new Set(['room', 'description', 'items', 'exits']);

function playLine(world: World, game: Game, line: string, hasAnswers: boolean): Reply {
  const intent = hasAnswers || world.links ? undefined : parse(world, game.state, line);
  return intent?.kind === 'command' ? performKnowingly(world, game, intent.command) : respond(world, game, line);
}

/** The start, and then each move. */
export function* repliesAlong(world: World, { moves, hasAnswers }: RouteLines): Generator<Reply> {
  let last = restartGame(world);
  yield last;
  for (const line of moves.slice(0, MAX_TRACED_MOVES)) {
    last = playLine(world, last.game, line, hasAnswers);
    yield last;
  }
}

export function traceRoute(world: World, route: RouteLines): TracedStep[] {
  return Array.from(repliesAlong(world, route), ({ game: { state }, paragraphs }, at) => ({
    line: route.moves[at - 1],
    room: world.roomIds[state.room]!,
    title: roomTitleOf(world, state),
    status: state.status,
    said: paragraphs.filter(({ kind }) => !OF_THE_ROOM.has(kind)).map(({ text }) => text),
    carried: [...state.carried].map((item) => titleOf(world, item, state)),
    counters: world.counters.map(({ title }, index) => `${fillIn(world, state, title)} ${state.counters[index]}`),
  }));
}

export function gameAfter(world: World, route: RouteLines): SavedGame {
  let last: Reply | undefined;
  for (const reply of repliesAlong(world, route)) last = reply;
  return takeSnapshot(world, last!.game);
}
