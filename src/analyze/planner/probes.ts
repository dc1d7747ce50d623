// Reachability queries. A probe is an action that changes nothing, added to learn whether some play could do it.

import { begin } from '../../engine/reducer.js';
import { STAY } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import type { Budget } from '../../util/budget.js';
import { type Formula, literalsOf } from './formula.js';
import type { Grounding } from './ground.js';
import { closuresFrom, firstStart } from './monotone/closures.js';
import { planThrough } from './monotone/plan.js';
import { StateGraph } from './monotone/state-graph.js';
import { SMALL_PROBLEM_ACTIONS, workForMonotone } from './portfolio.js';
import { type Action, goalOf, isCutShort, type Plan, type Problem } from './problem.js';
import { attempt, LimitReached, Quota } from './quota.js';
import { simplify } from './simplify.js';
import { EMPTY } from './symbolic/bdd.js';
import { Exploration } from './symbolic/search.js';
import { Walker, walkInOrder } from './walk.js';

const FIRST_SYMBOLIC_WORK = 100_000;

export interface Probe extends Pick<Action, 'room' | 'except' | 'outlastsGoal'> {
  /** It is relaxed before the search, so only a play through the engine shows that it can be met. */
  readonly guard: Formula;
  /** The command that the question is about, if it is about one. */
  readonly last?: Command | undefined;
}

/** A probe that was met, and the commands that lead to where it is. */
export interface Sighting {
  readonly probe: Probe;
  readonly route: () => readonly Command[];
}

export type ProbeAnswer = Sighting | 'unreachable' | 'open';

export interface ProbeOptions {
  readonly budget: Budget;
  /** The most work for each method. */
  readonly mostWork?: number;
  /** If true, only `unreachable` needs to be certain, and a large problem is searched as if play went on past the goal. */
  readonly isRough?: boolean;
}

/** Whether a player can put off the goal by dropping something, and so get where no other play does. */
export function canPutOffGoal({ table, actions }: Grounding): boolean {
  const goal = table.world.canDrop ? actions.find(({ command }) => command === undefined) : undefined;
  return literalsOf(goal?.guard ?? true).some((literal) => table.dropFor(literal | 1) !== undefined);
}

function withProbes(grounding: Grounding, written: Problem, probes: readonly Probe[]): Problem {
  const goal = canPutOffGoal(grounding) ? undefined : goalOf(written);
  const added = probes.map(
    ({ guard, last: _, ...place }, at): Action => ({
      id: written.actions.length + at,
      outcome: 'terminal',
      command: { verb: 'go', exit: '' },
      guard: grounding.table.relax(guard),
      sets: [],
      clears: [],
      to: STAY,
      gives: [],
      ...place,
    }),
  );
  return {
    ...written,
    actions: written.actions.filter((each) => each.outcome === 'play' || each === goal).concat(added),
  };
}

/** For each question, which is a list of probes, whether any can be met in a game that goes on past its outset. */
export function searchProbes(
  grounding: Grounding,
  questions: readonly (readonly Probe[])[],
  { budget, mostWork = Number.POSITIVE_INFINITY, isRough }: ProbeOptions,
): ProbeAnswer[] {
  const written = grounding.problemFrom(begin(grounding.table.world).state);
  const probes = questions.flat();
  const questionOf = questions.flatMap((some, question) => some.map(() => question));
  const problem = simplify(withProbes(grounding, written, probes), budget);
  const placeOf = ({ id }: Action): number => id - written.actions.length;
  const answers = questions.map((): ProbeAnswer => 'unreachable');
  const open = new Set(problem.actions.flatMap((action) => questionOf[placeOf(action)] ?? []));
  const isWanted = (action: Action): boolean => open.has(questionOf[placeOf(action)] ?? -1);
  const record = (action: Action, plan: () => Plan): void => {
    const question = questionOf[placeOf(action)]!;
    const route = (): Command[] => walkInOrder(new Walker(problem), plan()).commands;
    answers[question] = { probe: probes[placeOf(action)]!, route };
    open.delete(question);
  };

  const isSmall = written.actions.length <= SMALL_PROBLEM_ACTIONS;
  const searchMonotone = (quota: Quota): void => {
    const graph = new StateGraph(problem, quota);
    const doubtful = new Set<number>();
    const minds = goalOf(problem) !== undefined && (isSmall || !isRough);
    for (const closure of closuresFrom(graph, firstStart(graph))) {
      for (const step of closure.oneWaySteps) {
        if (!isWanted(step.action)) continue;
        const plan = minds ? planThrough(graph, closure, step) : undefined;
        if (plan && isCutShort(problem, plan)) doubtful.add(questionOf[placeOf(step.action)]!);
        else {
          record(step.action, () => {
            graph.liftLimits();
            return plan ?? planThrough(graph, closure, step);
          });
        }
      }
      if (open.size === 0) return;
    }
    for (const question of open) if (!doubtful.has(question)) open.delete(question);
  };
  const searchSymbolic = (quota: Quota): void => {
    const exploration = new Exploration(problem, quota);
    for (const move of exploration.moves) {
      const sources = isWanted(move.action) ? exploration.sourcesOf(move) : EMPTY;
      if (sources !== EMPTY) record(move.action, exploration.planThrough(move, sources));
    }
    open.clear();
  };

  const methods: [search: (quota: Quota) => void, work: number][] = [[searchMonotone, workForMonotone(problem)]];
  if (isSmall) methods.unshift([searchSymbolic, FIRST_SYMBOLIC_WORK]);
  if (isSmall || !isRough) methods.push([searchSymbolic, mostWork]);
  for (const [search, work] of methods) {
    const outcome = open.size > 0 && attempt(() => search(new Quota(budget, Math.min(work, mostWork))));
    if (outcome instanceof LimitReached && outcome.limit === 'time') break;
  }
  for (const question of open) answers[question] = 'open';
  return answers;
}
