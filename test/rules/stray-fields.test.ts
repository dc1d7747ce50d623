import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readMap, solve, startGame, step, validate } from '../../src/index.js';
import { flagged, fullMap, needing } from '../analyze/planner/full-map.js';
import { ROOT } from '../support/cli.js';
import { mapOf } from '../support/maps.js';
import { saying, testRule } from '../support/rule-table.js';

const KEY = { items: ['key'] };
const RIDDLE = { kind: 'riddle', ask: '?', answers: ['yes'] };
const HALL = { description: '', exits: { north: 'out' }, roomtype: 'normal', mustvisit: false };

/** Sound maps, by the place that gets the extra fields. */
const AT = {
  map: (fields) => fullMap({ start: { items: ['key'], exits: { north: needing('out', 'key') } } }, fields),
  room: (fields) =>
    fullMap({
      start: { items: ['key'], exits: { north: needing('hall', 'key') } },
      hall: { exits: { north: 'out' }, ...fields },
    }),
  ending: (fields) => fullMap({ start: { exits: { north: 'out', down: 'pit' } }, pit: fields }),
  item: (fields) => fullMap({ start: { items: ['key'], exits: { north: 'out' } } }, { items: { key: fields } }),
  variant: (fields) => AT.room({ variants: [{ when: KEY, description: 'Bright.', ...fields }] }),
  riddle: (fields) =>
    fullMap({ start: { exits: { north: { to: 'out', puzzle: 'p' } } } }, { puzzles: { p: { ...RIDDLE, ...fields } } }),
  exit: (fields) => fullMap({ start: { items: ['key'], exits: { north: { to: 'out', ...fields } } } }),
  classic: (fields) => ({ ...mapOf('start > out'), out: mapOf('win').win, start: { ...HALL, ...fields } }),
};

test.each([
  ['map', { gaol: { in: 'out' } }],
  ['map', { strat: 'start' }],
  ['map', { inventroy: ['coin'] }],
  ['map', { when: KEY }],
  ['map', { mustvisit: ['start'] }],
  ['room', { hazzard: { unless: KEY } }],
  ['room', { Hazard: { unless: KEY } }],
  ['room', { when: KEY }],
  ['room', { wen: KEY }],
  ['room', { wen: 'door_open' }],
  ['room', { requires: ['key'] }],
  ['room', { unless: KEY }],
  ['room', { must_visit: true }],
  ['ending', { room_type: 'lose' }],
  ['ending', { type: 'lose' }],
  ['room', { south: 'start' }],
  ['room', { exist: { south: 'start' } }],
  ['room', { set: ['seen'] }],
  ['item', { wen: { visited: ['start'] } }],
  ['item', { fixd: true }],
  ['item', { use: [{ moveTo: 'out' }] }],
  ['item', { consume: true }],
  ['item', { hazard: { unless: KEY } }],
  ['variant', { exits: { south: 'start' } }],
  ['riddle', { atempts: 1 }],
  ['riddle', { onfail: 'lose' }],
  ['riddle', { when: { visited: ['start'] } }],
  ['exit', { wen: KEY }],
  ['exit', { hazard: { unless: KEY } }],
  ['classic', { when: KEY }],
  ['classic', { hazzard: { unless: KEY } }],
  ['classic', { mustVisit: true }],
  ['classic', { south: 'out' }],
])('on a %s, %j is the one error, and there is no verdict', async (place, fields) => {
  const map = await readMap(AT[place](fields));
  const { verdict, diagnostics } = validate(map);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toMatchObject([
    { rule: 'schema', message: saying(`"${Object.keys(fields)[0]}"`) },
  ]);
  expect(verdict).toBe('unknown');
  expect(solve(map)).toMatchObject({ verdict: 'unknown', moves: [] });
});

const OWN_FIELDS = Object.entries({
  notes: 'To do',
  note: ['a', 'b'],
  author: 'A',
  color: 'red',
  music: 'a.ogg',
  x: 1,
  id: 'start',
  name: 'Hall',
  type: 'forest',
  kind: 'tool',
  tags: ['dark'],
  text: 'Hello',
  time: 'noon',
  wren: 'a bird',
  useless: true,
  user: 'me',
  used: false,
  gold: 5,
  goat: true,
  stars: 3,
  stats: { strength: 1 },
  state: 'draft',
  edits: 4,
  exists: true,
  live: true,
  size: 3,
  cost: 3,
  rank: 'hard',
  inventor: 'Tesla',
  mount: 'horse',
  wizard: 'Merlin',
  lizard: true,
  muzzle: false,
  setting: 'castle',
  version: '1.0',
  visited: false,
  _comment: 'Why',
});

test.each(['map', 'room', 'item', 'variant', 'riddle', 'classic'])(
  "an author's own field on a %s is only a warning",
  async (place) => {
    const alarms = [];
    for (const [name, value] of OWN_FIELDS) {
      if (place === 'riddle' && name === 'kind') continue;
      const { verdict, diagnostics } = validate(await readMap(AT[place]({ [name]: value })));
      const isWarned = diagnostics.some(({ rule }) => rule === 'unknown-field');
      if (verdict !== 'winnable' || !isWarned || diagnostics.some(({ severity }) => severity === 'error'))
        alarms.push(name);
    }
    expect(alarms).toEqual([]);
  },
);

