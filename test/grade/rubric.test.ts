import { join } from 'node:path';
import { expect, test } from 'vitest';
import schema from '../../schema/rubric.schema.json' with { type: 'json' };
import { wordsFor } from '../../src/grade/command.js';
import { CHECK_TITLES } from '../../src/grade/examiners.js';
import { readRubric } from '../../src/grade/rubric.js';
import { TEMPLATES, templateText } from '../../src/grade/templates.js';
import { folderWith } from '../support/cli.js';

const SOUND = { version: 1, file: 'game.py', command: 'python3 {file}', checks: [{ check: 'file-exists', points: 5 }] };
const read = (content) => readRubric(join(folderWith({ 'r.json': content }), 'r.json'));

test.each(Object.entries(TEMPLATES))('the template %s reads back', async (_, template) => {
  expect(await read(templateText(template))).toMatchObject(template);
});

test('the schema lists every check', () => {
  expect(schema.definitions.rubricCheck.properties.check.enum).toEqual([...CHECK_TITLES.keys()]);
});

test('a rubric may have comments, and be saved by Windows', async () => {
  const text = `\ufeff// Week 3\n${templateText(SOUND).replace('5 }', '5 },')}`.replaceAll('\n', '\r\n');
  expect(await read(Buffer.from(text, 'utf16le'))).toMatchObject(SOUND);
});

test.each([
  [{ version: 2 }, ':2:14 This mapkit reads only version 1'],
  [{ file: '../game.py' }, `:3:11 "file" must name a file in a student's folder`],
  [{ command: 'python3 main.py' }, ':4:14 "command" runs "main.py", but "file" is "game.py".'],
  [{ command: 'python3' }, '"command" names no program'],
  [{ command: 'python3 {flie}' }, 'but not {flie}.'],
  [{ command: 'make && ./game' }, '"command" is not run by a shell'],
  [{ timout: 3 }, ':5:3 There is no field "timout". Did you mean "timeout"?'],
  [{ checks: [] }, '"checks" must not be empty.'],
  [
    { checks: [{ check: 'file-exist', points: 5 }] },
    ':6:16 There is no check "file-exist". Did you mean "file-exists"?',
  ],
  [{ checks: [{ check: 'file-exists', points: '5' }] }, ':6:41 "points" must be a number.'],
  [{ checks: [{ check: 'file-exists', points: -1 }] }, '"points" must be 0 or more.'],
  [{ checks: [SOUND.checks[0], SOUND.checks[0]] }, ':7:16 "file-exists" is listed twice.'],
  [{ checks: [{ check: 'map-dictionary', points: 5 }] }, 'needs the rubric to have a "dictionary".'],
  [{ dictionary: { Hall: {} } }, 'No check reads "dictionary".'],
  [{ maps: ['a.json'] }, `is for the checks of an engine's play`],
  [{ playMapAlone: true }, 'needs the rubric to have a "mapFile".'],
])('%j is refused', async (change, message) => {
  await expect(read(templateText({ ...SOUND, ...change }))).rejects.toThrow(message);
});

test.each([
  ['python3 {file}', 'my game; $x.py', ['python3', 'my game; $x.py']],
  ['python3 {file}', '-c.py', ['python3', './-c.py']],
  ['python3 game.py {map}', 'Game.py', ['python3', 'Game.py', '{map}']],
  ['{file}', 'game.py', ['./game.py']],
])('%s runs %s', (command, file, words) => expect(wordsFor({ ...SOUND, command }, file)).toEqual(words));
