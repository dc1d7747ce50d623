// The quick ways to a verdict: greedy search finds most wins, and pairs rule out most of the rest.
import { lazy } from '../../util/memo.js';
import { GreedySearch } from './greedy/search.js';
import { pairsOf } from './pairs.js';
import type { Plan, Problem } from './problem.js';
import type { Quota } from './quota.js';
import type { SearchResult } from './result.js';

const WORK = { firstLook: 20_000, secondLook: 200_000, pairs: 10_000_000, greedy: 4_000_000 };

/** Methods to be tried in turn. Each does nothing once the verdict is known, and may throw `LimitReached`. */
export function verdictMethods(
  problem: Problem,
  quotaOf: (work: number) => Quota,
  result: SearchResult,
): (() => void)[] {
  const greedy = lazy(() => new GreedySearch(problem));
  const methods: (() => Plan | false | undefined)[] = [
    () => greedy().run(quotaOf(WORK.firstLook)),
    () => (pairsOf(problem, quotaOf(WORK.pairs)).mayWin ? undefined : false),
    () => greedy().run(quotaOf(WORK.secondLook)),
    () => greedy().run(quotaOf(WORK.greedy)),
  ];
  return methods.map((method) => () => {
    const plan = result.isWinnable === undefined ? method() : undefined;
    if (plan) Object.assign(result, { isWinnable: true, win: () => plan });
    if (plan === false) Object.assign(result, { isWinnable: false, hasAllFatalMoves: true });
  });
}
