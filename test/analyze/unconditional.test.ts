import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solve } from '../../src/analyze/index.js';
import { findWalkthrough } from '../../src/analyze/walkthrough.js';
import { advance, begin, legalCommands } from '../../src/engine/reducer.js';
import { createBudget } from '../../src/util/budget.js';
import { bruteForce } from '../support/brute-force.js';
import { mapOf, reportOf, worldOf } from '../support/maps.js';
import { outcomeOf } from '../support/outcome.js';
import { classicMaps } from '../support/random-classic.js';

const numRuns = Number(process.env.MAPKIT_RUNS ?? 1000);
const hasError = (diagnostics) => diagnostics.some(({ severity }) => severity === 'error');

test('verdict, walkthrough, unreachable rooms and soft-locks match an exhaustive search', async () => {
  const seen = { winnable: 0, unwinnable: 0, softLocks: 0 };
  const agrees = async (map) => {
    const { verdict, shortest, unreachable, fatal, lockedOut } = bruteForce(map);
    const { diagnostics, ...outcome } = await outcomeOf(map);
    expect(outcome).toEqual({ verdict, shortest, unreachable, fatal: fatal.toSorted(), lockedOut });
    if (verdict === 'unwinnable') expect(hasError(diagnostics)).toBe(true);
    seen[verdict]++;
    for (const { moves } of diagnostics.filter(({ rule }) => rule === 'soft-lock')) {
      expect(bruteForce(map, { after: moves.slice(0, -1) }).verdict).toBe('winnable');
      expect(bruteForce(map, { after: moves }).verdict).toBe('unwinnable');
      seen.softLocks++;
    }
  };
  await fc.assert(fc.asyncProperty(classicMaps(), agrees), { seed: 1, numRuns });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(numRuns / 10);
});

test('an exit to an undefined room counts as absent, whatever is guessed about it', async () => {
  const agrees = async (map) => {
    const { verdict, shortest, unreachable, fatal } = bruteForce(map);
    const outcome = await outcomeOf(map);
    expect(outcome).toMatchObject({ verdict, shortest, unreachable });
    expect(fatal).toEqual(expect.arrayContaining(outcome.fatal));
    if (verdict === 'unwinnable') expect(hasError(outcome.diagnostics)).toBe(true);
  };
  await fc.assert(fc.asyncProperty(classicMaps({ dangling: true }), agrees), { seed: 2, numRuns: numRuns / 2 });
});

test('a game under way is solved from where it stands', () => {
  const agrees = (map, choices) => {
    const world = worldOf(map);
    const { state } = begin(world);
    const after = choices.flatMap((choice) => {
      const commands = legalCommands(world, state);
      if (commands.length === 0) return [];
      const command = commands[choice % commands.length];
      advance(world, state, command);
      return command.exit;
    });
    const { verdict, commands } = solve(world, { from: state, budget: createBudget() });
    const known = bruteForce(map, { after });
    expect([verdict, commands.length]).toEqual([known.verdict, known.shortest ?? 0]);
  };
  fc.assert(fc.property(classicMaps(), fc.array(fc.nat(11), { maxLength: 5 }), agrees), { seed: 3, numRuns });
});

test('covering visits as many rooms as any winning play does', () => {
  const agrees = (map) => {
    const { exists, roomsVisited } = findWalkthrough(worldOf(map), { cover: 'rooms', budget: createBudget() });
    expect(exists ? roomsVisited : null).toBe(bruteForce(map).mostRooms);
  };
  fc.assert(fc.property(classicMaps({ mostRooms: 9 }), agrees), { seed: 4, numRuns });
});

test('a chain far deeper than the call stack is judged and solved', async () => {
  const rooms = Array.from({ length: 20_000 }, (_, at) => `r${at}${at % 10 === 0 ? '!' : ''}`);
  const map = mapOf(['start', ...rooms, 'win'].join(' > '));
  expect(await reportOf(map)).toMatchObject({ verdict: 'winnable', diagnostics: [] });
  expect(findWalkthrough(worldOf(map), { budget: createBudget() })).toMatchObject({
    commands: { length: 20_001 },
    walkthrough: { optimal: true },
  });
});

test.each(['__proto__', 'constructor', 'toString', '1', '', 'mapkit', 'rooms', 'a/b~c'])(
  'a room may be named %j',
  async (name) => {
    const text = JSON.stringify(mapOf('start = ROOM! > win', 'start > pit')).replaceAll('"ROOM"', JSON.stringify(name));
    const { verdict, rooms, diagnostics } = await reportOf(text);
    expect([verdict, rooms, diagnostics.map(({ rule }) => rule)]).toEqual(['winnable', 4, ['soft-lock']]);
  },
);
