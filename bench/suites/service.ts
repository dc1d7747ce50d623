// 100 clients at once on loopback. The servers are then killed, and a new one must know of every game that ended.
import { join } from 'node:path';
import { exchange } from '../../src/hangman/client/exchange.js';
import { replyIn, tallyIn } from '../../src/hangman/client/replies.js';
import { gamesIn, type HangmanReply, NO_GAMES, type Score, withGame } from '../../src/hangman/protocol.js';
import { formatNumber } from '../../src/util/text.js';
import { median, printTable, type Suite } from '../measure.js';
import { register, startServer, writeHangmanMap } from '../server.js';

const CLIENTS = 100;
const GAMES_EACH = 20;
const MAX_SECONDS = 60;
/** The first two are won by these guesses, and the last is lost. */
const PHRASES = ['eat a tea', 'tie it to a toe', 'why my gym'];
const GUESSES = 'etaoi';

async function playGames(url: URL, deadline: number, milliseconds: number[]): Promise<Score> {
  const timed = async (fields?: object): Promise<HangmanReply> => {
    const started = performance.now();
    const reply = replyIn(await exchange(url, fields));
    milliseconds.push(performance.now() - started);
    return reply;
  };
  let tally = NO_GAMES;
  while (gamesIn(tally) < GAMES_EACH && performance.now() < deadline) {
    let reply = await timed();
    for (let turn = 0; reply.status === 'ALIVE'; turn++) reply = await timed({ guess: GUESSES[turn] });
    tally = withGame(tally, reply.status === 'FREE');
  }
  return tally;
}

/** How many of the results that clients were told of a new server does not have. */
async function countLost(map: string, tokens: readonly string[], tallies: readonly Score[]): Promise<number> {
  const server = await startServer(map);
  try {
    let lost = 0;
    for (const [client, token] of tokens.entries()) {
      const url = new URL(token, server.url);
      await exchange(url);
      const kept = tallyIn(replyIn(await exchange(url, { guess: 'z' })))!;
      lost += Math.abs(tallies[client]!.won - kept.won) + Math.abs(tallies[client]!.lost - kept.lost);
    }
    return lost;
  } finally {
    await server.kill();
  }
}

async function measure(folder: string, clients: number, serverCount: number): Promise<(string | number)[]> {
  const map = writeHangmanMap(join(folder, `${clients}-${serverCount}`), PHRASES);
  const servers = await Promise.all(Array.from({ length: serverCount }, () => startServer(map)));
  const killAll = (): Promise<unknown> => Promise.all(servers.map((server) => server.kill()));
  try {
    const urls = Array.from({ length: clients }, (_, client) => servers[client % serverCount]!.url);
    const tokens = await Promise.all(urls.map((url, client) => register(url, `client-${client}@example.org`)));
    const times: number[] = [];
    const started = performance.now();
    const deadline = started + MAX_SECONDS * 1000;
    const tallies = await Promise.all(
      urls.map((url, client) => playGames(new URL(tokens[client]!, url), deadline, times)),
    );
    const perSecond = Math.round((times.length * 1000) / (performance.now() - started));
    await killAll();
    const lost = await countLost(map, tokens, tallies);
    if (lost > 0) process.exitCode = 1;
    const games = tallies.reduce((sum, tally) => sum + gamesIn(tally), 0);
    const slow = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)]!;
    const counts = [clients, serverCount, games, times.length, perSecond].map(formatNumber);
    return [...counts, median(times).toFixed(1), slow.toFixed(1), lost];
  } finally {
    await killAll();
  }
}

export const run: Suite = async (folder) => {
  printTable(
    ['clients', 'servers', 'games', 'requests', 'requests/s', 'median ms', '99th percentile ms', 'scores lost'],
    [await measure(folder, 1, 1), await measure(folder, CLIENTS, 1), await measure(folder, CLIENTS, 2)],
  );
};
