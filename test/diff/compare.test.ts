import { describe, expect, test } from 'vitest';
import { compareMaps } from '../../src/diff/compare.js';
import { comparisonMarkdown } from '../../src/diff/report/markdown.js';
import { rename } from '../../src/edit/rename.js';
import { readMap } from '../../src/formats/read-map.js';
import { asPlayed } from '../../src/validate/as-played.js';
import { endless } from '../support/lsp-maps.js';
import { mapOf } from '../support/maps.js';
import { randomRealMap } from '../support/real-maps.js';

const read = (map, file = 'map.json') => readMap(typeof map === 'string' ? map : JSON.stringify(map), { file });
const compare = async (old, now, file) => compareMaps(await read(old, file), await read(now, file));
const messagesOf = ({ changes }) => changes.map(({ message }) => message);

const VAULT = {
  mapkit: 1,
  rooms: {
    start: { exits: { east: 'shed', north: { to: 'vault', when: { items: ['key'] } } } },
    shed: { description: 'Rakes.', items: ['key'], exits: { west: 'start' } },
    vault: { roomtype: 'win' },
  },
};

function edited(edit, map = VAULT) {
  const copy = structuredClone(map);
  edit(copy, copy.rooms);
  return copy;
}

const withPit = edited((_, rooms) => {
  rooms.shed.exits.down = 'pit';
  rooms.pit = {};
});

test.each([
  [(_, { start }) => (start.exits.north = 'vault'), 'Removed the lock on exit "north" of "start", which needs key.'],
  [
    (_, { shed }) => (shed.exits.west = { to: 'start', when: { items: ['key'] } }),
    'Added the lock on exit "west" of "shed", which needs key.',
  ],
  [
    (_, { shed }) => (shed.exits.west = { to: 'start', when: { any: [] }, hidden: true, blocked: 'Stuck.' }),
    'Added the lock on exit "west" of "shed", which is never open.',
  ],
  [(_, { start }) => (start.exits.north.blocked = 'Shut.'), 'Changed the lock on exit "north" of "start": its text.'],
  [
    (_, { start }) => (start.exits.north.hidden = true),
    'Changed the lock on exit "north" of "start": leaves it listed → hides it while shut.',
  ],
  [(_, { shed }) => (shed.exits = { out: 'start' }), 'Renamed exit "west" of "shed" to "out".'],
  [(_, { shed }) => (shed.exits.west = 'vault'), 'Changed exit "west" of "shed": leads to "start" → leads to "vault".'],
  [(_, { shed }) => (shed.exits.west = { to: 'start', set: ['back'] }), 'Changed exit "west" of "shed": its effects.'],
  [(_, { shed }) => (shed.description = 'Hoes.'), 'Changed room "shed": its description.'],
  [
    (_, { shed, start }) => (start.items = shed.items.splice(0)),
    'Changed item "key": lies in "shed" → lies in "start".',
  ],
  [(map) => (map.carryLimit = 2), 'Changed the game: allows no dropping → has a carry limit of 2.'],
  [(map) => (map.counters = { oil: { max: 3 } }), 'Added counter "oil", which runs from 0 to 3.'],
  [(map) => (map.expect = [{ possible: { in: 'shed' } }]), 'Added the expectation that the player can be in "shed".'],
])('one edit is one change: %# %2$s', async (edit, message) => {
  expect(messagesOf(await compare(VAULT, edited(edit)))).toEqual([message]);
});

test('layout, order, positions and written defaults are no change', async () => {
  const { start, shed, vault } = VAULT.rooms;
  const tidied = {
    vault: { ...vault, mustvisit: false, exits: {} },
    shed: { ...shed, position: [4, 4], exits: { west: [{ to: 'start', hidden: false }] } },
    start,
  };
  expect(await compare(VAULT, { mapkit: 1, start: 'start', rooms: tidied })).toMatchObject({
    changes: [],
    worse: false,
  });
  const classic = mapOf('start = shed!', 'start > win');
  expect((await compare(classic, { mapkit: 1, rooms: classic })).changes).toEqual([]);
});

