import { describe, expect, test } from 'vitest';
import schema from '../../../schema/map.schema.json' with { type: 'json' };
import { spliceAll } from '../../../src/edit/splice.js';
import { CLASSIC_STARTER } from '../../../src/edit/starter.js';
import { readMap } from '../../../src/formats/read-map.js';
import { tokenize } from '../../../src/lsp/language/json/tokens.js';
import { buildTree } from '../../../src/lsp/language/json/tree.js';
import { WrittenMap } from '../../../src/lsp/language/json/written-map.js';
import { locatedLanguage } from '../../../src/lsp/language/located.js';
import { mapkit } from '../../support/cli.js';
import { languageOfJson } from './support.js';

const MAP = `{
  "mapkit": 1,
  "counters": { "oil": { "max": 9, "start": 3 } },
  "rooms": {
    // Where it begins.
    "start": {
      "description": "Oil: {oil} of {oil}. {none}",
      "items": ["lamp", "peg"],
      "exits": {
        "down": { "to": "cellar", "when": { "items": ["lamp"], "flags": ["lamp"] }, "puzzle": "sphinx" },
        "rub": { "set": ["lamp"], "add": { "oil": -1 } },
      }
    },
    "cellar": {
      "exits": { "up": "start", "out": [{ "to": "cellar", "when": { "lying": { "lamp": "peg" } } }] },
      "onEnter": [{ "when": { "counters": { "oil": { "atMost": 0 } } }, "clear": ["lamp"] }]
    }
  },
  "items": { "peg": { "holds": "on" } },
  "puzzles": { "sphinx": { "kind": "riddle", "ask": "Who?", "answers": ["me"] } }
}`;

const offsetOf = (text, needle) => text.indexOf(needle.replace('‸', '')) + needle.indexOf('‸');
const subjectAt = (needle, text = MAP) => languageOfJson(text).subjectAt(offsetOf(text, needle));
const lineAt = (text, offset) => text.slice(0, offset).split('\n').length;
const placesOf = (needle, text = MAP) =>
  subjectAt(needle, text)?.mentions.map(({ role, start }) => `${role} ${lineAt(text, start)}`);
const renaming = (needle, to, text = MAP) => languageOfJson(text).rename(subjectAt(needle, text)!, to);

describe('mentions', () => {
  test.each([
    ['"to": "ce‸llar"', ['read 10', 'definition 14', 'read 15']],
    ['"items": ["‸lamp"]', ['definition 8', 'read 10', 'read 15']],
    ['"flags": ["lamp‸"]', ['read 10', 'definition 11', 'write 16']],
    ['{o‸il}', ['definition 3', 'read 7', 'read 7', 'write 11', 'read 16']],
    ['"lamp": "p‸eg"', ['write 8', 'read 15', 'definition 19']],
    ['"sph‸inx": {', ['read 10', 'definition 20']],
    ['{no‸ne}', undefined],
    ['"do‸wn"', undefined],
  ])('%s', (needle, places) => expect(placesOf(needle)).toEqual(places));

  test.each([
    ['an open string', '{none}",', '{none},'],
    ['a missing comma', '"peg"],', '"peg"]'],
    ['a missing bracket', '"peg"],', '"peg",'],
    ['a missing brace', '      }\n    },', '\n    },'],
    ['a brace too many', '"oil": -1 } },', '"oil": -1 } } },'],
    ['a missing opener', '"start": {', '"start":'],
  ])('are found past %s', (_, sound, broken) => {
    expect(placesOf('"to": "ce‸llar"', MAP.replace(sound, broken))).toEqual(placesOf('"to": "ce‸llar"'));
  });

  test('a room may have the name of a field, or of a property of objects', () => {
    const text = '{ "exits": { "exits": { "in": "__proto__" } },\n"__proto__": { "exits": { "exits": "exits" } } }';
    expect(placesOf('"in": "__‸proto__"', text)).toEqual(['read 1', 'definition 2']);
    expect(placesOf('"exits": "ex‸its"', text)).toEqual(['definition 1', 'read 2']);
  });

  test('are found in YAML', async () => {
    const text = 'Hall:\n  north: Attic\nAttic:\n  south: Hall\n';
    const language = locatedLanguage(await readMap(text, { file: 'house.yaml' }));
    const { mentions } = language.subjectAt(offsetOf(text, 'north: At‸tic'))!;
    expect(mentions.map(({ role, start }) => `${role} ${lineAt(text, start)}`)).toEqual(['read 2', 'definition 3']);
    expect(language.outline().map(({ name }) => name)).toEqual(['Hall', 'Attic']);
  });
});

