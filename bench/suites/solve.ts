// Whole-process `mapkit solve` on 10,000 rooms: how near the walkthrough comes to its lower bound.
import { join } from 'node:path';
import type { Walkthrough } from '../../src/analyze/walkthrough.js';
import { formatNumber } from '../../src/util/text.js';
import { CLI, printTable, runNode, type Suite } from '../measure.js';

const MAPS = [
  'hex --mustvisit 16',
  'hex --mustvisit 200',
  'hex --mustvisit 200 --loops 1',
  'hex --mustvisit 200 --one-way 1',
  'maze --mustvisit 200',
  'tangle --mustvisit 200',
];

export const run: Suite = (folder) => {
  const file = join(folder, 'map.json');
  const rows = MAPS.map((options) => {
    runNode([CLI, 'generate', ...options.split(' '), '--rooms', '10000', '--seed', '7', '-o', file, '--force']);
    const { stdout, seconds } = runNode([CLI, 'solve', file, '--format', 'json']);
    const { moves, lowerBound }: Walkthrough = JSON.parse(stdout);
    const gap = `${(100 * (moves.length / lowerBound - 1)).toFixed(1)}%`;
    return [`\`${options}\``, formatNumber(moves.length), formatNumber(lowerBound), gap, `${seconds.toFixed(1)} s`];
  });
  printTable(['generated with', 'commands', 'lower bound', 'above it', 'time'], rows);
};
