import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { generate } from '../../src/generate/generate.js';
import { folderWith, mapkit } from '../support/cli.js';

test('prints the seed that it picked, which makes the same map again', () => {
  const first = mapkit(['generate', 'maze']);
  const [, seed] = /--seed (\d+)/.exec(first.stderr);
  expect(mapkit(['generate', 'maze', '--seed', seed])).toEqual({ status: 0, stdout: first.stdout, stderr: '' });
});

test('passes every flag on', () => {
  const flags = '--rooms 50 --seed 2 --mustvisit 3 --lose 4 --loops 0.5 --one-way 0.25 --keys 2 --theme forest';
  const options = { rooms: 50, seed: 2, mustvisit: 3, lose: 4, loops: 0.5, oneWay: 0.25, keys: 2, theme: 'forest' };
  const { stdout } = mapkit(['generate', 'dungeon', ...flags.split(' ')]);
  expect(JSON.parse(stdout)).toEqual(generate({ shape: 'dungeon', ...options }));
});

test('a refusal exits 2 and leaves the output file as it was', () => {
  const cwd = folderWith({ 'map.json': 'mine' });
  const refused = mapkit(['generate', 'hex', '--rooms', '9', '--lose', '7', '-o', 'map.json', '--force'], { cwd });
  expect(refused).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('Lower --lose') });
  expect(mapkit(['generate', 'hex', '-o', 'map.json'], { cwd }).stderr).toContain('--force');
  expect([readdirSync(cwd), readFileSync(join(cwd, 'map.json'), 'utf8')]).toEqual([['map.json'], 'mine']);
});
