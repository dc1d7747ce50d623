import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, ROOT } from '../support/cli.js';

const LATE = readdirSync(join(ROOT, 'dist/validate')).filter((name) => name.startsWith('late-'));

test('a sound classic map is validated without the late chunks, and a full one needs them', () => {
  const cwd = folderWith();
  for (const name of ['dist', 'package.json']) cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
  for (const name of LATE) writeFileSync(join(cwd, 'dist/validate', name), 'throw "loaded"');
  const validate = (map) =>
    spawnSync(process.execPath, ['dist/mapkit.cjs', 'validate', join(ROOT, 'maps', map)], { cwd, encoding: 'utf8' });
  expect(validate('lighthouse.json')).toMatchObject({ stdout: expect.stringContaining('winnable'), stderr: '' });
  expect(validate('castle.json').stderr).toContain('loaded');
});

test.each(LATE)('%s can be the first of them to load', (name) => {
  const script = `require('./core.cjs'); require('./${name}');`;
  const run = spawnSync(process.execPath, ['-e', script], { cwd: join(ROOT, 'dist/validate'), encoding: 'utf8' });
  expect(run).toMatchObject({ status: 0, stderr: '' });
});
