import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FullMap } from '../../src/model/generated/map.js';
import { formatNumber } from '../../src/util/text.js';
import { collection, doorsInSequence, dungeon, lookAlikeKeys } from '../../test/support/item-maps.js';
import { CLI, compare, printTable, type Suite } from '../measure.js';

const REPEATS = 3;

/** Each map, with the rules that it must set off. Any other finding means that it was not fully decided. */
const CASES: readonly (readonly [name: string, build: () => FullMap, findings: string])[] = [
  ['60 items in side rooms, all needed', () => collection(60), ''],
  ['40 such items and a one-way slide', () => collection(40, true), 'soft-lock'],
  ['10,000 rooms, 200 doors in sequence', () => doorsInSequence(10_000, 200), ''],
  ['the same, one key behind its door', () => doorsInSequence(10_000, 200, 120), 'unwinnable'],
  ['dungeon of 4,000 rooms, 200 keys', () => dungeon(4000, 200), ''],
  ['the same, keys used up', () => dungeon(4000, 200, 'used up'), ''],
  ['20 look-alike keys, 20 doors', () => lookAlikeKeys(20, 20), ''],
  ['the same, keys can be wasted', () => lookAlikeKeys(20, 20, false), 'soft-lock'],
  ['19 look-alike keys, 20 doors', () => lookAlikeKeys(19, 20), 'unwinnable'],
];

export const run: Suite = (folder) => {
  const file = join(folder, 'items.json');
  const rows = CASES.map(([name, build, expected]) => {
    writeFileSync(file, JSON.stringify(build(), undefined, 2));
    const [checked, solved] = compare(
      ['validate', 'solve'].map((command) => [CLI, command, file, '--format', 'json']),
      REPEATS,
    );
    const { verdict, diagnostics } = JSON.parse(checked!.stdout).files[0];
    const findings = diagnostics.map(({ rule }: { rule: string }) => rule).join(', ');
    const solution = JSON.parse(solved!.stdout);
    if (findings !== expected || solution.verdict !== verdict)
      throw new Error(`Wrong answer for "${name}": ${findings}`);
    const bound = solution.optimal ? 'shortest' : `at least ${formatNumber(solution.lowerBound ?? 0)}`;
    return [
      name,
      findings === 'soft-lock' ? `${verdict}, with a soft-lock` : verdict,
      checked!.seconds.toFixed(2),
      Math.round(checked!.peakMegabytes),
      solved!.seconds.toFixed(2),
      Math.round(solved!.peakMegabytes),
      verdict === 'winnable' ? `${formatNumber(solution.moves.length)} (${bound})` : 'none',
    ];
  });
  printTable(['map', 'verdict', 'validate (s)', 'memory (MB)', 'solve (s)', 'memory (MB)', 'walkthrough'], rows);
};
