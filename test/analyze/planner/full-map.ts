/** A full map of these rooms, with a win room `out`. */
export const fullMap = (rooms, rest = {}) => ({
  mapkit: 1,
  rooms: { ...rooms, out: { roomtype: 'win', ...rooms.out } },
  ...rest,
});

export const needing = (to, ...items) => ({ to, when: { items } });
export const flagged = (to, ...flags) => ({ to, when: { flags } });
