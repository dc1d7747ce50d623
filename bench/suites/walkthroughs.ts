import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatNumber } from '../../src/util/text.js';
import { dungeon, type Lock } from '../../test/support/item-maps.js';
import { burdenedDungeon } from '../../test/support/supply-maps.js';
import { CLI, printTable, type Run, runNode, type Suite } from '../measure.js';

const SEEDS = [1, 2, 3, 4];
const LOCKS: readonly Lock[] = ['kept', 'used up', 'used up once', 'taken by the door'];

/** IFM's own walkthrough has a step for each move, item fetched and task, as ours has a command. */
function compareWithIfm(corpus: string): void {
  const lines = readFileSync(join(corpus, 'ifm', 'counts.tsv'), 'utf8').split('\n');
  const totals = { ours: 0, theirs: 0 };
  const rows = lines.flatMap((line) => {
    const [file, , , , verdict, , steps] = line.split('\t');
    if (verdict !== 'winnable') return [];
    const { stdout, seconds } = runNode([CLI, 'solve', join(corpus, 'ifm', file!), '--format', 'json']);
    const solution = JSON.parse(stdout);
    if (solution.verdict !== verdict) throw new Error(`Wrong answer for ${file}: ${solution.verdict}`);
    totals.ours += solution.moves.length;
    totals.theirs += Number(steps);
    return [[file!, solution.moves.length, solution.lowerBound, steps!, seconds.toFixed(2)]];
  });
  const total = ['total', formatNumber(totals.ours), '', formatNumber(totals.theirs), ''];
  printTable(['map', 'commands', 'at least', "IFM's steps", 'solve (s)'], [...rows, total]);
}

function timeCarryLimit(file: string): void {
  const cases = [
    ...LOCKS.map(
      (lock) => [`keys ${lock}`, (seed: number) => burdenedDungeon(125, 30, 3, lock, seed), 'winnable'] as const,
    ),
    [
      'all keys at once',
      (seed: number) => ({ ...dungeon(125, 30, 'kept', seed), carryLimit: 3 }),
      'unwinnable',
    ] as const,
  ];
  const rows = cases.map(([name, build, expected]) => {
    const runs = SEEDS.map((seed) => {
      writeFileSync(file, JSON.stringify(build(seed), undefined, 2));
      const run = runNode([CLI, 'validate', file, '--format', 'json']);
      const { verdict } = JSON.parse(run.stdout).files[0];
      if (verdict !== expected) throw new Error(`Wrong answer for "${name}", seed ${seed}: ${verdict}`);
      return run;
    });
    const most = (measure: (run: Run) => number): number => Math.max(...runs.map(measure));
    return [name, expected, most(({ seconds }) => seconds).toFixed(2), Math.round(most((run) => run.peakMegabytes))];
  });
  printTable(['125 rooms, 30 keys, three at a time', 'verdict', 'slowest validate (s)', 'memory (MB)'], rows);
}

export const run: Suite = (folder) => {
  const corpus = process.env.MAPKIT_CORPUS;
  if (corpus) compareWithIfm(corpus);
  else console.log('The IFM maps are skipped, since MAPKIT_CORPUS is not set.');
  console.log();
  timeCarryLimit(join(folder, 'burdened.json'));
};
