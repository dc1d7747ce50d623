import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { layOut } from '../../src/layout/lay-out.js';
import { readMapFile } from '../../src/read/read-map.js';
import { validate } from '../../src/validate/validate.js';
import { pictureOf } from '../../src/write/picture/picture.js';
import { toSvg } from '../../src/write/picture/svg.js';
import { corpusPath } from '../support/corpus.js';

const [, ...rows] = readFileSync(corpusPath('trizbort/counts.tsv'), 'utf8').trim().split('\n');

test.each(rows.map((row) => row.split('\t')))('%s', async (file, rooms, docked, oneWay, dangling, hasStart) => {
  const { report, world } = validate(await readMapFile(corpusPath('trizbort', file)));
  const exits = 2 * Number(docked) - Number(oneWay);
  expect(report).toMatchObject({ rooms: Number(rooms), exits });
  expect(world.roomIds).toHaveLength(Number(rooms));
  // A loose line may add an exit by its label, and a loop on one side of a box is a single exit.
  expect(Math.abs(world.exitTargets.length - exits)).toBeLessThanOrEqual(Math.max(Number(dangling), exits * 0.03));
  expect(report.notes.some((note) => note.includes('--start'))).toBe(hasStart === 'no');

  const errors = report.diagnostics.filter(({ severity }) => severity === 'error');
  expect(errors.filter(({ rule }) => rule !== 'unreachable-room')).toEqual([]);
  const svg = [...toSvg(pictureOf(world, layOut(world), report.diagnostics)).pieces].join('');
  expect(svg.match(/<title>/g).length).toBeGreaterThanOrEqual(Number(rooms));
});
