import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { folderWith, mapkit, ROOT } from '../support/cli.js';
import { followPage } from '../support/follow-page.js';
import { commitAll, git } from '../support/git.js';
import { broken, clean, warned } from '../validate-command/maps.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

test('the review on the CI page works, and prints what it shows', () => {
  expect(followPage('docs/ci.md')).toBeGreaterThan(5);
});

describe('action.yml', () => {
  const action = parse(read('action.yml'));

  /** Runs the steps as a runner would. The result is that of the first to fail, or else of `validate`. */
  function runAction(cwd, inputs = {}) {
    const fill = (text) =>
      text.replace(/\$\{\{ inputs\.([\w-]+) \}\}/, (_, name) => inputs[name] ?? action.inputs[name].default);
    const steps = action.runs.steps.filter((step) => !step.if || inputs.base);
    const results = steps.map(({ shell, run, env = {} }) => {
      const variables = Object.fromEntries(Object.entries(env).map(([name, value]) => [name, fill(value)]));
      const runner = { GITHUB_ACTION_PATH: ROOT, GITHUB_WORKSPACE: cwd, GITHUB_STEP_SUMMARY: join(cwd, 'summary.md') };
      return spawnSync(shell, ['--noprofile', '--norc', '-eo', 'pipefail', '-c', run], {
        cwd,
        encoding: 'utf8',
        env: { ...process.env, ...variables, ...runner },
      });
    });
    return results.find(({ status }) => status !== 0) ?? results[1];
  }

  test('fetches the base of a shallow clone, and writes the changes since to the summary', () => {
    const origin = folderWith({ 'maps/a.json': clean });
    const base = commitAll(origin);
    writeFileSync(join(origin, 'maps/a.json'), JSON.stringify(warned));
    commitAll(origin);
    const cwd = folderWith();
    git(cwd, 'clone', '--depth=1', pathToFileURL(origin).href, '.');
    expect(runAction(cwd, { base }).status).toBe(0);
    expect(readFileSync(join(cwd, 'summary.md'), 'utf8')).toMatch(/^1 of 1 map changed.*#### New findings/s);
    expect(runAction(cwd, { base: 'no-such-branch' }).status).not.toBe(0);
  });

  test('passes what the baseline knows', () => {
    const cwd = folderWith({ 'maps/a.json': warned });
    mapkit(['validate', 'maps', '--baseline', 'known.json', '--update-baseline'], { cwd });
    expect(runAction(cwd, { strict: 'true', baseline: 'known.json' }).status).toBe(0);
  });

  test('annotates the maps folder and fails on an error', () => {
    const { status, stdout } = runAction(folderWith({ 'maps/a.json': broken }));
    expect(stdout).toMatch(/^::error file=maps\/a\.json,/);
    expect(status).toBe(1);
  });

  test('takes each line of paths as one path, and never as code', () => {
    const names = ['my map.json', '$(touch made).json', '--fix.json'];
    const cwd = folderWith(Object.fromEntries(names.map((name) => [name, clean])));
    const { status } = runAction(cwd, { paths: `${names.join('\r\n')}\n\n`, format: 'json', output: 'the report' });
    expect(JSON.parse(readFileSync(join(cwd, 'the report'), 'utf8')).files.map(({ file }) => file)).toEqual(names);
    expect([status, existsSync(join(cwd, 'made'))]).toEqual([0, false]);
    expect(action.runs.steps.map(({ run }) => run).join()).not.toContain('${{');
  });

  test.each([
    [{}, 0],
    [{ strict: 'true' }, 1],
    [{ strict: 'yes' }, 2],
    [{ 'max-warnings': '0' }, 1],
    [{ config: 'ci.json' }, 1],
  ])('with %j a warning gives status %i', (inputs, status) => {
    expect(runAction(folderWith({ 'maps/a.json': warned, 'ci.json': { strict: true } }), inputs).status).toBe(status);
  });

  test('has every input that the sample workflows use', () => {
    const samples = [...read('docs/ci.md').matchAll(/```yaml\n(.*?)```/gs)].map(([, yaml]) => parse(yaml));
    const steps = samples.flatMap(({ jobs = {} }) => Object.values(jobs)).flatMap((job) => job.steps);
    const used = steps.filter(({ uses }) => uses.includes('mapkit')).flatMap((step) => Object.keys(step.with));
    expect(used).not.toEqual([]);
    expect(Object.keys(action.inputs)).toEqual(expect.arrayContaining(used));
  });
});

test('the pre-commit hook picks the maps and checks them with the packaged command', () => {
  const [hook] = parse(read('.pre-commit-hooks.yaml'));
  const files = {
    'maps/a b.json': clean,
    'game/maps/c.json': broken,
    'maps/mapkit.config.json': {},
    'package.json': {},
  };
  const picked = Object.keys(files).filter((file) => RegExp(hook.files).test(file) && !RegExp(hook.exclude).test(file));
  expect(picked).toEqual(['maps/a b.json', 'game/maps/c.json']);

  const [command, ...args] = hook.entry.split(' ');
  expect(JSON.parse(read('package.json')).bin).toHaveProperty(command);
  const cwd = folderWith(files);
  expect(mapkit([...args, picked[0]], { cwd }).status).toBe(0);
  expect(mapkit([...args, ...picked], { cwd }).status).toBe(1);
});
