import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mapkit, ROOT } from '../support/cli.js';
import { hangmanMap, serve, serviceFolder } from '../support/service.js';

const refusal = (status, words) => ({ status, body: { error: expect.stringContaining(words) } });

test('a game of hangman has exactly the fields of the protocol', async () => {
  const { send, post, register, play } = await serve();
  const token = await register();
  const guess = async (letter) => (await post(token, { guess: letter })).body;
  expect(await post(token, { guess: 'a' })).toMatchObject(refusal(409, 'No game'));
  expect((await send(token)).body).toEqual({ state: "____, _ _'_!", status: 'ALIVE', remaining_guesses: 3 });
  const alive = { state: "A__a, a _'a!", status: 'ALIVE', win_rate: 0, games: 0 };
  expect(await guess('A')).toEqual({ ...alive, remaining_guesses: 3 });
  expect(await guess('z')).toEqual({ ...alive, remaining_guesses: 2 });
  expect(await guess('Z')).toEqual({ ...alive, remaining_guesses: 2 });
  for (const wrong of ['', 'ab', ' b', 'b\n', '1', 'é', '\u212a', 1, null, ['b'], undefined]) {
    expect(await post(token, { guess: wrong })).toMatchObject(refusal(400, 'one letter'));
  }
  expect((await send(token, { method: 'HEAD' })).status).toBe(405);
  const lyrics = "Abba, a b'a!";
  expect(await guess('b')).toEqual({
    state: lyrics,
    status: 'FREE',
    remaining_guesses: 2,
    win_rate: 1,
    games: 1,
    lyrics,
  });
  expect(await post(token, { guess: 'c' })).toMatchObject(refusal(409, 'No game'));

  // The unfinished game is replaced, and never counts.
  await play(token, 'xy');
  const dead = { state: "____, _ _'_!", status: 'DEAD', remaining_guesses: 0, win_rate: 0.5, games: 2, lyrics };
  expect(await play(token, 'xyz')).toEqual(dead);

  await register('brian@example.org');
  for (const email of ['brian@example.org', '', undefined]) {
    expect((await post(`${token}/reset`, { email })).body).toEqual({ success: false });
  }
  expect(await play(token, 'a')).toMatchObject({ games: 2 });
  expect((await post(`${token}/reset`, { email: 'ADA@example.org' })).body).toEqual({ success: true });
  expect(await play(token, 'a')).toMatchObject({ games: 0, win_rate: 0 });

  const lastGuesses = await Promise.all([1, 2, 3].map(() => post(token, { guess: 'b' })));
  expect(lastGuesses.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  expect(await play(token, 'a')).toMatchObject({ games: 1 });
});

test('bodies may be JSON or forms, and every refusal is JSON', async () => {
  const { send, post, register } = await serve();
  const token = await register();
  const raw = (body, type, more) =>
    send(token, { method: 'POST', body, headers: type && { 'content-type': type }, ...more });
  const multipart = new FormData();
  multipart.set('guess', 'a');
  const form = 'application/x-www-form-urlencoded';
  const streamOf = (text) => [new Blob([text]).stream(), form, { duplex: 'half' }];
  for (const sent of [
    ['guess=a', form],
    ['{"guess":"a"}', form],
    ['\ufeff{"guess":"a"}'],
    [multipart],
    streamOf('guess=a'),
  ]) {
    await send(`${token}/`);
    expect((await raw(...sent)).body.state).toBe("A__a, a _'a!");
  }
  expect(await raw('{"guess":', 'application/json')).toMatchObject(refusal(400, 'not valid JSON'));
  expect(await raw('"a"', 'application/json')).toMatchObject(refusal(400, 'JSON object'));
  expect(await raw('guess=a&guess=b', form)).toMatchObject(refusal(400, 'one letter'));
  expect(await raw('junk', 'multipart/form-data; boundary=x')).toMatchObject(refusal(400, 'cannot be read'));
  expect(await raw('x'.repeat(100_000), form)).toMatchObject(refusal(413, '8,192 bytes'));
  expect(await raw(...streamOf('x'.repeat(100_000)))).toMatchObject(refusal(413, '8,192 bytes'));
  for (const path of ['nobody', '__proto__', '%zz', 'nobody/game', 'nobody/reset', 'nobody/game/command']) {
    expect(await post(path)).toMatchObject(refusal(404, 'token is unknown'));
  }
  expect(await send(`${token}/other`)).toMatchObject(refusal(404, 'no such route'));
  expect(await send('register')).toMatchObject(refusal(405, 'Use POST'));
});

test('a token is issued once for each allowed address', async () => {
  const folder = serviceFolder({ 'class.txt': '\ufeff# Year 1\r\n Ada@Example.org \r\n\r\nzoë@example.org\r\n' });
  const { post } = await serve(folder, ['--allow', 'class.txt', '--rate', '0']);
  const spellings = ['ada@example.org', ' ADA@example.org', 'ada@EXAMPLE.ORG\n'];
  const replies = await Promise.all(spellings.map((email) => post('register', { email })));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  const { body, headers } = replies.find(({ status }) => status === 200);
  expect(body).toEqual({ token: expect.stringMatching(/^[0-9a-f]{32}$/) });
  expect(headers.get('x-player')).toBe('Player 1');
  expect(readFileSync(join(folder, 'data/scores.json'), 'utf8')).not.toContain(body.token);
  expect((await post('register', { email: 'zoe\u0308@example.org' })).status).toBe(200);
  expect(await post('register', { email: 'eve@example.org' })).toMatchObject(refusal(403, 'list'));
  for (const email of ['ada', 'a b@example.org', 'ada@example.org.', `${'a'.repeat(300)}@example.org`, 7, undefined]) {
    expect(await post('register', { email })).toMatchObject(refusal(400, 'email address'));
  }
});

test('each token has its own rate, which wrong tokens do not use up', async () => {
  const { send, register } = await serve(serviceFolder(), ['--rate', '0.01']);
  expect((await send('wrong')).status).toBe(404);
  expect((await send('also-wrong')).status).toBe(429);
  const token = await register();
  expect((await send(token)).status).toBe(200);
  const refused = await send(token);
  expect(refused).toMatchObject(refusal(429, '0.01 a second'));
  expect(refused.headers.get('retry-after')).toMatch(/^[1-9]\d*$/);
  expect((await send('/')).status).toBe(200);
});

test('the whole map answers as play --jsonl does', async () => {
  const folder = serviceFolder({ 'map.json': readFileSync(join(ROOT, 'maps/library.json')) });
  const moves = mapkit(['solve', 'map.json', '--seed', '7'], { cwd: folder }).stdout.trim().split('\n');
  const lines = ['look', '', 'xyzzy', ...moves];
  const played = mapkit(['play', 'map.json', '--jsonl', '--seed', '7'], { cwd: folder, input: lines.join('\n') });
  const { post, register } = await serve(folder);
  const token = await register();
  const command = (line) => post(`${token}/game/command`, { command: line });
  const records = [(await post(`${token}/game`, { seed: 7 })).body];
  for (const line of lines) records.push((await command(line)).body);
  expect(records).toEqual(played.stdout.trim().split('\n').map(JSON.parse));
  expect(records.at(-1).status).toBe('won');
  expect(await command('look')).toMatchObject(refusal(409, 'No game'));
  expect(await post(`${token}/game`, { seed: -1 })).toMatchObject(refusal(400, '"seed"'));
  expect(await post(`${token}/game`, { difficulty: 'hard' })).toMatchObject(refusal(400, '"difficulty"'));

  await post(`${token}/game`);
  for (const wrong of [undefined, 3, 'look\nlook'])
    expect(await command(wrong)).toMatchObject(refusal(400, 'one line'));
  expect((await command('save')).body.text).not.toContain('Saved');
  expect(readdirSync(join(folder, 'data'))).toEqual(['scores.json']);
});

test('a served game has its counters, and remembers what "it" means', async () => {
  const { post, register } = await serve(serviceFolder({ 'map.json': readFileSync(join(ROOT, 'maps/cloak.json')) }));
  const token = await register();
  await post(`${token}/game`);
  for (const command of ['w', 'x cloak']) await post(`${token}/game/command`, { command });
  const { body } = await post(`${token}/game/command`, { command: 'put it on the hook' });
  expect(body).toMatchObject({ items: ['cloak'], inventory: [], counters: { score: 1, scuffs: 0 } });
});

test('a map with no hangman still serves the whole map', async () => {
  const map = hangmanMap([], { puzzles: { door: { kind: 'riddle', ask: 'Why?', answers: ['because'] } } });
  const { send, post, register, says } = await serve(serviceFolder({ 'map.json': map }));
  await says(/no hangman puzzle/);
  const token = await register();
  expect(await send(token)).toMatchObject(refusal(404, 'no hangman puzzle'));
  expect((await post(`${token}/game`)).body).toMatchObject({ room: 'hall', status: 'playing' });
  expect((await send('/')).body).not.toMatch(/Leaderboard|undefined/);
});
