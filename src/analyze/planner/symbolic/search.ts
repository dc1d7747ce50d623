// The exact method: for each zone, the set of states that play reaches there, and those of them that can still win.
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
    private readonly game: Problem,
    private readonly quota: Quota,
  ) {
    this.space = new StateSpace(game, quota);
    this.moves = this.space.zones.flatMap((zone) => actionsIn(game, zone).map((action) => ({ zone, action })));
    this.movesByZone = groupBy(this.moves, ({ zone }) => [zone]);
    this.reached = new Reached(this.space, startZone(game));
    const stale = new Set([startZone(game)]);
    sweep(this.space.zones, stale, (zone) => {
      for (const move of this.movesByZone.get(zone) ?? []) {
        const { action } = move;
        const to = zoneAfter(game, move);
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
    const legs = this.reached.trace(zone, this.space.pick(states, this.game.startFacts)!);
    return legs.map(({ from, action }) => ({ zone: from, action }));
  }

  planThrough(move: Move, sources: Bdd): () => Plan {
    return lazy(() => [...this.planTo(move.zone, sources), move]);
  }

  /** By zone: the reached states from which the game can be won. */
  findWinnable(): Map<number, Bdd> {
    const { game, space } = this;
    const { diagrams } = space;
    const winnable = new Map(space.zones.map((zone) => [zone, EMPTY]));
    const entrances = groupBy(this.moves, (move) => (move.action.outcome === 'play' ? [zoneAfter(game, move)] : []));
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

function findTraps(game: Problem, exploration: Exploration): FatalMove[] {
  const { space, moves } = exploration;
  const winnable = exploration.findWinnable();
  return moves.flatMap((move) => {
    const { zone, action } = move;
    const to = zoneAfter(game, move);
    if (action.outcome !== 'play' || winnable.get(to) === exploration.statesIn(to)) return [];
    const hopeful = space.allowing(zone, action, winnable.get(zone)!);
    const doomed = space.diagrams.minus(hopeful, space.before(action, winnable.get(to)!));
    return doomed === EMPTY ? [] : [{ zone, action, plan: exploration.planThrough(move, doomed) }];
  });
}

/** Settles the verdict and what play gets at, and then, unless `findsTraps` is false, the soft-locks. */
export function searchSymbolic(game: Problem, quota: Quota, survey: SearchResult, findsTraps = true): void {
  const exploration = new Exploration(game, quota);
  const possible = exploration.moves.filter((move) => exploration.sourcesOf(move) !== EMPTY);
  const win = possible.find(({ action }) => action.outcome === 'win');
  if (win) survey.win ??= exploration.planThrough(win, exploration.sourcesOf(win));
  survey.isWinnable = win !== undefined;
  survey.possible = possible.map(({ action }) => action);
  if (win && !findsTraps) return;
  if (win) survey.traps = findTraps(game, exploration);
  survey.hasAllTraps = true;
}
