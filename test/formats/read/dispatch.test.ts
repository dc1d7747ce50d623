import { join } from 'node:path';
import { expect, test } from 'vitest';
import { languageOf } from '../../../src/formats/detect.js';
import { readMap, readMapFile } from '../../../src/node/read-map.js';
import { folderWith } from '../../support/cli.js';
import { mapOf } from '../../support/maps.js';

const read = (document, options = {}) => readMap(JSON.stringify(document), { file: 'map.json', ...options });
const rooms = { start: { exits: { north: 'end' } }, end: { roomtype: 'win' } };

test.each([
  [undefined, 'game.PY', '{}', 'python'],
  ['yaml', 'game.py', '{}', 'yaml'],
  ['trizbort-io', 'game.trizbort', '{}', 'json'],
  [undefined, 'game.map', '# note\n\n  {"a": 1}', 'json'],
  [undefined, '<stdin>', '// note\n[]', 'json'],
  [undefined, '<stdin>', '<?xml version="1.0"?>', 'trizbort'],
  [undefined, 'story.txt', ':: Start\n[[On]]', 'twee'],
  [undefined, 'game.txt', '"""Note: a game."""\nrooms = {\n}', 'python'],
  [undefined, '<stdin>', 'def main():\n  pass', 'python'],
  [undefined, '<stdin>', '# a map\nstart:\n  description: import x', 'yaml'],
  [undefined, '<stdin>', 'hello', 'json'],
])('with --from %s, %s holding %j is %s', (from, file, text, language) => {
  expect(languageOf(from, file, text)).toBe(language);
});

test.each([
  ['classic', mapOf('start > win')],
  ['classic', mapOf('start > rooms > mapkit > win')],
  ['classic', {}],
  ['mapkit', { mapkit: 1, rooms }],
])('a %s map is known by its content', async (format, document) => {
  expect(await read(document)).toMatchObject({ format, document, findings: [] });
});

test.each([
  ['lacks', { rooms }],
  ['lacks', { start: 'a', sandbox: true, rooms: { a: {} } }],
  ['lacks', { rooms: { start: { exits: { n: { to: 'roomtype', oneWay: true } } }, roomtype: {} } }],
  ['must be a number', { mapkit: '1', rooms }],
])('a full map without its version gets one finding: %s', async (words, document) => {
  const source = await read(document);
  expect(source).toMatchObject({ format: 'mapkit', document: { ...document, mapkit: 1 } });
  expect(source.findings).toMatchObject([
    { rule: 'schema', message: expect.stringContaining(words), fix: { safe: true } },
  ]);
});

test('a later version is not guessed at', async () => {
  const { document, findings } = await read({ mapkit: 2, rooms });
  expect(document).toBeUndefined();
  expect(findings).toMatchObject([{ rule: 'schema', help: expect.stringContaining('Upgrade') }]);
});

test.each([
  [[1, 2], 'a list'],
  [7, 'a number'],
  [null, 'null'],
  ['hall', 'a piece of text'],
])('%j is no map', async (value, words) => {
  const { document, findings } = await read(value);
  expect(document).toBeUndefined();
  expect(findings).toMatchObject([{ rule: 'schema', message: expect.stringContaining(words) }]);
});

test.each([
  { name: 'x', version: '1.0.0', description: 'A game', scripts: { start: 'node .' } },
  { name: 'x', dependencies: { exit: '1.0.0' } },
  { compilerOptions: { strict: true } },
  { $schema: 'http://json-schema.org/draft-07/schema#', properties: { rooms: {} } },
  { rules: { 'dangling-exit': 'off' } },
])('%j may be skipped', async (document) => {
  expect(await read(document)).toMatchObject({ isNotAMap: true, document: undefined, findings: [{ rule: 'schema' }] });
});

test.each([
  '{}',
  '',
  '{"name": "x", "dependencies": {',
  '{"start": 5}',
  '{"hall": {"description": "A hall."}}',
  '{"hall": {"exit": "yard"}}',
  '{"rooms": 3, "dependencies": {}}',
  '{"mapkit": 9}',
  '[{"exits": 1}]',
])('%j may be a broken map, and is not skipped', async (text) => {
  expect((await readMap(text, { file: 'map.json' })).isNotAMap).toBeFalsy();
});

test('--from decides over the content', async () => {
  const draft = { hall: { description: 'A hall.', exits: { north: 'yard' } }, yard: { exits: { south: 'hall' } } };
  expect(await read(draft, { from: 'classic' })).toMatchObject({ format: 'classic', document: draft });
  expect(await read({ rooms: draft, author: 'Me' }, { from: 'mapkit' })).toMatchObject({ format: 'mapkit' });
  expect(await read(mapOf('start > win'), { from: 'trizbort-io' })).toMatchObject({ document: undefined });
});

test("an imported map keeps the JSON reader's findings, and is not asked to be portable", async () => {
  const source = await readMap(
    '[{"name": "A", "name": "Hall", "exits": {"north": 1}}, {"name": "Yard", "exits": {"south": 0}},]',
  );
  expect(source.format).toBe('json');
  expect(source.findings.map(({ rule }) => rule)).toEqual(['duplicate-key']);
});

test('a file that cannot be opened is an error of the call', async () => {
  const folder = folderWith();
  await expect(readMapFile(join(folder, 'no.json'))).rejects.toMatchObject({ status: 2, message: /no such file/ });
  await expect(readMapFile(folder)).rejects.toThrow('it is a folder');
});
