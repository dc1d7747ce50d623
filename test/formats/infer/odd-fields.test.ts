import { expect, test } from 'vitest';
import { fromJson } from '../shared/support.js';

const rooms = (quay, pier, end = { ends_game: true }) => ({
  quay: { exits: { north: 'pier' }, ...quay },
  pier: { exits: { south: 'quay', north: 'ship' }, ...pier },
  ship: { description: 'You sail home.', exits: {}, ...end },
});

test.each([[['me']], [2], [{ if: 'tired' }], ['Your journey is over now.']])(
  'an ending key with the value %j is opaque',
  async (value) => {
    const odd = { ends_game: value };
    for (const data of [rooms(odd, {}), rooms({}, odd), rooms({}, {}, odd)])
      expect((await fromJson(data)).verdict).toBe('unknown');
  },
);

test.each([[false], [null], [[]], ['no']])('an ending key with the value %j ends nothing', async (value) => {
  expect((await fromJson(rooms({}, { ends_game: value }))).verdict).toBe('winnable');
});

test('a key for translating a label, and a type that repeats a field, are no obstacles', async () => {
  const quay = { exits: [{ label_key: 'go.on', to: 'pier' }] };
  const { diagnostics } = await fromJson(rooms(quay, { type: 'combat', combat: { enemy: 'crab' } }));
  const doubts = diagnostics.filter(({ rule }) => rule === 'not-modelled');
  expect(doubts).toMatchObject([{ message: expect.stringContaining('The fight') }]);
});

test('a compiled ink story is named', async () => {
  const { diagnostics } = await fromJson({ inkVersion: 21, root: [{ start: [] }] });
  expect(diagnostics).toMatchObject([{ rule: 'not-read', message: expect.stringContaining('ink story') }]);
});
