import { expect, test } from 'vitest';
import { rename } from '../../src/edit/rename.js';
import { readMap } from '../../src/formats/read-map.js';
import { eachWrittenName } from '../../src/semantics/written-names.js';
import { asPlayed } from '../../src/validate/as-played.js';
import { bruteForce } from '../support/brute-force.js';
import { randomRealMap } from '../support/real-maps.js';

const edit = async (map, from, to, kind) => rename(await readMap(JSON.stringify(map)), { from, to, kind }, asPlayed);
const renamed = async (...rest) => JSON.parse((await edit(...rest)).text);

/** Every kind of reference, with each thing called "x" unless it is given another name. */
function mapWith({ room = 'x', item = 'x', flag = 'x', counter = 'x', holder = 'box' } = {}) {
  const tests = { items: [item], flags: [flag], visited: [room], counters: { [counter]: { atLeast: 1 } } };
  const when = {
    ...tests,
    lying: { [item]: room, other: holder },
    all: [{ not: tests }],
    atLeast: { count: 1, of: [tests] },
  };
  const text = `x is {${counter}}, {${counter}} and {y}`;
  const event = {
    when,
    message: text,
    clear: [flag],
    set: [flag],
    assign: { [counter]: 1 },
    add: { [counter]: 1 },
    remove: [item],
    place: { [item]: holder, other: room },
    give: [item],
  };
  const exit = { ...event, to: room, blocked: text, then: [event] };
  const exits = { x: room, one: exit, list: [exit, exit] };
  const variants = [{ when, description: text }];
  return {
    mapkit: 1,
    start: room,
    intro: text,
    inventory: [item],
    counters: { [counter]: { max: 3, title: 'x' } },
    actions: exits,
    eachTurn: [
      { ...event, in: room },
      { ...event, in: ['hall', room] },
    ],
    goal: { in: room, when, message: text },
    expect: [{ never: { in: room, when }, why: 'x {x}' }, { possible: { in: room, when } }],
    rooms: { [room]: { description: text, variants, exits, items: [item, holder], onEnter: [event] }, hall: {} },
    items: {
      [item]: { aliases: ['x'], variants, uses: [{ ...event, verb: 'x', on: item, in: room, then: [event] }] },
      [holder]: { holds: 'in', contents: [item], open: when, alsoIn: [room], uses: [{ on: holder }] },
    },
    notes: { x: '{x}' },
  };
}

test.each(['room', 'item', 'flag', 'counter'].flatMap((kind) => ['new', '__proto__', '$&'].map((to) => [kind, to])))(
  'every reference to the %s follows to %j, and nothing else',
  async (kind, to) => {
    expect(JSON.stringify(await renamed(mapWith(), 'x', to, kind))).toBe(JSON.stringify(mapWith({ [kind]: to })));
  },
);

test('a holder is followed where things lie', async () => {
  expect(await renamed(mapWith(), 'box', 'crate')).toEqual(mapWith({ holder: 'crate' }));
});

test('without a kind a room is meant, and its namesakes are mentioned', async () => {
  const { text, done } = await edit(mapWith({ flag: 'f', counter: 'c' }), 'x', 'new');
  expect(JSON.parse(text)).toEqual(mapWith({ room: 'new', flag: 'f', counter: 'c' }));
  expect(done.slice(1)).toEqual(['The item "x" keeps its name; --item renames that.']);
});

test.each(['item', 'flag', 'counter'])('the one %s of a name needs no kind', async (kind) => {
  expect(await renamed(mapWith({ [kind]: 'only' }), 'only', 'new')).toEqual(mapWith({ [kind]: 'new' }));
});

const draft = (start, rest) => ({ mapkit: 1, rooms: { start }, ...rest });
test.each([
  ['a key', 'counter', (id) => draft({ onenter: [{ add: { [id]: 1 } }] }, { counters: { [id]: { max: 1 } } })],
  ['a text', 'counter', (id) => draft({ exits: { n: { mesage: `{${id}}!` } } }, { counters: { [id]: { max: 1 } } })],
  ['one name for a list', 'flag', (id) => draft({ exits: { n: { set: id, when: { flag: [id] } } } })],
  ['one event for a list', 'item', (id) => draft({ items: [id] }, { eachTurn: { plase: { [id]: 'start' } } })],
])('in a draft, %s follows', async (_, kind, mapOf) => {
  expect(await renamed(mapOf('old'), 'old', 'new', kind)).toEqual(mapOf('new'));
});

const apart = { room: 'den', item: 'lamp', flag: 'lit', counter: 'oil' };
test.each([
  [{ room: 'den' }, 'x', 'y', undefined, '"x" is an item, a flag and a counter. Say which to rename, with --item'],
  [apart, 'lmap', 'y', undefined, 'no room, item, flag or counter "lmap". Did you mean "lamp"?'],
  [apart, 'lamp', 'y', 'flag', 'no flag "lamp".'],
  [apart, 'lamp', 'y', 'room', 'no room "lamp".'],
  [apart, 'y', 'z', 'counter', 'no counter "y".'],
  [apart, 'lamp', 'other', undefined, 'already uses "other" for an item'],
  [apart, 'lit', 'lit', undefined, 'already uses "lit" for a flag'],
  [apart, 'lit', ' ', undefined, 'A flag needs a name'],
  [apart, 'oil', 'a}b', undefined, 'without braces'],
  [apart, 'box', 'hall', undefined, 'a holder cannot share its name'],
  [apart, 'den', 'box', undefined, 'a room cannot share its name'],
])('refusal %#', async (names, from, to, kind, words) => {
  await expect(edit(mapWith(names), from, to, kind)).rejects.toThrow(words);
});

test('renaming never changes what the brute force finds', async () => {
  const summaryOf = (map) => {
    const { verdict, states, shortest, broken, canLose, fatal, neverApplies } = bruteForce(map, { maxStates: 500 });
    return { verdict, states, shortest, broken, canLose, fatal: fatal?.length, idle: neverApplies?.length };
  };
  const kindsRenamed = new Set();
  for (let seed = 0; seed < Number(process.env.MAPKIT_RUNS ?? 40); seed++) {
    const map = randomRealMap(seed);
    const things = new Map(Object.keys(map.rooms).map((name) => [`room ${name}`, ['room', name]]));
    eachWrittenName(map, true, ({ kind, name }) => kind === 'place' || things.set(`${kind} ${name}`, [kind, name]));
    let copy = map;
    for (const [kind, name] of things.values()) {
      copy = await renamed(copy, name, `${kind} ${name}`, kind);
      kindsRenamed.add(kind);
    }
    expect(summaryOf(copy), `seed ${seed}`).toEqual(summaryOf(map));
  }
  expect(kindsRenamed.size).toBe(4);
});
