import { expect, test } from 'vitest';
import { replay } from '../../src/engine/replay.js';
import { whyStuck } from '../../src/service/why-stuck.js';
import { createBudget } from '../../src/util/budget.js';
import { worldOf } from '../support/maps.js';
import { lampGame, WIN } from '../support/small-games.js';

const go = (exit) => ({ verb: 'go', exit });

function whyAfter(map, commands) {
  const world = worldOf(map);
  return whyStuck(world, replay(world, commands).state, replay(world, commands.slice(0, -1)).state, createBudget(100));
}

test('names the least value of a counter that would do', () => {
  expect(whyAfter(lampGame({ oil: 6, length: 5 }), ['on', 'back'].map(go))).toBe('It could be if "oil" were 5, not 4.');
});

test('names the flag too, once the lamp is out', () => {
  expect(whyAfter(lampGame({ oil: 4, length: 3 }), ['on', 'back', 'on', 'back'].map(go))).toBe(
    'It could be if "oil" were 3, not 0, and the flag "dark" were not set. Exit "on" of "r2" can no longer be taken, because it needs the flag "dark" to be clear, and it stays set. That step wins the game.',
  );
});

test('says where a dropped item was left', () => {
  const rooms = {
    start: { exits: { down: 'pit' } },
    pit: { exits: { on: { to: 'win', when: { items: ['key'] } } } },
    win: WIN,
  };
  expect(
    whyAfter({ mapkit: 1, drop: true, inventory: ['key'], rooms }, [{ verb: 'drop', item: 'key' }, go('down')]),
  ).toBe(
    'It could be if you had "key", which now lies in "start". "key" can no longer be taken, because no way leads to "start" any more. Exit "on" of "pit" needs "key".',
  );
});
