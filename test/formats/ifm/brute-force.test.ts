import { expect, test } from 'vitest';
import { findWalkthrough } from '../../../src/analyze/walkthrough.js';
import { createBudget } from '../../../src/util/budget.js';
import { checked } from '../../support/convert.js';
import { randomGame, searchGame, textOfGame } from '../../support/ifm-games.js';
import { playing } from '../../support/play.js';

const RUNS = Number(process.env.MAPKIT_RUNS ?? 300);
const NOT_IFM =
  /\b(flags?|busy|floor|events?|alternatives?|actions?|hazards?|is due)\b|"(when|then|items|place|oneWay|roomtype)"/i;

test("random games get the verdict, walkthrough and soft-locks that IFM's rules give, in its own words", async () => {
  const tally = { winnable: 0, unwinnable: 0, softLocks: 0 };
  for (let seed = 1; seed <= RUNS; seed++) {
    const game = randomGame(seed);
    const text = textOfGame(game);
    const { verdict, shortest, hasSoftLock } = searchGame(game);
    const { report, world } = await checked(text, 'a.ifm');
    const has = (rule) => report.diagnostics.some((found) => found.rule === rule);
    expect([report.verdict, has('soft-lock'), has('unwinnable')], text).toEqual([
      verdict,
      hasSoftLock,
      verdict === 'unwinnable',
    ]);
    for (const { message, help } of report.diagnostics) expect.soft(`${message} ${help}`, text).not.toMatch(NOT_IFM);
    tally[verdict]++;
    if (hasSoftLock) tally.softLocks++;
    if (verdict !== 'winnable') continue;
    const { moves, optimal } = findWalkthrough(world, { budget: createBudget(60) }).walkthrough;
    if (optimal) expect(moves.length, text).toBe(shortest);
    const play = playing(world);
    play.type(...moves);
    expect(play.view.status, text).toBe('won');
  }
  for (const count of Object.values(tally)) expect(count).toBeGreaterThan(RUNS / 10);
}, 600_000);
