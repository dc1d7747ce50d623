import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMap } from '../../src/formats/read-map.js';
import { jsonValueOf } from '../../src/model/document.js';
import { objects } from '../support/json-texts.js';

test.each([
  ['\\', String.raw`\n`, '\n'],
  ['\\', String.raw`\"`, '"'],
  ['caf\\', String.raw`caf\u00e9`, 'café'],
  ['a\\\\', String.raw`a\\b`, 'a\\b'],
])('after the key %j, the key "%s" is still itself', (earlier, written, key) => {
  const first = JSON.stringify(`before ${written.length} ${key.charCodeAt(0)}`);
  const kept = jsonValueOf(`{${first}: 0, ${JSON.stringify(earlier)}: 1}`);
  const read = jsonValueOf(`{${first}: 0, "${written}": 1}`);
  expect([Object.keys(kept)[1], Object.keys(read)[1]]).toEqual([earlier, key]);
});

test('an exit keeps its name after one that ends in a backslash', async () => {
  const text = String.raw`{
    "start": { "roomtype": "normal", "exits": { "caf\\": "end" } },
    "end": { "roomtype": "win", "exits": { "caf\u00e9": "start" } }
  }`;
  expect((await readMap(text)).document.end.exits).toEqual({ café: 'start' });
});

test('beside a key with a backslash, all else is read as usual', () => {
  const read = jsonValueOf(String.raw`{"\\": 1, "b": ":", "a" : ["\":", ":"], "__proto__": null, "b": 2, "7": {}}`);
  expect(JSON.stringify(read)).toBe(String.raw`{"7":{},"\\":1,"b":2,"a":["\":",":"],"__proto__":null}`);
  fc.assert(
    fc.property(objects, (object) => {
      const text = JSON.stringify({ '\\': object });
      expect(JSON.stringify(jsonValueOf(text))).toBe(text);
    }),
    { seed: 1 },
  );
});
