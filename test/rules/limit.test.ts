import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  MAX_BYTES,
  MAX_DEPTH,
  MAX_KEYS,
  MAX_PASSAGES,
  MAX_TWEE_LINKS,
  MAX_VALUES,
  MAX_XML_ELEMENTS,
  MAX_YAML_TOKENS,
  pastCount,
} from '../../src/formats/limits.js';
import { yaml } from '../../src/formats/registry.js';
import { checkHeap } from '../../src/node/heap-check.js';
import { readMapFile } from '../../src/node/read-map.js';
import { folderWith, mapkit } from '../support/cli.js';
import { findingsOf, reportOf } from '../support/maps.js';

const nested = (depth) => `{"start": {"roomtype": "win", "x": ${'['.repeat(depth - 2)}${']'.repeat(depth - 2)}}}`;

test.each([
  ['nesting at the limit', nested(MAX_DEPTH), 0],
  ['nesting at the limit, with a comment', `${nested(MAX_DEPTH)} //`, 0],
  ['nesting past the limit', nested(MAX_DEPTH + 1), 1],
  ['nesting that JSON.parse would accept', nested(50_000), 1],
  ['endless repeated keys', `{${'"a": 1, '.repeat(100_002)}}`, 1],
  ['a million open brackets', '['.repeat(1_000_000), 1],
  ['brackets in a text', JSON.stringify({ start: { roomtype: 'win', description: '['.repeat(500) } }), 0],
])('%s', async (_, text, count) => {
  expect(await findingsOf('limit', text)).toHaveLength(count);
});

test('a file past the limit of size is refused unread', async () => {
  const path = join(folderWith({ 'huge.json': '' }), 'huge.json');
  truncateSync(path, MAX_BYTES + 1);
  expect(await readMapFile(path)).toMatchObject({ text: '', findings: [{ rule: 'limit' }] });
});

test('a foreign format has its own limit of size', async () => {
  const report = await reportOf('a'.repeat(yaml.reader.maxBytes + 1), { file: 'map.yaml' });
  expect(report).toMatchObject({ format: 'yaml', verdict: 'invalid', diagnostics: [{ rule: 'limit' }] });
});

test.each([
  ['3,000,000 names, values, signs and line ends', 'a.yaml', () => `[${'1,'.repeat(MAX_YAML_TOKENS / 2)}]`],
  ['1,000,000 passages', 'a.twee', () => ':: a\n'.repeat(MAX_PASSAGES + 1)],
  ['3,000,000 links', 'a.twee', () => `:: a\n${'[[a]]'.repeat(MAX_TWEE_LINKS + 1)}`],
  ['8,000,000 elements', 'a.trizbort', () => `<trizbort>${'<a/>'.repeat(MAX_XML_ELEMENTS)}</trizbort>`],
])('more than %s are refused', { timeout: 60_000 }, async (limit, file, write) => {
  const { diagnostics } = await reportOf(write(), { file });
  expect(diagnostics).toMatchObject([{ rule: 'limit', message: expect.stringContaining(limit) }]);
});

test('a count at its limit is allowed', () => {
  expect(pastCount('a a a', /a/, 3, 'letters')).toBeUndefined();
  expect(pastCount('a a a', /a/, 2, 'letters').message).toContain('more than 2 letters');
});

test('a YAML map may have more characters than tokens', async () => {
  const text = `start:\n  roomtype: win\n  description: ${'word '.repeat(MAX_YAML_TOKENS / 4)}`;
  expect(await reportOf(text, { file: 'a.yaml' })).toMatchObject({ verdict: 'winnable' });
});

test('a long text is weighed before it is parsed', () => {
  expect(checkHeap(`[${','.repeat(MAX_VALUES)}]`).message).toContain('25,000,000 values');
  expect(checkHeap(`{${':'.repeat(MAX_KEYS + 1)}}`).message).toContain('6,000,000 keys');
  expect(checkHeap(`["${'['.repeat(200)}" /* ${'['.repeat(200)} */]`)).toBeUndefined();
});

test('a file that would not fit in the heap says how to make room', () => {
  const cwd = folderWith();
  writeFileSync(join(cwd, 'wide.json'), `[${'{},'.repeat(4_000_000)}{}]`);
  const { status, stdout } = mapkit(['validate', 'wide.json'], {
    cwd,
    env: { NODE_OPTIONS: '--max-old-space-size=128' },
  });
  expect([status, stdout]).toEqual([1, expect.stringContaining('--max-old-space-size=')]);
});
