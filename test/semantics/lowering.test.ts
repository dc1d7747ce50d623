import { expect, test } from 'vitest';
import { pointerOf, valueAt } from '../../src/model/document.js';
import { roomsOf } from '../../src/model/world.js';
import { ALWAYS, constantValueOf, implies, lowerCondition } from '../../src/semantics/condition.js';
import { changesState, lowerEffects } from '../../src/semantics/effect.js';
import { exitRule } from '../../src/semantics/exit-rules.js';
import { mentionsOf } from '../../src/semantics/mentions.js';
import { eachWrittenName } from '../../src/semantics/written-names.js';
import { worldOf } from '../support/maps.js';
import { fullWorld } from '../support/play.js';
import { randomFullMap, withWords } from '../support/random-maps.js';

const maps = Array.from({ length: 100 }, (_, seed) => withWords(randomFullMap(seed), seed));
const lower = (condition) => lowerCondition(fullWorld({ rooms: { start: {} } }), condition, []);

test('effects apply in one order, however they are written', () => {
  const effects = lowerEffects(
    fullWorld({ rooms: { start: {} } }),
    { give: ['a'], consume: true, remove: ['b'], set: ['c'], clear: ['d'], message: 'e' },
    [],
    'f',
  );
  expect(effects.map(({ kind, item, flag, message }) => `${kind} ${item ?? flag ?? message}`)).toEqual([
    'say e',
    'clear d',
    'set c',
    'remove b',
    'remove f',
    'give a',
  ]);
});

test('the flat arrays call an exit plain exactly when its rule is', () => {
  const marks = maps.flatMap((map) => {
    const world = worldOf(map);
    return [...roomsOf(world)].flatMap(({ exits }) =>
      exits.map((exit) => {
        const { guard, branches } = exitRule(world, exit);
        const hasLogic = guard !== ALWAYS || branches.some(({ effects }) => changesState(effects));
        expect(world.exitHasLogic[exit.index]).toBe(Number(hasLogic));
        return hasLogic;
      }),
    );
  });
  expect(new Set(marks).size).toBe(2);
});

test('each mention is at its path, and renaming finds those of rooms', () => {
  let rooms = 0;
  for (const map of maps) {
    const renamed = new Set();
    eachWrittenName(map, true, ({ kind, path }) => kind === 'room' && renamed.add(pointerOf(path)));
    for (const { field, name, path } of mentionsOf(worldOf(map))) {
      expect(valueAt(map, path)).toBe(path.at(-1) === 'consume' ? true : name);
      expect(renamed.has(pointerOf(path))).toBe(field === 'visited');
      if (field === 'visited') rooms++;
    }
  }
  expect(rooms).toBeGreaterThan(20);
});

test.each([
  [{}, true],
  [{ items: [] }, true],
  [{ not: {} }, false],
  [{ any: [] }, false],
  [{ any: [{ flags: ['a'] }, {}] }, true],
  [{ flags: ['a'], not: {} }, false],
  [{ not: { flags: ['a'] } }, undefined],
])('%j has the constant value %s', (condition, value) => {
  expect(constantValueOf(lower(condition))).toBe(value);
});

test.each([
  [{ items: ['a', 'b'] }, { items: ['b'] }, true],
  [{ items: ['b'] }, { items: ['a', 'b'] }, false],
  [{ items: ['a'] }, { flags: ['a'] }, false],
  [{ flags: ['a'], not: { flags: ['b'] } }, { not: { flags: ['b'] } }, true],
  [{ not: { flags: ['a'] } }, { not: { flags: ['b'] } }, false],
])('%j implies %j: %s', (narrow, wide, expected) => {
  expect(implies(lower(narrow), lower(wide))).toBe(expected);
});
