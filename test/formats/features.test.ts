// No field of the schema may be lost in silence.
import { describe, expect, test } from 'vitest';
import schema from '../../schema/map.schema.json' with { type: 'json' };
import { FEATURES, findLosses } from '../../src/formats/features.js';
import { buildWorld } from '../../src/model/build-world.js';
import { converted } from '../support/convert.js';

/** For a field that every format holds, or that is no part of the game. */
const KEPT = undefined;
const when = { flags: ['f'] };
const variants = [{ when, description: 'Changed.' }];

const inMap = (fields) => ({ mapkit: 1, rooms: { start: {} }, ...fields });
const inRoom = (fields) => inMap({ rooms: { start: fields } });
const inExit = (fields) => inRoom({ exits: { out: { to: 'start', ...fields } } });
const inItem = (fields) => ({ ...inRoom({ items: ['a'] }), items: { a: fields } });

/** For fields that go wherever the part that has them goes. */
const partOf = (feature, fields) =>
  Object.fromEntries(Object.keys(fields).map((field) => [field, [feature, fields[field]]]));

const effectsOf = (feature) => ({
  ...partOf(feature, { clear: ['f'], set: ['f'], remove: ['b'], give: ['b'] }),
  ...partOf('counters', { assign: { n: 1 }, add: { n: 1 } }),
  place: ['places', { b: 'start' }],
  lose: ['losing', true],
});
const eventFields = (feature) => ({ ...effectsOf(feature), ...partOf(feature, { when, message: 'Hi.' }) });

/** By definition: a map with some fields there, and for each field the feature that reports it and a value. */
const ACCOUNTS = {
  fullMap: [
    inMap,
    {
      ...partOf(KEPT, { $schema: 'x', mapkit: 1, start: 'start', rooms: { start: {} }, puzzles: {} }),
      title: ['title', 'T'],
      intro: ['intro', 'Hi.'],
      prompt: ['prompt', '? '],
      inventory: ['inventory', ['a']],
      items: ['inventory', { a: {} }],
      drop: ['dropping', true],
      carryLimit: ['carryLimit', 0],
      counters: ['counters', { n: { max: 1 } }],
      actions: ['mapActions', { wait: {} }],
      eachTurn: ['eachTurn', [{}]],
      goal: ['goal', { when }],
      expect: ['expectations', [{ never: { when } }]],
      sandbox: ['sandbox', true],
      campaign: ['campaign', true],
    },
  ],
  room: [
    inRoom,
    {
      ...partOf(KEPT, { description: 'A room.', roomtype: 'win', mustvisit: true }),
      exits: ['alternatives', { out: [{ to: 'start' }] }],
      title: ['roomTitles', 'T'],
      variants: ['variants', variants],
      items: ['items', ['a']],
      hazard: ['hazards', { unless: when }],
      onEnter: ['onEnter', [{}]],
      position: ['positions', [0, 0]],
      allow: ['excuses', ['dead-end']],
    },
  ],
  detailedExit: [
    // An exit is hidden only while its condition fails.
    (fields) => inExit(fields.hidden ? { when, ...fields } : fields),
    {
      ...effectsOf('effects'),
      ...partOf('conditions', { when, hidden: true }),
      ...partOf('messages', { blocked: 'No.', message: 'Hi.' }),
      to: ['actions', undefined],
      unlisted: ['unlisted', true],
      oneWay: ['excuses', true],
      puzzle: ['puzzles', 'p'],
      then: ['thenEvents', [{ message: 'Hi.' }]],
    },
  ],
  condition: [
    (fields) => inExit({ when: fields }),
    {
      ...partOf('conditions', { items: ['a'], flags: ['f'], visited: ['start'], not: when, any: [when], all: [when] }),
      atLeast: ['conditions', { count: 1, of: [when] }],
      counters: ['counters', { n: { atLeast: 1 } }],
      lying: ['places', { a: 'start' }],
    },
  ],
  item: [
    (fields) =>
      inItem({
        ...((fields.hidden || fields.blocked) && { when }),
        ...((fields.contents || fields.open) && { holds: 'in' }),
        ...(fields.alsoIn && { fixed: true }),
        ...fields,
      }),
    {
      ...partOf('itemTexts', { title: 'T', description: 'A thing.' }),
      ...partOf('itemWords', { aliases: ['b'], verbs: ['rub'] }),
      ...partOf('holders', { holds: 'on', contents: ['b'], open: when }),
      ...partOf('uses', { when, blocked: 'No.', hidden: true, uses: [{}] }),
      variants: ['itemVariants', variants],
      fixed: ['items', true],
      scenery: ['scenery', true],
      alsoIn: ['alsoIn', ['start']],
    },
  ],
  use: [
    (fields) => inItem({ uses: [fields] }),
    {
      ...eventFields('uses'),
      ...partOf('uses', { in: 'start', consume: true, moveTo: 'start' }),
      verb: ['useVerbs', 'rub'],
      on: ['secondNouns', 'a'],
      blocked: ['useRefusals', 'No.'],
      then: ['thenEvents', [{}]],
    },
  ],
  event: [(fields) => inRoom({ onEnter: [fields] }), eventFields('onEnter')],
  turnEvent: [(fields) => inMap({ eachTurn: [fields] }), { ...eventFields('eachTurn'), in: ['eachTurn', 'start'] }],
  counter: [
    (fields) => inMap({ counters: { n: { max: 1, ...fields } } }),
    partOf('counters', { max: 2, min: 1, start: 1, title: 'T', show: true }),
  ],
  bounds: [(fields) => inExit({ when: { counters: { n: fields } } }), partOf('counters', { atLeast: 1, atMost: 1 })],
  atLeast: [
    (fields) => inExit({ when: { atLeast: { count: 1, of: [when], ...fields } } }),
    partOf('conditions', { count: 2, of: [when, when] }),
  ],
  variant: [(fields) => inRoom({ variants: [{ ...variants[0], ...fields }] }), partOf('variants', variants[0])],
  hazard: [
    (fields) => inRoom({ hazard: { unless: when, ...fields } }),
    partOf('hazards', { unless: when, message: 'Ow.' }),
  ],
  goal: [(fields) => inMap({ goal: fields }), partOf('goal', { in: 'start', when, message: 'Won.' })],
  expectation: [
    (fields) => inMap({ expect: [fields] }),
    partOf('expectations', { never: { when }, possible: { when }, why: 'So.' }),
  ],
  situation: [(fields) => inMap({ expect: [{ never: fields }] }), partOf('expectations', { in: 'start', when })],
};

