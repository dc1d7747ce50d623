// GitHub takes at most 25,000 results in a run.
import { expect, test } from 'vitest';
import { folderWith, mapkit } from '../support/cli.js';
import { mapOf } from '../support/maps.js';
import { diagnosticOf, fileOf, printed } from './reports.js';

const many = (severity, count) => Array.from({ length: count }, (_, at) => diagnosticOf({ severity, line: at + 1 }));

async function runOf(lists, options) {
  const files = lists.map((list) => fileOf(list));
  return JSON.parse(await printed('sarif', files, options)).runs[0];
}

test.each([
  [25_000, false],
  [25_001, true],
])('%i results are all kept when --all is %s', async (count, all) => {
  const { results, invocations } = await runOf([many('warning', count)], { all });
  expect([results.length, invocations]).toEqual([count, undefined]);
});

test('the most severe of all files are kept, in order, and the rest are counted', async () => {
  const { results, invocations } = await runOf([
    many('info', 2),
    many('warning', 25_001),
    many('error', 3),
    many('info', 1),
  ]);
  const places = results.map(({ level, locations }) => `${level} ${locations[0].physicalLocation.region.startLine}`);
  expect([places.length, places[0], ...places.slice(-4)]).toEqual([
    25_000,
    'warning 1',
    'warning 24997',
    'error 1',
    'error 2',
    'error 3',
  ]);
  expect(invocations[0].toolExecutionNotifications[0].message.text).toContain('left out: 4 warnings, 3 remarks.');
});

test('the command says so, and a finding that is left out still counts', () => {
  const map = mapOf('start > win');
  for (let at = 0; at < 25_001; at++) map.start.exits[`way ${at}`] = `nowhere ${at}`;
  const flags = ['--format', 'sarif', '--rule', 'dangling-exit=warning', '--max-warnings', '25000'];
  const { status, stdout, stderr } = mapkit(['validate', 'a.json', ...flags], { cwd: folderWith({ 'a.json': map }) });
  expect([status, JSON.parse(stdout).runs[0].results.length]).toEqual([1, 25_000]);
  expect(stderr).toMatch(/^note: GitHub refuses .* left out: 1 warning\..*Found 25,001 warnings/s);
});
