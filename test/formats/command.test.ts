import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { corridorOf } from '../support/awkward-maps.js';
import { folderWith, mapkit } from '../support/cli.js';
import { converted } from '../support/convert.js';
import { mapOf } from '../support/maps.js';
import { loadSugarCube } from '../support/sugarcube.js';

const cave = mapOf('start = hall! > win');

test("the format comes from --to, else from the output's ending, else is a full map", () => {
  const cwd = folderWith({ 'cave.json': cave });
  const written = (name, ...flags) => {
    expect(mapkit(['convert', 'cave.json', '-o', name, ...flags], { cwd })).toEqual({
      status: 0,
      stdout: '',
      stderr: '',
    });
    return readFileSync(join(cwd, name), 'utf8');
  };
  expect(written('a.PY')).toMatch(/^rooms = \{/);
  expect(JSON.parse(written('b.py', '--to', 'classic'))).toEqual(cave);
  expect(JSON.parse(mapkit(['convert', '-'], { input: JSON.stringify(cave) }).stdout)).toEqual({
    mapkit: 1,
    rooms: cave,
  });
});

test('a file is not replaced unasked, and a picture is left to render', () => {
  const cwd = folderWith({ 'cave.json': cave });
  const refusal = (words) => ({ status: 2, stderr: expect.stringContaining(words) });
  expect(mapkit(['convert', 'cave.json', '-o', 'cave.json'], { cwd })).toMatchObject(refusal('--force'));
  expect(mapkit(['convert', 'cave.json', '-o', 'cave.svg'], { cwd })).toMatchObject(refusal('mapkit render'));
});

test('losses that change the game are told apart from the rest', () => {
  const { stderr } = mapkit(['convert', 'maps/observatory.json', '--to', 'classic']);
  const [costly, others] = stderr.split('Left out, with no change to the rules');
  expect(costly).toContain('The game changes, because a classic map cannot hold:\n  - the hazards in "dome"');
  expect(others).toContain('  - the intro\n');
  expect(others).toContain('Renamed "porch" to "start"');
});

const room = '{"description": "", "exits": {}, "roomtype": "win", "mustvisit": false';
const riddle = { kind: 'riddle', ask: '?', answers: ['a'] };
const puzzled = {
  mapkit: 1,
  rooms: { start: { exits: { in: { to: 'start', puzzle: 'p' } } } },
  puzzles: { p: riddle },
};

test.each([
  ['a repeated room', `{"start": ${room}},\n"start": ${room}}}`, 'yaml', '1 repeated name, on line 2'],
  ['a comment', `{"start": ${room}}} // mine`, 'mapkit', 'comments'],
  ['an unknown field', `{"start": ${room}, "music": 1}}`, 'twee', '1 unknown field'],
  ['a field that a full map obeys', `{"start": ${room}, "items": ["a"]}}`, 'mapkit', 'ignores "items"'],
  ['a faulty field', '{"mapkit": 1, "rooms": {"start": {"exits": {"up": 3}}}}', 'inform6', '1 faulty part'],
  ["the map's own unknown field", { mapkit: 1, by: 'me', rooms: { start: {} } }, 'classic', '"by"'],
  ['a goal', { mapkit: 1, goal: { in: 'start' }, rooms: { start: {} } }, 'classic', 'cannot be won'],
  ['a puzzle', puzzled, 'inform6', 'the puzzles on 1 exit'],
  ['names that differ only in case', corridorOf(['Key', 'key']), 'inform6', '"key 2"'],
  ['a character beyond the Z-machine', corridorOf(['🗝']), 'inform6', 'no place for "🗝"'],
])('%s is not lost in silence', async (_, map, target, words) => {
  expect((await converted(map, target)).notes).toContain(words);
});

test('text stays text in Inform 7 and Twee', async () => {
  const map = corridorOf(['[score] "a" \'b\' <<run x()>> $y']);
  expect((await converted(map, 'inform7')).text).toContain(
    'is "[bracket]score[close bracket] [quotation mark]a[quotation mark] [apostrophe]b[apostrophe] <<run x()>> $y".',
  );
  const story = (await converted(map, 'twee')).text.replace(/^(:: StoryTitle\n|:: | {2}"start").*/gm, '');
  expect(story).not.toMatch(/<<run x|\[score/);
});

test('Inform 7 keeps a hidden item out of its room while it is withheld', async () => {
  const items = { gem: { hidden: true, when: { flags: ['open'] } }, orb: { when: { flags: ['open'] } } };
  const { text, notes } = await converted({ mapkit: 1, rooms: { start: { items: ['gem', 'orb'] } }, items }, 'inform7');
  expect(text.match(/An item-hiding rule:.*?\.\n/gs)).toEqual([
    `An item-hiding rule:
\tif Flag-open is true:
\t\tif Item-gem is in the map-hideaway:
\t\t\tnow Item-gem is in Room-start;
\totherwise:
\t\tif Item-gem is in Room-start:
\t\t\tnow Item-gem is in the map-hideaway.\n`,
  ]);
  expect(text).not.toContain('The map-haunt of');
  expect(notes).toBe('');
});

test('Twee offers and names a hidden item only once it shows', async () => {
  const items = { gem: { hidden: true, when: { flags: ['open'] }, uses: [{ message: 'Hum.' }] } };
  const start = { items: ['gem'], exits: { pull: { set: ['open'] } } };
  const story = loadSugarCube((await converted({ mapkit: 1, rooms: { start }, items }, 'twee')).text)();
  expect(story.text()).not.toContain('gem');
  story.click('pull');
  expect(story.links().map(({ label }) => label)).toEqual(['pull', 'take gem', 'use gem']);
});

test('Inform 7 is told when a passage has no way back', async () => {
  const rooms = { start: { exits: { north: 'b', in: 'b' } }, b: { exits: { out: 'start' } } };
  const { text } = await converted({ mapkit: 1, rooms }, 'inform7');
  expect(text).toContain(
    'North of Room-start is Room-b.\nSouth of Room-b is nowhere.\nInside from Room-start is Room-b.\n\n',
  );
});

test('a plain room is plain text and links in Twee, and a plain map has no runtime for items', async () => {
  const map = { start: { description: 'A hall.', exits: { north: 'end' } }, end: { roomtype: 'win' } };
  const [twee, inform6] = [(await converted(map, 'twee')).text, (await converted(map, 'inform6')).text];
  expect(twee).toContain('\n!start\nA hall.\n\n[[north->end]]\n\n');
  expect(twee).not.toMatch(/endTurn|<<items|whereabouts|burden/);
  expect(inform6).not.toMatch(/spot|held_speech/);
});
