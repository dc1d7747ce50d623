import { type Blueprint, endsGame, Role } from './blueprint.js';
import { START } from './site.js';

// Taking any room that is nearly the farthest keeps the number of sweeps small, however many rooms are required.
const NEARLY = 0.9;

/** Marks required rooms, each about as far as can be from the start, the win room and the others. */
export function placeRequired(plan: Blueprint, count: number): void {
  const { site, open, roles } = plan;
  const { length } = site.ways;
  const distances = new Int32Array(site.rooms).fill(site.rooms);
  const queue = new Int32Array(site.rooms);
  const measureFrom = (origin: number): void => {
    distances[origin] = 0;
    queue[0] = origin;
    for (let next = 0, found = 1; next < found; next++) {
      const room = queue[next]!;
      for (let slot = room * length; slot < (room + 1) * length; slot++) {
        const to = site.neighbours[slot]!;
        if (open[slot] === 0 || distances[to]! <= distances[room]! + 1) continue;
        distances[to] = distances[room]! + 1;
        queue[found++] = to;
      }
    }
  };
  const remoteness = (room: number): number => (endsGame(plan, room) ? 0 : distances[room]!);

  measureFrom(START);
  measureFrom(roles.indexOf(Role.win));
  let left = count;
  const mark = (room: number): void => {
    roles[room] = Role.required;
    measureFrom(room);
    left--;
  };
  while (left > 0) {
    let farthest = START;
    for (let room = 0; room < site.rooms; room++) if (remoteness(room) > remoteness(farthest)) farthest = room;
    const enough = remoteness(farthest) * NEARLY;
    mark(farthest);
    for (let room = 0; room < site.rooms && left > 0; room++) if (remoteness(room) >= enough) mark(room);
  }
}
