// The planner's answer to whether a step can be done without another. On a large game it is far the stronger method.
import { begin } from '../../engine/reducer.js';
import { STAY, type World } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import type { Budget } from '../../util/budget.js';
import { groundingFor, suitsPlanner } from '../planner/ground.js';
import { runPortfolio } from '../planner/portfolio.js';
import { type Action, innerExits } from '../planner/problem.js';
import { simplifyForWinning } from '../planner/simplify.js';
import { Walker, walkInOrder } from '../planner/walk.js';
import { originKey, transitionKey } from './keys.js';
import type { PuzzleStep } from './steps.js';

const MAX_WORK = 10_000_000;

/** Commands that may do `goal`, which is undefined for the win; false if none can; undefined if it cannot tell. */
export type PlanStep = (
  goal: PuzzleStep | undefined,
  banned: readonly PuzzleStep[],
) => readonly Command[] | false | undefined;

export function plannerForSteps(world: World, budget: Budget): PlanStep | undefined {
  const { state } = begin(world);
  // The planner leaves dropping out, and a drop can be part of a step.
  if (world.canDrop || !suitsPlanner(world, state, budget)) return undefined;
  const grounding = groundingFor(world, []);
  const written = grounding.problemFrom(state);
  const isInner = innerExits(written);
  const keyed = written.actions.map((action) => ({ action, key: action.command && originKey(action) }));
  const choices = grounding.choices.map((choice) => ({ ...choice, key: originKey(choice.origin) }));

  function probesFor({ kind, transitions }: PuzzleStep): Action[] | undefined {
    if (transitions.some(({ branch: { exit } }) => exit && isInner[exit.index] === 1)) return undefined;
    const keys = new Set(transitions.map(transitionKey));
    const changes = { sets: [], clears: [], gives: [], to: STAY };
    // Going in and dying is no visit, but letting it pass for one proves nothing false.
    const ways = choices.filter(({ key }) => keys.has(key));
    return ways.map(({ origin, guard }, at) => ({
      ...origin,
      ...changes,
      id: written.actions.length + at,
      outcome: 'win',
      guard: grounding.table.relax(guard),
      ...(kind === 'visit' && { to: transitions[0]!.branch.to }),
    }));
  }

  return (goal, banned) => {
    const probes = goal ? probesFor(goal) : [];
    if (!probes) return undefined;
    const bans = new Set(banned.flatMap(({ transitions }) => transitions.map(transitionKey)));
    // The way into a room is taken before the visit is made.
    const isBefore = goal?.kind !== 'visit' && banned.every(({ kind }) => kind === 'visit');
    const isAllowed = (probe: Action): boolean => isBefore || !bans.has(originKey(probe));
    const allowed = keyed.filter(({ action, key }) => (!goal || action.outcome === 'play') && !bans.has(key ?? ''));
    const actions = [...allowed.map(({ action }) => action), ...probes.filter(isAllowed)];
    const problem = simplifyForWinning({ ...written, actions }, budget);
    const { win, isWinnable } = runPortfolio(problem, budget, 'verdict', MAX_WORK);
    if (!win) return isWinnable === false ? false : undefined;
    const plan = win();
    const { commands } = walkInOrder(new Walker(problem), plan);
    // The walker leaves out a command that changes nothing, as a probe does.
    const { command, to } = plan.at(-1)!.action;
    return goal && to === STAY ? [...commands, command!] : commands;
  };
}
