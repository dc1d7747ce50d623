import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { layOut } from '../../src/layout/index.js';
import { roomsOf } from '../../src/model/world.js';
import { readMapFile } from '../../src/node/read-map.js';
import { buildPicture } from '../../src/render/picture.js';
import { toSvg } from '../../src/render/svg/svg.js';
import { validate } from '../../src/validate/validate.js';
import { corpusPath } from '../support/corpus.js';

const [, ...rows] = readFileSync(corpusPath('trizbort/counts.tsv'), 'utf8').trim().split('\n');

test.each(rows.map((row) => row.split('\t')))('%s', async (file, rooms, docked, oneWay, dangling, hasStart) => {
  const { report, world } = validate(await readMapFile(corpusPath('trizbort', file)));
  expect([report.rooms, world.roomIds.length]).toEqual([Number(rooms), Number(rooms)]);
  // The count of one-way lines takes in those that dangle.
  const least = 2 * Number(docked) - Number(oneWay);
  expect(report.exits).toBeGreaterThanOrEqual(least);
  expect(report.exits).toBeLessThanOrEqual(least + Math.min(Number(oneWay), Number(dangling)));
  // Both ends of a loop on one side of a box are the same exit.
  const loops = [...roomsOf(world)].flatMap(({ index, exits }) => exits.filter(({ to }) => to === index)).length;
  const guessed = report.notes.filter((note) => note.startsWith('Took the loose line')).length;
  expect(world.exitTargets.length - guessed).toBeLessThanOrEqual(report.exits);
  expect(world.exitTargets.length - guessed + loops).toBeGreaterThanOrEqual(report.exits);
  expect(report.notes.some((note) => note.includes('--start'))).toBe(hasStart === 'no');

  const errors = report.diagnostics.filter(({ severity }) => severity === 'error');
  expect(errors.filter(({ rule }) => rule !== 'unreachable-room')).toEqual([]);
  const svg = [...toSvg(buildPicture(world, layOut(world), report.diagnostics)).pieces].join('');
  expect(svg.match(/<title>/g).length).toBeGreaterThanOrEqual(Number(rooms));
});
