import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, mapkit } from '../support/cli.js';
import { mapOf } from '../support/maps.js';

const MAP = mapOf('start > win');
const RIGHT = 'This is start.\n> win\nThis is win.\n';
const WRONG = RIGHT.replace('This is win', 'This was win');

function run(files, ...args) {
  const cwd = folderWith(files);
  const { status, stdout, stderr } = mapkit(['test', ...args, '--format', 'json'], { cwd });
  const record = stdout && JSON.parse(stdout);
  const tested = record?.maps?.map(({ map, transcripts }) => [map, ...transcripts.map(({ file }) => file)]);
  return { cwd, status, stderr, record, tested };
}

test('each map of a folder is tested with its own transcripts, beside it or in a folder with no maps', () => {
  const files = {
    'maps/cave.json': MAP,
    'maps/cave-2.json': MAP,
    'maps/bare.json': MAP,
    'maps/package.json': { name: 'x', version: '1.0.0' },
    'maps/cave-win.transcript': RIGHT,
    'maps/tests/cave-2-win.transcript': RIGHT,
    'maps/deep/cave.json': MAP,
    'maps/deep/cave.transcript': WRONG,
  };
  const { status, record, tested } = run(files, 'maps');
  expect(tested).toEqual([
    ['maps/cave-2.json', 'maps/tests/cave-2-win.transcript'],
    ['maps/cave.json', 'maps/cave-win.transcript'],
    ['maps/deep/cave.json', 'maps/deep/cave.transcript'],
  ]);
  expect(record).toMatchObject({ passed: 2, failed: 1, untested: ['maps/bare.json'], errors: [] });
  expect(status).toBe(1);
});

test.each([[['m/*.json']], [['m/a.json', 'm/b.json']], [['m']]])('%j stands for both maps', (args) => {
  const files = { 'm/a.json': MAP, 'm/b.json': MAP, 'm/a.transcript': RIGHT, 'm/b.transcript': RIGHT };
  expect(run(files, ...args)).toMatchObject({ status: 0, record: { passed: 2 } });
});

test('transcripts may have a folder of their own, and --update rewrites them', () => {
  const { cwd, status, record } = run({ 'maps/a.json': MAP, 'plays/a.transcript': WRONG }, 'maps', 'plays', '--update');
  expect({ status, updated: record.updated }).toEqual({ status: 0, updated: 1 });
  expect(readFileSync(join(cwd, 'plays/a.transcript'), 'utf8')).toBe(RIGHT);
});

test('a transcript whose map has gone is an error, unless the settings ignore that map', () => {
  const files = { 'a.json': MAP, 'a.transcript': RIGHT, 'old.transcript': WRONG };
  const { status, stderr, record } = run(files, '.');
  expect(stderr).toContain('"old.transcript" belongs to no map');
  expect({ status, passed: record.passed }).toEqual({ status: 2, passed: 1 });
  expect(run({ ...files, 'old.json': MAP, 'mapkit.config.json': { ignore: ['old.json'] } }, '.').status).toBe(0);
});

test('a broken map fails the run, and the others are still tested', () => {
  const files = { 'a.json': '{"start": {"exits": ', 'a.transcript': RIGHT, 'b.json': MAP, 'b.transcript': RIGHT };
  const { status, record } = run(files, '.');
  expect(record).toMatchObject({ passed: 1, errors: [expect.stringContaining('a.json cannot be used as a map')] });
  expect(status).toBe(1);
});

test('a folder with no transcript does not pass', () => {
  expect(run({ 'a.json': MAP }, '.')).toMatchObject({ status: 2, stderr: expect.stringContaining('has a transcript') });
});

test('the folder of a story, with a transcript beside it, is one map', () => {
  const cwd = folderWith({
    'story/a.twee': ':: Start\n[[End]]\n',
    'story/b.twee': ':: End\nYou win.\n',
    'story.transcript': 'mapkit transcript 1\n> End\n',
  });
  const { status, stdout } = mapkit(['test', 'story', '--update', '--format', 'json'], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ map: 'story', updated: 1 });
  expect(status).toBe(0);
});
