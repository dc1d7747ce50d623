// The win rate of `mapkit bot` against `mapkit serve`, on phrases from text that is not in the project.
import { existsSync } from 'node:fs';
import { delimiter } from 'node:path';
import { createRng } from '../../src/util/rng.js';
import { CLI, printTable, runNode, type Suite } from '../measure.js';
import { clausesInFiles, FORTUNES_MIN } from '../phrases.js';
import { register, startServer, writeHangmanMap } from '../server.js';

const GAMES = 300;
const SEED = 1;
const Z_95 = 1.96;

interface Result {
  readonly phrase: string;
  readonly isWon: boolean;
}

function wilsonInterval(rate: number, games: number): number[] {
  const centre = rate + Z_95 ** 2 / (2 * games);
  const spread = Z_95 * Math.sqrt((rate * (1 - rate)) / games + Z_95 ** 2 / (4 * games ** 2));
  return [centre - spread, centre + spread].map((bound) => bound / (1 + Z_95 ** 2 / games));
}

function rowOf(label: string, results: readonly Result[]): (string | number)[] {
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  const won = results.filter(({ isWon }) => isWon).length;
  const rate = won / results.length;
  return [label, results.length, won, percent(rate), wilsonInterval(rate, results.length).map(percent).join(' to ')];
}

async function playEach(folder: string, phrases: readonly string[]): Promise<Result[]> {
  const server = await startServer(writeHangmanMap(folder, phrases));
  try {
    const url = server.url + (await register(server.url, 'bot@example.org'));
    const { stdout } = runNode([CLI, 'bot', url, '--games', String(phrases.length), '--rate', '0']);
    const lines = [...stdout.matchAll(/^(won|lost) +\S+ +\S+ {2}(.*)$/gm)];
    const results = lines.map(([, result, phrase]) => ({ phrase: phrase!, isWon: result === 'won' }));
    const different = new Set(results.map(({ phrase }) => phrase)).size;
    if (different !== phrases.length) throw new Error(`${different} of ${phrases.length} phrases were played.`);
    return results;
  } finally {
    await server.kill();
  }
}

export const run: Suite = async (folder) => {
  const files = process.env.MAPKIT_PHRASES?.split(delimiter) ?? FORTUNES_MIN;
  const missing = files.find((file) => !existsSync(file));
  if (missing !== undefined) {
    throw new Error(`There is no ${missing}. Install fortunes-min, or name an English text in MAPKIT_PHRASES.`);
  }
  const clauses = createRng(SEED).shuffle(clausesInFiles(files));
  if (clauses.length < GAMES) throw new Error(`The text has ${clauses.length} phrases, and ${GAMES} are needed.`);
  const results = await playEach(folder, clauses.slice(0, GAMES));
  const ofLength = (least: number): Result[] =>
    results.filter(({ phrase }) => [least, least + 1].includes(phrase.split(' ').length));
  console.log(`${GAMES} different phrases of ${clauses.length} in ${files.join(', ')}; seed ${SEED}; 3 misses.\n`);
  printTable(
    ['words', 'games', 'won', 'rate', '95% interval (Wilson)'],
    [rowOf('3 to 8', results), ...[3, 5, 7].map((least) => rowOf(`${least} or ${least + 1}`, ofLength(least)))],
  );
};
