import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import schema from '../../../schema/map.schema.json' with { type: 'json' };
import { thingsOf } from '../../../src/edit/named-things.js';
import { locateInJson } from '../../../src/formats/json/locate.js';
import { completeJson } from '../../../src/lsp/language/json/complete.js';
import { eachWrittenName } from '../../../src/semantics/written-names.js';
import { accepted, cursorIn, labelsOf, languageOfJson, offeredIn } from './support.js';

const around = (room: string) => `{
  "mapkit": 1, // the form
  "counters": { "oil": { "max": 9 } },
  "rooms": {
    "hall": {
      ${room}
    },
    "café \\"Roma\\"": { "items": ["brass key"], "onEnter": [{ "set": ["fed"] }], },
    "great hall": {}
  },
  "items": { "chest": { "holds": "in" } },
  "puzzles": { "sphinx": { "kind": "riddle" } }
}`;
const ROOMS = ['hall', 'café "Roma"', 'great hall'];
const ITEMS = ['chest', 'brass key'];

describe('what is offered', () => {
  test.each([
    ['"exits": { "north": "‸" }', ROOMS],
    ['"exits": { "north": ‸ }', ROOMS],
    ['"exits": { "north": "gr‸', ROOMS],
    ['"exits": { "north": [{ "to": "‸, "when": {} }] }', ROOMS],
    ['"description": "No comma"\n      "exits": { "up": "‸" }', ROOMS],
    ['"exits":\n        "up": "‸"\n      }', ROOMS],
    ['"hazard": { "unless": { "not": { "any": [{ "visited": ["‸"] }] } } }', ROOMS],
    ['"hazard": { "unless": { "lying": { "brass key": "‸" } } }', [...ROOMS, 'chest']],
    ['"hazard": { "unless": { "lying": { "‸" } } }', ITEMS],
    ['"items": ["ne‸w"]', ITEMS],
    ['"items": ["chest", ‸]', ['brass key']],
    ['"onEnter": [{ "clear": [‸', ['fed']],
    ['"onEnter": [{ "add": { ‸ } }]', ['oil']],
    ['"exits": { "up": { "puzzle": "‸" } }', ['sphinx']],
    ['"description": "You have {‸"', ['oil']],
    ['"description": "You have {oil} and ‸"', []],
    ['"roomtype": "‸"', ['normal', 'win', 'lose']],
    ['"mustvisit": t‸', ['true', 'false']],
    ['"hazard": { "message": "Ow", ‸ }', ['unless']],
    ['"exits": { "north": "hall"‸ }', []],
    ['// "exits": { "north": "‸', []],
    ['/* ‸ */', []],
    ['"mine": { "exits": { "north": "‸" } }', []],
  ])('%s', (room, labels) => expect(offeredIn(around(room))).toEqual(labels));

  test('the fields that an object lacks, with their descriptions', () => {
    const offered = completeJson(...cursorIn(around('"title": "Hall",\n      ‸\n      "exits": {}')));
    const { title: _, exits: __, ...others } = schema.definitions.room.properties;
    expect(labelsOf(offered)).toEqual(Object.keys(others));
    expect(offered.every(({ description }) => description)).toBe(true);
  });

  test("a puzzle's fields follow its kind", () => {
    const fields = (kind) => offeredIn(`{ "mapkit": 1, "puzzles": { "p": { ‸ ${kind} } } }`);
    expect(fields('')).toEqual(['kind']);
    expect(fields('"kind": "hangman"')).toContain('phrases');
    expect(fields('"kind": "hangman"')).not.toContain('ask');
  });

  test('directions that the room lacks, spelt as its others are', () => {
    expect(offeredIn(around('"exits": { "N": "hall", "‸" }')).slice(0, 3)).toEqual(['NE', 'E', 'SE']);
  });

  test('as a new room, those that exits lead to', () => {
    expect(offeredIn('{ "start": { "exits": { "up": "loft", "in": "start" } }, "‸" }')).toEqual(['$schema', 'loft']);
  });

  test('a new file may become either form', () => {
    expect(offeredIn('‸')).toEqual(['full map', 'classic map']);
    expect(offeredIn('{ "‸')).toEqual(['mapkit', 'start']);
    expect(offeredIn('{ "mapkit": ‸ }')).toEqual(['1']);
    expect(offeredIn('{ "start": { "description": "", ‸ } }')).toEqual(['exits', 'roomtype', 'mustvisit']);
  });

  test.each([
    '{ "name": "tool", ‸ }',
    '{ "scripts": { "start": "‸" } }',
    '{ "start": { "x": 1, ‸ } }',
    '{ "$schema": "other.json", ‸ }',
    '{ "mapkit": 2, ‸ }',
    '[{ ‸ }]',
    '{ "mapkit": 1 } ‸',
    `{ "mapkit": 1, "goal": { "when": ${'{ "not": '.repeat(20_000)}‸`,
  ])('nothing in other JSON (%#)', (text) => expect(offeredIn(text)).toEqual([]));
});