test('swapped letters in a field of play in the sample maps are an error', async () => {
  const objectsIn = (value) =>
    typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
  const fields =
    /^(when|unless|hazard|goal|start|exits|roomtype|mustvisit|items|inventory|uses|fixed|set|give|puzzle)$/;
  const passed = [];
  for (const name of ['starter', 'castle']) {
    const document = JSON.parse(readFileSync(join(ROOT, `maps/${name}.json`), 'utf8'));
    const tried = new Set();
    for (const owner of objectsIn(document)) {
      for (const field of Object.keys(owner).filter(
        (key) => fields.test(key) && owner !== (document.rooms ?? document),
      )) {
        const shape = `${field} ${Object.keys(owner).toSorted()}`;
        if (tried.has(shape)) continue;
        tried.add(shape);
        const [value, slip] = [owner[field], field[0] + field[2] + field[1] + field.slice(3)];
        if (slip === field) continue;
        delete owner[field];
        owner[slip] = value;
        if (!validate(await readMap(document)).diagnostics.some(({ rule }) => rule === 'schema')) passed.push(slip);
        delete owner[slip];
        owner[field] = value;
      }
    }
    expect(tried.size).toBeGreaterThan(2);
  }
  expect(passed).toEqual([]);
});

test('a room with a misplaced lock cannot be walked through', async () => {
  const game = startGame(await readMap(AT.room({ when: { flags: ['open'] } })));
  expect(['take key', 'north'].reduce((turn, line) => step(turn, line), game).status).toBe('lost');
});

const withUse = (use, rooms = {}) =>
  fullMap(
    {
      start: { items: ['key'], exits: { north: flagged('hall', 'open') } },
      hall: { mustvisit: true, exits: { north: 'out' } },
      ...rooms,
    },
    { items: { key: { uses: [use] } } },
  );

testRule('schema', [
  {
    name: 'a use that is switched off says so, and is the one finding',
    map: withUse({ set: ['open'], points: 5 }),
    finds: [{ message: saying('use 1 is switched off. That leaves no way to win.') }],
    all: ['schema'],
    verdict: 'unknown',
  },
  {
    name: 'a flag that only an unreadable part sets is no second error',
    map: withUse({ set: { open: true } }),
    finds: [{ message: saying('Until that is mended') }],
    all: ['schema'],
  },
  {
    name: 'a fault of its own is not folded in',
    map: withUse({ set: ['open'], points: 5 }, { island: { exits: { north: 'out' } } }),
    finds: [{}],
    all: ['schema', 'unreachable-room'],
  },
  {
    name: 'a misspelt field with a faulty value says what is switched off',
    map: AT.room({ hazzard: 'fire' }),
    finds: [{ message: saying('Its value is faulty too. Until that is mended, entering room "hall" loses the game.') }],
    all: ['schema'],
  },
  {
    name: 'of two parts that are switched off, neither takes the blame alone',
    map: withUse({ set: ['open'], points: 5 }, { out: { exits: { back: { to: 'hall', points: 1 } } } }),
    finds: expect.arrayContaining([expect.objectContaining({ message: saying('With the other faulty parts') })]),
  },
  {
    name: 'a misspelt hazard is renamed',
    map: AT.room({ hazzard: { unless: KEY } }),
    finds: [{ help: 'Rename it to "hazard".' }],
    fixed: AT.room({ hazard: { unless: KEY } }),
  },
]);

const door = (fields) => fullMap({ start: { items: ['key'], exits: { north: { to: 'out', ...fields } } } }, OIL);
const OIL = { counters: { oil: { max: 9 } } };

test.each([
  [door({ locked: true }), 'To lock it, write what the player needs'],
  [door({ required_item: 'key' }), 'To lock it, write what the player needs'],
  [AT.room({ isLocked: true }), 'in each exit that leads here'],
  [AT.room({ win: true }), '"roomtype": "win"'],
  [AT.room({ deadly: true }), '"roomtype": "lose"'],
  [door({ when: 'lamp' }), 'Write { "items": ["lamp"] } for what must be carried, or { "flags": ["lamp"] }'],
  [door({ when: ['lamp', 'key'] }), '{ "items": ["lamp", "key"] }'],
  [door({ when: 'oil > 2' }), 'Write it like { "items": ["key"] }.'],
  [door({ when: { counters: { oil: 7 } } }), '{ "atLeast": 7 } or { "atMost": 7 }'],
  [AT.map({ counters: { oil: 8 } }), '{ "start": 8, "max": 8 }'],
  [door({ add: { oyl: 1 } }), 'The map has the counter "oil".'],
])("the help for a beginner's guess shows how it is written: %#", async (map, help) => {
  const { diagnostics } = validate(await readMap(map));
  expect(diagnostics.map((each) => each.help)).toContainEqual(expect.stringContaining(help));
});