/** A format holds all of a puzzle or none, and every format holds all of a classic map. */
const WHOLES = ['puzzle', 'riddle', 'quiz', 'passMarks', 'question', 'hangman', 'classicMap', 'classicRoom'];
const FIELDS = Object.entries(ACCOUNTS).flatMap(([definition, [mapWith, fields]]) =>
  Object.entries(fields).map(([field, [feature, value]]) => ({
    definition,
    field,
    feature,
    map: mapWith({ [field]: value }),
  })),
);

test('every field of the schema is accounted for', () => {
  const inSchema = Object.entries(schema.definitions)
    .filter(([definition]) => !WHOLES.includes(definition))
    .flatMap(([definition, { properties = {} }]) => Object.keys(properties).map((field) => `${definition}.${field}`));
  expect(FIELDS.map(({ definition, field }) => `${definition}.${field}`).sort()).toEqual(inSchema.sort());
  expect(new Set(FIELDS.flatMap(({ feature }) => feature ?? []))).toEqual(new Set(Object.keys(FEATURES)));
});

test.each(FIELDS)('$definition $field is reported as $feature', ({ feature, map }) => {
  expect(findLosses(buildWorld(map), feature ? { allBut: [feature] } : { only: [] })).toHaveLength(feature ? 1 : 0);
});

describe('a list of alternatives', () => {
  const out = [{ to: 'celar', when }, { when, lose: true }, { to: 'end', when }, { to: 'start' }];
  const map = inMap({ rooms: { start: { exits: { out } }, end: { roomtype: 'win' } } });

  test('is its first way to a room in a classic map', async () => {
    const { text, notes } = await converted(map, 'classic');
    expect(JSON.parse(text).start.exits).toEqual({ out: 'end' });
    expect(notes).toContain('exits in "start": the first of each that leads to a room is always taken');
  });

  test('is a line for each way in Trizbort', async () => {
    const { text, notes } = await converted(map, 'trizbort');
    expect(text.match(/<line /g)).toHaveLength(3);
    expect(notes).toContain('exits in "start": each that leads to a room is a line of its own');
  });
});
