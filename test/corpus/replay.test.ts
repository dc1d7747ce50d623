import { expect, test } from 'vitest';
import { mapkit } from '../support/cli.js';
import { corpusPath } from '../support/corpus.js';

test.each([
  ['map1.json', ['lost', 'won']],
  ['map2.json', ['won']],
])('mapkit test finds and passes the classic transcripts of %s', (map, outcomes) => {
  const { status, stdout } = mapkit(['test', corpusPath('classic', map), '--format', 'json']);
  expect([status, JSON.parse(stdout).transcripts.map(({ outcome }) => outcome)]).toEqual([0, outcomes]);
});
