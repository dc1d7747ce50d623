import { expect, test } from 'vitest';
import { mapkit } from '../support/cli.js';
import { corpusPath } from '../support/corpus.js';

test.each([
  ['moves.py', 4, {}],
  ['bakery.py', 6, {}],
  ['never-moves.py', 3, { exits: expect.stringContaining('No form of move moves the player') }],
  ['ferry.py', 5, { win: expect.stringMatching(/Taking 3 items and going to "Wheelhouse" loses/) }],
])('%s passes %i checks, and fails as it should', (file, passed, failures) => {
  const args = ['test', corpusPath('programs', file), '--engine', 'python3 {map}', '--format', 'json'];
  const { status, stdout } = mapkit(args);
  const record = JSON.parse(stdout);
  const others = record.checks.filter((check) => check.status !== 'passed');
  expect(Object.fromEntries(others.map(({ id, message }) => [id, message]))).toEqual(failures);
  expect([status, record.passed, record.inconclusive]).toEqual([others.length, passed, 0]);
});
