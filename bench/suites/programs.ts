// `test --engine` on other people's dictionary games, against the model-labelled truth of bench/public/programs.tsv.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, median, printTable, runNode, type Suite } from '../measure.js';
import { readRows } from '../public-files.js';

const CHECKS = ['starts', 'exits', 'refusal', 'quit', 'win', 'lose'];

interface Check {
  readonly id: string;
  readonly status: string;
  readonly message: string;
}

interface Played {
  /** OWNER/NAME/PATH. */
  readonly file: string;
  readonly truth: string;
  /** The checks that it should fail. */
  readonly faults: readonly string[];
  /** None if the file was not read as a map. */
  readonly checks: readonly Check[];
  readonly seconds: number;
}

const statusOf = ({ checks }: Played, id: string): string | undefined => checks.find((one) => one.id === id)?.status;
const falseAlarmsIn = ({ checks, faults }: Played): Check[] =>
  checks.filter(({ id, status }) => status === 'failed' && !faults.includes(id));
const missesIn = (game: Played): string[] =>
  game.faults.filter((id) => CHECKS.includes(id) && statusOf(game, id) !== 'failed');

const COUNTS: Record<string, (game: Played) => boolean> = {
  games: () => true,
  'not read': ({ checks }) => checks.length === 0,
  'with a false alarm': (game) => falseAlarmsIn(game).length > 0,
  winnable: ({ truth }) => truth === 'winnable',
  'win confirmed': (game) => game.truth === 'winnable' && statusOf(game, 'win') === 'passed',
  'false win': (game) => game.truth !== 'winnable' && statusOf(game, 'win') === 'passed',
  faulty: ({ faults }) => faults.some((id) => CHECKS.includes(id)),
  'with a fault not found': (game) => missesIn(game).length > 0,
};

function play(folder: string, [repository, , path, truth, faults]: string[]): Played {
  const file = `${repository}/${path}`;
  const whole = join(folder, file);
  if (!existsSync(whole)) throw new Error(`There is no ${whole}. docs/programs.md says how to get it.`);
  const { stdout, seconds } = runNode([CLI, 'test', whole, '--engine', 'python3 {map}', '--format', 'json']);
  return { file, truth: truth!, faults: faults!.split(','), checks: stdout ? JSON.parse(stdout).checks : [], seconds };
}

export const run: Suite = () => {
  const folder = process.env.MAPKIT_PUBLIC;
  if (!folder) return console.log('Skipped, since MAPKIT_PUBLIC is not set.');
  const games = readRows('programs.tsv').map((row) => play(folder, row));
  printTable(
    ['game', 'truth', 'faults', ...CHECKS],
    games.map((game) => [game.file, game.truth, game.faults.join(), ...CHECKS.map((id) => statusOf(game, id) ?? '')]),
  );
  console.log();
  const counts = Object.values(COUNTS).map((holds) => games.filter(holds).length);
  const seconds = median(games.map((game) => game.seconds)).toFixed(1);
  printTable([...Object.keys(COUNTS), 'median seconds'], [[...counts, seconds]]);
  console.log();
  for (const game of games) {
    for (const { id, message } of falseAlarmsIn(game)) console.log(`false alarm: ${game.file}: ${id}: ${message}`);
    for (const id of missesIn(game)) console.log(`not found: ${game.file}: ${id}`);
  }
};
