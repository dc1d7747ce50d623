// `validate` on other people's games, against the model-labelled truth of bench/public/games.tsv.
import { join } from 'node:path';
import { printTable, type Suite } from '../measure.js';
import { CLAIMS, readRows, reportOn } from '../public-files.js';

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
  return readRows('games.tsv').map(([repository, , path, kind, truth, faults]) => {
    return { file: `${repository}/${path}`, kind: kind!, truth: truth!, faults: faults!.split(',') };
  });
}

function validate(folder: string, game: PublicGame): Answer {
  const report = reportOn(join(folder, game.file));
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
