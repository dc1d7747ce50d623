// adventure-mapkit/core as it is built, in a Web Worker.

import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, dirname, join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import * as library from '../../src/index.js';
import { launchChromium } from '../support/chromium.js';
import { mapkit, ROOT } from '../support/cli.js';

const ENTRY = join(ROOT, manifest.exports['./core'].default);
const BUILT = new Map(
  readdirSync(dirname(ENTRY)).map((name) => [`/${name}`, readFileSync(join(dirname(ENTRY), name), 'utf8')]),
);

const WORKER = `
import { readMap, solve, startGame, step, validate } from './${basename(ENTRY)}';
onmessage = async ({ data: { bytes, options } }) => {
  try {
    const map = await readMap(new Uint8Array(bytes), options);
    const walkthrough = solve(map);
    const { status } = walkthrough.moves.reduce(step, startGame(map));
    postMessage(JSON.stringify({ report: validate(map), walkthrough, status }));
  } catch (error) {
    postMessage(JSON.stringify({ error: error.stack }));
  }
};`;

const GAME = `
rooms = {
    'Café': {'North': 'Cellar', 'East': 'Library'},
    'Library': {'West': 'Café', 'item': 'Lamp'},
    'Cellar': {'South': 'Café', 'item': 'Troll'},
}
current_room = 'Café'
inventory = []
while True:
    if current_room == 'Cellar':
        if len(inventory) == 1:
            print('You win!')
        else:
            print('The troll eats you. Game over.')
        break
    move = input('Your move: ').split()
    if move[0] == 'go' and move[1] in rooms[current_room]:
        current_room = rooms[current_room][move[1]]
    elif move[0] == 'get' and 'item' in rooms[current_room]:
        inventory.append(rooms[current_room].pop('item'))
`;

const server = createServer(({ url }, response) => {
  const script = url === '/worker.js' ? WORKER : BUILT.get(url);
  response.writeHead(200, { 'content-type': script ? 'text/javascript' : 'text/html' }).end(script);
});
let browser: Browser;
let page: Page;

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  browser = await launchChromium();
  page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
});
afterAll(async () => {
  await browser?.close();
  server.close();
});

/** What a worker makes of a file, which must be what Node makes of it. */
async function inWorker(bytes, options) {
  const answer = await page.evaluate(
    (job) =>
      new Promise((resolve, reject) => {
        const worker = new Worker('/worker.js', { type: 'module' });
        worker.onmessage = ({ data }) => resolve(JSON.parse(data));
        worker.onerror = ({ message }) => reject(new Error(message ?? 'The worker did not load.'));
        worker.postMessage(job);
      }),
    { bytes: [...bytes], options },
  );
  const map = await library.readMap(bytes, options);
  const inNode = { report: library.validate(map), walkthrough: library.solve(map), status: 'won' };
  expect(answer).toEqual(JSON.parse(JSON.stringify(inNode)));
  return answer;
}

test('a Python game is read, validated, solved and won', async () => {
  const { report, walkthrough } = await inWorker(Buffer.from(GAME), { file: 'game.py' });
  expect(report).toMatchObject({ format: 'python', rooms: 3, verdict: 'winnable' });
  expect(walkthrough.moves.join().toLowerCase()).toBe('east,take lamp,west,north');
});

test('so is one in a legacy encoding', () => inWorker(Buffer.from(GAME, 'latin1'), { encoding: 'windows-1252' }));

test.each(['mapkit', 'yaml', 'twee', 'trizbort'])('so is a map in the %s format', (format) =>
  inWorker(Buffer.from(mapkit(['convert', join(ROOT, 'maps/starter.json'), '--to', format]).stdout), {}),
);

test('no part of the core imports anything but another part', () => {
  const imports = [...BUILT.values()].flatMap((code) =>
    [...code.matchAll(/(?:\}\s*from|^import|\bimport\()\s*["'`]([\w@:./-]+)["'`]/gm)].map(([, name]) => name),
  );
  expect(imports).not.toEqual([]);
  expect(imports.filter((name) => !BUILT.has(name.slice(1)))).toEqual([]);
});
