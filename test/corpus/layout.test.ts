import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { qualityOf } from '../../bench/layout-quality.js';
import { readMapFile } from '../../src/node/read-map.js';
import { mapkit } from '../support/cli.js';
import { corpusPath } from '../support/corpus.js';
import { worldOf } from '../support/maps.js';

const files = readFileSync(corpusPath('trizbort', 'counts.tsv'), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t')[0]);

/** The scores of a map as its author drew it, and as `render` lays it out with the positions taken away. */
async function scoresOf(file) {
  const { document } = await readMapFile(corpusPath('trizbort', file));
  const drawn = Object.values(document.rooms).map(({ position: [x, y] }) => ({ x, y, z: 0 }));
  for (const room of Object.values(document.rooms)) delete room.position;
  const { status, stdout } = mapkit(['render', '-', '--format', 'json'], { input: JSON.stringify(document) });
  expect(status).toBe(0);
  const world = worldOf(document);
  const { rooms } = JSON.parse(stdout);
  const cells = world.roomIds.map((id) => rooms[id]);
  expect(new Set(cells.map((cell) => JSON.stringify(cell))).size).toBe(cells.length);
  return { ...qualityOf(world, cells), rightAsDrawn: qualityOf(world, drawn).right };
}

test.each([
  ['Trizbort', '.trizbort', 8, 0.9],
  // Most of these passages are in one map, which is full of twisted mazes.
  ['Trizbort.io', '.json', 4, 0.8],
])(
  'real %s maps keep as many directions as their authors did, and stay tidy',
  async (name, ending, count, leastClean) => {
    const scores = await Promise.all(files.filter((file) => file.endsWith(ending)).map(scoresOf));
    const ratio = (part, whole) => {
      const sum = (field) => scores.reduce((total, score) => total + score[field], 0);
      return sum(part) / sum(whole);
    };
    const [right, asDrawn] = [ratio('right', 'exits'), ratio('rightAsDrawn', 'exits')];
    const [clean, cells] = [ratio('clean', 'passages'), ratio('cells', 'rooms')];
    const percent = (share) => `${(100 * share).toFixed(1)}%`;
    console.log(
      `${name}: ${percent(right)} right (${percent(asDrawn)} as drawn), ${percent(clean)} clean, ${cells.toFixed(1)} cells a room`,
    );
    expect(scores).toHaveLength(count);
    expect(right).toBeGreaterThanOrEqual(Math.max(0.87, asDrawn));
    expect(clean).toBeGreaterThanOrEqual(leastClean);
    expect(cells).toBeLessThanOrEqual(6);
  },
);
