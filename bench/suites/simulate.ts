// Whole-process `mapkit simulate` on hex maps of 1,000 rooms, in moves a second.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { formatNumber } from '../../src/util/text.js';
import { CLI, compare, printTable, runNode, type Suite } from '../measure.js';

const NIGHTMARE = fileURLToPath(new URL('../../maps/nightmare.json', import.meta.url));
const BOTS = ['random', 'explorer'];

export const run: Suite = (folder) => {
  // Its games are long, where the sample's end within a few dozen moves.
  const harmless = join(folder, 'hex.json');
  runNode([CLI, 'generate', 'hex', '--rooms', '1000', '--lose', '0', '--seed', '7', '-o', harmless, '--force']);
  const maps = [
    ['`maps/nightmare.json`', NIGHTMARE, '200000'],
    ['`generate hex --lose 0`', harmless, '1000'],
  ] as const;
  const rows = maps.flatMap(([name, file, games]) => {
    const commands = BOTS.map((bot) => [CLI, 'simulate', file, '--bot', bot, '--games', games, '--format', 'json']);
    return compare(commands, 3).map(({ stdout, seconds }, at) => {
      const { moves }: { moves: number } = JSON.parse(stdout);
      return [
        name,
        BOTS[at]!,
        formatNumber(moves),
        `${seconds.toFixed(1)} s`,
        formatNumber(Math.round(moves / seconds)),
      ];
    });
  });
  printTable(['map', 'bot', 'moves', 'time', 'moves a second'], rows);
};
