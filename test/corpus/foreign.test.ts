import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mapkit } from '../support/cli.js';
import { corpusPath } from '../support/corpus.js';

const cases = JSON.parse(readFileSync(corpusPath('foreign', 'expected.json'), 'utf8'));
const BUDGET = ['--budget', '60'];

/** How each field of a case is checked. */
const CHECKS = {
  why: () => {},
  verdict: (allowed, { verdict }) => expect(allowed).toContain(verdict),
  rooms: (count, { rooms }) => expect(rooms).toBe(count),
  errors: (hasAny, { diagnostics }) =>
    expect(diagnostics.filter(({ severity }) => severity === 'error').length > 0).toBe(hasAny),
  clean: (isClean, { diagnostics }) => expect(diagnostics.length === 0).toBe(isClean),
  has: (ids, { diagnostics }) => expect(diagnostics.map(({ rule }) => rule)).toEqual(expect.arrayContaining(ids)),
  lacks: (ids, { diagnostics }) => expect(diagnostics.filter(({ rule }) => ids.includes(rule))).toEqual([]),
  mentions: (text, { diagnostics }) => expect(diagnostics.map(({ message }) => message).join('\n')).toContain(text),
  moves: (count, _, path) => expect(mapkit(['solve', ...BUDGET, path]).stdout.match(/.+/g)).toHaveLength(count),
  converted: (text, _, path) => expect(mapkit(['convert', '--to', 'mapkit', path]).stdout).toContain(text),
};

test.each(Object.entries(cases))('%s', (name, expected) => {
  const path = corpusPath('foreign', name);
  const { stdout, stderr } = mapkit(['validate', '--format', 'json', ...BUDGET, path]);
  expect(stdout, stderr).not.toBe('');
  const { files } = JSON.parse(stdout);
  expect(files).toHaveLength(1);
  for (const [field, value] of Object.entries(expected)) CHECKS[field](value, files[0], path);
});
