import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ANYTHING, mapOf, needOf } from '../../../src/formats/shared/imported-map.js';
import { asSpans, importMap } from '../../../src/formats/shared/pipeline.js';
import { bruteForce } from '../../support/brute-force.js';

const at = { start: 0, end: 0 };
const PARTS = ['the fight', 'the riddle'].map((what) => ({ what, hope: 'can be passed', at }));
const [FLAGS, ITEMS] = [
  ['lit', 'shut'],
  ['key', 'gem'],
];
const read = (map) => importMap(map, { format: 'json', text: '', spansOf: asSpans }, { guessers: [] }, {});
const isWinnable = (document) => bruteForce(document).verdict === 'winnable';

const maybe = (arbitrary, freq = 2) => fc.option(arbitrary, { nil: undefined, freq });
const plainTest = fc.oneof(
  fc.record({ flag: fc.constantFrom(...FLAGS) }),
  fc.constantFrom(...ITEMS).map((item) => needOf([item], at)),
  fc.constantFrom({ least: 1 }, { least: 2 }, { most: 1 }, { lacks: ['key'] }).map((holding) => ({
    holdings: [{ ...ANYTHING, ...holding }],
    at,
  })),
  fc.constantFrom({ counter: 'gold', atLeast: 2 }, { counter: 'gold', atMost: 0 }),
);
const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 2 },
    plainTest,
    fc.record({ opaque: fc.constantFrom(...PARTS) }),
    fc.record({ not: tie('tree') }),
    fc.record({ all: fc.tuple(tie('tree'), tie('tree')) }),
    fc.record({ any: fc.tuple(tie('tree'), tie('tree')) }),
  ),
}));
const change = fc
  .tuple(
    fc.constantFrom(...PARTS),
    fc.constantFrom({ flags: ['lit'] }, { flags: 'any' }, { items: ['gem'] }, { items: 'any' }, { counters: ['gold'] }),
    fc.constantFrom('up', 'down', undefined),
  )
  .map(([part, things, only]) => ({ mayChange: [{ part, ...things, only }] }));
const effect = fc.oneof(
  fc.constantFrom(...FLAGS).chain((flag) => fc.constantFrom({ set: [flag] }, { clear: [flag] })),
  fc.constantFrom(...ITEMS).chain((item) => fc.constantFrom({ give: [item] }, { remove: [item] })),
  fc.constantFrom({ add: new Map([['gold', 1]]) }, { add: new Map([['gold', -1]]) }, { lose: true }),
  change,
);
const events = fc.array(
  fc.tuple(maybe(tree), effect).map(([when, effects]) => ({ at, when, ...effects })),
  { maxLength: 2 },
);
const game = fc.record({
  rooms: fc.array(
    fc.record({
      onEnter: events,
      exits: fc.array(fc.record({ to: fc.nat(2), when: maybe(tree), events }), { maxLength: 2 }),
    }),
    { minLength: 3, maxLength: 3 },
  ),
  goals: fc.array(fc.record({ room: fc.integer({ min: 1, max: 2 }), when: maybe(tree) }), {
    minLength: 1,
    maxLength: 2,
  }),
});

/** `testOf` and `eventsOf` may put something that is understood in place of what is opaque. */
function mapFrom(plan, testOf = (one) => one, eventsOf = (some) => some) {
  const rooms = plan.rooms.map(({ onEnter }, index) => ({
    name: `room ${index}`,
    at,
    items: index === 0 ? [{ name: 'key', at }] : [],
    onEnter: eventsOf(onEnter),
  }));
  for (const [index, { exits }] of plan.rooms.entries()) {
    rooms[index].exits = [{ to: (index + 1) % 3, events: [] }, ...exits].slice(exits.length >> 1).map((exit) => ({
      label: 'go',
      labelAt: at,
      at,
      to: rooms[exit.to],
      when: testOf(exit.when),
      events: eventsOf(exit.events),
    }));
  }
  return {
    ...mapOf(rooms),
    start: { room: rooms[0], at, reason: 'first' },
    flags: new Set(['shut']),
    counters: new Map([['gold', { start: 1, min: 0, max: 2 }]]),
    goals: plan.goals.map(({ room, when }) => ({ room: rooms[room], when: testOf(when), at })),
  };
}

/** The game in which each opaque part stands for a test, and each opaque change goes one way if that test passes. */
function realGame(plan, meanings, way) {
  const testOf = (one) => {
    if (one?.opaque) return meanings[PARTS.indexOf(one.opaque)];
    if (one?.not) return { not: testOf(one.not) };
    return one?.all ? { all: one.all.map(testOf) } : one?.any ? { any: one.any.map(testOf) } : one;
  };
  const eventOf = ({ mayChange, when, ...event }) => {
    if (!mayChange) return { ...event, when: testOf(when) };
    const [{ part, flags = [], items = [], counters = [], only = way }] = mayChange;
    return {
      at,
      when: testOf({ all: [when ?? { all: [] }, { opaque: part }] }),
      [only === 'up' ? 'set' : 'clear']: flags === 'any' ? FLAGS : flags,
      [only === 'up' ? 'give' : 'remove']: items === 'any' ? ITEMS : items,
      add: new Map(counters.map((name) => [name, only === 'up' ? 1 : -1])),
    };
  };
  return mapFrom(plan, testOf, (some) => some.map(eventOf));
}

test('the two readings bracket every game that the opaque parts may stand for', () => {
  const seen = new Set();
  const property = fc.property(game, plainTest, (plan, other) => {
    const { document, opaque } = read(mapFrom(plan));
    const inFavour = isWinnable(document);
    const against = opaque ? isWinnable(opaque.documentAgainst(new Set(opaque.parts))) : inFavour;
    seen.add(`${against} ${inFavour}`);
    const values = [{ all: [] }, { any: [] }, other];
    for (const meanings of values.flatMap((first) => values.map((second) => [first, second]))) {
      for (const way of ['up', 'down']) {
        if (against === inFavour) expect(isWinnable(read(realGame(plan, meanings, way)).document)).toBe(against);
      }
    }
  });
  fc.assert(property, { seed: 15, numRuns: Number(process.env.MAPKIT_RUNS ?? 150) });
  expect([...seen].sort()).toEqual(['false false', 'false true', 'true true']);
});

const corridor = (first, second) => ({
  rooms: [first, second, {}].map((room) => ({ onEnter: [], exits: [], ...room })),
  goals: [{ room: 2, when: { flag: 'lit' } }],
});

test('a change bears only on play that has passed it, and only in the way that it goes', () => {
  const lights = { onEnter: [{ at, set: ['lit'] }] };
  const changes = (only) => ({ onEnter: [{ at, mayChange: [{ part: PARTS[0], flags: ['lit'], only }] }] });
  const verdicts = (plan) => {
    const { document, opaque } = read(mapFrom(plan));
    return [opaque.documentAgainst(new Set(opaque.parts)), document].map(isWinnable);
  };
  expect(verdicts(corridor(lights, changes('up')))).toEqual([true, true]);
  expect(verdicts(corridor(lights, changes('down')))).toEqual([false, true]);
  expect(verdicts(corridor({}, changes('down')))).toEqual([false, false]);
});

test('a change to something that no test reads is not opaque', () => {
  const onEnter = [{ at, mayChange: [{ part: PARTS[0], counters: ['score'] }] }];
  expect(read(mapFrom(corridor({ onEnter }, {}))).opaque).toBeUndefined();
});
