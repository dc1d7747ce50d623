import { directionCodeOf, OPPOSITE_CODES } from '../../model/directions.js';
import type { Exit, Room } from '../../model/world.js';
import { addTo } from '../../util/groups.js';

/** The exit that shares each exit's line, by index. Opposite directions pair first, and then any two that are left. */
export function pairExits(rooms: readonly Room[]): Map<number, Exit> {
  const partners = new Map<number, Exit>();
  for (const byDirection of [true, false]) {
    const waiting = new Map<string, Exit[]>();
    for (const { index, exits } of rooms) {
      for (const exit of exits) {
        if (exit.to < 0 || exit.to === index || partners.has(exit.index)) continue;
        const code = byDirection ? directionCodeOf(exit.name) : 0;
        const partner = waiting.get(`${exit.to} ${index} ${OPPOSITE_CODES[code]}`)?.pop();
        const key = `${index} ${exit.to} ${code}`;
        if (partner) partners.set(exit.index, partner).set(partner.index, exit);
        else addTo(waiting, key, exit);
      }
    }
  }
  return partners;
}
