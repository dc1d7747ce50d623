import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatMap } from '../../src/edit/format.js';
import { readMap } from '../../src/formats/read-map.js';
import { passageName } from '../../src/formats/twee/escape.js';
import { buildWorld } from '../../src/model/build-world.js';
import { roomsOf } from '../../src/model/world.js';
import { AWKWARD_NAMES, awkwardMaps } from '../support/awkward-maps.js';
import { ROOT } from '../support/cli.js';
import { checked, converted } from '../support/convert.js';
import { exported } from '../support/export-plays.js';
import { mapOf } from '../support/maps.js';
import { randomRealMap } from '../support/real-maps.js';

const FILES = {
  mapkit: 'm.json',
  classic: 'm.json',
  python: 'm.py',
  yaml: 'm.yaml',
  trizbort: 'm.trizbort',
  twee: 'm.twee',
};
const castle = readFileSync(join(ROOT, 'maps/castle.json'), 'utf8');

async function thereAndBack(map, target) {
  const { text } = await converted(map, target);
  return checked(Buffer.from(text), FILES[target]);
}

function shapeOf(world, nameOf = (id) => id) {
  const rooms = [...roomsOf(world)].map(({ id, exits, type, mustvisit }) => {
    const ways = exits.filter(({ toId }) => toId !== undefined).map(({ name, toId }) => [name, nameOf(toId)]);
    return [nameOf(id), { type, mustvisit, exits: new Map(ways) }];
  });
  return { start: nameOf(world.startId), rooms: new Map(rooms) };
}

test.each(Object.keys(FILES).filter((target) => target !== 'twee'))(
  '%s keeps rooms, exits, the start, endings and required rooms, whatever their names',
  async (target) => {
    const property = fc.asyncProperty(awkwardMaps, async (map) => {
      const { world } = await checked(JSON.stringify(map), 'm.json');
      const renames = target === 'classic' && map.start !== 'start';
      const nameOf = (id) => (!renames ? id : id === map.start ? 'start' : id === 'start' ? 'start 2' : id);
      expect(shapeOf((await thereAndBack(map, target)).world)).toEqual(shapeOf(world, nameOf));
    });
    await fc.assert(property, { seed: 6, numRuns: 80 });
  },
);

// A story's required rooms are conditions on its links, and each refusal is one more link.
test('twee keeps rooms, exits, the start and endings, whatever their names', async () => {
  const property = fc.asyncProperty(awkwardMaps, async (map) => {
    const before = shapeOf((await checked(JSON.stringify(map), 'm.json')).world, passageName);
    const { world, source } = await thereAndBack(map, 'twee');
    expect([world.startId, world.roomIds.toSorted()]).toEqual([before.start, [...before.rooms.keys()].sort()]);
    for (const [id, { type, exits }] of before.rooms) {
      const { endings } = source.story.passages.find(({ room }) => room === id);
      expect(endings.find(({ exit }) => exit === undefined)?.kind ?? 'normal').toBe(type);
      const targets = source.story.links.filter(({ room }) => room === id).map(({ to }) => to);
      expect(targets).toEqual(expect.arrayContaining([...exits.values()]));
    }
  });
  await fc.assert(property, { seed: 6, numRuns: 80 });
});

