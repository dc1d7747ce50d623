import { expect, test, vi } from 'vitest';
import { Scorecard } from '../../src/hangman/client/scorecard.js';
import { createDealer } from '../../src/serve/dealer.js';
import { HangmanGames } from '../../src/serve/hangman-games.js';
import { RateLimit } from '../../src/serve/rate-limit.js';
import { RecentMap } from '../../src/serve/recent-map.js';

test.each([1, 2, 12, 97, 300])('a deal of %i phrases gives each before any repeats', (size) => {
  const phrases = Array.from({ length: size }, (_, index) => `phrase ${index}`);
  const deal = createDealer(phrases)();
  for (let round = 0; round < 20; round++) expect(new Set(phrases.map(() => deal.next().value)).size).toBe(size);
});

test('the rate limit allows a second of requests, for each client alone, and saves up no more', () => {
  const limit = new RateLimit(4);
  const burst = (client, now) => [1, 2, 3, 4, 5].map(() => limit.admit(client, now));
  expect(burst('a', 0)).toEqual([0, 0, 0, 0, 0.25]);
  expect(burst('b', 0)).toEqual([0, 0, 0, 0, 0.25]);
  expect(burst('a', 0.25)).toEqual([0, 0.25, 0.25, 0.25, 0.25]);
  expect(burst('a', 60)).toEqual([0, 0, 0, 0, 0.25]);
});

test('a full RecentMap forgets what was set longest ago', () => {
  const map = new RecentMap(2).set('a', 1).set('b', 2).set('a', 3).set('c', 4);
  expect([...map.keys()]).toEqual(['a', 'c']);
});

test.each([
  ['won', { status: 'ALIVE', games: 11, win_rate: 6 / 11 }, { won: 1, lost: 0 }],
  ['won', { status: 'DEAD', games: 12, win_rate: 6 / 12 }, { won: 1, lost: 1 }],
  ['forgotten', { status: 'ALIVE', games: 10, win_rate: 0.5 }, { won: 0, lost: 0 }],
  [undefined, { status: 'ALIVE', games: 11, win_rate: 5 / 11 }, { won: 0, lost: 1 }],
  [undefined, { status: 'ALIVE', games: 0, win_rate: 0 }, { won: 0, lost: 1 }],
  [undefined, { status: 'ALIVE' }, { won: 0, lost: 1 }],
])('an unseen ending is settled as %s by %j', (settled, reply, tally) => {
  const card = new Scorecard();
  card.note({ status: 'ALIVE', games: 10, win_rate: 0.5 });
  card.missEnding();
  expect(card.note(reply)).toBe(settled);
  expect(card.tally).toEqual(tally);
});

test('a last guess that could not be written down can be sent again', async () => {
  const rescore = vi.fn().mockRejectedValueOnce(new Error('disk full')).mockResolvedValue({ won: 1, lost: 0 });
  const games = new HangmanGames({ id: 'door', phrases: ['a'], misses: 3 }, { rescore });
  const player = { tokenHash: 'hash', scores: [] };
  games.start(player);
  await expect(games.guess(player, 'a')).rejects.toThrow('disk full');
  expect(await games.guess(player, 'a')).toMatchObject({ status: 'FREE', games: 1 });
});
