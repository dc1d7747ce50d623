// Expectations, idle parts and ways to lose, for the methods that do not find them along with the verdict.
import type { World } from '../model/world.js';
import { expectationRules } from '../semantics/turn-rules.js';
import { type Budget, createBudget } from '../util/budget.js';
import { lazy } from '../util/memo.js';
import type { Answers, Asked, ExpectationResult, IdlePart, WayToLose } from './answers.js';
import { isSmall, searchMayFinish } from './method.js';
import { findIdleParts } from './planner/idle-parts.js';
import type { Action } from './planner/problem.js';
import { findWaysToLose, reachSituation } from './planner/situations.js';
import { judgeBySearch } from './state-search/judge.js';
import { withShortRoutes } from './state-search/routes.js';
import { findLoseRooms } from './unconditional/losses.js';
import { isUnconditional } from './unconditional/verdict.js';

/** Of the time left, what the search gets on a map that is probably too large for it. */
const LONG_SHOT_SHARE = 0.1;
const MAX_SHARES = 3;

/** Each is worked out when it is first read: by the planner, and by the search over states where that leaves a doubt. */
export function withFurtherAnswers<Own extends object>(
  judgement: Own,
  world: World,
  budget: Budget,
  asked: Asked,
  played?: readonly Action[],
): Own & Answers {
  const searched = lazy(() =>
    judgeBySearch(world, isSmall(world) ? budget : createBudget(budget.secondsLeft() * LONG_SHOT_SHARE), {
      asked: new Set([...asked].filter((question) => question !== 'soft-locks')),
    }),
  );
  const expectations = lazy(() => {
    if (!asked.has('expectations')) return [];
    const results = expectationRules(world)
      .map((rule, at, { length }): ExpectationResult => {
        // One that is too hard leaves time for those after it.
        const share = createBudget(budget.secondsLeft() / Math.min(length - at, MAX_SHARES));
        return { rule, situation: reachSituation(world, rule, share) };
      })
      .map((planned) => {
        const isOpen = planned.situation.answer === 'open' && !budget.isSpent();
        return (isOpen && searched().expectations.find(({ rule }) => rule === planned.rule)) || planned;
      });
    return results.length === 0 ? results : withShortRoutes(world, results);
  });
  const idleParts = lazy(() => {
    if (world.form === 'classic' || !asked.has('idle-parts')) return [];
    const { parts, isFlattered } = findIdleParts(world, budget, played);
    return isFlattered && searchMayFinish(world, budget) && !searched().open.includes('idle-parts')
      ? searched().idleParts
      : parts;
  });
  const waysToLose = lazy(() => {
    if (!asked.has('losses')) return [];
    if (isUnconditional(world)) return findLoseRooms(world);
    return findWaysToLose(world, budget).map((planned) => {
      const isOpen = planned.loss.answer === 'open' && !budget.isSpent();
      const key = JSON.stringify(planned.path);
      return (isOpen && searched().waysToLose.find(({ path }) => JSON.stringify(path) === key)) || planned;
    });
  });
  return {
    ...judgement,
    get expectations(): readonly ExpectationResult[] {
      return expectations();
    },
    get idleParts(): readonly IdlePart[] {
      return idleParts();
    },
    get waysToLose(): readonly WayToLose[] {
      return waysToLose();
    },
  };
}
