// Compares the analysis with the exhaustive search. Each function throws at the first difference.

import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { ground, groundingFor } from '../../../src/analyze/planner/ground.js';
import { searchMonotone } from '../../../src/analyze/planner/monotone/search.js';
import { runPortfolio } from '../../../src/analyze/planner/portfolio.js';
import { canPutOffGoal } from '../../../src/analyze/planner/probes.js';
import { isCutShort } from '../../../src/analyze/planner/problem.js';
import { Quota } from '../../../src/analyze/planner/quota.js';
import { emptyResult } from '../../../src/analyze/planner/result.js';
import { HeuristicSearch } from '../../../src/analyze/planner/shortest/heuristic-search.js';
import { Milestones } from '../../../src/analyze/planner/shortest/milestones.js';
import { reorder } from '../../../src/analyze/planner/shortest/reorder.js';
import { SymbolicSearch } from '../../../src/analyze/planner/shortest/symbolic-search.js';
import { simplifyForWinning } from '../../../src/analyze/planner/simplify.js';
import { solveByPlanning, verdictByPlanning } from '../../../src/analyze/planner/solve.js';
import { surveyActions, surveyFatalMoves } from '../../../src/analyze/planner/survey.js';
import { findInvariants, NO_INVARIANTS } from '../../../src/analyze/planner/symbolic/invariants.js';
import { findPlays, searchReach, searchSymbolic } from '../../../src/analyze/planner/symbolic/search.js';
import { judgeByPlanning } from '../../../src/analyze/planner/verdict.js';
import { Walker, walkInOrder, walkNearestFirst } from '../../../src/analyze/planner/walk.js';
import { formatCommand } from '../../../src/engine/format-command.js';
import { advance, begin, legalCommands } from '../../../src/engine/reducer.js';
import { replay } from '../../../src/engine/replay.js';
import { buildWorld } from '../../../src/model/build-world.js';
import { createBudget } from '../../../src/util/budget.js';
import { createRng } from '../../../src/util/rng.js';
import { bruteForce } from '../../support/brute-force.js';

const alone = (method) => (game, budget) => {
  const survey = emptyResult();
  method(game, new Quota(budget), survey);
  return survey;
};
const symbolically = (folds) =>
  alone((problem, quota, result) => {
    const invariants = folds ? findInvariants(problem, () => quota) : NO_INVARIANTS;
    const attempt = { invariants, quota, variant: folds ? 0 : 1 };
    const possible = new Set();
    searchSymbolic(problem, attempt, result, possible);
    searchReach(problem, attempt, result, possible);
  });
function surveyed(problem, quota, result) {
  const { win, isWinnable } = runPortfolio(problem, plenty(), 'verdict');
  Object.assign(result, { win, isWinnable });
  if (!win) return;
  surveyFatalMoves(problem, win(), quota, result.fatalMoves);
  const seen = new Set();
  surveyActions(problem, win(), quota, seen);
  strictEqual(findPlays(problem, [...seen], { invariants: NO_INVARIANTS, quota, variant: 0 }).size, seen.size);
}
const METHODS = {
  joined: undefined,
  gains: alone(searchMonotone),
  sets: symbolically(false),
  folded: symbolically(true),
  survey: alone(surveyed),
};
const plenty = () => createBudget(1000);

/** Where verbs overlap, the two may name one use by different words. */
const asUse = (fatal) => fatal.replace(/: (rub|wave|shake) /, ': use ');

/** Each as "room: command", sorted. */
export function fatalCommandsOf(world, { softLocks }) {
  const fatal = softLocks.flatMap(({ rooms, action }) =>
    rooms.map((room) => `${world.roomIds[room]}: ${formatCommand(world, room, action.command)}`),
  );
  return [...new Set(fatal)].sort();
}

