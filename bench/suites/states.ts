import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FullMap } from '../../src/model/generated/map.js';
import { formatNumber } from '../../src/util/text.js';
import { burdenedDungeon, desert } from '../../test/support/supply-maps.js';
import { CLI, compare, printTable, type Suite } from '../measure.js';

const REPEATS = 3;

const bundled = (name: string): FullMap =>
  JSON.parse(readFileSync(new URL(`../../maps/${name}.json`, import.meta.url), 'utf8'));

/** Each can be won. */
const CASES: readonly (readonly [name: string, build: () => FullMap])[] = [
  ['Cloak of Darkness', () => bundled('cloak')],
  ['The Tidewaiter', () => bundled('tidewaiter')],
  ['125 rooms, 30 keys, three at a time', () => burdenedDungeon(125, 30, 3, 'used up')],
  ['1,024 rooms and a tank of fuel', () => desert(32, 12, 8)],
];

export const run: Suite = (folder) => {
  const file = join(folder, 'states.json');
  const rows = CASES.map(([name, build]) => {
    writeFileSync(file, JSON.stringify(build(), undefined, 2));
    const [checked, solved] = compare(
      ['validate', 'solve'].map((command) => [CLI, command, file, '--format', 'json']),
      REPEATS,
    );
    const { verdict, diagnostics } = JSON.parse(checked!.stdout).files[0];
    const solution = JSON.parse(solved!.stdout);
    if (verdict !== 'winnable' || solution.verdict !== verdict)
      throw new Error(`Wrong answer for "${name}": ${verdict}`);
    const bound = solution.optimal ? 'shortest' : `at least ${formatNumber(solution.lowerBound)}`;
    return [
      name,
      diagnostics.some(({ rule }: { rule: string }) => rule === 'partly-checked') ? 'partly' : 'fully',
      checked!.seconds.toFixed(2),
      Math.round(checked!.peakMegabytes),
      solved!.seconds.toFixed(2),
      Math.round(solved!.peakMegabytes),
      `${formatNumber(solution.moves.length)} (${bound})`,
    ];
  });
  printTable(['map', 'checked', 'validate (s)', 'memory (MB)', 'solve (s)', 'memory (MB)', 'walkthrough'], rows);
};
