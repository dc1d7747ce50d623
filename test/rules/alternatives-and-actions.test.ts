// The rules on exits and names, where a map has lists of alternatives, actions, holders or counters.
import { fullMap, needing } from '../analyze/planner/full-map.js';
import { saying, testRule } from '../support/rule-table.js';

const options = { verbose: true };
const when = { items: ['lamp'] };
const withHall = (start, hall, rest, rooms) =>
  fullMap({ start: { items: ['lamp'], exits: start }, hall: { exits: { on: 'out', ...hall } }, ...rooms }, rest);
const withFields = (rest, side = 'start') => withHall({ on: 'hall', side }, {}, rest);

testRule('dangling-exit', [
  {
    name: 'an alternative',
    map: withHall({ on: [{ to: 'hal', when }, { message: 'Dark.' }] }),
    finds: [{ pointer: '/rooms/start/exits/on/0/to', cutOff: ['hall', 'out'] }],
    all: ['dangling-exit'],
    fixed: withHall({ on: [{ to: 'hall', when }, { message: 'Dark.' }] }),
  },
  {
    name: 'an action',
    map: withHall({}, {}, { actions: { xyzzy: 'hal' } }),
    finds: [{ pointer: '/actions/xyzzy', message: saying('Action "xyzzy" leads to "hal"'), cutOff: ['hall', 'out'] }],
    all: ['dangling-exit'],
    verdict: 'unwinnable',
    fixed: withHall({}, {}, { actions: { xyzzy: 'hall' } }),
  },
  {
    name: 'an alternative of an action, with no likely room',
    map: withFields({ actions: { pray: [{ when }, { to: 'heaven' }] } }),
    finds: [{ pointer: '/actions/pray/1/to', help: saying('Add a room') }],
  },
]);

const pit = { pit: { exits: { north: 'start', south: 'hall' } } };
testRule('mismatched-return', [
  {
    name: 'a list is renamed whole',
    map: withHall({ north: 'hall' }, { north: [{ when, message: 'Wait.' }, { to: 'start' }] }),
    finds: [{ pointer: '/rooms/hall/exits/north' }],
    fixed: withHall({ north: 'hall' }, { south: [{ when, message: 'Wait.' }, { to: 'start' }] }),
  },
  {
    name: 'a list to one room is one finding',
    map: withHall({ north: [{ to: 'hall', when }, { to: 'hall' }] }, { north: 'start' }),
    finds: [{}],
  },
  {
    name: 'a fall is no passage',
    map: withHall({ north: [{ to: 'hall', when }, { to: 'pit' }] }, { south: 'start' }, {}, pit),
    finds: [],
  },
  {
    name: 'a fatal exit',
    map: withHall({ on: 'hall', north: { to: 'hall', lose: true } }, { north: 'start' }),
    finds: [],
  },
]);

testRule('one-way-exit', [
  { name: 'an action leads back', map: withFields({ actions: { home: 'start' } }), finds: [], options },
  {
    name: 'a list is one finding',
    map: withHall({ on: [{ to: 'hall', when }, { to: 'hall' }] }),
    finds: [{}],
    options,
  },
]);

testRule('description-exits', [
  {
    name: 'an action goes that way',
    map: fullMap(
      { start: { description: 'A path leads north.', exits: { up: 'out' } } },
      { actions: { north: 'out' } },
    ),
    finds: [],
    options,
  },
]);

testRule('ignored-exits', [
  {
    name: 'a list is one exit',
    map: withHall({ on: 'hall' }, {}, {}, { out: { exits: { back: [{ when }, { to: 'hall' }] } } }),
    finds: [{ message: saying('its exit "back" can') }],
  },
]);

testRule('ignored-hidden', [
  {
    name: 'an alternative and an action',
    map: withFields({ actions: { xyzzy: { to: 'hall', hidden: true } } }, [{ when, hidden: true }, { hidden: true }]),
    finds: [{ pointer: '/rooms/start/exits/side/1/hidden' }, { pointer: '/actions/xyzzy/hidden' }],
  },
  {
    name: 'scenery is not said to be listed',
    map: withFields({ items: { lamp: { scenery: true, hidden: true } } }),
    finds: [{ help: saying('"scenery" already') }],
  },
]);

