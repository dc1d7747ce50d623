import type { Direction } from '../../model/directions.js';
import { type Cell, COMPASS, facing, NONE, type Site, siteOn } from '../site.js';
import { openBlueprint, type Shape } from './shape.js';

const WAYS: readonly Direction[] = [...COMPASS, 'up', 'down'];
const UP = WAYS.indexOf('up');
const WINDING = 0.6;

/** Each floor is filled from the corner where its stairs arrive to the opposite one, where the next begin. */
function* floors(side: number, belowRoof: number): Generator<Cell> {
  const area = side * side;
  let cell: Cell = [0, 0, -1];
  for (let room = 0; room < belowRoof; room++) {
    const floor = Math.floor(room / area);
    const at = floor % 2 === 0 ? room % area : area - 1 - (room % area);
    cell = [at % side, Math.floor(at / side), floor];
    yield cell;
  }
  yield [cell[0], cell[1], cell[2] + 1];
}

function towerSite(rooms: number): Site {
  let side = 2;
  while ((side + 1) ** 3 <= rooms) side++;
  const site = siteOn(floors(side, rooms - 1), rooms, WAYS);
  // One staircase a floor: from its last room to the first of the next.
  for (let room = 0; room < rooms; room++) {
    const slot = room * WAYS.length + UP;
    const above = site.neighbours[slot];
    if (above === NONE || above === room + 1) continue;
    site.neighbours[facing(site, slot)] = NONE;
    site.neighbours[slot] = NONE;
  }
  return { ...site, summit: rooms - 1 };
}

/** Square floors, each of which must be crossed, with the win room alone at the top. */
export const tower: Shape = {
  defaults: { rooms: 37, loops: 0.3, theme: 'castle' },
  plan: (settings, rng) => openBlueprint(towerSite(settings.rooms), settings, WINDING, rng),
};
