// Symbolic reachability, as in model checking: a forward fixed point gives the states that play reaches in each zone,
// and a backward one those of them that can still win.
import { groupBy } from '../../../util/groups.js';
import { lazy } from '../../../util/memo.js';
import { actionsIn, type Move, type Plan, type Problem, startZone, zoneAfter } from '../problem.js';
import type { Quota } from '../quota.js';
import type { FatalMove, SearchResult } from '../result.js';
import { type Bdd, EMPTY } from './bdd.js';
import { Reached } from './reached.js';
import { StateSpace } from './state-space.js';

/** Calls `update` on the stale zones, sweeping one way and then back, until none is left. */
function sweep(order: readonly number[], stale: Set<number>, update: (zone: number) => void): void {
  for (const zones = [...order]; stale.size > 0; zones.reverse()) {
    for (const zone of zones) while (stale.delete(zone)) update(zone);
  }
}

/** Every state that play reaches. */
export class Exploration {
  readonly space: StateSpace;
  readonly moves: readonly Move[];
  private readonly movesByZone: Map<number, Move[]>;
  private readonly reached: Reached;

  constructor(
    private readonly problem: Problem,
    private readonly quota: Quota,
  ) {
    this.space = new StateSpace(problem, quota);
    this.moves = this.space.zones.flatMap((zone) => actionsIn(problem, zone).map((action) => ({ zone, action })));
    this.movesByZone = groupBy(this.moves, ({ zone }) => [zone]);
    this.reached = new Reached(this.space, startZone(problem));
    const stale = new Set([startZone(problem)]);
    sweep(this.space.zones, stale, (zone) => {
      for (const move of this.movesByZone.get(zone) ?? []) {
        const { action } = move;
        const to = zoneAfter(problem, move);
        if (action.outcome === 'play' && this.reached.extend({ from: zone, action }, this.sourcesOf(move), to))
          stale.add(to);
      }
    });
  }

  statesIn(zone: number): Bdd {
    return this.reached.at(zone);
  }

  /** The reached states from which a move can be made. */
  sourcesOf({ zone, action }: Move): Bdd {
    return this.space.allowing(zone, action, this.reached.at(zone));
  }

  /** A play that gets to a zone in one of these reached states. */
  planTo(zone: number, states: Bdd): Move[] {
    const legs = this.reached.trace(zone, this.space.pick(states, this.problem.startFacts)!);
    return legs.map(({ from, action }) => ({ zone: from, action }));
  }

  planThrough(move: Move, sources: Bdd): () => Plan {
    return lazy(() => [...this.planTo(move.zone, sources), move]);
  }

  /** By zone: the reached states from which the game can be won. */
  findWinnable(): Map<number, Bdd> {
    const { problem, space } = this;
    const { diagrams } = space;
    const winnable = new Map(space.zones.map((zone) => [zone, EMPTY]));
    const entrances = groupBy(this.moves, (move) => (move.action.outcome === 'play' ? [zoneAfter(problem, move)] : []));
    const stale = new Set<number>();
    const add = (zone: number, states: Bdd): void => {
      const total = diagrams.or(winnable.get(zone)!, states);
      if (total !== winnable.get(zone)) stale.add(zone);
      winnable.set(zone, total);
    };
    for (const move of this.moves) if (move.action.outcome === 'win') add(move.zone, this.sourcesOf(move));
    sweep(space.zones.toReversed(), stale, (zone) => {
      for (const move of entrances.get(zone) ?? []) {
        this.quota.spend();
        if (winnable.get(move.zone) === this.statesIn(move.zone)) continue;
        add(move.zone, diagrams.and(this.sourcesOf(move), space.before(move.action, winnable.get(zone)!)));
      }
    });
    return winnable;
  }
}

function findFatalMoves(problem: Problem, exploration: Exploration): FatalMove[] {
  const { space, moves } = exploration;
  const winnable = exploration.findWinnable();
  return moves.flatMap((move) => {
    const { zone, action } = move;
    const to = zoneAfter(problem, move);
    if (action.outcome !== 'play' || winnable.get(to) === exploration.statesIn(to)) return [];
    const hopeful = space.allowing(zone, action, winnable.get(zone)!);
    const doomed = space.diagrams.minus(hopeful, space.before(action, winnable.get(to)!));
    return doomed === EMPTY ? [] : [{ zone, action, plan: exploration.planThrough(move, doomed) }];
  });
}

/** Settles the verdict and what play gets at, and then, unless `findsTraps` is false, the soft-locks. */
export function searchSymbolic(problem: Problem, quota: Quota, result: SearchResult, findsFatalMoves = true): void {
  const exploration = new Exploration(problem, quota);
  const possible = exploration.moves.filter((move) => exploration.sourcesOf(move) !== EMPTY);
  const win = possible.find(({ action }) => action.outcome === 'win');
  if (win) result.win ??= exploration.planThrough(win, exploration.sourcesOf(win));
  result.isWinnable = win !== undefined;
  result.possible = possible.map(({ action }) => action);
  if (win && (!findsFatalMoves || result.hasAllFatalMoves)) return;
  if (win) result.fatalMoves = findFatalMoves(problem, exploration);
  result.hasAllFatalMoves = true;
}
