import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, mapkit, ROOT } from '../support/cli.js';

const ADVENTURE = readFileSync(join(ROOT, 'test/e2e/fixtures/adventure.py'), 'utf8');

function grade(map, program) {
  const args = ['test', join(ROOT, 'maps', map), '--engine', 'python3 adventure.py {map}', '--format', 'json'];
  const { status, stdout } = mapkit(args, { cwd: folderWith({ 'adventure.py': program }) });
  return { status, failures: JSON.parse(stdout).plays.flatMap(({ failure }) => failure ?? []) };
}

test('a correct Python engine passes on the map of 1,000 rooms', () => {
  expect(grade('nightmare.json', ADVENTURE)).toEqual({ status: 0, failures: [] });
});

test.each([
  [' and missing:', ' and False:', 'not-ready', ''],
  [' and missing:', ':', 'ready', ''],
  ['input("> ")', 'input("> ").strip()', 'exact-command', ''],
  ['command not in room["exits"]', 'not room["exits"][command]', 'keep-playing', 'KeyError'],
  ['open(sys.argv[1]', 'open(sys.argv[1], "w"', 'read-only', ''],
  ['while True:', 'while True', 'keep-playing', 'SyntaxError'],
])('with %j changed to %j it breaks the rule %s', (right, wrong, rule, stderr) => {
  const { status, failures } = grade('starter.json', ADVENTURE.replace(right, wrong));
  expect([status, failures[0]]).toEqual([
    1,
    expect.objectContaining({ rule, stderr: expect.stringContaining(stderr) }),
  ]);
});