const sandbox = (down, cellar = {}, rest = {}) => ({
  mapkit: 1,
  sandbox: true,
  rooms: { start: { exits: { down } }, cellar },
  ...rest,
});
testRule('dead-end', [
  { name: 'an alternative', map: sandbox([{ to: 'cellar' }]), finds: [{ pointer: '/rooms/start/exits/down/0' }] },
  { name: 'an action leads out', map: sandbox('cellar', {}, { actions: { home: 'start' } }), finds: [] },
  { name: 'a fatal exit', map: sandbox({ to: 'cellar', lose: true }), finds: [] },
  { name: 'a fatal room', map: sandbox('cellar', { onEnter: [{ lose: true }] }), finds: [] },
]);

const withChest = (contents, lying = []) =>
  fullMap(
    { start: { items: ['chest', ...lying], exits: { on: needing('out', 'key') } } },
    { items: { chest: { holds: 'in', contents } } },
  );
testRule('duplicate-item', [
  {
    name: 'a room and a holder',
    map: withChest(['key'], ['key']),
    finds: [{ pointer: '/items/chest/contents/0', message: saying('"start" and "chest"') }],
  },
]);

testRule('unused-item', [
  {
    name: 'it is in a holder',
    map: withChest(['key', 'dust']),
    finds: [{ pointer: '/items/chest/contents/1' }],
    options,
  },
  { name: 'it is wanted lying', map: withFields({}, { when: { lying: { lamp: 'start' } } }), finds: [], options },
  {
    name: 'it is a second noun',
    map: withFields({ inventory: ['match'], items: { match: { uses: [{ on: 'lamp' }] } } }),
    finds: [],
    options,
  },
]);

const scoring = (side) => withFields({ counters: { score: { max: 1 } } }, side);
const missing = (name, map, pointer, words, more) => ({
  name,
  map,
  finds: [{ pointer, message: saying(words) }],
  ...more,
});
testRule('unknown-reference', [
  missing(
    'a counter',
    scoring({
      when: { counters: { score: { atMost: 0 } } },
      message: '{score}',
      add: { scroe: 1 },
      assign: { scroe: 0 },
    }),
    '/rooms/start/exits/side/assign/scroe',
    'no counter "scroe" (it is named in 2 places)',
    {
      fixed: scoring({
        when: { counters: { score: { atMost: 0 } } },
        message: '{score}',
        add: { score: 1 },
        assign: { score: 0 },
      }),
    },
  ),
  missing(
    'a counter in a text',
    scoring({ message: '{Score} of {max}' }),
    '/rooms/start/exits/side/message',
    '{Score}',
    {
      fixed: scoring({ message: '{score} of {max}' }),
    },
  ),
  { name: 'braces in a map without counters', map: withFields({ intro: '{score}' }), finds: [] },
  missing(
    'a place',
    withFields({}, { place: { lamp: 'hal' } }),
    '/rooms/start/exits/side/place/lamp',
    'room or holder',
    {
      fixed: withFields({}, { place: { lamp: 'hall' } }),
    },
  ),
  missing('no holder', withFields({ eachTurn: [{ place: { key: 'lamp' } }] }), '/eachTurn/0/place/key', 'not a holder'),
  missing(
    'a lying item',
    withFields({ goal: { when: { lying: { lmap: 'hall' } } } }),
    '/goal/when/lying/lmap',
    'item',
    {
      fixed: withFields({ goal: { when: { lying: { lamp: 'hall' } } } }),
    },
  ),
  missing(
    'a second noun',
    withFields({ items: { lamp: { uses: [{ on: 'wick' }] } } }),
    '/items/lamp/uses/0/on',
    'item',
  ),
  missing('alsoIn', withFields({ items: { lamp: { fixed: true, alsoIn: ['x'] } } }), '/items/lamp/alsoIn/0', 'room'),
  missing("an event's room", withFields({ eachTurn: [{ in: ['hall', 'x'] }] }), '/eachTurn/0/in/1', 'room'),
  missing(
    "an expectation's room",
    withFields({ expect: [{ possible: { in: 'x' } }] }),
    '/expect/0/possible/in',
    'room',
    {
      all: ['unknown-reference'],
    },
  ),
  missing("an action's puzzle", withFields({ actions: { pray: { puzzle: 'x' } } }), '/actions/pray/puzzle', 'puzzle'),
  {
    name: 'an event sets a flag and places an item',
    map: withFields(
      { eachTurn: [{ set: ['late'], place: { key: 'start' } }] },
      { when: { flags: ['late'], items: ['key'] } },
    ),
    finds: [],
  },
]);
