import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mapkit } from '../support/cli.js';
import { hangmanMap, mockServer, serve, serviceFolder } from '../support/service.js';

const VERSION_1 = readFileSync(new URL('fixtures/scores-v1.json', import.meta.url), 'utf8');
const twoPuzzles = hangmanMap([], {
  puzzles: {
    door: { kind: 'hangman', phrases: ['ab'] },
    gate: { kind: 'hangman', phrases: ['cde'], misses: 5 },
    lion: { kind: 'riddle', ask: 'Why?', answers: ['because'] },
  },
});

function refuse(folder, ...flags) {
  const { status, stderr } = mapkit(['serve', 'map.json', '--port', '0', '--data', 'data', ...flags], { cwd: folder });
  expect(status).toBe(2);
  return stderr;
}

test.each([
  [['--puzzle', 'dor'], 'The map has no puzzle "dor". Give --puzzle "door" or "gate".'],
  [['--puzzle', 'lion'], 'Puzzle "lion" is a riddle, not hangman.'],
  [['--allow', 'absent.txt'], 'Cannot read the --allow file absent.txt: there is no such file'],
  [['--allow', 'class.txt'], 'class.txt:2: "Brian" is not an email address'],
  [['--data', 'class.txt'], 'Cannot use class.txt as the data folder: it is a file'],
  [['--host', ''], 'must not be blank'],
])('%j is refused', (flags, words) => {
  const folder = serviceFolder({ 'map.json': twoPuzzles, 'class.txt': 'ada@example.org\nBrian\n' });
  expect(refuse(folder, ...flags)).toContain(words);
});

test('a port in use is explained', async () => {
  const { port } = await mockServer(() => undefined);
  expect(refuse(serviceFolder(), '--port', String(port))).toContain(`Port ${port} is already in use`);
});

test.each(['SIGINT', 'SIGTERM', 'SIGKILL'])('tokens and scores survive %s', async (signal) => {
  const first = await serve();
  expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const token = await first.register();
  await first.play(token, 'ab');
  expect((await first.kill(signal)).status).toBe(signal === 'SIGKILL' ? null : 0);
  const second = await serve(first.folder);
  expect(await second.play(token, 'xyz')).toMatchObject({ games: 2, win_rate: 0.5 });
});

test('two servers on one data folder lose nothing', async () => {
  const folder = serviceFolder();
  const servers = await Promise.all([serve(folder), serve(folder)]);
  const tokens = await Promise.all([0, 1, 2, 3].map((index) => servers[index % 2].register(`${index}@example.org`)));
  const playFive = async (server, token, letters) => {
    for (let game = 0; game < 5; game++) await server.play(token, letters);
  };
  await Promise.all(tokens.flatMap((token) => [playFive(servers[0], token, 'ab'), playFive(servers[1], token, 'xyz')]));
  for (const token of tokens) expect(await servers[0].play(token, 'a')).toMatchObject({ games: 10, win_rate: 0.5 });
});

test('a version 1 file opens, and the page marks who has passed', async () => {
  const server = await serve(serviceFolder({ 'data/scores.json': VERSION_1 }));
  const { body: page } = await server.send('/');
  const rows = page.match(/<td>Player \d.*?<\/tr>/gs).map((row) => row.replace(/(<[^>]*>|\s)+/g, ' ').trim());
  expect(rows).toEqual([
    'Player 5 86.6% 150 ✓ Passed',
    'Player 1 20.0% 100 ✓ Passed',
    'Player 2 100.0% 99',
    'Player 4 19.9% 2,000',
  ]);
  expect(page).not.toMatch(/example\.org|[0-9a-f]{32}/);
  expect(await server.play('token-1', 'a')).toMatchObject({ games: 100, win_rate: 0.2 });
  // This player's token was lost, and its hash taken out of the file.
  expect(await server.play(await server.register('dev@example.org'), 'a')).toMatchObject({ games: 150 });
  expect((await server.post('register', { email: 'new@example.org' })).headers.get('x-player')).toBe('Player 6');
});

test('--puzzle picks a puzzle, which has scores of its own', async () => {
  const folder = serviceFolder({ 'map.json': twoPuzzles, 'data/scores.json': VERSION_1 });
  const { play } = await serve(folder, ['--puzzle', 'gate']);
  expect(await play('token-1', 'cde')).toMatchObject({ lyrics: 'cde', remaining_guesses: 5, games: 2 });
  expect(readFileSync(join(folder, 'data/scores.json'), 'utf8')).toContain('"lost": 80');
});

test.each([
  [VERSION_1.slice(0, 200), 'it is not valid JSON'],
  [VERSION_1.replace('"won": 20', '"won": -1'), '/players/0/scores/0/won must be >= 0'],
  ['{"version": 2}', 'newer mapkit'],
])('a damaged file is explained and kept: %#', (content, words) => {
  const folder = serviceFolder({ 'data/scores.json': content });
  expect(refuse(folder)).toContain(words);
  expect(readFileSync(join(folder, 'data/scores.json'), 'utf8')).toBe(content);
});

test('a file damaged under a running server is kept, and play goes on once it is mended', async () => {
  const { folder, play, post, says } = await serve(serviceFolder({ 'data/scores.json': VERSION_1 }));
  const path = join(folder, 'data/scores.json');
  await play('token-1', 'a');
  writeFileSync(path, '{');
  for (const reply of [await post('token-1', { guess: 'b' }), await post('register', { email: 'new@example.org' })]) {
    expect(reply.status).toBe(503);
    expect(reply.body.error).not.toContain('scores.json');
  }
  await says(/is damaged.*scores\.json/);
  expect(readFileSync(path, 'utf8')).toBe('{');
  writeFileSync(path, VERSION_1);
  expect((await post('token-1', { guess: 'b' })).body).toMatchObject({ status: 'FREE', games: 101 });
});
