// Greedy best-first search for a win, with deferred evaluation and a second queue for preferred actions, as in Fast
// Downward. Walking is made part of each action. Every action is tried in the end, so the search is complete.
// The search over states has one of its own, because counters and drops make no facts.
import { MinHeap } from '../../../util/min-heap.js';
import { type Facts, factOf, isMet, isNegative, isNot, type Literal, readerOf } from '../formula.js';
import {
  type Action,
  actionsIn,
  changesNothing,
  factsAfter,
  type Move,
  type Plan,
  type Problem,
  startZone,
  zoneAfter,
} from '../problem.js';
import { LimitReached, type Quota } from '../quota.js';
import { achieversOf } from '../relaxed-graph.js';
import { type RelaxedPlans, relaxedPlansOf } from './relaxed-plans.js';

const MAX_BYTES = 200_000_000;
const BYTES = { state: 400, move: 8 };
/** How many turns in a row the preferred queue gets after each new best estimate. */
const BOOST = 100;
const MOVES_A_UNIT_OF_WORK = 2;

/** The way since the estimate last fell to a new low. */
interface Plateau {
  readonly low: number;
  readonly steps: number;
}

interface Visit {
  readonly zone: number;
  readonly facts: Facts;
  readonly parent: Visit | undefined;
  /** The move that led here from the parent, after a walk. */
  readonly move: Move | undefined;
  /** The parent's, or undefined at the start. */
  readonly plateau: Plateau | undefined;
}

/** Moves that are yet to be tried from a state, the nearest last. */
interface Untried {
  readonly from: Visit;
  readonly plateau: Plateau;
  readonly rank: number;
  readonly moves: Move[];
}

/** What a player can do after a walk that changes nothing. */
interface Surroundings {
  /** By zone: the move that first leads there. */
  readonly cameBy: ReadonlyMap<number, Move | undefined>;
  /** Those that change a fact, the nearest first. */
  readonly errands: readonly Move[];
  readonly win?: Move;
}

/** One that is stopped can be run again, and goes on from there. */
export class GreedySearch {
  private readonly relaxed: RelaxedPlans;
  private readonly movesByZone = new Map<number, readonly Move[]>();
  private readonly seen = new Set<string>();
  private readonly preferred = new MinHeap<Untried>();
  private readonly others = new MinHeap<Untried>();
  private next: Visit | undefined;
  private best = Number.POSITIVE_INFINITY;
  /** The preferred queue has the turn while this is not negative. */
  private favour = 0;
  private bytes = 0;
  private work = 0;

  constructor(private readonly problem: Problem) {
    this.relaxed = relaxedPlansOf(problem);
    this.next = {
      zone: startZone(problem),
      facts: problem.startFacts,
      parent: undefined,
      move: undefined,
      plateau: undefined,
    };
  }

  /** A plan that wins, or false if there is none. */
  run(quota: Quota): Plan | false {
    for (; this.next; this.next = this.pop()) {
      quota.spend(this.work);
      this.work = 1;
      if (this.bytes > MAX_BYTES) throw new LimitReached('memory');
      const win = this.expand(this.next);
      if (win) return this.planThrough(this.next, win);
    }
    return false;
  }

