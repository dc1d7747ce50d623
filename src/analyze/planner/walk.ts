// Plan refinement: turns a plan into commands, by breadth-first search between the moves that change something.

import { Ending, type Room, STAY, type World } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import { ANYWHERE } from '../../semantics/rule.js';
import type { Budget } from '../../util/budget.js';
import { groupBy } from '../../util/groups.js';
import { memoised } from '../../util/memo.js';
import { commandsOf, findRoute, type MayTake, type Route } from '../graph/routes.js';
import { type Facts, has, holdsIn } from './formula.js';
import { onlyGains } from './monotone/state-graph.js';
import {
  type Action,
  changesNothing,
  factsAfter,
  goalIn,
  innerExits,
  isDoneIn,
  type Move,
  type Plan,
  type Problem,
} from './problem.js';
import { attempt, Quota } from './quota.js';

/** The work allowed for finding a better order of the errands. */
const REORDERING_WORK = { base: 5_000_000, eachExit: 200 };

/** An exit has an action for each way that its events can go. */
const actionsByExit = memoised(({ actions }: Problem) =>
  groupBy(actions, ({ outcome, exit }) => (outcome === 'play' && exit !== undefined ? [exit] : [])),
);

const MAX_SCANNED_EXITS = 32;
const exitsByTarget = memoised((room: Room) => groupBy(room.exits, ({ to }) => [to]));

/** A shortest route to one room. Its last exit is looked up, so that a hub's exits are not all tried. */
function findRouteTo(world: World, from: number, end: number, mayTake: MayTake): Route | undefined {
  if (from === end) return { exits: [], end };
  const { firstExit, exitTargets, endings } = world;
  const lastExit = (room: number): number | undefined => {
    if (endings[room] !== Ending.none) return undefined;
    if (firstExit[room + 1]! - firstExit[room]! > MAX_SCANNED_EXITS) {
      return exitsByTarget(world.room(room))
        .get(end)
        ?.find(({ index }) => mayTake(index, end))?.index;
    }
    for (let exit = firstExit[room]!; exit < firstExit[room + 1]!; exit++) {
      if (exitTargets[exit] === end && mayTake(exit, end)) return exit;
    }
    return undefined;
  };
  const route = findRoute(world, from, (room) => lastExit(room) !== undefined, mayTake);
  return route && { exits: [...route.exits, lastExit(route.end)!], end };
}

export class Walker {
  readonly commands: Command[] = [];
  /** The actions that changed a fact. */
  readonly errands: Action[] = [];
  room: number;
  facts: Facts;

  constructor(readonly problem: Problem) {
    this.room = problem.startRoom;
    this.facts = problem.startFacts;
  }

  /** Whether the goal has ended the game. */
  get isOver(): boolean {
    return holdsIn(goalIn(this.problem, this.problem.zones.zoneOf[this.room]!), this.facts);
  }

  /** Walks to a room, or the nearest that `end` accepts, through exits that `mayTake` does. False if there is no way. */
  walkTo(end: number | ((room: number) => boolean), mayTake: (action: Action) => boolean, quota?: Quota): boolean {
    const isEnd = typeof end === 'number' ? (room: number): boolean => room === end : end;
    const { problem } = this;
    const { world } = problem;
    const { zoneOf } = problem.zones;
    const actionOf = (exit: number): Action | undefined =>
      actionsByExit(problem)
        .get(exit)
        ?.find(({ guard }) => holdsIn(guard, this.facts));
    const isInner = innerExits(problem);
    const isOpen: MayTake = (exit, to) => {
      quota?.spend();
      const action = actionOf(exit);
      if (!action) return isInner[exit] === 1;
      if (!mayTake(action)) return false;
      return isEnd(to) || !holdsIn(goalIn(problem, zoneOf[to]!), factsAfter(this.facts, action));
    };
    const route =
      typeof end === 'number' ? findRouteTo(world, this.room, end, isOpen) : findRoute(world, this.room, end, isOpen);
    if (!route) return false;
    for (const [at, command] of commandsOf(world, route.exits).entries()) {
      const exit = route.exits[at]!;
      if (!this.isOver) this.play(command, world.exitTargets[exit]!, actionOf(exit));
    }
    return true;
  }

  /** Walks to where a move is made, changing nothing on the way, and makes it. */
  make({ zone, action }: Move): void {
    const isThere = (room: number): boolean => this.problem.zones.zoneOf[room] === zone && isDoneIn(action, room);
    const end = action.room === ANYWHERE ? isThere : action.room;
    if (!this.walkTo(end, (step) => this.isIdle(step))) throw new Error('A computed plan cannot be walked.');
    this.perform(action);
  }

