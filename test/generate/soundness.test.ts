import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SHAPE_NAMES } from '../../src/generate/options.js';
import { bruteForce } from '../support/brute-force.js';
import { reportOf } from '../support/maps.js';
import { endsGame, exitsOf, generated, idsWhere, passagesOf, roomsOf, runs } from './support.js';

const DIRECTION_WORDS = /\b((north|south)(east|west)?|east|west|up|down)\b/gi;

describe.each(SHAPE_NAMES)('%s', (shape) => {
  test('has exactly what was asked for', () => {
    const check = ({ options, map }) => {
      const counts = {
        rooms: Object.keys(roomsOf(map)).length,
        mustvisit: idsWhere(map, (room) => room.mustvisit).length,
        lose: idsWhere(map, (room) => room.roomtype === 'lose').length,
        keys: Object.keys(map.items ?? {}).length,
      };
      for (const [name, count] of Object.entries(counts)) expect(count, name).toBe(options[name] ?? count);
      expect(idsWhere(map, (room) => room.roomtype === 'win')).toHaveLength(1);
      expect(passagesOf(map).some(({ back }) => !back)).toBe(options.oneWay !== undefined);
    };
    fc.assert(fc.property(generated(shape, 150, 30), check), runs(50));
  });

  test('can be won from every state that a player can reach', () => {
    const check = ({ map }) => {
      const { verdict, unreachable, fatal, lockedOut, unobtainable } = bruteForce(map);
      expect([verdict, ...unreachable, ...fatal, ...lockedOut, ...unobtainable]).toEqual(['winnable']);
    };
    fc.assert(fc.property(generated(shape, 24, 3), check), runs(40));
  });

  test('has no finding, but for the one-way exits that a classic map cannot mark', async () => {
    const check = async ({ options, map }) => {
      const rules = options.oneWay && !map.mapkit ? { 'one-way-exit': 'off' } : {};
      const { verdict, diagnostics } = await reportOf(map, { verbose: true, rules });
      expect([verdict, ...diagnostics]).toEqual(['winnable']);
    };
    await fc.assert(fc.asyncProperty(generated(shape, 70), check), runs(20));
  });

  test('describes every exit once, and no other direction', () => {
    const check = ({ map }) => {
      const untrue = idsWhere(map, (room) => {
        const named = room.description.match(DIRECTION_WORDS) ?? [];
        return (
          named.sort().join() !==
          Object.keys(room.exits ?? {})
            .sort()
            .join()
        );
      });
      expect(untrue).toEqual([]);
    };
    fc.assert(fc.property(generated(shape, 120), check), runs(30));
  });

  test('warns of each one-way exit, and marks it where the form can', () => {
    const check = ({ map }) => {
      const untrue = passagesOf(map).filter(({ from, name, back, oneWay = false }) => {
        const warning = /You can go (.*), but not back/.exec(roomsOf(map)[from].description)?.[1] ?? '';
        return warning.split(/\W+/).includes(name) === Boolean(back) || oneWay !== Boolean(map.mapkit && !back);
      });
      expect(untrue).toEqual([]);
      expect(idsWhere(map, (room) => endsGame(room) && exitsOf(room).length > 0)).toEqual([]);
    };
    fc.assert(fc.property(generated(shape, 80), check), runs(20));
  });
});
