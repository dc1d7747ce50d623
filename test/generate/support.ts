// What the tests know about a generated map, worked out from the document alone.
import fc from 'fast-check';
import { generate } from '../../src/generate/generate.js';
import { THEME_NAMES } from '../../src/generate/options.js';
import { UserError } from '../../src/util/user-error.js';

export const roomsOf = (map) => map.rooms ?? map;

/** A room's exits as `{ name, to, when, oneWay }`. */
export const exitsOf = (room) =>
  Object.entries(room.exits ?? {}).map(([name, exit]) =>
    typeof exit === 'string' ? { name, to: exit } : { name, ...exit },
  );

export const endsGame = (room) => room.roomtype === 'win' || room.roomtype === 'lose';

export const idsWhere = (map, passes) => Object.keys(roomsOf(map)).filter((id) => passes(roomsOf(map)[id]));

/** Each passage between two rooms that do not end the game, once for each direction that it can be taken in. */
export function passagesOf(map) {
  const rooms = roomsOf(map);
  return Object.entries(rooms).flatMap(([from, room]) =>
    exitsOf(room)
      .filter(({ to }) => !endsGame(rooms[to]))
      .map((exit) => ({ ...exit, from, back: exitsOf(rooms[exit.to]).find(({ to }) => to === from) })),
  );
}

/** The number of moves to each room that can be reached, by exits that pass the test. */
export function distancesFrom(map, origin, passes = () => true) {
  const distances = new Map([[origin, 0]]);
  for (const [id, distance] of distances) {
    for (const exit of exitsOf(roomsOf(map)[id])) {
      if (!distances.has(exit.to) && passes(exit)) distances.set(exit.to, distance + 1);
    }
  }
  return distances;
}

/** Options and their map, for any options that are not refused. */
export function generated(shape, mostRooms, mostCount = 6) {
  const perhaps = (value) => fc.option(value, { nil: undefined, freq: 2 });
  return fc
    .record({
      shape: fc.constant(shape),
      seed: fc.nat(),
      rooms: fc.integer({ min: 1, max: mostRooms }),
      mustvisit: perhaps(fc.nat(mostCount)),
      lose: perhaps(fc.nat(mostCount)),
      keys: shape === 'dungeon' ? perhaps(fc.nat(mostCount)) : fc.constant(undefined),
      loops: perhaps(fc.constantFrom(0, 0.05, 0.5, 1)),
      oneWay: perhaps(fc.constantFrom(0.1, 0.5, 1)),
      theme: fc.constantFrom(...THEME_NAMES),
      to: perhaps(fc.constant('mapkit')),
    })
    .map((options) => {
      try {
        return { options, map: generate(options) };
      } catch (error) {
        if (error instanceof UserError) return undefined;
        throw error;
      }
    })
    .filter((result) => result !== undefined);
}

export const runs = (numRuns) => ({ seed: 1, numRuns });
