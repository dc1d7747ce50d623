import { expect, test } from 'vitest';
import { findObstacles } from '../../src/analyze/obstacles.js';
import { worldOf } from '../support/maps.js';

/** A classic map in which `win` wins and every other room but `start` is required. */
function conflictsOf(targets: Record<string, string[]>) {
  const rooms = Object.entries({ ...targets, win: [] }).map(([id, to]) => [
    id,
    {
      description: id,
      exits: Object.fromEntries(to.map((target) => [target, target])),
      roomtype: id === 'win' ? 'win' : 'normal',
      mustvisit: id !== 'win' && id !== 'start',
    },
  ]);
  const world = worldOf(Object.fromEntries(rooms));
  const { conflicts } = findObstacles(world, world.start, world.requiredRooms);
  return conflicts.map((pair) => pair.map((room) => world.roomIds[room]));
}

test('required rooms that each lead to the next do not conflict, in whatever order they are written', () => {
  expect(conflictsOf({ c: ['win'], start: ['c', 'a', 'b'], b: ['c'], a: ['c', 'b'] })).toEqual([]);
});

test('a fork is one conflict, however many required rooms lie on each side', () => {
  const fork = { start: ['a1', 'b1'], a1: ['a2'], a2: ['a3'], a3: ['win'], b1: ['b2'], b2: ['b3'], b3: ['win'] };
  expect(conflictsOf(fork)).toEqual([['a3', 'b1']]);
});
