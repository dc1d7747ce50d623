import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJsonText } from '../../../src/formats/json/forgiving.js';
import { locateInJson } from '../../../src/formats/json/locate.js';
import { parseStrict } from '../../../src/formats/json/strict.js';
import { readMap } from '../../../src/formats/read-map.js';
import { valueAt } from '../../../src/model/document.js';
import { parseJson } from '../../../src/model/parse-json.js';
import { documents, names, pathsOf } from '../../support/json-texts.js';
import { mapOf } from '../../support/maps.js';

const runs = { seed: 3, numRuns: 400 };
const json = JSON.stringify;

test('the forgiving parser reads what was meant', () => {
  const property = fc.property(documents, ({ document, text }) => {
    const { value, findings } = parseJsonText(text);
    expect([json(value), findings]).toEqual([json(document), []]);
  });
  fc.assert(property, runs);
});

test('every value and key is found where it is written', () => {
  const property = fc.property(documents, ({ document, text }) => {
    const places = pathsOf(document).flatMap((path) => [{ path }, { path, on: 'key' }]);
    const found = locateInJson(text, places).map(({ start, end }) => parseJsonText(text.slice(start, end)).value);
    const isKey = ({ path, on }) => on === 'key' && typeof path.at(-1) === 'string';
    expect(json(found)).toBe(
      json(places.map((place) => (isKey(place) ? place.path.at(-1) : valueAt(document, place.path)))),
    );
  });
  fc.assert(property, runs);
});

test("a place with no text gets its parent's, and never one in the ignored half of a repeated key", () => {
  const text = '{"a": {"b": 1}, "a": {"c": 2}}';
  expect(locateInJson(text, [{ path: ['a', 'b'] }, { path: ['z'] }])).toEqual([
    { start: 21, end: 29 },
    { start: 0, end: 1 },
  ]);
});

test('the fast path never passes a repeated key', () => {
  const property = fc.property(fc.array(fc.tuple(names, names), { maxLength: 6 }), (entries) => {
    const text = `{"x": [{${entries.map(([key, value]) => `${json(key)} :${json(value)}`)}}]}`;
    const repeats = entries.length - new Set(entries.map(([key]) => key)).size;
    expect(parseJsonText(text).findings).toHaveLength(repeats);
    if (repeats > 0) expect(parseStrict(text)).toBeUndefined();
  });
  fc.assert(property, runs);
});

function expectAnAnswer({ document, findings, text }) {
  if (document === undefined) expect(findings.length).toBeGreaterThan(0);
  for (const { message, help, span } of findings) {
    expect(message + help).not.toMatch(/\p{Cc}|undefined/u);
    if (span) expect(span.start >= 0 && span.start <= span.end && span.start <= text.length).toBe(true);
  }
}

test('a damaged map is read or explained, and is portable only if it is strict JSON', async () => {
  const sound = json(mapOf('start = hall! > win'), undefined, 1);
  const slip = fc.tuple(fc.nat(sound.length), fc.nat(2), fc.constantFrom('', ...'{}[]",:\'\\/#\n\t\0“x1-', '/*'));
  const property = fc.asyncProperty(fc.array(slip, { minLength: 1, maxLength: 3 }), async (slips) => {
    const text = slips.reduce((so, [at, cut, added]) => so.slice(0, at) + added + so.slice(at + cut), sound);
    const source = await readMap(text, { file: 'map.json' });
    expectAnAnswer(source);
    if (source.findings.length === 0) expect(source.document).toEqual(parseJson(text));
  });
  await fc.assert(property, { ...runs, numRuns: 2000 });
});

test('any bytes are read or explained', async () => {
  const property = fc.asyncProperty(fc.uint8Array({ maxLength: 60 }), async (bytes) => {
    expectAnAnswer(await readMap(bytes, { file: 'map.json' }));
  });
  await fc.assert(property, runs);
});
