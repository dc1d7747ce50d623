import { expect, test } from 'vitest';
import { MapBuilder } from '../../../src/formats/shared/builder.js';
import { chosenRoom } from '../../../src/formats/shared/overrides.js';

const at = (start) => ({ start, end: start + 1 });
const builder = (names = []) => new MapBuilder({ format: 'twee', spansOf: (spans) => spans, names });

test('a repeated room name is numbered, around the names that the file uses', () => {
  const names = ['Maze', 'Maze', 'Maze 2', '__proto__'];
  const map = builder(names);
  expect(names.map((name) => map.addRoom(name, at(0)))).toEqual(['Maze', 'Maze 3', 'Maze 2', '__proto__']);
  expect(map.map.rooms['Maze 3']).toEqual({ title: 'Maze' });
  expect(Object.keys(map.finish().document.rooms)).toContain('__proto__');
});

test('exits and items that share a name are all kept, and that is said', () => {
  const map = builder();
  map.addRoom('hall', at(0));
  for (const to of ['a', 'b', 'c']) map.addExit('hall', 'north', to, at(1));
  map.addItem('hall', 'coin', at(2));
  map.addItem('hall', 'coin', at(3));
  const { document, notes } = map.finish();
  expect(document.rooms.hall).toEqual({
    exits: { north: 'a', 'north 2': 'b', 'north 3': 'c' },
    items: ['coin', 'coin 2'],
  });
  expect(document.items).toEqual({ 'coin 2': { title: 'coin' } });
  expect(notes).toHaveLength(2);
});

test('a place is found where it was written, or else where its nearest parent was', () => {
  const map = builder();
  map.addRoom('hall', at(10), at(11));
  map.addExit('hall', 'north', { to: 'attic', when: { items: ['key'] } }, at(20), at(21));
  map.mark(['rooms', 'hall', 'exits', 'north', 'when'], at(22));
  map.set('start', 'hall', at(30));
  const exit = ['rooms', 'hall', 'exits', 'north'];
  const places = [
    { path: ['rooms', 'hall'], on: 'key' },
    { path: ['rooms', 'hall', 'description'] },
    { path: exit, on: 'key' },
    { path: [...exit, 'to'] },
    { path: [...exit, 'when', 'items', 0] },
    { path: ['start'] },
    { path: [] },
  ];
  expect(map.finish().locate(places)).toEqual([10, 11, 20, 21, 22, 30, 10].map(at));
});

test('an override must name a room', () => {
  expect(chosenRoom('start', 'Hall', ['Hall'])).toBe('Hall');
  expect(() => chosenRoom('start', 'hall', ['Hall'])).toThrow('Did you mean "Hall"?');
  expect(() => chosenRoom('villain', 'Crypt', ['Hall', 'Yard'])).toThrow('Its rooms are "Hall" and "Yard".');
});
