import { statSync } from 'node:fs';
import { join } from 'node:path';
import { formatNumber } from '../../src/util/text.js';
import { CLI, compare, printTable, type Suite } from '../measure.js';

const CASES: readonly (readonly [shape: string, rooms: number, repeats: number])[] = [
  ['hex', 1000, 5],
  ['hex', 100_000, 3],
  ['hex', 1_000_000, 1],
  ['grid', 100_000, 1],
  ['maze', 100_000, 1],
  ['tower', 100_000, 1],
  ['tangle', 100_000, 1],
  ['dungeon', 100_000, 1],
];

export const run: Suite = (folder) => {
  const file = join(folder, 'generated.json');
  const rows = CASES.map(([shape, rooms, repeats]) => {
    const generate = [CLI, 'generate', shape, '--rooms', String(rooms), '--seed', '7', '-o', file, '--force'];
    const [made, checked] = compare([generate, [CLI, 'validate', '--strict', file]], repeats);
    if (made?.status !== 0 || checked?.status !== 0) throw new Error(`The ${shape} of ${rooms} rooms is not sound.`);
    return [
      shape,
      formatNumber(rooms),
      (statSync(file).size / 1e6).toFixed(1),
      made.seconds.toFixed(2),
      Math.round(made.peakMegabytes),
      (made.seconds / checked.seconds).toFixed(2),
    ];
  });
  printTable(['shape', 'rooms', 'file (MB)', 'generate (s)', 'memory (MB)', 'ratio'], rows);
};
