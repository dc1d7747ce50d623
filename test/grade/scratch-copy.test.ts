import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CannotCopy, scratchCopy } from '../../src/node/scratch-copy.js';

function folderOf(...paths: string[]): string {
  const root = mkdtempSync(join(tmpdir(), 'scratch-test-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const path of paths) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), path);
  }
  return root;
}

function copied(source: string, chosen?: string[]): string[] {
  const { folder, remove } = scratchCopy(source, chosen);
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  remove();
  expect(existsSync(dirname(folder))).toBe(false);
  return paths;
}

test('copies all but litter, or what is chosen', () => {
  const root = folderOf('a.py', 'data/b', '.git/c', '._a.py', 'env/pyvenv.cfg');
  expect(copied(root)).toEqual(['a.py', 'data', 'data/b']);
  expect(copied(root, [join(root, 'data/b'), '../elsewhere'])).toEqual(['data', 'data/b']);
});

test('follows no link out of the folder or round in a circle, and opens no pipe', () => {
  const root = folderOf('secret', 'work/a.py');
  const work = join(root, 'work');
  for (const [name, to] of Object.entries({ out: '../secret', up: '..', self: '.', lost: 'none', same: 'a.py' }))
    symlinkSync(to, join(work, name));
  execFileSync('mkfifo', [join(work, 'pipe')]);
  expect(copied(work)).toEqual(['a.py', 'same']);
  expect(copied(work, ['up/secret'])).toEqual([]);
});

test('refuses what is too large', () => {
  const root = folderOf('film');
  truncateSync(join(root, 'film'), 51e6);
  expect(() => scratchCopy(root)).toThrow(CannotCopy);
});

test('passes on the path and no secret, and keeps home in the scratch folder', () => {
  vi.stubEnv('COURSE_TOKEN', 'secret');
  const { env, folder, remove } = scratchCopy(folderOf());
  remove();
  vi.unstubAllEnvs();
  expect(env).not.toHaveProperty('COURSE_TOKEN');
  expect(env.PATH).toBe(process.env.PATH);
  expect([dirname(env.HOME!), dirname(env.TMPDIR!)]).toEqual([dirname(folder), dirname(folder)]);
});
