import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { guess, newBoard, outcomeOf } from '../../src/engine/puzzles/hangman-board.js';
import { PASS_MARK } from '../../src/hangman/protocol.js';
import { mapDataFor } from '../../src/play/store/data-folder.js';
import { recordWinner } from '../../src/play/store/winners.js';
import { mapkit, ROOT } from '../support/cli.js';
import { hangmanMap, serve, serviceFolder } from '../support/service.js';

const VERSION_1 = readFileSync(new URL('fixtures/scores-v1.json', import.meta.url), 'utf8');
const winners = (cwd, ...flags) =>
  mapkit(['winners', 'map.json', ...flags], { cwd, env: { MAPKIT_DATA_DIR: join(cwd, 'home') } });

test('scores are exported while the server runs, and an address stays text', async () => {
  const server = await serve();
  const token = await server.register('zoe@example.org');
  await server.register('=1+1@example.org');
  for (const letters of ['ab', 'ab', 'xyz']) await server.play(token, letters);
  const { stdout } = winners(server.folder, '--data', 'data', '--format', 'csv');
  expect(stdout.trim().split('\r\n')).toEqual([
    '"email","games","wins","rate","passed"',
    `"'=1+1@example.org",0,0,0,"no"`,
    '"zoe@example.org",3,2,0.666,"no"',
  ]);
  expect((await server.kill('SIGTERM')).stderr).toMatch(/mapkit winners map.json --data \S*data --format csv/);
});

test('passing takes both the rate and the games', () => {
  const { stdout, stderr } = winners(
    serviceFolder({ 'data/scores.json': VERSION_1 }),
    '--data',
    'data',
    '--format',
    'json',
  );
  const rows = JSON.parse(stdout).players.map(({ games, rate, passed }) => [games, rate, passed]);
  expect(rows).toEqual(
    expect.arrayContaining([
      [100, 0.2, true],
      [99, 1, false],
      [2000, 0.199, false],
    ]),
  );
  expect(stderr).toContain('also scores for --puzzle "gate"');
});

test('a wrong folder is an error, and the scores are never overwritten', () => {
  const cwd = serviceFolder({ 'data/scores.json': VERSION_1 });
  expect(winners(cwd, '--data', 'date')).toMatchObject({ status: 2, stderr: expect.stringContaining('no scores') });
  expect(existsSync(join(cwd, 'date'))).toBe(false);
  expect(winners(cwd, '--data', 'data', '-o', 'data/scores.json', '--force').status).toBe(2);
  expect(readFileSync(join(cwd, 'data/scores.json'), 'utf8')).toBe(VERSION_1);
});

test('a campaign lists its own winners, though it has a hangman', async () => {
  const cwd = serviceFolder({ 'map.json': hangmanMap(['ab'], { campaign: true }) });
  const data = mapDataFor(join(cwd, 'map.json'), join(cwd, 'home'));
  await recordWinner(data, { name: '@Ann, "A"', difficulty: 'expert', finishedAt: '2020-01-02T03:04:05.000Z' });
  expect(winners(cwd, '--format', 'csv').stdout).toContain(`"'@Ann, ""A""","expert","2020-01-02T03:04:05.000Z"\r\n`);
});

test('the shipped hangman has 200 phrases, and guessing by frequency does not pass it', () => {
  const phrases = new Set(readFileSync(join(ROOT, 'maps/banks/phrases.txt'), 'utf8').trim().split('\n'));
  const wins = [...phrases].filter((phrase) => {
    let board = newBoard(phrase, 3);
    for (const letter of 'etaoinshrdlcumwfgypbvkjxqz') if (outcomeOf(board) === 'playing') board = guess(board, letter);
    return outcomeOf(board) === 'passed';
  });
  expect(phrases.size).toBeGreaterThanOrEqual(200);
  expect((100 * wins.length) / phrases.size).toBeLessThan(PASS_MARK.percent / 4);
});
