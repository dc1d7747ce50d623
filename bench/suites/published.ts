// Published puzzle games, and the patterns that make them hard.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { forcedSequences, narrowGaps, type PuzzleMap, spentCharm, trophyCase } from '../../test/support/puzzle-maps.js';
import { CLI, compare, median, printTable, type Run, type Suite } from '../measure.js';

const REPEATS = 3;
const HEADINGS = ['map', 'verdict', 'soft-lock findings', 'validate (s)', 'memory (MB)'];

const PATTERNS: readonly (readonly [name: string, puzzle: PuzzleMap])[] = [
  ...[20, 27].map((count) => [`${count} tools that must be given up`, trophyCase(count)] as const),
  ...[20, 27].map((count) => [`${count} such tools, and a charm needed twice`, spentCharm(count)] as const),
  ...[16, 22].map((count) => [`${count} forced sequences`, forcedSequences(count)] as const),
  ['10 tools, 3 gaps that take empty hands', narrowGaps(10, 3)],
  ['14 tools, 4 such gaps', narrowGaps(14, 4)],
];

interface Timed extends Run {
  readonly row: readonly (string | number)[];
}

/** It throws unless the map is fully decided, as expected. */
function validate(name: string, file: string, verdict: string, hasSoftLocks: boolean): Timed {
  const run = compare([[CLI, 'validate', file, '--format', 'json']], REPEATS)[0]!;
  const report = JSON.parse(run.stdout).files[0];
  const rules: string[] = report.diagnostics.map(({ rule }: { rule: string }) => rule);
  const softLocks = rules.filter((rule) => rule === 'soft-lock').length;
  if (report.verdict !== verdict || rules.includes('partly-checked') || softLocks > 0 !== hasSoftLocks)
    throw new Error(`Wrong answer for "${name}": ${report.verdict}, ${rules.join(', ')}`);
  return { ...run, row: [name, verdict, softLocks, run.seconds.toFixed(2), Math.round(run.peakMegabytes)] };
}

function validateGames(folder: string): void {
  const [, ...lines] = readFileSync(join(folder, 'counts.tsv'), 'utf8').trim().split('\n');
  const runs = lines.map((line) => {
    const [name, , , , verdict, softLocks] = line.split('\t');
    return validate(name!, join(folder, name!), verdict!, Number(softLocks) > 0);
  });
  const middle = (of: (run: Run) => number): number => median(runs.map(of));
  printTable(HEADINGS, [
    ...runs.toSorted((a, b) => b.seconds - a.seconds).map(({ row }) => row),
    ['median', '', '', middle((run) => run.seconds).toFixed(2), Math.round(middle((run) => run.peakMegabytes))],
  ]);
}

export const run: Suite = (folder) => {
  const corpus = process.env.MAPKIT_CORPUS;
  if (corpus) validateGames(join(corpus, 'ifm'));
  else console.log('The IFM maps are skipped, since MAPKIT_CORPUS is not set.\n');
  const file = join(folder, 'pattern.json');
  const rows = PATTERNS.map(([name, { map, verdict, softLocks }]) => {
    writeFileSync(file, JSON.stringify(map, undefined, 2));
    return validate(name, file, verdict, softLocks.length > 0).row;
  });
  printTable(HEADINGS, rows);
};
