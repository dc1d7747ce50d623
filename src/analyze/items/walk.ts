// Turns a plan into commands, by finding the walks between the moves that change something.

import type { Command } from '../../engine/command.js';
import { groupBy } from '../../model/groups.js';
import { memoised } from '../../model/memo.js';
import { STAY } from '../../model/world.js';
import { commandsOf, findRoute } from '../routes.js';
import { type Facts, holdsIn } from './formula.js';
import { onlyGains } from './gains/places.js';
import {
  type Action,
  ANYWHERE,
  factsAfter,
  type Game,
  goalIn,
  innerExits,
  isDoneIn,
  type Move,
  type Plan,
} from './game.js';

const actionsByExit = memoised(
  ({ actions }: Game) =>
    new Map(actions.flatMap((action) => (action.outcome === 'play' ? [[action.exit, action]] : []))),
);

export class Walker {
  readonly commands: Command[] = [];
  room: number;
  facts: Facts;

  constructor(readonly game: Game) {
    this.room = game.startRoom;
    this.facts = game.startFacts;
  }

  /** Whether the goal has ended the game. */
  get isOver(): boolean {
    return holdsIn(goalIn(this.game, this.game.zones.zoneOf[this.room]!), this.facts);
  }

  /** Walks to the nearest room that `isEnd` accepts, through exits that `mayTake` does. False if there is no way. */
  walkTo(isEnd: (room: number) => boolean, mayTake: (action: Action) => boolean): boolean {
    const { game } = this;
    const { world } = game;
    const { zoneOf } = game.zones;
    const actions = actionsByExit(game);
    const isInner = innerExits(game);
    const route = findRoute(world, this.room, isEnd, (exit, to) => {
      const action = actions.get(exit);
      if (!action) return isInner[exit] === 1;
      if (!holdsIn(action.guard, this.facts) || !mayTake(action)) return false;
      return isEnd(to) || !holdsIn(goalIn(game, zoneOf[to]!), factsAfter(this.facts, action));
    });
    if (!route) return false;
    for (const [at, command] of commandsOf(world, route.exits).entries()) {
      const exit = route.exits[at]!;
      if (!this.isOver) this.play(command, world.exitTargets[exit]!, actions.get(exit));
    }
    return true;
  }

  /** Walks to where a move is made, changing nothing on the way, and makes it. */
  make({ zone, action }: Move): void {
    const isThere = (room: number): boolean => this.game.zones.zoneOf[room] === zone && isDoneIn(action, room);
    if (!this.walkTo(isThere, (step) => this.isIdle(step))) throw new Error('A computed plan cannot be walked.');
    this.perform(action);
  }

  perform(action: Action): void {
    const isPointless = action.to === STAY && this.isIdle(action);
    if (action.command && !isPointless && !this.isOver) this.play(action.command, action.to, action);
  }

  isIdle(action: Action): boolean {
    return factsAfter(this.facts, action) === this.facts;
  }

  protected play(command: Command, to: number, action: Action | undefined): void {
    this.commands.push(command);
    if (action) this.facts = factsAfter(this.facts, action);
    if (to !== STAY) this.room = to;
  }
}

/** The moves that a walk cannot stand in for: those that change a fact, the jumps, and the last. */
function errandsOf(game: Game, plan: Plan): Move[] {
  let facts = game.startFacts;
  return plan.filter(({ action }, at) => {
    const before = facts;
    facts = factsAfter(facts, action);
    return facts !== before || (action.exit === undefined && action.to !== STAY) || at === plan.length - 1;
  });
}

/** Carries out a plan, and ends in the same state as it does. */
export function walkInOrder<Kind extends Walker>(walker: Kind, plan: Plan): Kind {
  for (const move of errandsOf(walker.game, plan)) if (!walker.isOver) walker.make(move);
  return walker;
}

/** Does the errands, the nearest that is open each time. False if that leaves some out of reach. */
function runErrands(walker: Walker, errands: readonly Move[], mayTake: (action: Action) => boolean): boolean {
  const byRoom = groupBy(errands, ({ action }) => [action.room]);
  const left = new Set(errands);
  const openIn = (room: number, key = room): Move | undefined =>
    byRoom
      .get(key)
      ?.find((move) => left.has(move) && isDoneIn(move.action, room) && holdsIn(move.action.guard, walker.facts));
  const errandIn = (room: number): Move | undefined => openIn(room) ?? openIn(room, ANYWHERE);
  const isDone = ({ action }: Move): boolean =>
    action.outcome === 'play' && (action.to === STAY || action.exit !== undefined) && walker.isIdle(action);
  while (!walker.isOver) {
    // A walk may have done some in passing.
    for (const move of left) if (isDone(move)) left.delete(move);
    if (left.size === 0) break;
    if (!walker.walkTo((room) => errandIn(room) !== undefined, mayTake)) return false;
    const move = errandIn(walker.room);
    if (!move) return walker.isOver;
    walker.perform(move.action);
    left.delete(move);
  }
  return true;
}

/** Carries out a winning plan, doing nearby errands first where their order seems free. Undefined if it was not. */
export function walkNearestFirst<Kind extends Walker>(walker: Kind, plan: Plan): Kind | undefined {
  const { game } = walker;
  const { regionOf } = game;
  const isGain = (action: Action): boolean => onlyGains(game, action);
  const regionOfErrand = ({ action }: Move): number | undefined => {
    const { outcome, room, to, exit } = action;
    if (outcome !== 'play' || !isGain(action)) return undefined;
    if (to === STAY) return room === ANYWHERE ? undefined : regionOf[room];
    return exit !== undefined && regionOf[to] === regionOf[room] ? regionOf[room] : undefined;
  };

  const batches: Move[][] = [];
  for (const move of errandsOf(game, plan)) {
    const batch = batches.at(-1);
    const region = regionOfErrand(move);
    if (batch && region !== undefined && region === regionOfErrand(batch[0]!)) batch.push(move);
    else batches.push([move]);
  }
  // A zone that is to be toured must be entered as an errand, not in passing.
  const isTour = ({ sets }: Action): boolean => sets.some((fact) => game.facts[fact]!.kind === 'toured');
  const mayTake = (action: Action): boolean => (isGain(action) && !isTour(action)) || walker.isIdle(action);
  return batches.every((batch) => runErrands(walker, batch, mayTake)) ? walker : undefined;
}