  /** Queues the moves from a state, or returns one that wins. */
  private expand(from: Visit): Move | undefined {
    const key = from.facts.toString(32);
    if (this.seen.has(`${from.zone} ${key}`)) return undefined;
    const holds = readerOf(from.facts);
    const plan = this.relaxed.planFrom(from.zone, holds);
    this.work += this.relaxed.work;
    const { errands, win } = plan ? this.lookAround(from, holds) : { errands: [], win: undefined };
    if (win) return win;
    this.seen.add(`${from.zone} ${key}`);
    this.bytes += BYTES.state + 2 * key.length + BYTES.move * errands.length;
    if (!plan) return undefined;
    const estimate = plan.size;
    if (estimate < this.best) [this.best, this.favour] = [estimate, BOOST];
    const plateau =
      from.plateau && estimate >= from.plateau.low
        ? { ...from.plateau, steps: from.plateau.steps + 1 }
        : { low: estimate, steps: 0 };
    const preferred = errands.filter(({ action }) => plan.has(action)).reverse();
    // Where no preferred move lowers the estimate, the plateau is crossed depth first, by lasting gains and then by
    // what is wanted soonest. Otherwise putting down n things, each to be fetched again, would take 2ⁿ states.
    const delayOf = ({ action }: Move): number => (action.sets.some(this.isLasting) ? -1 : plan.get(action)!);
    if (plateau.steps > 0) preferred.sort((a, b) => delayOf(b) - delayOf(a));
    const others = errands.filter(({ action }) => !plan.has(action)).reverse();
    const rank = estimate + (plateau.steps === 0 ? 0 : 1 / (1 + plateau.steps));
    if (preferred.length > 0) this.preferred.push(rank, { from, plateau, rank, moves: preferred });
    if (others.length > 0) this.others.push(estimate, { from, plateau, rank: estimate, moves: others });
    return undefined;
  }

  private readonly isLasting = (fact: number): boolean => !achieversOf(this.problem.actions).has(isNot(fact));

  private pop(): Visit | undefined {
    const { preferred, others } = this;
    const queue = others.isEmpty || (this.favour >= 0 && !preferred.isEmpty) ? preferred : others;
    this.favour = Math.max(-1, this.favour + (queue === preferred ? -1 : 1));
    const untried = queue.pop();
    if (!untried) return undefined;
    const move = untried.moves.pop()!;
    if (untried.moves.length > 0) queue.push(untried.rank, untried);
    const { from: parent, plateau } = untried;
    return { zone: zoneAfter(this.problem, move), facts: factsAfter(parent.facts, move.action), parent, move, plateau };
  }

  private movesIn(zone: number): readonly Move[] {
    if (!this.movesByZone.has(zone)) {
      const actions = actionsIn(this.problem, zone).filter(({ outcome }) => outcome !== 'terminal');
      // The goal ends the game before any command.
      const goalFirst = actions.sort((a, b) => Number(b.command === undefined) - Number(a.command === undefined));
      this.movesByZone.set(
        zone,
        goalFirst.map((action) => ({ zone, action })),
      );
    }
    return this.movesByZone.get(zone)!;
  }

  private lookAround({ zone: start, facts }: Visit, holds = readerOf(facts)): Surroundings {
    const accepts = (literal: Literal): boolean => holds(factOf(literal)) !== isNegative(literal);
    const isIdle = (action: Action): boolean =>
      action.conditional ? factsAfter(facts, action) === facts : changesNothing(action, holds);
    const cameBy = new Map<number, Move | undefined>([[start, undefined]]);
    const errands: Move[] = [];
    for (const zone of cameBy.keys()) {
      const moves = this.movesIn(zone);
      this.work += moves.length / MOVES_A_UNIT_OF_WORK;
      for (const move of moves) {
        const { action } = move;
        if (!isMet(action.guard, accepts)) continue;
        if (action.outcome === 'win') return { cameBy, errands, win: move };
        const to = zoneAfter(this.problem, move);
        if (!isIdle(action)) errands.push(move);
        else if (!cameBy.has(to)) cameBy.set(to, move);
      }
    }
    return { cameBy, errands };
  }

  private planThrough(end: Visit, win: Move): Plan {
    const plan: Move[] = [];
    for (
      let [visit, last]: [Visit | undefined, Move | undefined] = [end, win];
      visit;
      [visit, last] = [visit.parent, visit.move]
    ) {
      const { cameBy } = this.lookAround(visit);
      for (let move = last; move; move = cameBy.get(move.zone)) plan.push(move);
    }
    return plan.reverse();
  }
}