  perform(action: Action): void {
    const isPointless = action.to === STAY && this.isIdle(action);
    if (action.command && !isPointless && !this.isOver) this.play(action.command, action.to, action);
  }

  isIdle(action: Action): boolean {
    if (action.conditional) return factsAfter(this.facts, action) === this.facts;
    return changesNothing(action, (fact) => has(this.facts, fact));
  }

  protected play(command: Command, to: number, action: Action | undefined): void {
    this.commands.push(command);
    const before = this.facts;
    if (action) this.facts = factsAfter(before, action);
    if (action && this.facts !== before) this.errands.push(action);
    if (to !== STAY) this.room = to;
  }
}

/** The moves that a walk cannot stand in for: those that change a fact, the jumps, and the last. */
function errandsOf(problem: Problem, plan: Plan): Move[] {
  let facts = problem.startFacts;
  return plan.filter(({ action }, at) => {
    const before = facts;
    facts = factsAfter(facts, action);
    return facts !== before || (action.exit === undefined && action.to !== STAY) || at === plan.length - 1;
  });
}

/** Carries out a plan, and ends in the same state as it does. */
export function walkInOrder<Kind extends Walker>(walker: Kind, plan: Plan): Kind {
  for (const move of errandsOf(walker.problem, plan)) if (!walker.isOver) walker.make(move);
  return walker;
}

/** Does the errands, the nearest that is open each time. False if that leaves some out of reach. */
function runErrands(
  walker: Walker,
  errands: readonly Move[],
  mayTake: (action: Action) => boolean,
  quota: Quota,
): boolean {
  // Each list is held last first, so that what is done drops off its end.
  const left = errands.toReversed();
  const byRoom = groupBy(left, ({ action }) => [action.room]);
  const made = new Set<Move>();
  // A walk may have done some in passing.
  const isDone = (move: Move): boolean => {
    const { action } = move;
    const needsNoJump = action.outcome === 'play' && (action.to === STAY || action.exit !== undefined);
    return made.has(move) || (needsNoJump && walker.isIdle(action));
  };
  const dropDone = (moves: Move[]): Move[] => {
    while (moves.length > 0 && isDone(moves.at(-1)!)) moves.pop();
    return moves;
  };
  const openIn = (room: number, key = room): Move | undefined => {
    const moves = byRoom.get(key);
    return (
      moves &&
      dropDone(moves).findLast((move) => {
        quota.spend();
        return isDoneIn(move.action, room) && holdsIn(move.action.guard, walker.facts) && !isDone(move);
      })
    );
  };
  const errandIn = (room: number): Move | undefined => openIn(room) ?? openIn(room, ANYWHERE);
  while (!walker.isOver && dropDone(left).length > 0) {
    if (!walker.walkTo((room) => errandIn(room) !== undefined, mayTake, quota)) return false;
    const move = errandIn(walker.room);
    if (!move) continue;
    walker.perform(move.action);
    made.add(move);
  }
  return true;
}

/**
 * Carries out a winning plan, doing nearby errands first where their order seems free.
 * Undefined if it was not, or if a limit was reached.
 */
export function walkNearestFirst<Kind extends Walker>(walker: Kind, plan: Plan, budget: Budget): Kind | undefined {
  const { problem } = walker;
  const { regionOf } = problem;
  const isGain = (action: Action): boolean => onlyGains(problem, action);
  const regionOfErrand = ({ action }: Move): number | undefined => {
    const { outcome, room, to, exit } = action;
    if (outcome !== 'play' || !isGain(action)) return undefined;
    if (to === STAY) return room === ANYWHERE ? undefined : regionOf[room];
    return exit !== undefined && regionOf[to] === regionOf[room] ? regionOf[room] : undefined;
  };

  const batches: Move[][] = [];
  for (const move of errandsOf(problem, plan)) {
    const batch = batches.at(-1);
    const region = regionOfErrand(move);
    if (batch && region !== undefined && region === regionOfErrand(batch[0]!)) batch.push(move);
    else batches.push([move]);
  }
  // A zone that is to be toured must be entered as an errand, not in passing.
  const isTour = ({ sets }: Action): boolean => sets.some((fact) => problem.facts[fact]!.kind === 'toured');
  const mayTake = (action: Action): boolean => (isGain(action) && !isTour(action)) || walker.isIdle(action);
  const quota = new Quota(budget, REORDERING_WORK.base + REORDERING_WORK.eachExit * problem.world.exitTargets.length);
  return attempt(() => batches.every((batch) => runErrands(walker, batch, mayTake, quota))) === true
    ? walker
    : undefined;
}
