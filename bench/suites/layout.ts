import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { layOut } from '../../src/layout/index.js';
import { buildWorld } from '../../src/model/build-world.js';
import { formatNumber } from '../../src/util/text.js';
import { cellsOf, qualityOf } from '../layout-quality.js';
import { mapOfShape, SHAPES } from '../layout-shapes.js';
import { CLI, compare, median, printTable, type Suite } from '../measure.js';

const SMALL = 1000;
const LARGE = 100_000;

function share(part: number, whole: number): string {
  return whole === 0 ? '–' : `${Math.round((100 * part) / whole)}%`;
}

function secondsOf(action: () => unknown): number {
  const started = performance.now();
  action();
  return (performance.now() - started) / 1000;
}

export const run: Suite = (folder) => {
  const oneRoom = join(folder, 'one-room.json');
  writeFileSync(oneRoom, JSON.stringify(mapOfShape(SHAPES.chain, 1)));
  const rows = Object.entries(SHAPES).map(([name, shape]) => {
    const map = mapOfShape(shape, SMALL);
    const file = join(folder, 'map.json');
    writeFileSync(file, JSON.stringify(map));
    // A new process has to warm up, and to read and check the map. One room shows what starting costs.
    const [starting, rendering] = compare(
      [oneRoom, file].map((path) => [CLI, 'render', path, '--format', 'json']),
      3,
    );
    const world = buildWorld(map);
    const { right, exits, clean, passages } = qualityOf(world, cellsOf(layOut(world)));
    const warm = median([0, 1, 2].map(() => secondsOf(() => layOut(world))));
    const large = buildWorld(mapOfShape(shape, LARGE));
    const seconds = [warm, Math.max(0, rendering!.seconds - starting!.seconds), secondsOf(() => layOut(large))];
    return [name, share(right, exits), share(clean, passages), ...seconds.map((time) => `${time.toFixed(2)} s`)];
  });
  const [small, large] = [SMALL, LARGE].map((rooms) => `${formatNumber(rooms)} rooms`);
  console.log(`Shares are for ${small}.\n`);
  printTable(['shape', 'exits right', 'passages clean', small!, 'the same through `render`', large!], rows);
};
