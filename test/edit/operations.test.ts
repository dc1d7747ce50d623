import { describe, expect, test } from 'vitest';
import { describeRoom, linkRooms, markRoom } from '../../src/edit/operations.js';
import { rename } from '../../src/edit/rename.js';
import { readMap } from '../../src/formats/read-map.js';
import { asPlayed } from '../../src/validate/as-played.js';

const renameRoom = (source, from, to) => rename(source, { from, to }, asPlayed);
const room = (exits = {}, roomtype = 'normal') => ({ description: '', exits, roomtype, mustvisit: false });
const classic = { start: room({ North: 'hall' }), hall: room({ South: 'start' }), end: room({}, 'win') };
const full = { mapkit: 1, rooms: { start: {}, hall: {} } };

async function edited(map, operation, ...rest) {
  return JSON.parse(operation(await readMap(typeof map === 'string' ? map : JSON.stringify(map)), ...rest).text);
}

describe('rename', () => {
  /** `id` stands wherever a room is meant, and "old" wherever something else has the same name. */
  function mapWith(id) {
    const when = { visited: ['other', id], items: ['old'], flags: ['old'], not: { any: [{ visited: [id] }] } };
    const exits = { old: id, door: { to: id, when, give: ['old'], puzzle: 'old' } };
    return {
      mapkit: 1,
      start: id,
      goal: { in: id, when },
      rooms: {
        [id]: { title: 'old', exits, hazard: { unless: when }, variants: [{ when, description: 'old' }] },
        other: { exits },
      },
      items: { old: { when, uses: [{ in: id, moveTo: id, when, set: ['old'] }] } },
      notes: { in: 'old' },
    };
  }

  test.each(['new', '__proto__', 'a "b"\n'])('every reference follows to %j, and nothing else', async (id) => {
    expect(JSON.stringify(await edited(mapWith('old'), renameRoom, 'old', id))).toBe(JSON.stringify(mapWith(id)));
  });

  const draft = (start, rest = {}) => ({ mapkit: 1, rooms: { start }, ...rest });
  test.each([
    ['a number', 1, (id) => draft({ exits: { n: id, s: { to: id, when: { visited: [id] } } } }, { goal: { in: id } })],
    ['one name for a list', 'old', (id) => draft({ exits: { n: { when: { not: { visited: id } } } } })],
    ['a list of exits', 'old', (id) => draft({ exits: [id] })],
    ['one object for a list', 'old', (id) => draft({}, { items: { key: { uses: { in: id, moveTo: id } } } })],
    ['one condition for a list', 'old', (id) => draft({ hazard: { unless: { any: { visited: [id] } } } })],
    ['another name for a field', 'old', (id) => draft({ exits: { n: { target: id, message: 'old' } } })],
    ['a fault inside a fault', 'old', (id) => draft({ exits: { n: { if: { visitd: id, flags: 'old' } } } })],
    ['a part that is shut', 'old', (id) => draft({ exits: { n: { when: { visited: [id], zzz: 'old' } } } })],
  ])('a reference follows through %s', async (_, old, mapOf) => {
    const withRoom = (id) => ({ ...mapOf(id), rooms: { ...mapOf(id).rooms, [id]: {} } });
    expect(await edited(withRoom(old), renameRoom, String(old), 'new')).toEqual(withRoom('new'));
  });

  test('a number follows in a classic map', async () => {
    const map = { start: room({ n: 2 }), 2: room({}, 'win') };
    expect(await edited(map, renameRoom, '2', 'end')).toEqual({ start: room({ n: 'end' }), end: room({}, 'win') });
  });

  test('a start that cannot be read is the default one', async () => {
    expect(await edited({ ...full, start: null }, renameRoom, 'start', 'porch')).toMatchObject({ start: 'porch' });
  });

  test('the game begins where it did', async () => {
    expect(await edited(full, renameRoom, 'start', 'porch')).toEqual({
      mapkit: 1,
      start: 'porch',
      rooms: { porch: {}, hall: {} },
    });
  });

  test.each([
    [classic, 'hal', 'x', 'no room "hal". Did you mean "hall"?'],
    [classic, 'constructor', 'x', 'no room "constructor"'],
    [classic, 'hall', 'end', 'already has a room "end"'],
    [classic, 'hall', ' ', 'not blank'],
    [classic, 'start', 'porch', 'begins in the room named "start"'],
    ['{"mapkit": 1, "rooms": {"a": {}, "b": {"exits": {"n": "a"}}, "b": {}}}', 'a', 'x', 'written twice'],
    ['{"start": ', 'a', 'x', 'never closed'],
  ])('refusal %#', async (map, from, to, words) => {
    await expect(edited(map, renameRoom, from, to)).rejects.toThrow(words);
  });
});

