import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { judge } from '../../src/analyze/index.js';
import { replay } from '../../src/engine/replay.js';
import { createBudget } from '../../src/util/budget.js';
import { fatalCommandsOf } from '../analyze/planner/compare.js';
import { corpusPath } from '../support/corpus.js';
import { worldOf } from '../support/maps.js';

const read = (name) => JSON.parse(readFileSync(corpusPath('hard', `${name}.json`), 'utf8'));

test.each(Object.entries(read('expected')))('%s is fully decided', (name, { verdict, softLocks }) => {
  const world = worldOf(read(name));
  const judgement = judge(world, createBudget(100));
  expect(judgement).toMatchObject({ verdict, open: [] });
  expect(fatalCommandsOf(world, judgement)).toEqual(softLocks.map((each) => each.replace('/', ': ')).sort());
  for (const { route, rooms, action } of judgement.softLocks) {
    const commands = route(rooms[0]);
    expect([commands.at(-1), replay(world, commands).state.status]).toEqual([action.command, 'playing']);
  }
});