describe('accepting', () => {
  test.each([
    ['"exits": { "up": "‸" }', 'café "Roma"', '"exits": { "up": "café \\"Roma\\"" }'],
    ['"exits": { "up": "gr‸and hall" }', 'great hall', '"exits": { "up": "great hall" }'],
    ['"exits": { "up": "great ‸ }', 'great hall', '"exits": { "up": "great hall" }'],
    ['"exits": { "up": "‸, "in": "hall" }', 'hall', '"exits": { "up": "hall", "in": "hall" }'],
    ['"exits": { "up": ‸ "in": "hall" }', 'hall', '"exits": { "up": "hall", "in": "hall" }'],
    ['"exits": { "up": ha‸ }', 'hall', '"exits": { "up": "hall" }'],
    ["'exits': { 'up': '‸' }", 'café "Roma"', `'exits': { 'up': 'café "Roma"' }`],
    ['"exits": { "no‸": "hall" }', 'north', '"exits": { "north": "hall" }'],
    ['"exits": { "no‸: "hall" }', 'north', '"exits": { "north": "hall" }'],
    ['"exits": { "no‸" "hall" }', 'north', '"exits": { "north": "hall" }'],
    ['"ex‸"', 'exits', '"exits": {}'],
    ['"ex‸', 'exits', '"exits": {}'],
    ['"ti‸"', 'title', '"title": ""'],
    ['"ti‸"\n      "exits": {}', 'title', '"title": "",\n      "exits": {}'],
    ['"exits": {} // none\n      ‸', 'hazard', '"exits": {}, // none\n      "hazard": { "unless": {} }'],
    ['"exits": {}‸', 'title', '"exits": {},"title": ""'],
    ['"items": ‸', 'brass key', '"items": ["brass key"]'],
    ['"items": "‸"', 'brass key', '"items": ["brass key"]'],
    ['"items": ["chest" ‸]', 'brass key', '"items": ["chest", "brass key"]'],
    ['"mustvisit": "‸"', 'true', '"mustvisit": true'],
    ['"title": "{o‸ left"', 'oil', '"title": "{oil} left"'],
    ['"title": "{‸x} left"', 'oil', '"title": "{oil} left"'],
  ])('%s', (room, label, result) => {
    const [text, cursor] = cursorIn(around(room));
    expect(accepted(text, completeJson(text, cursor), label)).toBe(around(result));
  });

  test('a classic room comes with its four fields', () => {
    const [text, cursor] = cursorIn('{ "‸" }');
    const room = { description: '', exits: {}, roomtype: 'normal', mustvisit: false };
    expect(JSON.parse(accepted(text, completeJson(text, cursor), 'start'))).toEqual({ start: room });
  });
});

describe.each(readdirSync('maps').filter((file) => file.endsWith('.json')))('%s', (file) => {
  const text = readFileSync(`maps/${file}`, 'utf8');
  const document = JSON.parse(text);
  const isFull = 'mapkit' in document;
  const known = { ...thingsOf(document), room: new Set(Object.keys(isFull ? document.rooms : document)) };
  known.room.delete('$schema');
  const uses = [];
  eachWrittenName(document, isFull, ({ kind, name, path, as }) => {
    if (as === 'value' && kind !== 'place') uses.push({ kind, name, path: [...path] });
  });
  const spans = locateInJson(text, uses);
  const anyUse = fc.nat(uses.length - 1).map((at) => ({ ...uses[at], ...spans[at] }));
  const runs = { seed: 7, numRuns: Number(process.env.MAPKIT_RUNS ?? (text.length > 20_000 ? 3 : 30)) };

  test('with the rest of its line cut off, a name is offered only what may stand there', () => {
    fc.assert(
      fc.property(anyUse, fc.nat(), fc.boolean(), ({ kind, name, path, start, end }, share, cutsFile) => {
        const cursor = start + (share % (end - start));
        const cut = text.slice(0, cursor) + (cutsFile ? '' : text.slice(text.indexOf('\n', cursor)));
        const offered = labelsOf(completeJson(cut, cursor));
        expect(offered.filter((label) => !known[kind].has(label))).toEqual([]);
        if (kind === 'room' && !cutsFile && typeof path.at(-1) === 'string') expect(offered).toEqual([...known.room]);
        if (kind === 'room' && !cutsFile) expect(offered).toContain(name);
      }),
      runs,
    );
  });

  test('accepting a half-typed room gives the map back', () => {
    const anyRoom = anyUse.filter(({ kind }) => kind === 'room');
    fc.assert(
      fc.property(anyRoom, fc.nat(), fc.boolean(), ({ name, start, end }, share, isClosed) => {
        const cursor = start + (share % (end - start));
        const cut = text.slice(0, cursor) + text.slice(isClosed && cursor > start ? end - 1 : end);
        expect(accepted(cut, completeJson(cut, cursor), name)).toBe(text);
      }),
      runs,
    );
  });

  test('cut anywhere, it gives answers that lie in the text', () => {
    fc.assert(
      fc.property(fc.nat(text.length), fc.nat(300), fc.nat(40), (cursor, length, shift) => {
        const cut = text.slice(0, cursor) + text.slice(cursor + length);
        for (const { splice } of completeJson(cut, cursor))
          expect(splice.start <= cursor && cursor <= splice.end).toBe(true);
        const language = languageOfJson(cut);
        language?.summaryAt?.(cursor + shift);
        const subject = language?.subjectAt(cursor + shift);
        for (const { start, end } of subject?.mentions ?? []) expect(cut.slice(start, end)).toBe(subject!.name);
        const check = ({ span, nameSpan, children = [] }) => {
          expect(span.start <= nameSpan.start && nameSpan.end <= span.end).toBe(true);
          children.forEach(check);
        };
        language?.outline().forEach(check);
      }),
      runs,
    );
  });
});
