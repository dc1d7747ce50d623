import { DIRECTIONS, type Direction } from '../../model/directions.js';
import { type Cell, siteOn } from '../site.js';
import { openBlueprint, type Shape } from './shape.js';

const WAYS: readonly Direction[] = ['northeast', 'east', 'southeast', 'southwest', 'west', 'northwest'];
const WINDING = 0.75;

/** Each row is shifted by half a room, so a step along a row is two cells. */
function stepOf(way: Direction): Cell {
  const [x, y] = DIRECTIONS[way].step;
  return [y === 0 ? 2 * x : x, y, 0];
}

/** The centre, then ring after ring, each clockwise from its western corner. */
function* rings(): Generator<Cell> {
  yield [0, 0, 0];
  for (let radius = 1; ; radius++) {
    let x = -2 * radius;
    let y = 0;
    for (const [across, down] of WAYS.map(stepOf)) {
      for (let step = 0; step < radius; step++) {
        x += across;
        y += down;
        yield [x, y, 0];
      }
    }
  }
}

/** A honeycomb with the start at its centre. */
export const hex: Shape = {
  defaults: { rooms: 37, loops: 0.15, theme: 'cave' },
  staysClassic: true,
  plan: (settings, rng) => openBlueprint(siteOn(rings(), settings.rooms, WAYS, stepOf), settings, WINDING, rng),
};
