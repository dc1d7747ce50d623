import { expect, test, vi } from 'vitest';
import { placeOf } from '../../../src/formats/infer/json-value.js';
import { locateInJson } from '../../../src/formats/json/locate.js';
import { decide } from '../../../src/formats/shared/guess.js';
import { GUESS_IDS } from '../../../src/formats/shared/guess-ids.js';
import { game, showdown } from '../python/games.js';
import { imported } from './support.js';

vi.mock('../../../src/formats/shared/guess.js', { spy: true });

const json = (data, options) => [JSON.stringify(data, undefined, 1), 'game.json', options];
const python = (parts) => [game(parts), 'game.py'];
const drawing = (...parts) => [`<trizbort><map>\n${parts.join('\n')}\n</map></trizbort>`, 'map.trizbort'];
const box = (id, name, more = '', inside = '') => `<room id="${id}" name="${name}" ${more}>${inside}</room>`;
const line = (more = '') => `<line ${more}><dock index="0" id="1" port="n"/><dock index="1" id="2" port="s"/></line>`;

/** A yard and a barn, with more said of each, and of other rooms. */
const farm = (yard = {}, barn = {}, others = {}) => ({
  Yard: { north: 'Barn', ...yard },
  Barn: { south: 'Yard', ...barn },
  ...others,
});
const BOXES = [box(1, 'Yard'), box(2, 'Barn')];

/** For each guess: a file that calls for it, the text that it points at, and its note. */
const CASES = {
  sandbox: [json(farm()), 'Yard', 'read as a sandbox'],
  'chosen-endings': [json(farm(), { win: ['Barn'] }), 'Yard', 'won in "Barn", as --win says'],
  'joined-goal': [
    json({ rooms: farm({ item: 'Rake' }), endingRoom: 'Barn', winning_items: ['Rake'] }),
    '[',
    'reaching "Barn" with "Rake"',
  ],
  'direction-typo': [json(farm({ 'East:': 'Barn' })), 'East:', 'has the direction "East:"'],
  'chosen-start': [json(farm(), { start: 'Barn' }), 'Barn', 'as --start says'],
  'moved-villain': [json(farm({ item: 'Rake' }), { villain: 'Barn' }), 'Barn', 'The villain is taken to be in "Barn"'],
  walls: [json(farm({ east: 'wall' }, {}, { wall: {} })), 'wall', 'which stand for no way out'],
  'plain-endings': [json(farm({}, { up: 'Loft' }, { Loft: { text: 'You win!' } })), 'Loft', 'reaching "Loft"'],
  'leaving-exits': [json(farm({ west: 'Exit' })), 'Exit', 'which leave the game'],
  'non-places': [json(farm({}, {}, { Inventory: {} })), 'Inventory', 'does not seem to be a place'],
  'default-start': [json(farm()), 'Yard', 'Play starts in "Yard", the first room.'],
  'listed-villain': [python({ check: showdown() }), 'Ghost', 'The villain, "Ghost",'],
  'neutral-endings': [
    json(farm({ up: 'Loft' }, { end: true }, { Loft: { win: true } })),
    'Barn',
    'without a win in "Barn"',
  ],
  'ironic-endings': [
    json(farm({}, { end: true, text: 'Congratulations, you are fired.' })),
    'Barn',
    'may end without a win in "Barn"',
  ],
  'engine-ways': [json(farm({ damage: 2 }, {}, { Grave: { death: true } })), 'Grave', "the game's engine is taken to"],
  'goal-sign': [json(farm({ quest: 7 })), 'quest', 'No way to win was understood'],
  story: [json({ Yard: { exits: { wait: 'Barn' } }, Barn: { text: 'Hay.' } }), 'Yard', 'read as a story'],

  'traced-start': [python({}), 'Porch', 'the first value of "here"'],

  'placed-villain': [[...drawing(...BOXES, line()), { villain: 'Barn' }], 'room', 'won by reaching "Barn"'],

  'command-labels': [drawing(...BOXES, line('midText="PLUGH"')), 'dock', 'read like commands'],
  'drawing-start': [drawing(...BOXES, line()), 'room', 'play starts in "Yard"'],
  remarks: [drawing(box(1, 'Yard', '', '<objects>needs a key</objects>')), 'objects', 'read like remarks'],
  'end-marks': [drawing(BOXES[0], box(2, 'Barn', 'isEndRoom="yes"'), line()), 'room', 'to win the game: "Barn"'],
  'areas-apart': [drawing(...BOXES, box(3, 'Legend'), line()), 'room', 'drawn apart'],
};

test.each(GUESS_IDS)('the guess %s has its evidence, its place and its note', async (id) => {
  const [file, place, note] = CASES[id];
  vi.mocked(decide).mockClear();
  const { source, notes, diagnostics } = await imported(...file);
  const guess = vi.mocked(decide).mock.calls.find(([, made]) => made.id === id)?.[1];
  expect(guess, notes.join('\n')).toBeDefined();
  expect(guess.evidence).not.toBe('');
  const path = Array.isArray(guess.at) ? { path: guess.at } : placeOf(guess.at);
  const { start, end } = 'start' in guess.at ? guess.at : locateInJson(source.text, [path])[0];
  expect(source.text.slice(start, end)).toContain(place);
  expect([...notes, ...diagnostics.map(({ message }) => message)].join('\n')).toContain(note);
});

test('what lies where the game ends is left out with a note', async () => {
  const { notes } = await imported(...json({ rooms: farm({}, { item: 'Rake' }), lose_condition: 'Barn' }));
  expect(notes).toContain('Left out "Rake": the game ends in "Barn".');
});
