import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AWKWARD_NAMES } from '../support/awkward-maps.js';
import { checked, converted } from '../support/convert.js';

// Python reads the JSON too, so that long numbers are compared exactly. Dumping compares types and order as well.
const COMPARE = `
import json, sys, yaml
for original, written in json.load(sys.stdin):
    wanted, got = json.dumps(json.loads(original)), json.dumps(yaml.safe_load(written.encode()))
    print("same" if wanted == got else wanted + " became " + got)
`;

const WORDS = [
  ...AWKWARD_NAMES,
  ...['y', 'N', 'Yes', 'OFF', 'Null', '1_000', '12:30', '190:20:30.15', '0o17', '0b11', '.inf', '.NaN', '=', '-', '?'],
  ...['2001-12-14', '2001-12-14 21:59:43.10 -5', '---', '...', '%a', '!a', '&a', '*a', '|', '>', 'odd box?', 'a, b'],
  ...['a ? b', 'a #b', '\ufffe', '\uffff', '\u007f', '\u009f', '\u00a0', '\u2029', '\u202e', '\udc00a', 'a\n\n b \n'],
];
const LONG_KEYS = [1021, 1022, 1023, 1024, 1025]
  .flatMap((length) => ['k'.repeat(length), '1'.repeat(length)])
  .concat(['\u0085', '\uffff', '\n', '🗝'].flatMap((unit) => [unit.repeat(200), unit.repeat(600)]));

const mapWith = (json) => `{"mapkit": 1, "sandbox": true, "rooms": {"start": {}}, "extra": ${json}}`;
const everywhere = (word) => JSON.stringify([word, [word, word], { [word]: word }, { a: { [word]: { b: [word] } } }]);

async function expectSameInPyYaml(values) {
  const pairs = [];
  for (const map of values.map(mapWith)) {
    const { text } = await converted(map, 'yaml');
    expect(JSON.stringify((await checked(text, 'map.yaml')).source.document)).toBe(JSON.stringify(JSON.parse(map)));
    pairs.push([map, text]);
  }
  const output = execFileSync('/usr/bin/python3', ['-X', 'utf8', '-c', COMPARE], { input: JSON.stringify(pairs) });
  expect(String(output).trimEnd().split('\n')).toEqual(values.map(() => 'same'));
}

test('PyYAML reads awkward words and long keys as text, wherever they stand', () =>
  expectSameInPyYaml([...WORDS, ...LONG_KEYS].map(everywhere)));

test('PyYAML reads the same numbers, in the same order', () =>
  expectSameInPyYaml([
    '[12345678901234567890, 1.50, 1e5, 1E5, 1e+21, 1e-7, -2.5e3, 1e400, -0.0, 0, -7]',
    '{"b": 1, "10": {"3": null, "1": null}, "2": [[], {}]}',
  ]));

test('PyYAML reads random data as it was', () => {
  const piece = fc.oneof(fc.constantFrom(...WORDS), fc.string({ maxLength: 4 }), fc.string({ unit: 'binary' }));
  const text = fc.array(piece, { maxLength: 3 }).map((pieces) => pieces.join(''));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      text,
      fc.constantFrom(true, false, null),
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      fc.array(tie('value')),
      fc.dictionary(text, tie('value')),
    ),
  }));
  return expectSameInPyYaml(fc.sample(value, { seed: 11, numRuns: 300 }).map((each) => JSON.stringify(each)));
});
