// Large maps with a carry limit or a counter, whose verdicts are known by construction, for the tests and the benchmark.
import type { FullMap, Room } from '../../src/model/generated/map.js';
import { createRng } from '../../src/util/rng.js';
import { dungeon, type Lock } from './item-maps.js';

/** A dungeon whose keys cannot all be carried at once. A key that is kept must be in hand each time its door is used. */
export function burdenedDungeon(rooms: number, keys: number, carryLimit: number, kind: Lock, seed = 1): FullMap {
  const map = dungeon(rooms, keys, kind, seed);
  if (kind === 'kept') {
    const last = Object.values(map.rooms).find(({ exits }) => exits?.end)!;
    last.exits!.end = { to: 'end', when: { items: [`key${keys}`] } };
  }
  return { ...map, carryLimit };
}

/** A square of rooms, to be crossed by way of two far corners. Each turn burns fuel, and some rooms have a pump. */
export function desert(side: number, tank: number, pumpsApart: number, seed = 1): FullMap {
  const rng = createRng(seed);
  const idOf = (x: number, y: number): string => (x + y === 0 ? 'start' : `x${x}y${y}`);
  const rooms: Record<string, Room> = {};
  const items: NonNullable<FullMap['items']> = {};
  for (let x = 0; x < side; x++) {
    for (let y = 0; y < side; y++) {
      const steps = { west: [x - 1, y], east: [x + 1, y], north: [x, y - 1], south: [x, y + 1] } as const;
      // The lines through the pumps stay open, so that each can be reached from the next.
      const isOpen = ([name, [toX, toY]]: [string, readonly [number, number]]): boolean =>
        Math.min(toX, toY) >= 0 &&
        Math.max(toX, toY) < side &&
        ((name === 'west' || name === 'east' ? y : x) % pumpsApart === 0 || rng.float() < 0.8);
      const exits = Object.entries(steps)
        .filter(isOpen)
        .map(([name, [toX, toY]]) => [name, idOf(toX, toY)]);
      const pumps = x % pumpsApart === 0 && y % pumpsApart === 0 ? [`pump-${idOf(x, y)}`] : [];
      for (const pump of pumps) items[pump] = { scenery: true, uses: [{ assign: { fuel: tank } }] };
      rooms[idOf(x, y)] = { exits: Object.fromEntries(exits), items: pumps };
    }
  }
  const far = side - 1 - ((side - 1) % pumpsApart);
  rooms[idOf(far, 0)]!.items!.push('map');
  rooms[idOf(0, far)]!.items!.push('flag');
  return {
    mapkit: 1,
    counters: { fuel: { start: tank, max: tank } },
    eachTurn: [{ add: { fuel: -1 } }, { when: { counters: { fuel: { atMost: 0 } } }, lose: true }],
    goal: { in: idOf(far, far), when: { items: ['map', 'flag'] } },
    rooms,
    items,
  };
}