/** Returns whether the method answered every question. What it does say must be true either way. */
export function compareJudgement(map, method, truth = bruteForce(map)) {
  const world = buildWorld(map);
  const judgement = judgeByPlanning(world, plenty(), METHODS[method]);
  const agree = (question, found, expected) => {
    const claimed = [...new Set(found)].sort();
    const mayBeShort = judgement.open.includes(question) || (question === 'reach' && judgement.isReachFlattered);
    deepStrictEqual(claimed, mayBeShort ? expected.filter((each) => claimed.includes(each)) : expected);
  };
  strictEqual(judgement.verdict, truth.verdict);
  agree(
    'reach',
    judgement.lockedOutRooms.map((room) => world.roomIds[room]),
    truth.lockedOut.filter((room) => !truth.lostOnTheWayTo.includes(room)),
  );
  agree(
    'reach',
    judgement.neverCarried,
    truth.unobtainable.filter((item) => !map.inventory?.includes(item)),
  );
  agree('soft-locks', fatalCommandsOf(world, judgement).map(asUse), [...new Set(truth.fatal.map(asUse))].sort());

  for (const { rooms, route, action } of judgement.softLocks) {
    const commands = route(rooms.at(-1));
    const { state, lines } = replay(world, commands);
    deepStrictEqual(commands.at(-1), action.command);
    strictEqual(replay(world, commands.slice(0, -1)).state.room, rooms.at(-1));
    strictEqual(state.status, 'playing');
    strictEqual(bruteForce(map, { after: lines }).verdict, 'unwinnable');
    strictEqual(bruteForce(map, { after: lines.slice(0, -1) }).verdict, 'winnable');
  }
  return judgement.open.length === 0;
}

/** Each part of `solve` on its own, since a small map is settled by the first that is tried. */
function compareParts(world, from, shortest) {
  const game = simplifyForWinning(ground(world, from));
  const plan = runPortfolio(game, plenty(), 'verdict').win();
  strictEqual(isCutShort(game, plan), false);
  const nearest = walkNearestFirst(new Walker(game), plan, plenty());
  if (nearest) strictEqual(replay(world, nearest.commands, from).state.status, 'won');
  const errands = [...walkInOrder(new Walker(game), plan).errands, plan.at(-1).action];
  const reordered = reorder(game, errands, new Quota(plenty()));
  if (reordered) strictEqual(replay(world, reordered, from).state.status, 'won');
  const milestones = new Milestones(game, plan, new Quota(plenty()));
  ok(milestones.lowerBound(shortest + 3, plenty()) <= shortest);
  for (const search of [new HeuristicSearch(game, milestones, shortest + 3), new SymbolicSearch(game, shortest + 3)]) {
    const commands = search.run(new Quota(plenty()));
    deepStrictEqual([commands.length, replay(world, commands, from).state.status], [shortest, 'won']);
  }
}

export function playAtRandom(world, seed, moves) {
  const rng = createRng(seed);
  const from = begin(world).state;
  const after = [];
  while (after.length < moves && legalCommands(world, from).length > 0) {
    const command = rng.pick(legalCommands(world, from));
    after.push(formatCommand(world, from.room, command));
    advance(world, from, command);
  }
  return { from, after };
}

/** Solves after some random commands. */
export function compareSolution(map, seed, moves) {
  const world = buildWorld(map);
  const { from, after } = playAtRandom(world, seed, moves);
  const truth = bruteForce(map, { after });
  const solution = solveByPlanning(world, { budget: plenty(), from });
  strictEqual(solution.verdict, truth.verdict);
  strictEqual(verdictByPlanning(world, from, plenty()), truth.verdict);
  const tour = solveByPlanning(world, { budget: plenty(), from, cover: 'rooms' });
  strictEqual(tour.verdict, truth.verdict);
  const { visited, status } = replay(world, tour.commands, from).state;
  if (truth.verdict !== 'winnable') return;

  deepStrictEqual(
    [solution.commands.length, solution.lowerBound, solution.optimal],
    [truth.shortest, truth.shortest, true],
  );
  strictEqual(status, 'won');
  if (!canPutOffGoal(groundingFor(world, []))) strictEqual(visited.filter(Boolean).length, truth.mostRooms);
  if (from.status === 'playing') compareParts(world, from, truth.shortest);
}
