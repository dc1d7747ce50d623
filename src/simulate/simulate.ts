import type { GameEvent } from '../engine/events.js';
import { begin } from '../engine/reducer.js';
import type { Observer } from '../engine/turn.js';
import { pointerOf } from '../model/document.js';
import { withImpassablePuzzlesShut } from '../model/redirect.js';
import type { World } from '../model/world.js';
import { increment } from '../util/groups.js';
import type { OnProgress } from '../util/progress.js';
import { createRng } from '../util/rng.js';
import { BotGame, isEmpty } from './bot-game.js';
import { BOTS, type Bot, type BotName } from './bots.js';

export interface SimulationOptions {
  readonly bot: BotName;
  readonly games: number;
  readonly maxMoves: number;
  readonly seed: number;
}

export const DEFAULT_SIMULATION: SimulationOptions = { bot: 'random', games: 1000, maxMoves: 10_000, seed: 0 };

export interface Simulation {
  readonly options: SimulationOptions;
  won: number;
  lost: number;
  /** Games in which no command was left, or the moves ran out. */
  stuck: number;
  /** Those of them in which the moves ran out. */
  outOfMoves: number;
  moves: number;
  /** How many games were won in each number of moves. */
  readonly winsByLength: Map<number, number>;
  /** How many games each `lose` effect ended, by the JSON Pointer of the exit, use or event that has it. */
  readonly lostBy: Map<string, number>;
  /** By room: times entered, games that entered it, games lost there, and games left there with no command. */
  readonly visits: Float64Array;
  readonly seenIn: Float64Array;
  readonly deaths: Float64Array;
  readonly deadEnds: Float64Array;
}

const MOVES_BETWEEN_REPORTS = 50_000;

function countVisits(simulation: Simulation, events: readonly GameEvent[]): void {
  for (const event of events) {
    if (event.type !== 'entered') continue;
    simulation.visits[event.room]!++;
    if (event.firstTime) simulation.seenIn[event.room]!++;
  }
}

function playGame(world: World, bot: Bot, simulation: Simulation): void {
  const countLoss: Observer = ({ kind, path }) => {
    if (kind !== 'lose') return;
    const owner = pointerOf(path!.slice(0, -1));
    increment(simulation.lostBy, owner);
  };
  const { state, events } = begin(world, countLoss);
  countVisits(simulation, events);
  bot.beginGame();
  let moves = 0;
  const game = new BotGame(world, state, countLoss);
  let offer = game.offer();
  for (const { maxMoves } = simulation.options; !isEmpty(offer) && moves < maxMoves; moves++) {
    countVisits(simulation, game.play(bot.choose(state.room, offer)));
    offer = game.offer();
  }
  simulation.moves += moves;
  if (state.status === 'won') {
    simulation.won++;
    increment(simulation.winsByLength, moves);
  } else if (state.status === 'lost') {
    simulation.lost++;
    simulation.deaths[state.room]!++;
  } else {
    simulation.stuck++;
    if (isEmpty(offer)) simulation.deadEnds[state.room]!++;
    else simulation.outOfMoves++;
  }
}

/** Lets a bot play many games. It knows the answer to every puzzle that has one. */
export function simulate(map: World, options: SimulationOptions, onProgress?: OnProgress): Simulation {
  const world = withImpassablePuzzlesShut(map);
  const byRoom = (): Float64Array => new Float64Array(world.roomIds.length);
  const simulation: Simulation = {
    options,
    won: 0,
    lost: 0,
    stuck: 0,
    outOfMoves: 0,
    moves: 0,
    winsByLength: new Map(),
    lostBy: new Map(),
    visits: byRoom(),
    seenIn: byRoom(),
    deaths: byRoom(),
    deadEnds: byRoom(),
  };
  const bot = BOTS[options.bot](world, createRng(options.seed));
  for (let game = 0, nextReport = 0; game < options.games; game++) {
    if (simulation.moves + game >= nextReport) {
      onProgress?.('Playing', game, options.games);
      nextReport = simulation.moves + game + MOVES_BETWEEN_REPORTS;
    }
    playGame(world, bot, simulation);
  }
  return simulation;
}
