import { expect, test } from 'vitest';
import { ground } from '../../../src/analyze/planner/ground.js';
import { runPortfolio } from '../../../src/analyze/planner/portfolio.js';
import { Quota } from '../../../src/analyze/planner/quota.js';
import { HeuristicSearch } from '../../../src/analyze/planner/shortest/heuristic-search.js';
import { Milestones } from '../../../src/analyze/planner/shortest/milestones.js';
import { simplifyForWinning } from '../../../src/analyze/planner/simplify.js';
import { solveByPlanning } from '../../../src/analyze/planner/solve.js';
import { begin } from '../../../src/engine/reducer.js';
import { replay } from '../../../src/engine/replay.js';
import { buildWorld } from '../../../src/model/build-world.js';
import { createBudget } from '../../../src/util/budget.js';
import { createRng } from '../../../src/util/rng.js';
import { bruteForce } from '../../support/brute-force.js';

/** A tree of rooms with scattered keys, each of which opens any one door. The win wants every door open. */
function keyedTree(seed, size, doors, spare) {
  const rng = createRng(seed);
  const rooms = { r0: { exits: {}, items: [] } };
  const uses = [];
  const spots = [];
  for (let at = 1; at < size; at++) {
    const [parent, id] = [`r${rng.int(at)}`, `r${at}`];
    const isLocked = at % Math.floor((size - 1) / doors) === 0 && uses.length < doors;
    rooms[id] = { exits: { back: parent }, items: [] };
    rooms[parent].exits[id] = isLocked ? { to: id, when: { flags: [id] } } : id;
    if (!isLocked) continue;
    uses.push({ in: parent, when: { not: { flags: [id] } }, set: [id], consume: true });
    spots.push(rng.int(at));
  }
  for (let more = 0; more < spare; more++) spots.push(rng.int(size));
  const inventory = [];
  for (const [at, spot] of spots.entries()) (rng.int(8) === 0 ? inventory : rooms[`r${spot}`].items).push(`key ${at}`);
  rooms[`r${size - 1}`].exits.out = { to: 'out', when: { flags: uses.flatMap(({ set }) => set) } };
  const items = Object.fromEntries(spots.map((_, at) => [`key ${at}`, { uses }]));
  return { mapkit: 1, start: 'r0', rooms: { ...rooms, out: { roomtype: 'win' } }, items, inventory };
}

test('counting look-alike keys, and knowing when all are needed, loses no shortest play', () => {
  for (let seed = 0; seed < 150; seed++) {
    const map = keyedTree(seed, 8, 2 + (seed % 2), seed % 3 === 0 ? 1 : 0);
    const world = buildWorld(map);
    const budget = createBudget(Number.POSITIVE_INFINITY);
    const game = simplifyForWinning(ground(world, begin(world).state));
    const milestones = new Milestones(game, runPortfolio(game, budget, 'verdict').win(), new Quota(budget));
    const commands = new HeuristicSearch(game, milestones, 1000).run(new Quota(budget));
    const { shortest } = bruteForce(map);
    expect(commands.length, `seed ${seed}`).toBe(shortest);
    expect(milestones.lowerBound(shortest + 5, budget), `seed ${seed}`).toBeLessThanOrEqual(shortest);
    expect(replay(world, commands).state.status).toBe('won');
  }
});

test.each([1, 2, 3])('60 rooms with 10 scattered look-alike keys get a shortest walkthrough, seed %i', (seed) => {
  const solution = solveByPlanning(buildWorld(keyedTree(seed, 60, 10, 0)), { budget: createBudget(60) });
  expect(solution).toMatchObject({ verdict: 'winnable', optimal: true });
});
