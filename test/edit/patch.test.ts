import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatches } from '../../src/edit/patch.js';
import { toStrictJson } from '../../src/edit/strict-json.js';
import { parseJsonText } from '../../src/formats/json/forgiving.js';
import { isObject, valueAt } from '../../src/model/document.js';
import { parseJson } from '../../src/model/parse-json.js';
import { documents, notesIn, pathsOf, values } from '../support/json-texts.js';

const set = (path, value) => ({ op: 'set', path: path.split('.'), value });
const remove = (path) => ({ op: 'remove', path: path.split('.') });
const rename = (path, to) => ({ op: 'rename', path: path.split('.'), to });

test.each([
  ['a value', '{ "a" : 1 , "b":2 }', [set('a', 'x')], '{ "a" : "x" , "b":2 }'],
  ['a key and a value below it', '{"a": {"b": 1}}', [rename('a', 'z'), set('a.b', 2)], '{"z": {"b": 2}}'],
  ['an entry on one line', '{"a": 1}', [set('b', { c: [1, 2] })], '{"a": 1, "b": {"c": [1, 2]}}'],
  ['an entry without spaces', '{"a":1}', [set('b', { c: 2 })], '{"a":1,"b":{"c":2}}'],
  ['tabs and CRLF', '{\r\n\t"a": 1\r\n}', [set('b.c', 2)], '{\r\n\t"a": 1,\r\n\t"b": {\r\n\t\t"c": 2\r\n\t}\r\n}'],
  ['after a comment', '{\n  "a": 1 // one\n}', [set('b', 2)], '{\n  "a": 1, // one\n  "b": 2\n}'],
  ['a trailing comma', '{\n  "a": 1,\n}', [set('b', 2)], '{\n  "a": 1,\n  "b": 2,\n}'],
  ["Python's style", "{'a': True}", [set('b', false), set('c', `'"`)], `{'a': True, 'b': False, 'c': '\\'"'}`],
  ['escaped accents', '{"a": "\\u00e9"}', [set('b', 'ü')], '{"a": "\\u00e9", "b": "\\u00fc"}'],
  ['an empty object, spread', '{\n  "a": {}\n}', [set('a.b', 1)], '{\n  "a": {\n    "b": 1\n  }\n}'],
  [
    'an empty object, like others',
    '{\n  "a": {},\n  "z": { "y": 1 }\n}',
    [set('a.b', 1)],
    '{\n  "a": { "b": 1 },\n  "z": { "y": 1 }\n}',
  ],
  ['the version, first', '{\n  // why\n  "a": 1\n}', [set('mapkit', 1)], '{\n  "mapkit": 1,\n  // why\n  "a": 1\n}'],
  ['the last line', '{\n  "a": 1,\n  "b": 2\n}', [remove('b')], '{\n  "a": 1\n}'],
  ['the first and last of a line', '{ "a": 1, "b": 2, "c": 3 }', [remove('a'), remove('c')], '{ "b": 2 }'],
  ['the only entry', '{"a": {\n  "b": 1\n}}', [remove('a.b')], '{"a": {}}'],
  ['a list', '{"a": [1, 2, 3]}', [remove('a.0'), set('a.3', 4)], '{"a": [2, 3, 4]}'],
  ['only the half that counts', '{"a": {"b": 1}, "a": {"b": 2}}', [set('a.b', 3)], '{"a": {"b": 1}, "a": {"b": 3}}'],
  ['a value with a comment in it', '{"a": [/* b */]}', [set('a', {})], '{"a": /* b */ {}}'],
  ['a line with a comment in it', '{\n  "a": 1,\n  "b": // c\n    2\n}', [remove('b')], '{\n  "a": 1\n  // c\n}'],
  ['what is not there', '{"a": 1}', [remove('b.c'), rename('d', 'e')], '{"a": 1}'],
])('patches %s', (_, before, patches, after) => {
  expect(applyPatches(before, patches)).toBe(after);
});

/** What patches mean, on values. */
function patched(value, patches, depth = 0) {
  const own = patches.filter(({ path }) => path.length === depth);
  const replacement = own.findLast(({ op }) => op === 'set');
  if (replacement) return replacement.value;
  if (typeof value !== 'object' || value === null) return value;
  const deeper = patches.filter(({ path }) => path.length > depth);
  const keys = new Set([...Object.keys(value), ...deeper.map(({ path }) => String(path[depth]))]);
  const entries = [...keys].flatMap((key) => {
    const below = deeper.filter(({ path }) => String(path[depth]) === key);
    const here = below.filter(({ path }) => path.length === depth + 1);
    if (here.some(({ op }) => op === 'remove')) return [];
    return [[here.findLast(({ op }) => op === 'rename')?.to ?? key, patched(valueAt(value, [key]), below, depth + 1)]];
  });
  return Array.isArray(value) ? entries.map(([, entry]) => entry) : Object.fromEntries(entries);
}

function patchesFor(document, choices) {
  const paths = pathsOf(document);
  return choices.map(([pick, op, value], index) => {
    const path = paths[pick % paths.length] ?? [];
    if (op !== 'add' && path.length > 0) return { op, path, value, to: `renamed ${index}` };
    const parent = isObject(valueAt(document, path)) ? path : [];
    return { op: 'set', path: [...parent, pick % 3 === 0 ? 'mapkit' : `added ${index}`], value };
  });
}

const sorted = (value) =>
  JSON.stringify(value, (_, entry) =>
    isObject(entry) ? ['object', Object.entries(entry).sort(([a], [b]) => (a < b ? -1 : 1))] : entry,
  );

test('patches do to the text what they mean, and keep every comment', () => {
  const choices = fc.array(fc.tuple(fc.nat(), fc.constantFrom('set', 'add', 'remove', 'rename'), values), {
    maxLength: 6,
  });
  const property = fc.property(documents, choices, ({ document, text }, chosen) => {
    const patches = patchesFor(document, chosen);
    const result = applyPatches(text, patches);
    const { value, findings } = parseJsonText(result);
    expect([findings, sorted(value)]).toEqual([[], sorted(patched(document, patches))]);
    expect(notesIn(result).sort()).toEqual(notesIn(text).sort());
  });
  fc.assert(property, { seed: 5, numRuns: 1000 });
});

test('strict JSON means the same, and keeps every comment or lists it', () => {
  const property = fc.property(documents, ({ document, text }) => {
    const strict = toStrictJson(text);
    expect(JSON.stringify(parseJson(strict.text))).toBe(JSON.stringify(document));
    expect(notesIn(strict.removedComments.join())).toEqual(notesIn(text));
    const kept = toStrictJson(text, { keepComments: true }).text;
    expect(notesIn(kept)).toEqual(notesIn(text));
    expect(JSON.stringify(parseJson(toStrictJson(kept).text))).toBe(JSON.stringify(document));
  });
  fc.assert(property, { seed: 5, numRuns: 400 });
});
