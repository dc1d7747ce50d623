// A look round from each state of a winning play. It shows much of what can be done, and most soft-locks, at a small
// and steady cost. What it finds is certain, but it never proves that there is no more.
import { STAY } from '../../model/world.js';
import { addTo } from '../../util/groups.js';
import { type Facts, holdsIn } from './formula.js';
import { relaxedPlansOf } from './greedy/relaxed-plans.js';
import { onlyGains } from './monotone/state-graph.js';
import {
  type Action,
  actionsIn,
  factsAfter,
  goalIn,
  isStoppedByGoal,
  type Move,
  type Plan,
  type Problem,
  zoneAfter,
} from './problem.js';
import type { Quota } from './quota.js';
import type { FatalMove } from './result.js';
import { Roaming } from './roam.js';

/** The part of a plan between two changes to the facts. */
interface Stage {
  /** How many moves come before it. */
  readonly played: number;
  readonly facts: Facts;
  /** The zone in which the plan ends it. */
  readonly end: number;
  readonly roaming: Roaming;
  /** All that can be done after a walk that changes nothing. */
  readonly moves: readonly Move[];
}

function* stagesOf(problem: Problem, plan: Plan, quota: Quota): Generator<Stage> {
  let [played, facts] = [0, problem.startFacts];
  for (const [at, { zone: end, action }] of plan.entries()) {
    const after = factsAfter(facts, action);
    if (after === facts && at < plan.length - 1) continue;
    const roaming = new Roaming(problem, plan[played]!.zone, facts);
    const moves: Move[] = [];
    for (const zone of roaming.zones()) {
      const actions = actionsIn(problem, zone);
      const isOver = holdsIn(goalIn(problem, zone), facts);
      quota.spend(1 + actions.length);
      for (const each of actions)
        if (!(isOver && isStoppedByGoal(each)) && holdsIn(each.guard, facts)) moves.push({ zone, action: each });
    }
    yield { played, facts, end, roaming, moves };
    [played, facts] = [at + 1, after];
  }
}

/** Adds to `possible` the actions that can be done along a plan. */
export function surveyActions(problem: Problem, plan: Plan, quota: Quota, possible: Set<Action>): void {
  for (const { moves } of stagesOf(problem, plan, quota)) for (const { action } of moves) possible.add(action);
}

/** The zones from which a player can walk on to where the plan goes on, and so can still win. */
function zonesOnCourse(problem: Problem, { facts, end, moves }: Stage): Set<number> {
  const sources = new Map<number, number[]>();
  for (const move of moves) {
    const { outcome, to } = move.action;
    if (outcome === 'play' && to !== STAY && factsAfter(facts, move.action) === facts)
      addTo(sources, zoneAfter(problem, move), move.zone);
  }
  const zones = new Set([end]);
  for (const zone of zones) for (const source of sources.get(zone) ?? []) zones.add(source);
  return zones;
}

/** Adds to `found` each move off a winning plan after which not even the relaxed problem can be won. */
export function surveyFatalMoves(problem: Problem, plan: Plan, quota: Quota, found: FatalMove[]): void {
  const relaxed = relaxedPlansOf(problem);
  const keyOf = ({ zone, action }: Move): string => `${zone} ${action.id}`;
  const known = new Set(found.map(keyOf));
  for (const stage of stagesOf(problem, plan, quota)) {
    const { played, facts, roaming } = stage;
    const onCourse = zonesOnCourse(problem, stage);
    for (const move of stage.moves) {
      const { zone, action } = move;
      if (action.outcome !== 'play' || !onCourse.has(zone)) continue;
      const [to, after] = [zoneAfter(problem, move), factsAfter(facts, action)];
      if ((onCourse.has(to) && (after === facts || onlyGains(problem, action))) || known.has(keyOf(move))) continue;
      const isFatal = relaxed.isDeadEnd(to, after);
      quota.spend(relaxed.work);
      if (!isFatal) continue;
      known.add(keyOf(move));
      const rest = [...roaming.pathTo(zone), move];
      found.push({ ...move, plan: () => plan.slice(0, played).concat(rest) });
    }
  }
}