describe.each(Object.keys(FILES))('%s', (target) => {
  test('keeps the faults of a faulty map', async () => {
    const map = mapOf('start = hall > win', 'attic > hall');
    map.hall.exits.west = 'celar';
    const { report } = await thereAndBack(map, target);
    // In a story, a passage that nothing links to may be a note.
    const errors = report.diagnostics.filter(({ severity }) => severity === 'error' || target === 'twee');
    expect(errors.map(({ rule }) => rule).sort()).toEqual(['dangling-exit', 'unreachable-room']);
  });

  test('gives a sound game no error, and the same bytes each time', async () => {
    const { report, source } = await thereAndBack(castle, target);
    // A drawing shows where the locks are, but not what opens them.
    expect(report).toMatchObject({ verdict: target === 'trizbort' ? 'unknown' : 'winnable', rooms: 15 });
    expect(report.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect((await converted(castle, target)).text).toBe(source.text);
  });
});

test.each(['mapkit', 'python', 'yaml'])(
  '%s keeps the whole document, with unknown and faulty fields',
  async (target) => {
    const map = { ...JSON.parse(castle), author: { name: 'A', tags: [1.5, null, true] }, sandbox: 'maybe' };
    expect((await thereAndBack(map, target)).source.document).toEqual(map);
  },
);

describe('a map with counters, holders, verbs and events', () => {
  const maps = Array.from({ length: Number(process.env.MAPKIT_RUNS ?? 40) }, (_, seed) => randomRealMap(seed));
  const readBack = async (map, target) => readMap(await exported(map, target), { file: FILES[target] });

  test.each(['mapkit', 'python', 'yaml'])('comes back whole from %s', async (target) => {
    for (const map of maps) expect((await readBack(map, target)).document).toEqual(map);
  });

  test.each(['classic', 'trizbort', 'twee'])('keeps its rooms and plain exits in %s', async (target) => {
    for (const map of maps) {
      const { rooms } = shapeOf(buildWorld((await readBack(map, target)).document));
      expect([...rooms.keys()]).toEqual(Object.keys(map.rooms));
      for (const [id, { exits }] of Object.entries(map.rooms)) {
        const plain = Object.entries(exits).filter(([, exit]) => typeof exit === 'string');
        expect([...rooms.get(id).exits]).toEqual(expect.arrayContaining(plain));
      }
    }
  });
});

test('unknown fields of a room survive both ways between the native forms', async () => {
  const map = { $schema: 'map.schema.json', ...mapOf('start > win') };
  map.start.music = 'drums';
  const full = (await thereAndBack(map, 'mapkit')).source;
  const { $schema, ...rooms } = map;
  expect(full.document).toEqual({ $schema, mapkit: 1, rooms });
  expect((await thereAndBack(full.text, 'classic')).source.document).toEqual(rooms);
});

test.each(['mapkit', 'classic'])('fmt leaves %s output as it is', async (target) => {
  const { source } = await thereAndBack(castle, target);
  expect(formatMap(source)).toBe(source.text);
});

test('Trizbort keeps items with its own signs in their names, and draws a passage as one line', async () => {
  const items = ['a|b', 'hat [m]', ' pin', 'back\\', 'two\nlines'];
  const rooms = { start: { items, exits: { north: 'b' } }, b: { exits: { south: 'start' } } };
  const { world, source } = await thereAndBack({ mapkit: 1, sandbox: true, rooms }, 'trizbort');
  expect(world.room(0).items).toEqual(items);
  expect(source.text.match(/<line /g)).toHaveLength(1);
  expect(world.room(1).position[1]).toBeLessThan(world.room(0).position[1]);
});

test('Trizbort has one end room, and every ending comes back', async () => {
  const exits = { north: 'pit', east: 'gate', west: 'roof' };
  const [win, lose] = [{ roomtype: 'win' }, { roomtype: 'lose' }];
  const rooms = { start: { exits }, pit: lose, gate: win, roof: win, Credits: win };
  const { world, source, report } = await thereAndBack({ mapkit: 1, rooms }, 'trizbort');
  expect(source.text.match(/.*isEndRoom.*/g)).toEqual([expect.stringContaining('name="gate"')]);
  expect([...roomsOf(world)].map(({ type }) => type)).toEqual(['normal', 'lose', 'win', 'win', 'win']);
  expect(report.notes).toContainEqual(expect.stringContaining('drawn apart'));
});

describe("Twee's title", () => {
  const titled = (title) => ({ mapkit: 1, title, rooms: mapOf('start > win', 'attic') });

  test('is plain, and is escaped only for display', async () => {
    const { text } = await converted(titled("Tom & Ann's $5 <b>Night_Out"), 'twee');
    expect(text).toContain(":: StoryTitle\nTom & Ann's $5 <b>Night_Out\n");
    expect(text).toContain(":: StoryDisplayTitle\nTom &#38; Ann's &#36;5 &#60;b&#62;Night&#95;Out\n");
    expect((await converted(titled('Mill'), 'twee')).text).not.toContain('StoryDisplayTitle');
  });

  test.each([...AWKWARD_NAMES.filter(Boolean), '[[attic]]', '"attic"', 'a\n:: b'])(
    '%j is only a title',
    async (title) => {
      const { world, report, source } = await thereAndBack(titled(title), 'twee');
      expect(world.title).toBe(title);
      expect(source.text.split('\n')[1]).not.toContain('\\');
      expect(world.roomIds).toEqual(['start', 'win', 'attic']);
      expect(report.diagnostics.map(({ rule }) => rule)).toContain('unreachable-room');
    },
  );

  test('is read with its entities decoded', async () => {
    expect((await checked(':: StoryTitle\nTom &#38; Ann\n:: Start\nHi.', 'm.twee')).world.title).toBe('Tom & Ann');
  });
});