describe('link', () => {
  test.each([
    [
      'a new room, spelt as the map spells',
      ['hall', 'e', 'shed'],
      { hall: room({ South: 'start', East: 'shed' }), shed: room({ West: 'hall' }) },
    ],
    [
      'two rooms',
      ['start', 'up', 'hall'],
      { start: room({ North: 'hall', Up: 'hall' }), hall: room({ South: 'start', Down: 'start' }) },
    ],
    ['one way', ['start', 'jump', 'hall', { oneWay: true }], { start: room({ North: 'hall', jump: 'hall' }) }],
    [
      'a named way back',
      ['hall', 'climb', 'loft', { back: 'd' }],
      { hall: room({ South: 'start', climb: 'loft' }), loft: room({ Down: 'hall' }) },
    ],
    ['to an ending, with no way back', ['hall', 'north', 'end'], { hall: room({ South: 'start', North: 'end' }) }],
    ['what is there already', ['start', 'n', 'hall'], {}],
  ])('%s', async (_, call, changed) => {
    expect(await edited(classic, linkRooms, ...call)).toEqual({ ...classic, ...changed });
  });

  test('a full map records that one way is meant', async () => {
    const { rooms } = await edited(full, linkRooms, 'start', 'd', 'hall', { oneWay: true });
    expect(rooms).toEqual({ start: { exits: { down: { to: 'hall', oneWay: true } } }, hall: {} });
  });

  test.each([
    [['attic', 'north', 'hall'], 'no room "attic"'],
    [['start', 'n', 'end'], 'already has an exit "North", to "hall"'],
    [['end', 'north', 'hall'], 'Room "hall" already has an exit "South"'],
    [['start', 'climb', 'hall'], 'no opposite'],
    [['start', 'cellar', 'down'], 'write "down" and then "cellar"'],
    [['start', '', 'hall'], 'not blank'],
    [['start', 'jump', 'start', { back: 'jump' }], 'needs another name'],
  ])('refuses %j', async (call, words) => {
    await expect(edited(classic, linkRooms, ...call)).rejects.toThrow(words);
  });
});

test('a description is text, whatever it holds', async () => {
  expect((await edited(full, describeRoom, 'hall', '"}, $& \n')).rooms.hall).toEqual({ description: '"}, $& \n' });
});

test.each([
  ['lose', { roomtype: 'lose' }],
  ['normal', { roomtype: 'normal' }],
  ['mustvisit', { mustvisit: true }],
])('a room is marked %s', async (mark, fields) => {
  expect((await edited(classic, markRoom, 'end', mark)).end).toEqual({ ...classic.end, ...fields });
});

describe('link, beside alternatives, actions and holders', () => {
  const north = [{ to: 'hall', when: { flags: ['lit'] } }, { to: 'pit' }];
  const map = {
    mapkit: 1,
    actions: { up: { message: 'You jump.' } },
    rooms: { start: { exits: { north } }, hall: {}, pit: {} },
    items: { chest: { holds: 'in' } },
  };

  test('a list that leads there stays whole, and gets its way back', async () => {
    const { rooms } = await edited(map, linkRooms, 'start', 'n', 'hall');
    expect(rooms).toEqual({ ...map.rooms, hall: { exits: { south: 'start' } } });
  });

  test('a list that leads elsewhere is not replaced', async () => {
    await expect(edited(map, linkRooms, 'start', 'n', 'yard')).rejects.toThrow('"north", to "hall" or "pit"');
  });

  test("a new room cannot take a holder's id", async () => {
    await expect(edited(map, linkRooms, 'start', 'e', 'chest')).rejects.toThrow('a holder "chest"');
  });

  test('an exit that replaces an action says so', async () => {
    const { done } = linkRooms(await readMap(JSON.stringify(map)), 'hall', 'up', 'loft');
    expect(done.at(-1)).toBe('In "hall", that exit replaces the map\'s action "up".');
  });
});
