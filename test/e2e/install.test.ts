// Each way of getting mapkit, from a copy of the project with nothing installed or built.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { ROOT } from '../support/cli.js';
import { blocksOf, commandsOf } from '../support/markdown.js';
import { broken, clean } from '../validate-command/maps.js';

vi.setConfig({ testTimeout: 600_000 });

const folder = mkdtempSync(join(tmpdir(), 'mapkit-install-'));
const clone = join(folder, 'clone');
// What `npm run` sets would point the npm that is started here back at the project.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(config_(local_)?prefix|package|lifecycle)|INIT_CWD)/.test(name),
  ),
);

function run(cwd, command, ...args) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: 'utf8', input: '' });
  expect(status, `${command} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

function projectFolder(name) {
  const path = join(folder, name);
  mkdirSync(path);
  writeFileSync(join(path, 'package.json'), '{ "private": true, "type": "module" }');
  return path;
}

function expectTheMainJob(cwd, command) {
  run(cwd, command, 'generate', 'hex', '--rooms', '1000', '--seed', '7', '-o', 'nightmare.json');
  expect(run(cwd, command, 'validate', 'nightmare.json')).toMatch(/^nightmare.json: .*1,000 rooms, .* winnable\n$/);
  expect(run(cwd, command, 'play', 'nightmare.json')).toContain('Exits:');
}

beforeAll(() => {
  const files = execFileSync('git', ['ls-files', '-z', '-co', '--exclude-standard'], { cwd: ROOT, encoding: 'utf8' });
  for (const file of files.split('\0'))
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(clone, file));
  run(clone, 'git', 'init', '-q');
  run(clone, 'git', 'add', '-A');
  run(clone, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Copy');
});

afterAll(() => rmSync(folder, { recursive: true, force: true }));

test('npm start is the only command that a fresh clone needs', () => {
  expect(run(clone, 'npm', 'start', '--silent')).toMatch(/winnable\n.*Exits:/s);
  expect(run(join(clone, 'maps'), 'npm', 'start', '--silent', '--', 'solve', 'starter.json')).toMatch(/^(\w+\n)+$/);
});

test('so is npm test', () => {
  const fresh = join(folder, 'fresh clone');
  run(folder, 'git', 'clone', '-q', clone, fresh);
  // One file stands for the suite, which has its own run.
  expect(run(fresh, 'npm', 'test', '--', 'test/library.test.ts')).toContain('1 passed');
});

test("the README's commands install the tarball, with a command, a typed library and the schemas", () => {
  const user = projectFolder('from tarball');
  const commands = blocksOf('README.md')
    .flatMap(commandsOf)
    .map(({ command }) => command);
  for (const command of commands.filter((line) => line.startsWith('npm ') && line !== 'npm test')) {
    run(clone, 'env', `npm_config_prefix=${join(user, 'global')}`, 'sh', '-c', command);
  }
  const tarball = join(
    clone,
    readdirSync(clone).find((file) => file.endsWith('.tgz')),
  );
  const command = join(user, 'global/bin/mapkit');
  expectTheMainJob(user, command);
  expect(run(user, command, 'explain', 'soft-lock')).toContain('Mended');
  const licences = readFileSync(
    join(user, 'global/lib/node_modules/adventure-mapkit/dist/THIRD-PARTY-LICENSES.txt'),
    'utf8',
  );
  expect(licences).toMatch(/OpenSubtitles.*ODC-BY/s);
  for (const picture of ['map.png', 'map.html'])
    run(user, command, 'render', join(clone, 'maps/castle.json'), '-o', picture);

  run(user, 'npm', 'install', '--offline', tarball);
  writeFileSync(
    join(user, 'use.ts'),
    `import { readMapFile, validate, type Verdict } from 'adventure-mapkit';
     import schema from 'adventure-mapkit/schema/map.schema.json' with { type: 'json' };
     const verdict: Verdict = validate(await readMapFile('nightmare.json')).verdict;
     // @ts-expect-error: only a typed library refuses this.
     () => validate('nightmare.json');
     console.log(verdict, schema.title);`,
  );
  run(
    user,
    join(ROOT, 'node_modules/.bin/tsc'),
    'use.ts',
    '--strict',
    '--module',
    'nodenext',
    '--resolveJsonModule',
    '--outDir',
    'out',
  );
  expect(run(user, process.execPath, '--no-warnings', 'out/use.js')).toBe('winnable map document\n');

  writeFileSync(
    join(user, 'use-core.ts'),
    `import { generate, readMap, solve, startGame, step, validate, type Verdict } from 'adventure-mapkit/core';
     const map = await readMap(generate({ shape: 'hex', rooms: 30, seed: 1 }), { banks: { 'words.txt': 'rope' } });
     const verdict: Verdict = validate(map).verdict;
     // @ts-expect-error: the core has no folders.
     () => readMap('', { folder: '.' });
     console.log(verdict, solve(map).moves.reduce(step, startGame(map)).status);`,
  );
  // The project has no @types/node, and the declarations are checked too.
  run(user, join(ROOT, 'node_modules/.bin/tsc'), 'use-core.ts', '--strict', '--module', 'nodenext', '--outDir', 'out');
  expect(run(user, process.execPath, 'out/use-core.js')).toBe('winnable won\n');
});

test('pre-commit installs the hook, which checks the maps and no other file', () => {
  const user = projectFolder('with hook');
  const rev = run(clone, 'git', 'rev-parse', 'HEAD').trim();
  const config = { repos: [{ repo: clone, rev, hooks: [{ id: 'mapkit' }] }] };
  writeFileSync(join(user, '.pre-commit-config.yaml'), JSON.stringify(config));
  mkdirSync(join(user, 'maps'));
  const check = (map) => {
    writeFileSync(join(user, 'maps/my map.json'), JSON.stringify(map));
    run(user, 'git', 'add', '-A');
    const options = { cwd: user, env: { ...env, PRE_COMMIT_HOME: join(folder, 'pre-commit') }, encoding: 'utf8' };
    return spawnSync('pre-commit', ['run', '--color', 'never'], options);
  };
  run(user, 'git', 'init', '-q');
  expect(check(clean)).toMatchObject({ status: 0, stdout: expect.stringMatching(/mapkit validate\.+Passed/) });
  expect(check(broken)).toMatchObject({ status: 1, stdout: expect.stringContaining('maps/my map.json:1:') });
});

test('a git URL installs into a project', () => {
  const user = projectFolder('from git');
  run(user, 'npm', 'install', `git+${pathToFileURL(clone)}`);
  expectTheMainJob(user, join(user, 'node_modules/.bin/mapkit'));
});

test('a git URL installs globally', () => {
  const user = projectFolder('from git, globally');
  run(user, 'npm', 'install', '--global', '--prefix', join(user, 'global'), `git+${pathToFileURL(clone)}`);
  expectTheMainJob(user, join(user, 'global/bin/mapkit'));
});
