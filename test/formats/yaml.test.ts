import { expect, test } from 'vitest';
import { checked, faultsOf } from '../support/convert.js';

const read = (text) => checked(text, 'a.yaml');

test('names are what was typed, and each field has its own type', async () => {
  const result = await read(`mapkit: 1
start: 007
rooms:
  007:
    description: 42
    mustvisit: no
    items: [1.50, true]
    position: [1, 2]
    allow: [soft-lock]
    exits: { on: no, 1: __proto__ }
  no: { roomtype: win, description: , exits: }
  __proto__: { mustvisit: Yes, exits: { back: { to: 007, when: { items: [1.50] } } } }`);
  expect(faultsOf(result)).toEqual([]);
  expect(result.report).toMatchObject({ format: 'yaml', verdict: 'winnable', rooms: 3 });
  expect(result.world.room(0)).toMatchObject({
    id: '007',
    description: '42',
    mustvisit: false,
    items: ['1.50', 'true'],
    position: [1, 2, 0],
  });
});

const classic = `start: &plain
  description: A hall.
  roomtype: normal
  mustvisit: false
  exits:
    north: end
    north: end
    south: celar
end:
  <<: *plain
  roomtype: win
  exits: {}
`;

test.each(['\n', '\r\n', '\r'])('a classic map has merges, and faults on their lines, with %j', async (ending) => {
  expect(faultsOf(await read(classic.replaceAll('\n', ending)))).toEqual(['duplicate-key:7', 'dangling-exit:8']);
});

test('another shape is imported as JSON would be', async () => {
  const result = await read(
    '- name: Hall\n  exits:\n    north: Loft\n- name: Loft\n  exits:\n    south: Hall\n    east: Shed\n',
  );
  expect([result.report.format, faultsOf(result)]).toEqual(['yaml', ['dangling-exit:7']]);
});

const bomb = Array.from({ length: 30 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}, *a${at}]`).join('\n');

test.each([
  ['a colon in plain text', 'rooms:\n  a:\n    description: Note: dark\n', /^syntax:3/],
  ['a tab', 'rooms:\n\ta: {}', /^syntax:2/],
  ['a missing anchor', 'rooms: *a', /^syntax:1/],
  ['a second document', 'rooms: {}\n---\nb: 1', /^syntax:2/],
  ['a fault on every line', `rooms:\n${'  a: "b" c\n'.repeat(50)}`, /^syntax:2/],
  ['stray brackets', `rooms: {}\n${']\n'.repeat(50)}`, /^syntax:2/],
  ['a fault after an unknown tag', 'rooms: !x {}\na: "b" c', /^syntax:2/],
  ['an alias bomb', `rooms: &a0 x\n${bomb}`, /^limit/],
  ['an alias inside itself', 'rooms: &a [*a]', /^limit:1/],
  ['a merge inside itself', 'rooms: &a {<<: *a}', /^limit:1/],
  ['deep brackets', `rooms: ${'['.repeat(200_000)}`, /^limit:1/],
  ['deep lists', `rooms:\n${'- '.repeat(200_000)}`, /^limit:2/],
])('%s is a broken map', async (_, text, fault) => {
  const result = await read(text);
  expect(faultsOf(result)).toEqual([expect.stringMatching(fault)]);
  expect(result.source.isNotAMap).toBe(false);
});

test.each([
  'on: push\njobs:\n  test:\n    env:\n      EXIT_CODE: 1\n',
  'site_name: Docs\nnav: [a, b]\n',
  'a: 1\n---\nb: 2\n',
  'name: {{ .Values.name }}\n{{- end }}\n',
  '# nothing yet\n',
])('%j is not a map', async (text) => {
  expect((await read(text)).source).toMatchObject({ isNotAMap: true, document: undefined });
});

test.each([
  ['```yaml\nmapkit: 1\nrooms: {}\n```\n', 'Markdown code fence'],
  ['mapkit: 1\nstart:\u00a0hall\nrooms: {}\n', 'no-break space'],
])('what was pasted in with %j is named', async (text, words) => {
  expect((await read(text)).report.diagnostics[0].message).toContain(words);
});
