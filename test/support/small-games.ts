// Small full maps that each turn on one number.

export const WIN = { roomtype: 'win' };
export const THINGS = ['bell', 'book', 'candle'];

/** Rooms in a row, of which the last wins after `length` moves. `step` goes on each exit that leads onward. */
export function corridor(length, step = {}, start = {}) {
  const idOf = (at) => (at === 0 ? 'start' : at === length ? 'win' : `r${at}`);
  const rooms = Array.from({ length }, (_, at) => {
    const exits = { on: { to: idOf(at + 1), ...structuredClone(step) }, ...(at > 0 && { back: idOf(at - 1) }) };
    return [idOf(at), { exits, ...(at === 0 && start) }];
  });
  return { ...Object.fromEntries(rooms), win: WIN };
}

/** Each step onward needs light, and each turn burns one measure of oil. */
export const lampGame = ({ oil, length }) => ({
  mapkit: 1,
  counters: { oil: { start: oil, max: oil } },
  eachTurn: [{ add: { oil: -1 } }, { when: { counters: { oil: { atMost: 0 } } }, set: ['dark'] }],
  rooms: corridor(length, { when: { not: { flags: ['dark'] } } }),
});

export const gateGame = ({ carryLimit, when = { items: THINGS } }) => ({
  mapkit: 1,
  carryLimit,
  rooms: { start: { items: THINGS, exits: { gate: { to: 'win', when } } }, win: WIN },
});