describe('on random maps', () => {
  const seeds = Array.from({ length: 15 }, (_, seed) => seed);

  test('a rename is that alone, and brings no finding', async () => {
    for (const seed of seeds) {
      const source = await read(randomRealMap(seed));
      const [kind, from] = seed % 2 ? ['room', 'r1'] : ['room', 'start'];
      const { text } = rename(source, { from, to: 'renamed', kind }, asPlayed);
      expect(compareMaps(source, await read(text)), `seed ${seed}`).toMatchObject({
        changes: [{ change: 'renamed', oldName: from }],
        newFindings: [],
        mendedFindings: [],
        worse: false,
      });
    }
  });

  test('no condition can be taken out unseen', async () => {
    let tried = 0;
    for (const seed of seeds) {
      const text = JSON.stringify(randomRealMap(seed));
      const whens = [...text.matchAll(/"when":\{"/g)];
      if (whens.length === 0) continue;
      let count = 0;
      const without = JSON.parse(text, (key, value) =>
        key === 'when' && Object.keys(value).length > 0 && count++ === seed % whens.length ? {} : value,
      );
      expect((await compare(text, without)).changes, `seed ${seed}`).not.toEqual([]);
      tried++;
    }
    expect(tried).toBeGreaterThan(10);
  });
});

describe('a game is worse', () => {
  test('with a new soft-lock, though another was mended', async () => {
    const other = edited((_, rooms) => {
      rooms.start.exits.up = 'loft';
      rooms.loft = { description: 'Hay.' };
    });
    expect(await compare(withPit, other)).toMatchObject({
      worse: true,
      newFindings: [{ rule: 'soft-lock', moves: ['up'] }],
      mendedFindings: [{ rule: 'soft-lock', pointer: '/rooms/shed/exits/down' }],
    });
  });

  test('when it can no longer be won, which mends no soft-lock', async () => {
    expect(
      await compare(
        withPit,
        edited((_, { shed }) => (shed.items = []), withPit),
      ),
    ).toMatchObject({
      old: { verdict: 'winnable', walkthrough: 4 },
      new: { verdict: 'unwinnable', walkthrough: null },
      worse: true,
      mendedFindings: [],
    });
  });

  test('when it no longer parses, but not when it parses again', async () => {
    expect(await compare(VAULT, '{ "mapkit": 1, ')).toMatchObject({ worse: true, new: { verdict: 'invalid' } });
    expect(await compare('{ "mapkit": 1, ', VAULT)).toMatchObject({
      worse: false,
      mendedFindings: [{ rule: 'syntax' }],
    });
  });

  test('not for a new warning of another kind', async () => {
    const now = edited((_, { shed }) => (shed.colour = 'red'), withPit);
    expect(await compare(withPit, now)).toMatchObject({ worse: false, newFindings: [{ rule: 'unknown-field' }] });
  });
});

describe('a step can be skipped', () => {
  const stepsOf = async (old, now) => (await compare(old, now)).skippable.map(({ step }) => step);
  const longWay = (_, rooms) => {
    rooms.start.exits.west = 'a';
    for (const [room, next] of ['ab', 'bc', 'cd', 'de']) rooms[room] = { exits: { on: next } };
    rooms.e = { exits: { on: 'vault' } };
  };

  test('once its lock has gone', async () => {
    expect(
      await stepsOf(
        VAULT,
        edited((_, { start }) => (start.exits.north = 'vault')),
      ),
    ).toEqual(['take key']);
  });

  test('by a way round that is longer than the walkthrough', async () => {
    expect(await stepsOf(VAULT, edited(longWay))).toEqual(['take key', 'go north to vault']);
  });

  test('if a room is no longer required, and some way avoids it', async () => {
    const chains = ['start > x > y > hall', 'hall > win'];
    expect(await stepsOf(mapOf('start > a! > hall', ...chains), mapOf('start > a > hall', ...chains))).toEqual([
      'visit a',
    ]);
    expect(await stepsOf(mapOf('start > a! > win'), mapOf('start > a > win'))).toEqual([]);
  });

  test('not if it was optional already, or has only moved', async () => {
    const before = edited(longWay);
    expect(
      await stepsOf(
        before,
        edited((_, { start }) => (start.exits.north = 'vault'), before),
      ),
    ).toEqual([]);
    expect(
      await stepsOf(
        VAULT,
        edited((_, { shed, start }) => (start.items = shed.items.splice(0))),
      ),
    ).toEqual([]);
  });
});

test('a story is compared by its passages and links', async () => {
  const story = (test) =>
    `:: Start\n<<set $gold to 1>>[[Shop]]\n\n:: Shop\n<<if ${test}>>[[Buy|End]]<</if>>\n\n:: End [win]\nYours.\n`;
  const comparison = await compare(story('$gold gte 1'), story('$gold gte 2'), 'a.twee');
  expect(comparison).toMatchObject({ old: { walkthrough: 2 }, new: { verdict: 'unwinnable' }, worse: true });
  expect(messagesOf(comparison).join()).toContain('link "Buy" of "Shop"');
});

test("a map's text is only text in Markdown", async () => {
  const name = '`<img src=x> @all\n# [a](b)';
  const now = edited((_, rooms) => {
    rooms.shed.exits.west = { to: 'start', when: { not: { flags: ['*@all* <b>#1'] } } };
    rooms[name] = {};
  });
  const markdown = comparisonMarkdown(await compare(VAULT, now), {});
  expect(markdown).toContain('Added room `` `<img src=x> @all\\n# [a](b) ``.');
  expect(markdown).toContain('\\*@&#8203;all\\* \\<b\\>#&#8203;1');
});

test('a search that was cut short is no proof that a game is no worse', async () => {
  const { worse, notes } = compareMaps(await read(endless()), await read(endless({ up: 'start' })), { budget: 0 });
  expect(worse).toBe(false);
  expect(notes).toContainEqual(expect.stringContaining('may have new faults'));
});

test('a renamed exit keeps its soft-lock, also in a renamed room, and is still a step', async () => {
  const jump = JSON.stringify(withPit).replace('"down"', '"jump"');
  for (const now of [jump, jump.replaceAll('"shed"', '"hut"')])
    expect(await compare(withPit, now)).toMatchObject({ worse: false, newFindings: [], mendedFindings: [] });
  const open = edited((_, { start }) => (start.exits = { east: 'shed', n: start.exits.north, up: 'vault' }));
  expect((await compare(VAULT, open)).skippable).toHaveLength(2);
});
