import { describe, expect, test } from 'vitest';
import { fromJson, imported, underlined } from '../shared/support.js';

/** A yard with a shed beside it and a gate to a barn, which leads to the road and the win. */
const farm = ({ gate = {}, yard = {}, shed = {}, barn = {}, last = {}, ...around } = {}) => ({
  rooms: {
    Yard: { exits: { north: { to: 'Barn', ...gate }, east: 'Shed' }, items: ['rake'], ...yard },
    Shed: { exits: { west: 'Yard' }, ...shed },
    Barn: { exits: { south: 'Yard', north: { to: 'Road', ...last } }, ...barn },
    Road: { win: true },
  },
  ...around,
});
const verdictOf = async (parts) => (await fromJson(farm(parts))).verdict;
const named = (cases) => cases.map((parts) => [JSON.stringify(parts), parts]);
const does = (effects) => ({ actions: [{ name: 'rummage', ...effects }] });

describe('a lock opens if its key lies before it, and not if it lies behind', () => {
  test.each(
    named([
      { gate: { door_key: 'key' } },
      { gate: { locked: true, key: 'Key' } },
      { gate: { door: { locked: true, key: 'key' } } },
      { gate: { door: 'oak' }, doors: { oak: { locked: true, key_id: 'key' } } },
      { doors: [{ between: ['Yard', 'Barn'], key: 'key' }] },
      { doors: [{ from: 'Yard', to: 'Barn', locked: true, key: 'key' }] },
      { locks: [{ room: 'Yard', direction: 'north', requires: 'key' }] },
      { locks: { Barn: 'key' } },
      { details: { Barn: { locked: true, key: 'key' } } },
      { yard: { north_key: 'key' } },
      { yard: { doors: { north: { locked: true, key: 'key' } } } },
      { yard: { items: [{ name: 'gate', blocks: 'north', key: 'key' }] } },
      { gate: { condition: "has_item('key')" } },
      { gate: { if: "'key' in inventory" } },
      { gate: { conditions: [{ type: 'has_item', item: 'key' }] } },
      { gate: { requires: { any: [{ item: 'key' }, { all: ['rake', 'key'] }] } } },
      { gate: { locked: true }, items: { key: { unlocks: 'Barn' } } },
    ]),
  )('%s', async (_, parts) => {
    expect(await verdictOf({ ...parts, shed: { items: ['key'] } })).toBe('winnable');
    expect(await verdictOf({ ...parts, barn: { items: ['key'] } })).toBe('unwinnable');
  });
});

describe('a condition holds if its effect lies before it, and not if it lies behind', () => {
  test.each([
    [{ requires_flag: 'lit' }, { set_flag: 'lit' }],
    [{ condition: 'lit == true' }, { effect: 'lit = true' }],
    [{ requires: { lit: true } }, { effects: { lit: true } }],
    [{ show_if: { flag: 'lit', value: true } }, { effects: [{ type: 'set_flag', flag: 'lit' }] }],
    [{ condition: 'mood == "calm"' }, { set: { mood: 'calm' } }],
    [{ condition: 'gold >= 5 && !dark' }, { effects: 'gold += 5; dark = false' }],
    [{ conditions: { gold: { '>': 4 } } }, { effects: { gold: 5 } }],
    [{ min_gold: 5 }, { gold_change: 5 }],
    [{ if: { stat: 'gold', op: 'gte', value: 5 } }, { effects: [{ op: 'add', stat: 'gold', value: 5 }] }],
    [{ unless: 'dark' }, { unset: 'dark' }],
    [{ required_items: ['oar'] }, { add_item: 'oar' }],
    [{ locked: true }, { unlocks: 'Barn' }],
    [{ hidden: true }, { reveals: 'Barn' }],
  ])('%j %j', async (gate, effects) => {
    const variables = { gold: 0, dark: true };
    expect(await verdictOf({ gate, variables, shed: does(effects) })).toBe('winnable');
    expect(await verdictOf({ gate, variables, barn: does(effects) })).toBe('unwinnable');
  });
});

describe('the verdict hangs on', () => {
  test.each([
    [{ gate: { omen: 7 } }, '"omen"'],
    [{ gate: { condition: 'roll(6) > luck' } }, '"condition"'],
    [{ gate: { locked: true } }, '"locked"'],
    [{ gate: { requires: 'blessing' } }, '"blessing"'],
    [{ gate: { key: 'key' }, shed: { pedlar: { stock: ['key'] } } }, '"key"'],
    [{ gate: { effect: 'upset()' }, last: { requires: 'rake' } }, '"effect"'],
    [{ barn: { enemy: { name: 'Bull', hp: 9 } } }, '"enemy"'],
    [{ barn: { npcs: ['bull'] }, npcs: { bull: { hostile: true } } }, '"npcs"'],
    [{ barn: { puzzle: 'scales' } }, '"puzzle"'],
    [{ barn: { dark: true } }, '"dark"'],
    [{ barn: { properties: { locked: true } } }, '"locked"'],
    [{ barn: { type: 'combat' } }, '"type"'],
    [{ barn: { loft: { trap: 'hatch' } } }, '"loft"'],
    [{ yard: { exits: { north: ['Barn', 'pass'], east: 'Shed' } } }, '"pass"'],
    [{ yard: { exits: { north: ['Barn', 'Shed'] } } }, '"north"'],
    [{ gate: { strength: 7 }, player: { strength: 3 } }, '"strength"'],
    [{ yard: { checks: { north: 'is_noon' } } }, '"checks"'],
    [{ gate: { damage: 5 } }, '"north"'],
    [{ max_moves: 1 }, '"max_moves"'],
    [{ events: [{ turn: 2, game_over: true }] }, '{'],
  ])('%j', async (parts, place) => {
    const result = await fromJson(farm(parts));
    expect([result.verdict, result.errors]).toEqual(['unknown', []]);
    expect(
      underlined(
        result,
        result.diagnostics.find(({ rule }) => rule === 'not-modelled'),
      ),
    ).toBe(place);
  });
});

