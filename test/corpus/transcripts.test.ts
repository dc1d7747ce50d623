import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mapkit } from '../support/cli.js';
import { corpusPath } from '../support/corpus.js';

const TYPED = /^> (.*)\n/gm;

test.each([
  ['map1.json', 'map1-win.transcript'],
  ['map1.json', 'map1-loss.transcript'],
  ['map2.json', 'map2-win.transcript'],
])('%s plays as in %s', (map, name) => {
  const transcript = readFileSync(corpusPath('classic', name), 'utf8');
  const input = [...transcript.matchAll(TYPED)].map(([, line]) => `${line}\n`).join('');
  const { status, stdout } = mapkit(['play', '--classic', corpusPath('classic', map)], { input });
  // A transcript is what a terminal showed, so it also holds the typed lines, and may end in blank ones.
  expect([status, stdout]).toEqual([0, transcript.replace(TYPED, '> ').replace(/\n+$/, '\n')]);
});
