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