test('each string of the schema is a name, a text or listed here', () => {
  const map = new WrittenMap('{}', buildTree('{}', tokenize('{}'))!, true);
  const nameless = new Set();
  const search = (part, path, seen) => {
    if (part.$ref) {
      const name = part.$ref.split('/').at(-1);
      if (!seen.includes(name)) search(schema.definitions[name], path, [...seen, name]);
      return;
    }
    for (const branch of [part.then, part.else]) if (branch) search(branch, path, seen);
    for (const [key, field] of Object.entries(part.properties ?? {})) search(field, [...path, key], seen);
    if (part.items) search(part.items, [...path, 0], seen);
    if (part.additionalProperties) search(part.additionalProperties, [...path, '*'], seen);
    if (part.type === 'string' && !map.kindAt(path, 'value') && !map.kindAt(path, 'placeholder'))
      nameless.add(path.findLast((step) => step !== 0));
  };
  search(schema.definitions.fullMap, [], []);
  expect([...nameless].sort().join(' ')).toBe('$schema aliases allow answers bank phrases verb verbs why');
});

describe('a summary', () => {
  const summaryAt = (needle) => {
    const { title, text, lists = [] } = languageOfJson(MAP).summaryAt?.(offsetOf(MAP, needle)) ?? {};
    return { title, text, ...Object.fromEntries([...lists].filter(([, lines]) => lines.length > 0)) };
  };

  test('of a room', () => {
    expect(summaryAt('"up": "st‸art"')).toEqual({
      title: 'Room "start" (the start)',
      text: 'Oil: {oil} of {oil}. {none}',
      Exits: ['down → cellar, needs lamp and lamp, puzzle "sphinx"', 'rub'],
      'Reached by': ['room "cellar", exit "up"'],
    });
  });

  test('of an item', () => {
    expect(summaryAt('"items": ["‸lamp"]')).toEqual({
      title: 'Item "lamp"',
      'Starts in': ['room "start"'],
      'Needed by': ['room "start", exit "down"'],
      'Tested by': ['room "cellar", exit "out"'],
    });
  });

  test('of a flag', () => {
    expect(summaryAt('"set": ["‸lamp"]')).toEqual({
      title: 'Flag "lamp"',
      'Tested by': ['room "start", exit "down"'],
      'Set by': ['room "start", exit "rub"'],
      'Cleared by': ['room "cellar", onEnter event 1'],
    });
  });

  test('of a counter', () => {
    expect(summaryAt('{o‸il}')).toEqual({
      title: 'Counter "oil" (0 to 9, starting at 3)',
      'Shown by': ['room "start"'],
      'Changed by': ['room "start", exit "rub"'],
      'Tested by': ['room "cellar", onEnter event 1'],
    });
  });

  test('of a field', () => {
    expect(summaryAt('"wh‸en"')).toEqual({ title: 'Field "when"', text: schema.definitions.condition.description });
  });
});

describe('renaming', () => {
  test.each([
    ['"up": "st‸art"', 'the "front" hall', MAP],
    ['"set": ["‸lamp"]', 'lit 🔥', MAP.replaceAll('\n', '\r\n')],
    ['{o‸il}', 'fuel', MAP],
    ['"p‸eg": {', 'hook', MAP.replace('"lying"', '"lyng"')],
    ['"st‸udy"', 'den', CLASSIC_STARTER],
  ])('%s gives what the command gives', async (needle, to, text) => {
    const { kind, name } = subjectAt(needle, text)!;
    const { splices } = await renaming(needle, to, text);
    expect(spliceAll(text, splices)).toBe(mapkit(['rename', '-', `--${kind}`, name, to], { input: text }).stdout);
    for (const { start, end } of splices) expect(text.slice(start, end)).not.toContain('\n');
  });

  test('says that the start is now named', async () => {
    expect((await renaming('"up": "st‸art"', 'hall')).notes).toEqual([expect.stringContaining('Added "start"')]);
  });

  test('a puzzle', async () => {
    const { splices } = await renaming('"sph‸inx"', 'gate');
    expect(spliceAll(MAP, splices)).toBe(MAP.replaceAll('sphinx', 'gate'));
  });

  test.each([
    ['"to": "ce‸llar"', 'start', MAP, 'already has a room'],
    ['"to": "ce‸llar"', 'vault', MAP.replace('"peg"],', '"peg"]'), 'map.json:'],
    ['"sph‸inx": {', 'gate', MAP.replace('"puzzle"', '"puzle"'), 'misspelt'],
    ['"st‸art"', 'hall', '{ "start": { "exits": {}, "roomtype": "win" } }', 'A classic map begins'],
  ])('is refused (%#)', (needle, to, text, reason) => expect(renaming(needle, to, text)).rejects.toThrow(reason));
});
