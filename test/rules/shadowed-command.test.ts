import { expect, test } from 'vitest';
import { findingsOf } from '../support/maps.js';

test.each([
  ['north', undefined],
  ['take the stairs', undefined],
  ['look under bed', undefined],
  ['exit', 'quit'],
  ['Look', 'look'],
  ['i', 'inventory'],
  ['undo', 'undo'],
  ['get the  lantern', 'take lamp'],
  ['rub lamp', 'use lamp'],
])('an exit named %j hides %j', async (name, command) => {
  const map = {
    mapkit: 1,
    rooms: { start: { items: ['lamp'], exits: { [name]: 'end' } }, end: { roomtype: 'win', exits: { help: 'start' } } },
    items: { lamp: { aliases: ['lantern'], verbs: ['rub'] } },
  };
  const finding = { pointer: `/rooms/start/exits/${name}`, message: expect.stringContaining(`command "${command}"`) };
  expect(await findingsOf('shadowed-command', map)).toMatchObject(command ? [finding] : []);
});

test.each([
  ['drop lamp', 'drop lamp'],
  ['put lamp on shelf', 'put lamp on shelf'],
  ['kindle the lamp', 'light lamp'],
  ['tap lamp on shelf', 'tap lamp on shelf'],
  ['look', 'look'],
  ['drop shelf', undefined],
  ['wait', undefined],
  ['score', undefined],
])('an action named %j hides %j, and uses with other verbs or nouns hide no use', async (name, command) => {
  const uses = [
    {},
    { verb: ['light', 'kindle'] },
    { verb: 'tap' },
    { verb: 'tap', on: 'shelf' },
    { verb: ['tap', 'hit'] },
  ];
  const map = {
    mapkit: 1,
    drop: true,
    actions: { [name]: [{ when: { items: ['lamp'] } }, {}] },
    rooms: { start: { items: ['lamp', 'shelf'], exits: { on: 'end' } }, end: { roomtype: 'win' } },
    items: { lamp: { uses }, shelf: { holds: 'on' } },
  };
  const finding = { pointer: `/actions/${name}`, message: expect.stringContaining(`command "${command}"`) };
  expect(await findingsOf('shadowed-command', map)).toMatchObject(command ? [finding] : []);
});