describe('the verdict does not hang on', () => {
  test.each(
    named([
      { gate: { description: 'A gate.', colour: 'red', x: 3, sound: 'creak.ogg', locked: false, key: 'none' } },
      { gate: { aside: 'The hinges have not been oiled for years.', points: 5, type: 'door' } },
      { shed: { enemy: 'Rat' }, barn: { weather: 'fog', npcs: [{ name: 'Hen', dialogue: 'Cluck.' }] } },
      { barn: { riddle: { question: 'What has teeth?', answer: 'a rake' } } },
      { gate: { damage: 5 }, player: { health: 6 } },
      { max_moves: 2, max_weight: 10 },
      { gate: { karma: 1 }, last: { karma: -1 }, barn: { checkpoint: true } },
    ]),
  )('%s', async (_, parts) => expect(await verdictOf(parts)).toBe('winnable'));
});

test('a key that is used up opens one door for good, and no second', async () => {
  const gate = { key: 'rake', consumes_key: true };
  expect(await verdictOf({ gate, last: { key: 'rake' } })).toBe('unwinnable');
  const twice = { gate, barn: { items: ['egg'] }, shed: does({ requires: 'egg', set: 'fed' }), last: { if: 'fed' } };
  expect(await verdictOf(twice)).toBe('winnable');
});

test('what is done once cannot be done twice', async () => {
  const parts = (once) => ({ gate: { min_gold: 2 }, player: { gold: 0 }, shed: does({ once, effects: { gold: 1 } }) });
  expect([await verdictOf(parts(false)), await verdictOf(parts(true))]).toEqual(['winnable', 'unwinnable']);
});

test('a limit on carrying holds', async () => {
  const parts = { gate: { requires: ['rake', 'key'] }, shed: { items: ['key'] } };
  expect(await verdictOf({ ...parts, max_inventory: 2 })).toBe('winnable');
  expect(await verdictOf({ ...parts, player: { inventory_limit: 1 } })).toBe('unwinnable');
});

test('items are found in containers, and made by recipes', async () => {
  const shed = (key) => ({ items: [{ name: 'chest', locked: true, key, contains: ['wick'] }] });
  const parts = { gate: { requires: 'torch' }, recipes: [{ ingredients: ['wick', 'rake'], result: 'torch' }] };
  expect(await verdictOf({ ...parts, shed: shed('rake') })).toBe('winnable');
  expect(await verdictOf({ ...parts, shed: shed('torch') })).toBe('unwinnable');
});

describe('a goal', () => {
  const game = (around, attic = {}) => ({
    rooms: { Hall: { north: 'Loft', items: ['egg'], ...does({ set: 'rung' }) }, Loft: { south: 'Hall', ...attic } },
    ...around,
  });
  test.each([
    [{ win_condition: { room: 'Loft', items: ['egg'], flags: ['rung'] } }, 'winnable'],
    [{ win_condition: { room: 'Loft', items: ['egg'], flags: ['rnug'] } }, 'unwinnable'],
    [
      {
        win_conditions: [
          { type: 'reach_room', target: 'Loft' },
          { type: 'has_item', item: 'egg' },
        ],
      },
      'winnable',
    ],
    [{ win_condition: { room: 'Loft', defeated: 'owl' } }, 'unknown'],
    [{ win_condition: { type: 'defeat_all' } }, 'unknown'],
    [{ win_condition: { room: 'Loft' }, lose_condition: { room: 'Loft', without_item: 'egg' } }, 'winnable'],
    [{ objective: 'Bring the egg upstairs before dark.' }, 'unknown'],
    [{ messages: { done: 'Congratulations!' } }, 'unknown'],
    [{ messages: { hello: 'Welcome!' } }, 'sandbox'],
    [{ boss: { name: 'Owl' } }, 'unknown'],
  ])('%j', async (around, verdict) => expect((await fromJson(game(around))).verdict).toBe(verdict));

  test('that was not understood gives way to --win', async () => {
    expect((await fromJson(game({ win_condition: { type: 'defeat_all' } }), { win: ['Loft'] })).verdict).toBe(
      'winnable',
    );
  });
});

test('a repeated key is an error only in the map', async () => {
  const errorsOf = async (inRoom, beside) =>
    (await imported(`{${beside} "rooms": {"A": {${inRoom} "north": "B"}, "B": {"south": "A"}}}`, 'game.json')).errors;
  expect(await errorsOf('"//": "a", "//": "b", "music": "a", "music": "b",', '"ui": {"x": "a", "x": "b"},')).toEqual(
    [],
  );
  expect(await errorsOf('"north": "A",', '')).toEqual(['duplicate-key']);
});
