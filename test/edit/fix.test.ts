import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLASSIC_STARTER, FULL_STARTER } from '../../src/edit/starter.js';
import { readMap } from '../../src/formats/read-map.js';
import { fixMap } from '../../src/validate/fix.js';

const fix = async (text, options = {}) => fixMap(await readMap(text, { file: 'map.json' }), options);
const rulesLeft = ({ validation }) => validation.report.diagnostics.map(({ rule }) => rule);

test('safe repairs give back the clean file, and each is listed', async () => {
  const slipped = CLASSIC_STARTER.replace('"win"', '"Win"')
    .replace('true', '"true"')
    .replace(',\n    "mustvisit": false', '');
  const fixed = await fix(slipped);
  expect([fixed.content.text, fixed.done.length, rulesLeft(fixed)]).toEqual([CLASSIC_STARTER, 3, []]);
});

test('a guess waits to be asked for', async () => {
  const slipped = CLASSIC_STARTER.replace('"east": "study"', '"east": "Study"');
  expect(await fix(slipped)).toMatchObject({ done: [], content: { text: slipped } });
  expect((await fix(slipped, { unsafe: true })).content.text).toBe(CLASSIC_STARTER);
});

test('one repair brings the next to light', async () => {
  const slipped = CLASSIC_STARTER.replace('"exits": { "west": "start" }', '"exit": { "west": "Start" }');
  expect((await fix(slipped, { unsafe: true })).content.text).toBe(CLASSIC_STARTER);
});

test('a full map gets its version, and keeps its comments and its encoding', async () => {
  const text = `// Mine\n${FULL_STARTER}`;
  const { content } = await fix(Buffer.from(`\ufeff${text.replace('  "mapkit": 1,\n', '')}`, 'utf16le'));
  expect(content).toEqual({ text, encoding: 'utf-16le', byteOrderMark: true });
});

test.each([
  ['made strict', `// ask Sam\n${CLASSIC_STARTER.replace('true', 'True')}`],
  ['removed', CLASSIC_STARTER.replace('"west": "start"', '"west": "start", "up": // ask Sam\n null')],
  ['replaced', '{"mapkit": 1, "sandbox": true, "rooms": {"start": {"exits": [// ask Sam\n]}}}'],
])('a safe fix keeps a comment when what held it is %s', async (_, text) => {
  const { done, content } = await fix(text);
  expect(done).toHaveLength(1);
  expect(content.text).toContain('// ask Sam\n');
});

test("only an unsafe fix removes a classic map's comments, and it quotes them", async () => {
  const text = `// ask Sam\n${CLASSIC_STARTER}`;
  const safe = await fix(text);
  expect([safe.done, safe.content.text, rulesLeft(safe)]).toEqual([[], text, ['not-portable']]);
  const { done, content } = await fix(text, { unsafe: true });
  expect(done).toContain('Removed the comment: // ask Sam');
  expect(content.text).toBe(CLASSIC_STARTER);
});

test.each(['/* note % */', '// note %\n', '# note %\r\n'])(
  'safe fixes keep %j between any two tokens',
  async (form) => {
    const slipped = `{'start': {"description": null, "exits": {"up": null, "east": "end", "down": null,}, "roomtype": "Normal"},
    "end": {"description": 7, "exits": [], "roomtype": "win", "mustvisit": False}}`;
    let count = 0;
    const text = slipped.replace(/(?=[{}[\]:,])|(?<=[{}[\]:,])/g, () => form.replace('%', `${count++}`));
    const fixed = await fix(text);
    expect(fixed.content.text.match(/note \d+/g)).toEqual(text.match(/note \d+/g));
    expect(fixed.validation.source.document).toEqual((await fix(slipped)).validation.source.document);
    expect(rulesLeft(fixed)).toEqual(['not-portable']);
  },
);

test('a rule that is off is not fixed', async () => {
  const text = `// Mine\n${CLASSIC_STARTER}`;
  const fixed = await fix(text.replace('"win"', '"Win"'), { rules: { 'not-portable': 'off' } });
  expect(fixed.content.text).toBe(text);
});

test.each([
  ['a room', `${CLASSIC_STARTER.slice(0, -3)}, "study": {"description": "B"},}`, 'brass key'],
  [
    'an exit',
    CLASSIC_STARTER.replace('"west": "start"', '"west": "start", "west": null'),
    '"west": "start", "west": null',
  ],
  [
    'a field in a value to wrap',
    '{"mapkit": 1, "rooms": {"start": {"variants": {"when": {}, "description": "A", "description": "B"}}}}',
    '"A"',
  ],
])('both halves of %s written twice are kept', async (_, text, half) => {
  const fixed = await fix(text, { unsafe: true });
  expect(fixed.content.text).toContain(half);
  expect(rulesLeft(fixed)).toContain('duplicate-key');
});

const ids = ['start', 'hall', 'yard', 'cellar'];
const rooms = fc.record(
  {
    description: fc.constantFrom('A room.', null, 7),
    exits: fc.dictionary(
      fc.constantFrom('north', 'south', 'east', 'west'),
      fc.constantFrom(...ids, 'Hall', 'celar', null),
    ),
    roomtype: fc.constantFrom('normal', 'normal', 'Normal', 'win', 'WIN', 'wim'),
    mustvisit: fc.constantFrom(false, false, true, 'false', 'True'),
  },
  { requiredKeys: ['roomtype'] },
);
const drafts = fc.record(Object.fromEntries(ids.map((id) => [id, rooms])));

function gameOf({ world }) {
  const { roomIds, exitTargets, firstExit, endings, isRequired } = world;
  return { roomIds, exitTargets, firstExit, endings, isRequired };
}

test('safe repairs never change the game, and all repairs come to rest', async () => {
  const property = fc.asyncProperty(drafts, async (draft) => {
    const text = JSON.stringify(draft, undefined, 2);
    const untouched = await fix(text, { rules: { schema: 'off' } });
    expect(gameOf((await fix(text)).validation)).toEqual(gameOf(untouched.validation));
    const guessed = await fix(text, { unsafe: true });
    expect((await fix(guessed.content.text, { unsafe: true })).done).toEqual([]);
  });
  await fc.assert(property, { seed: 11, numRuns: 300 });
});
