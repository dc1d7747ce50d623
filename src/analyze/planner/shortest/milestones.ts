// Landmarks and their orderings, found by testing the delete relaxation without each fact. A milestone is a landmark
// with the actions that first achieve it. What every plan must do, and where, bounds its length from below.

import { STAY } from '../../../model/world.js';
import { ANYWHERE } from '../../../semantics/rule.js';
import type { Budget } from '../../../util/budget.js';
import { distancesFrom, NO_WAY } from '../../graph/routes.js';
import { IMPOSSIBLE } from '../../tour/costs.js';
import { tourLowerBound } from '../../tour/lower-bound.js';
import { has, is } from '../formula.js';
import type { Action, Plan, Problem } from '../problem.js';
import type { Quota } from '../quota.js';
import { achieversOf, RelaxedGraph } from '../relaxed-graph.js';
import { lookAlikesOf } from './symmetries.js';

/** Milestones times the size of the map. Past this, only the last ones count, which still gives a true bound. */
const EFFORT = 30_000_000;
const MAX_MILESTONES = 400;

/** A fact that every winning play makes true. */
export interface Milestone {
  readonly fact: number;
  /** The actions that can be the first to do so. */
  readonly makers: readonly Action[];
  /** The facts that cannot be made true before it. */
  readonly later: ReadonlySet<number>;
  /** True for a key that can be spent where it lies: its room must be visited, but it need not be taken. */
  readonly isOptional?: boolean;
}

const roomAfter = ({ room, to }: Action): number => (to === STAY ? room : to);

function findMilestones(problem: Problem, plan: Plan, quota: Quota): Milestone[] {
  const { world, actions, facts, startFacts } = problem;
  const size = 20 * (actions.length + facts.length) + world.exitTargets.length;
  const mayBeSet = new Set(actions.flatMap(({ conditional = [] }) => conditional.flatMap(({ sets }) => sets)));
  const gained = [...new Set(plan.flatMap(({ action }) => action.sets))].filter(
    (fact) => !has(startFacts, fact) && !mayBeSet.has(fact),
  );
  const candidates = gained.slice(-Math.min(MAX_MILESTONES, Math.ceil(EFFORT / size)));
  return candidates.flatMap((fact) => {
    quota.spend(actions.length);
    const { win, reaches, banned } = new RelaxedGraph(
      problem,
      ({ outcome, sets }) => outcome === 'play' && sets.includes(fact),
    );
    if (win) return [];
    const later = new Set(candidates.filter((other) => !reaches(is(other))));
    return [{ fact, makers: [...banned], later }];
  });
}

/** Where as many locks must be opened as there are look-alike keys, every key must be fetched. */
function keysToFetch(problem: Problem, milestones: readonly Milestone[]): Milestone[] {
  return lookAlikesOf(problem).flatMap((alike) => {
    const spends = ({ clears }: Action): boolean => alike.some(({ carried }) => clears.includes(carried));
    const counted = new Set<Action>();
    const locks = milestones.filter(({ makers }) => {
      if (!makers.every((maker) => spends(maker) && !counted.has(maker))) return false;
      for (const maker of makers) counted.add(maker);
      return true;
    });
    if (locks.length < alike.length) return [];
    return alike.flatMap(({ item: { uses }, carried }) => {
      const makers = achieversOf(problem.actions).get(is(carried));
      if (!makers || has(problem.startFacts, carried) || milestones.some(({ fact }) => fact === carried)) return [];
      const isOptional = uses.some((use) => use.in === undefined || makers.some(({ room }) => room === use.in));
      return [{ fact: carried, makers, later: new Set<number>(), isOptional }];
    });
  });
}

export class Milestones {
  /** Those that each take a command of their own, and one that does not move the player. */
  readonly stays: Milestone[] = [];
  /** Those that are each reached in one room, less any that always come together with another. */
  readonly stops: Milestone[] = [];
  private readonly byJump: Int32Array;
  private readonly distances = new Map<number, Int32Array>();

  constructor(
    private readonly problem: Problem,
    plan: Plan,
    private readonly quota: Quota,
  ) {
    const counted = new Set<Action>();
    const found = findMilestones(problem, plan, quota);
    for (const milestone of found.concat(keysToFetch(problem, found))) {
      const { fact, makers, later, isOptional } = milestone;
      if (!isOptional && makers.every((maker) => maker.to === STAY && !counted.has(maker))) {
        this.stays.push(milestone);
        for (const maker of makers) counted.add(maker);
      }
      const rooms = new Set(makers.map(roomAfter));
      const isTwin = (other: Milestone): boolean => later.has(other.fact) && other.later.has(fact);
      if (rooms.size === 1 && !rooms.has(ANYWHERE) && !this.stops.some(isTwin)) this.stops.push(milestone);
    }

    // A way that uses a `moveTo` or a map's action takes at least that command and the walk after the last one.
    this.byJump = new Int32Array(this.stops.length + 1).fill(IMPOSSIBLE);
    for (const landing of new Set(
      problem.actions.flatMap(({ exit, to }) => (exit === undefined && to !== STAY ? [to] : [])),
    )) {
      this.byJump = this.walksFrom(landing).map((far, at) => Math.min(far + 1, this.byJump[at]!));
    }
  }

  roomOf(stop: number): number {
    return roomAfter(this.stops[stop]!.makers[0]!);
  }

  /** The fewest moves from a room to each stop, and last to a win, with every door open. */
  distancesFrom(room: number): Int32Array {
    if (!this.distances.has(room)) {
      this.distances.set(
        room,
        this.walksFrom(room).map((far, at) => Math.min(far, this.byJump[at]!)),
      );
    }
    return this.distances.get(room)!;
  }

  /** Whether one stop comes before another in every play. The win is the stop after the last. */
  precedes(a: number, b: number): boolean {
    const { stops } = this;
    return a !== b && a < stops.length && (b === stops.length || stops[a]!.later.has(stops[b]!.fact));
  }

  /** A number of commands that no winning play can beat, given the length of one. */
  lowerBound(length: number, budget: Budget): number {
    // The tour's stop 0 is the start, so its stop n + 1 is stop n here.
    const count = this.stops.length + 2;
    const all = Array.from({ length: count - 1 }, (_, stop) => stop);
    const legs = new Int32Array(count * count).fill(IMPOSSIBLE);
    for (let from = -1; from < this.stops.length; from++) {
      const later = from === -1 ? all : all.filter((stop) => this.precedes(from, stop));
      for (const [to, far] of this.distancesFrom(from === -1 ? this.problem.startRoom : this.roomOf(from)).entries()) {
        const breaksOrder = (from !== -1 && this.precedes(to, from)) || later.some((stop) => this.precedes(stop, to));
        if (!breaksOrder) legs[(from + 1) * count + to + 1] = far;
      }
    }
    return this.stays.length + tourLowerBound({ stops: count, legs }, length - this.stays.length, budget);
  }

  private walksFrom(from: number): Int32Array {
    const { world, actions } = this.problem;
    this.quota.spend(world.exitTargets.length);
    const distances = distancesFrom(world, from);
    const to = (room: number): number =>
      room === ANYWHERE ? 0 : distances[room] === NO_WAY ? IMPOSSIBLE : distances[room]!;
    const toWin = actions.reduce(
      (least, action) => (action.outcome === 'win' ? Math.min(least, to(roomAfter(action))) : least),
      IMPOSSIBLE,
    );
    return Int32Array.from([...this.stops.map((_, stop) => to(this.roomOf(stop))), toWin]);
  }
}
