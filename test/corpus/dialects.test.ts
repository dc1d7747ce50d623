import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exitsOf, imported } from '../formats/shared/support.js';
import { corpusPath } from '../support/corpus.js';

const cases = JSON.parse(readFileSync(corpusPath('dialects', 'expected.json'), 'utf8'));

/** The rules that may report each kind of fault. */
const RULES = {
  'undefined-exit': ['dangling-exit'],
  'undefined-start': ['missing-start'],
  'syntax-error': ['syntax'],
  'bad-direction': ['schema'],
  'duplicate-key': ['duplicate-key'],
  'mismatched-return': ['mismatched-return'],
  'locked-out': ['locked-out-room'],
  'one-way': ['one-way-exit'],
  trap: ['soft-lock'],
  unwinnable: ['unwinnable', 'unknown-reference'],
};

test.each(Object.entries(cases))('%s', async (file, expected) => {
  const result = await imported(readFileSync(corpusPath('dialects', file)), file, { verbose: true });
  const map = result.map ?? { rooms: {} };
  const rooms = Object.entries(map.rooms);
  const villain = rooms.find(([, room]) => room.hazard || room.roomtype === 'lose')?.[0] ?? null;
  expect(Object.keys(map.rooms).slice(0, result.rooms)).toEqual(expected.rooms);
  expect(exitsOf(map)).toEqual(expected.exits.map((exit) => exit.join(' ')));
  expect([result.exits, map.start ?? null, villain]).toEqual([expected.exits.length, expected.start, expected.villain]);
  expect(Object.fromEntries(rooms.flatMap(([id, { items }]) => (items ? [[id, items]] : [])))).toEqual(expected.items);

  const causes = expected.faults
    .filter((fault) => !fault.endsWith('as a consequence'))
    .map((fault) => RULES[fault.split(':')[0]]);
  const found = result.diagnostics.map(({ rule }) => rule);
  for (const rules of causes)
    expect(
      found.some((rule) => rules.includes(rule)),
      `${rules} in ${found}`,
    ).toBe(true);
  expect(result.errors.filter((rule) => !causes.flat().includes(rule))).toEqual([]);
  if (expected.faults.length === 0) expect(result.warnings).toEqual([]);
  expect(result.verdict === 'unwinnable').toBe(expected.faults.some((fault) => fault.startsWith('unwinnable')));
});
