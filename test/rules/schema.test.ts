import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMap, startGame, step, validate } from '../../src/index.js';
import { checkSchema } from '../../src/validate/schema/check-schema.js';
import { ROOT } from '../support/cli.js';
import { mapOf } from '../support/maps.js';
import { saying, testRule, withExits } from '../support/rule-table.js';

const sound = withExits({ start: { north: 'win' }, win: {} });
const changed = (fields, id = 'start') => ({ ...sound, [id]: { ...sound[id], ...fields } });
const door = (exit, rest = {}) => ({
  mapkit: 1,
  rooms: { start: { items: ['key'], exits: { north: { to: 'win', ...exit } } }, win: { roomtype: 'win' } },
  ...rest,
});
const mendable = (name, map, message) => ({
  name,
  map,
  finds: [{ message }],
  all: ['schema'],
  verdict: 'winnable',
  fixed: sound,
});

testRule('schema', [
  mendable(
    'missing fields',
    changed({ exits: undefined, mustvisit: undefined }, 'win'),
    'Room "win" has no "exits" or "mustvisit".',
  ),
  mendable(
    'false in quotes',
    changed({ mustvisit: 'false' }, 'win'),
    '"mustvisit" of room "win" must be true or false, not the text "false".',
  ),
  mendable(
    'a capital',
    changed({ roomtype: 'Win' }, 'win'),
    '"roomtype" of room "win" must be "normal", "win" or "lose", not "Win".',
  ),
  mendable('another word', changed({ roomtype: 'victory' }, 'win'), saying('"victory"')),
  mendable(
    'a misspelt field',
    changed({ exits: undefined, exit: { north: 'win' } }),
    'Room "start" has "exit", but the field is called "exits".',
  ),
  mendable('an empty list of exits', changed({ exits: [] }, 'win'), saying('not a list')),
  mendable(
    'a null exit',
    changed({ exits: { north: 'win', south: null } }),
    'Exit "south" of room "start" must be the name of a room, not null.',
  ),
  {
    name: 'a title among the rooms',
    map: { title: 'Cave', ...sound },
    finds: [{ help: saying('every top-level entry') }],
    all: ['schema'],
  },
  {
    name: 'an exit to an unreadable room is no second error',
    map: { ...changed({ exits: { north: 'win', up: 'x' } }), x: 7 },
    finds: [{}],
    all: ['schema'],
  },
  {
    name: 'graph findings in other rooms still show',
    map: { ...changed({ description: false }), ...mapOf('island') },
    finds: [{ pointer: '/start/description' }],
    all: ['schema', 'unreachable-room'],
  },
  {
    name: 'a misspelt condition',
    map: door({ when: { item: ['key'] } }),
    finds: [{ message: '"when" of exit "north" of room "start" has "item", but the field is called "items".' }],
    fixed: door({ when: { items: ['key'] } }),
  },
  { name: 'an empty goal', map: door({}, { goal: {} }), finds: [{ message: saying('neither "in" nor "when"') }] },
  {
    name: 'an unknown kind of puzzle',
    map: door({ puzzle: 'p' }, { puzzles: { p: { kind: 'chess' } } }),
    finds: [{ pointer: '/puzzles/p/kind' }],
    all: ['schema'],
  },
  {
    name: 'a riddle with no answers',
    map: door({ puzzle: 'p' }, { puzzles: { p: { kind: 'riddle', ask: '?' } } }),
    finds: [{ pointer: '/puzzles/p' }],
    all: ['schema'],
  },
]);

test.each([
  { when: { item: ['key'] } },
  { when: { zzz: ['key'] } },
  { when: { not: { zzz: 1 } } },
  { when: { any: [{ items: [true] }] } },
  { when: 'key' },
  { when: null },
  { requires: 'key' },
  { locked: true },
  { puzzle: true },
])('a lock that cannot be read is never an open door: %j', async (exit) => {
  const map = await readMap(door(exit));
  expect(validate(map).diagnostics.filter(({ severity }) => severity === 'error')).toMatchObject([{ rule: 'schema' }]);
  expect(step(startGame(map), 'north').room).toBe('start');
});

test('whatever stands in a map, what takes its place fits the schema, and an unwinnable map has an error', async () => {
  const fitsSchema = new Ajv().compile(JSON.parse(readFileSync(join(ROOT, 'schema/map.schema.json'), 'utf8')));
  const samples = ['starter', 'castle', 'library'].map((name) => readFileSync(join(ROOT, `maps/${name}.json`), 'utf8'));
  const slotsOf = (value) =>
    typeof value === 'object' && value
      ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])])
      : [];
  const change = fc.tuple(fc.noBias(fc.nat()), fc.option(fc.jsonValue({ maxDepth: 2 }), { nil: undefined }));
  const survives = async (sample, changes) => {
    const document = JSON.parse(sample);
    const slots = slotsOf(document).filter(([, key]) => key !== 'mapkit');
    for (const [at, value] of changes) {
      const [owner, key] = slots[at % slots.length];
      owner[key] = value;
    }
    const written = JSON.parse(JSON.stringify(document));
    const checked = checkSchema(written);
    expect(fitsSchema(checked.document)).toBe(true);
    expect(checked.diagnoses.some(({ finding }) => finding.rule === 'schema')).toBe(!fitsSchema(written));
    const { verdict, diagnostics } = validate(await readMap(written));
    if (verdict === 'unwinnable' || verdict === 'invalid')
      expect(diagnostics.map(({ severity }) => severity)).toContain('error');
  };
  const changes = fc.array(change, { minLength: 1, maxLength: 4 });
  await fc.assert(fc.asyncProperty(fc.constantFrom(...samples), changes, survives), {
    seed: 1,
    numRuns: Number(process.env.MAPKIT_RUNS ?? 400),
  });
});
