// `validate` on other people's games, against the model-labelled truth of bench/public/games.tsv.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, printTable, runNode, type Suite } from '../measure.js';

const LIST = new URL('../public/games.tsv', import.meta.url);
const CLAIMS = ['winnable', 'unwinnable', 'sandbox'];
/** The errors by which a file is refused. */
const REFUSALS = ['not-read', 'schema'];

interface PublicGame {
  /** OWNER/NAME/PATH. */
  readonly file: string;
  readonly kind: string;
  readonly truth: string;
  /** The rules that it really breaks. */
  readonly faults: readonly string[];
}

interface Answer extends PublicGame {
  readonly verdict: string;
  /** The rules of its errors. */
  readonly errors: readonly string[];
}

const COUNTS: Record<string, (answer: Answer) => boolean> = {
  'right verdict': ({ verdict, truth }) => verdict === truth,
  'false verdict': ({ verdict, truth }) => CLAIMS.includes(verdict) && verdict !== truth,
  unknown: ({ verdict }) => verdict === 'unknown',
  refused: ({ verdict }) => verdict === 'invalid',
  'false error': ({ verdict, errors, faults }) =>
    errors.some((rule) => !faults.includes(rule) && !(verdict === 'invalid' && REFUSALS.includes(rule))),
};

function readList(): PublicGame[] {
  const [, ...lines] = readFileSync(LIST, 'utf8').trim().split('\n');
  return lines.map((line) => {
    const [repository, , path, kind, truth, faults] = line.split('\t');
    return { file: `${repository}/${path}`, kind: kind!, truth: truth!, faults: faults!.split(',') };
  });
}

function validate(folder: string, game: PublicGame): Answer {
  const file = join(folder, game.file);
  if (!existsSync(file)) throw new Error(`There is no ${file}. docs/import.md says how to get the games.`);
  const { stdout } = runNode([CLI, 'validate', file, '--format', 'json']);
  if (stdout === '') throw new Error(`There is no report on ${file}.`);
  const report: { verdict: string; diagnostics: { rule: string; severity: string }[] } = JSON.parse(stdout).files[0];
  const errors = report.diagnostics.filter(({ severity }) => severity === 'error').map(({ rule }) => rule);
  return { ...game, verdict: report.verdict, errors };
}

function rowOf(label: string, answers: readonly Answer[]): (string | number)[] {
  return [label, answers.length, ...Object.values(COUNTS).map((holds) => answers.filter(holds).length)];
}

export const run: Suite = () => {
  const folder = process.env.MAPKIT_PUBLIC;
  if (!folder) return console.log('Skipped, since MAPKIT_PUBLIC is not set.');
  const answers = readList().map((game) => validate(folder, game));
  const kinds = [...new Set(answers.map(({ kind }) => kind))].sort();
  const ofKind = (wanted: string): Answer[] => answers.filter(({ kind }) => kind === wanted);
  printTable(
    ['kind', 'games', ...Object.keys(COUNTS)],
    [...kinds.map((kind) => rowOf(kind, ofKind(kind))), rowOf('all', answers)],
  );
  for (const count of ['false verdict', 'false error']) {
    for (const { file } of answers.filter(COUNTS[count]!)) console.log(`${count}: ${file}`);
  }
};
