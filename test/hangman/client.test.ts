import { expect, test } from 'vitest';
import { mapkit } from '../support/cli.js';
import { hangmanMap, launch, mockServer, serve, serviceFolder } from '../support/service.js';

const bot = (url, games = 1, rate = 0) => launch(['bot', url, '--games', String(games), '--rate', String(rate)]).ended;

/** The protocol for one phrase, written apart from the real server. Gives a status and a body. */
function hangman(phrase, lyrics = phrase) {
  let tried = null;
  let [games, wins] = [0, 0];
  return ({ method, guess }) => {
    if (method === 'GET') tried = new Set();
    else if (tried === null) return [409, { error: 'no game' }];
    else tried.add(guess);
    const state = phrase.replace(/[a-z]/g, (letter) => (tried.has(letter) ? letter : '_'));
    const left = 3 - [...tried].filter((letter) => !phrase.includes(letter)).length;
    const status = left === 0 ? 'DEAD' : state === phrase ? 'FREE' : 'ALIVE';
    if (status !== 'ALIVE') [tried, games, wins] = [null, games + 1, wins + Number(left > 0)];
    const score = method === 'POST' && { games, win_rate: wins / (games || 1) };
    return [200, { state, status, remaining_guesses: left, ...score, ...(status !== 'ALIVE' && { lyrics }) }];
  };
}

const send = (response, [status, body, headers]) => response.writeHead(status, headers).end(JSON.stringify(body));
const starts = (requests) => requests.filter(({ method }) => method === 'GET').length;
const PHRASE = 'there is nothing in the water';

test('plays mapkit serve, and agrees with its count', async () => {
  const server = await serve(serviceFolder({ 'map.json': hangmanMap(['There is nothing in the water', 'Zzqx']) }));
  const token = await server.register();
  const { status, stdout } = await bot(server.url + token, 4);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^won +\d\/\d +[\d.]+% {2}There is nothing in the water$/m);
  expect(stdout).toMatch(/^lost +\d\/\d +[\d.]+% {2}Zzqx$/m);
  expect(stdout).toMatch(/\nWon 2 of 4 games \(50\.0%\)\.\n$/);
  expect(await server.play(token, 'e')).toMatchObject({ games: 4, win_rate: 0.5 });
  const unknown = await bot(`${server.url}wrong`);
  expect(unknown).toMatchObject({ status: 2, stderr: expect.stringContaining('That token is unknown') });
});

test('sends one request a second by default, and Ctrl-C lets the game finish', async () => {
  const game = hangman('i');
  const { url, requests } = await mockServer((request, response, number) => {
    if (number === 1) running.kill('SIGINT');
    send(response, game(request));
  });
  const running = launch(['bot', url]);
  expect(await running.ended).toMatchObject({ status: 0, stdout: expect.stringContaining('Won 1 of 1 game') });
  expect(starts(requests)).toBe(1);
  expect(requests[1].at - requests[0].at).toBeGreaterThanOrEqual(1000);
});

test('a second Ctrl-C stops it at once', async () => {
  const { url } = await mockServer(() => running.kill('SIGINT'));
  const running = launch(['bot', url]);
  await running.says(/Ctrl-C again/);
  expect(await running.kill('SIGINT')).toMatchObject({ status: 130, stdout: 'Won 0 of 0 games (0.0%).\n' });
});

test('Ctrl-C does not wait for a server that is down', async () => {
  const { url } = await mockServer((_, response) => response.destroy());
  const running = launch(['bot', url]);
  await running.says(/No answer .* Trying again/);
  expect((await running.kill('SIGINT')).status).toBe(0);
});

test('backs off, and sends the same guess again in the same game', async () => {
  const game = hangman(PHRASE);
  const { url, requests } = await mockServer((request, response, number) => {
    if (number === 2) return send(response, [429, {}, { 'retry-after': '1' }]);
    if (number === 3) return send(response, [503, {}]);
    const reply = game(request);
    if (number === 6) return response.destroy();
    if (number === 8) return response.writeHead(200).write('{"state"', () => response.destroy());
    return send(response, reply);
  });
  const { stdout, stderr } = await bot(url);
  expect(stdout).toContain('Won 1 of 1 game');
  expect(stderr).toMatch(/429.*\n.*503.*\n.*connection was cut.*\n.*connection was cut/);
  expect(starts(requests)).toBe(1);
  for (const failed of [1, 2, 5, 7]) expect(requests[failed + 1].guess).toBe(requests[failed].guess);
  expect(requests[2].at - requests[1].at).toBeGreaterThanOrEqual(1000);
  expect(requests[3].at - requests[2].at).toBeGreaterThanOrEqual(500);
});

test.each([
  [PHRASE, 'Won 2 of 2 games (100.0%).'],
  ['zzqx', 'Won 0 of 2 games (0.0%).'],
])('a game whose last reply is lost still counts: %s', async (phrase, summary) => {
  const game = hangman(phrase);
  const { url, requests } = await mockServer((request, response) => {
    const reply = game(request);
    return reply[1].lyrics && reply[1].games === 1 ? response.destroy() : send(response, reply);
  });
  expect((await bot(url, 2)).stdout.split('\n').at(-2)).toBe(summary);
  expect(starts(requests)).toBe(2);
});

test("a server's text does not reach the terminal raw", async () => {
  const game = hangman('i', '\x1b[2Jone\ntwo');
  const { url } = await mockServer((request, response) => send(response, game(request)));
  expect((await bot(url)).stdout).toContain('\\u001b[2Jone\\ntwo\n');
});

test.each([
  [[200, '<html>'], 'not a short JSON object'],
  [[200, { state: 'x'.repeat(2 ** 21) }], 'not a short JSON object'],
  [[200, { hello: 1 }], 'no "state"'],
  [[200, { state: '_', status: 'FINE' }], 'not ALIVE, DEAD or FREE'],
  [[200, { state: '_', status: 'ALIVE', remaining_guesses: 3 }], 'after all 26 letters'],
  [[403, { error: 'no\x07' }], '(403). It says: "no\\u0007"'],
  [[301, {}, { location: '/moved' }], 'redirects to "/moved"'],
])('a server that is not playing hangman is explained: %#', async (reply, words) => {
  const { url } = await mockServer((_, response) => send(response, reply));
  expect(await bot(url)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
});

test('a wrong URL is explained', async () => {
  const { url, port } = await mockServer((_, response) => response.socket.end('hello\n'));
  expect((await bot(url)).stderr).toContain('it does not speak HTTP.');
  expect((await bot(url.replace('http', 'https'))).stderr).toContain('it does not speak HTTPS');
  expect(mapkit(['bot', `localhost:${port}/token`]).stderr).toContain('is not an HTTP URL');
  expect(mapkit(['bot', `http://127.0.0.1:${port}`]).stderr).toContain('must end in your token');
});
