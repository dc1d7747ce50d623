import fc from 'fast-check';

const EXIT_NAMES = ['north', 'south', 'east', 'west', 'up', 'down'];

/** Small classic maps. Most exits lead a little way forwards or back, which gives chains of one-way regions. */
export function classicMaps({ mostRooms = 10, dangling = false } = {}) {
  const jump = fc.constantFrom(1, 1, 1, -1, -1, 2, 2, -2, 3, 4, -4, 0);
  const room = fc.record({
    jumps: fc.array(jump, { minLength: 1, maxLength: 4 }),
    roomtype: fc.constantFrom(...Array(18).fill('normal'), 'win', 'lose'),
    mustvisit: fc.constantFrom(true, false, false),
  });
  const idOf = (index) => (index === 0 ? 'start' : `r${index}`);
  return fc.noBias(fc.array(room, { minLength: 2, maxLength: mostRooms, size: 'max' })).map((rooms) => {
    const last = rooms.length - 1;
    const targetOf = (index) => idOf(dangling ? Math.max(0, index) : Math.min(last, Math.max(0, index)));
    const entries = rooms.map(({ jumps, roomtype, mustvisit }, index) => [
      idOf(index),
      {
        description: '',
        exits: Object.fromEntries(jumps.map((distance, at) => [EXIT_NAMES[at], targetOf(index + distance)])),
        roomtype: index === last ? 'win' : roomtype,
        mustvisit: mustvisit && index !== last,
      },
    ]);
    return Object.fromEntries(entries);
  });
}
