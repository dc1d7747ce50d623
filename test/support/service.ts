import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { CLI, folderWith } from './cli.js';

/** Starts the built command without waiting for it. It is killed after the test. */
export function launch(args, cwd) {
  const child = spawn(process.execPath, [CLI, ...args], { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (piece) => {
      output[name] += piece;
      child.emit('output');
    });
  }
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  const kill = (signal) => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => kill('SIGKILL'));
  const says = async (pattern) => {
    for (;;) {
      const found = pattern.exec(output.stdout + output.stderr);
      if (found) return found;
      const early = await Promise.race([ended, once(child, 'output').then(() => undefined)]);
      if (early) throw new Error(`It ended without saying ${pattern}: ${early.stderr}`);
    }
  };
  return { ended, kill, says };
}

/** A map of two rooms with a hangman door. */
export function hangmanMap(phrases, more = {}) {
  return {
    mapkit: 1,
    start: 'hall',
    rooms: { hall: { exits: { north: { to: 'garden', puzzle: 'door' } } }, garden: { roomtype: 'win' } },
    puzzles: { door: { kind: 'hangman', phrases } },
    ...more,
  };
}

function clientOf(url) {
  const send = async (path, init) => {
    const response = await fetch(new URL(path, url), init);
    const isJson = response.headers.get('content-type')?.includes('json') && init?.method !== 'HEAD';
    return {
      status: response.status,
      headers: response.headers,
      body: await (isJson ? response.json() : response.text()),
    };
  };
  const post = (path, fields = {}) =>
    send(path, { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(fields) });
  const register = async (email = 'ada@example.org') => (await post('register', { email })).body.token;
  /** Plays these letters in a new game, and gives the last reply. */
  const play = async (token, letters) => {
    let reply = await send(token);
    for (const guess of letters) reply = await post(token, { guess });
    return reply.body;
  };
  return { url, send, post, register, play };
}

export function serviceFolder(files = {}) {
  return folderWith({ 'map.json': hangmanMap(["Abba, a b'a!"]), ...files });
}

/** `mapkit serve` on a free port, with the folder's map.json and its data in data/. */
export async function serve(folder = serviceFolder(), flags = ['--rate', '0']) {
  const server = launch(['serve', 'map.json', '--port', '0', '--data', 'data', ...flags], folder);
  const [, url] = await server.says(/Listening on (\S+)\n/);
  return { ...server, ...clientOf(url), folder };
}

/** A server of the test's own. `answer` gets each request's method and fields, and the response to write. */
export async function mockServer(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const seen = { method: request.method, at: performance.now(), ...(body && JSON.parse(body)) };
    requests.push(seen);
    answer(seen, response, requests.length);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return { url: `http://127.0.0.1:${server.address().port}/token`, port: server.address().port, requests };
}
