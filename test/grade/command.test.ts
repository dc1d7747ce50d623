import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, truncateSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, mapkit } from '../support/cli.js';
import { LANTERN_MAP } from '../support/student-games.js';

const RUBRIC = {
  version: 1,
  file: 'game.js',
  command: `"${process.execPath}" {file}`,
  mapFile: 'map.json',
  checks: [
    { check: 'file-exists', points: 1 },
    { check: 'map-win', points: 2 },
    { check: 'game-starts', points: 4 },
  ],
};
const WAITS = "console.log('Hello'); process.stdin.resume();";
const student = (name, program) => ({ [`class/${name}/game.js`]: program, [`class/${name}/map.json`]: LANTERN_MAP });
const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();

test('marks everyone, in scratch copies, without the environment, and leaves nothing behind', () => {
  const cwd = folderWith({
    'rubric.json': RUBRIC,
    ...student('tidy', `require('fs').rmSync('map.json'); require('fs').writeFileSync('save', ''); ${WAITS}`),
    ...student('crash', "throw new Error(process.env.COURSE_TOKEN + ' at ' + __filename + process.env.PATH);"),
    ...student('flood', "for (;;) require('fs').writeSync(1, 'again\\n'.repeat(999));"),
    ...student('killer', "process.kill(process.ppid, 'SIGKILL');"),
    ...student('large', WAITS),
    'class/large/film': '',
    'class/map-only/map.json': LANTERN_MAP,
    'class/nothing/notes.txt': '',
  });
  truncateSync(join(cwd, 'class/large/film'), 60e6);
  const [before, temporary] = [filesIn(join(cwd, 'class')), folderWith()];
  const { status, stdout, stderr } = mapkit(
    ['grade', 'rubric.json', 'class', '--format', 'json', '--feedback', 'pages'],
    {
      cwd,
      env: {
        COURSE_TOKEN: 'secret',
        HOME: '/home/teacher',
        PATH: '/home/teacher/bin',
        TMPDIR: temporary,
        NODE_DISABLE_COMPILE_CACHE: '1',
      },
    },
  );
  const rows = JSON.parse(stdout).submissions.map(({ name, score, setAside }) => `${name} ${score} ${setAside}`);
  expect(rows).toEqual([
    'crash 3 0',
    'flood 3 0',
    'killer 0 7',
    'large 3 4',
    'map-only 2 0',
    'nothing 0 0',
    'tidy 7 0',
  ]);
  expect(status).toBe(0);
  expect(stderr).toContain('2 scores are not final');
  expect(filesIn(join(cwd, 'class'))).toEqual(before);
  expect(filesIn(temporary)).toEqual([]);
  expect(filesIn(join(cwd, 'pages'))).toHaveLength(7);
  const page = readFileSync(join(cwd, 'pages/crash.html'), 'utf8');
  expect(page).toContain('undefined at game.js');
  expect(page).not.toMatch(/secret|teacher|mapkit test-|flood/);
});

test('a submission that is still packed is listed, and exits 1', () => {
  const cwd = folderWith({ 'rubric.json': RUBRIC, 'class/ann/notes.txt': '', 'class/bob.zip': '' });
  const { status, stdout } = mapkit(['grade', 'rubric.json', 'class'], { cwd });
  expect(stdout).toMatch(/bob +0 \/ 7 +7 +Set aside every check. "bob.zip" must be unpacked first./);
  expect(status).toBe(1);
});

test.each([
  ['no interpreter', { command: 'no-such-interpreter {file}' }, [], 'there is no such program. Install it'],
  ['a missing map', { maps: ['none.json'], checks: [{ check: 'prompt', points: 1 }] }, [], 'none.json'],
  ['a class for Gradescope', {}, ['--format', 'gradescope'], 'is for one submission'],
  ['output over the rubric', {}, ['-o', 'rubric.json', '--force'], 'is the rubric'],
  ['output over a submission', {}, ['-o', 'class/ann/game.js', '--force'], 'which is never changed'],
  ['feedback in a submission', {}, ['--feedback', 'class/bob/pages'], 'which is never changed'],
  ['feedback over earlier pages', {}, ['--feedback', 'pages'], 'Add --force'],
])('%s exits 2 before anyone is marked', (_, change, flags, message) => {
  const files = { 'rubric.json': { ...RUBRIC, ...change }, 'pages/bob.html': '' };
  const cwd = folderWith({ ...files, ...student('ann', WAITS), ...student('bob', WAITS) });
  const result = mapkit(['grade', 'rubric.json', 'class', ...flags], { cwd });
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

describe('the files for Gradescope', () => {
  /** Lays them out as Gradescope does. */
  function autograder() {
    const cwd = folderWith({ 'rubric.json': { ...RUBRIC, command: 'node {file}' } });
    expect(mapkit(['grade', 'rubric.json', '--autograder', 'autograder/source'], { cwd }).status).toBe(0);
    cpSync(join(cwd, 'autograder/source/run_autograder'), join(cwd, 'autograder/run_autograder'));
    return join(cwd, 'autograder');
  }
  const withPath = (folder) => ({ PATH: `${folder}${delimiter}${process.env.PATH}` });

  test('run_autograder writes the results', () => {
    const cwd = autograder();
    cpSync(folderWith({ 'hw/game.js': WAITS, 'hw/map.json': LANTERN_MAP }), join(cwd, 'submission'), {
      recursive: true,
    });
    const { status, stderr } = spawnSync('./run_autograder', {
      cwd,
      env: withPath(dirname(process.execPath)),
      encoding: 'utf8',
    });
    expect(status, stderr).toBe(0);
    const results = JSON.parse(readFileSync(join(cwd, 'results/results.json'), 'utf8'));
    expect(results).toMatchObject({ score: 7, tests: [1, 2, 4].map((score) => ({ score, max_score: score })) });
  });

  test.runIf(process.platform === 'linux')('setup.sh unpacks Node only if its checksum is right', () => {
    const cwd = autograder();
    const mocks = folderWith({
      'node/bin/node': '',
      'apt-get': '#!/bin/sh\n',
      curl: `#!/bin/sh
case $2 in
  *.txt) sha256sum node-*.tar.gz | sed "$SPOIL" ;;
  *) tar -czf "\${2##*/}" -C "$(dirname "$0")" node ;;
esac`,
    });
    for (const name of ['apt-get', 'curl']) chmodSync(join(mocks, name), 0o755);
    const setUp = (env) => spawnSync('bash', ['source/setup.sh'], { cwd, env: { ...withPath(mocks), ...env } }).status;
    const isInstalled = () => existsSync(join(cwd, 'source/node/bin/node'));
    expect([setUp({ SPOIL: 's/^......../00000000/' }), isInstalled()]).toEqual([1, false]);
    expect([setUp({}), isInstalled()]).toEqual([0, true]);
  });
});
