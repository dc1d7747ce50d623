import type { Atlas } from './atlas.js';
import { cellPen, joinedHexPen } from './cell-pen.js';
import { hexPen } from './hex-pen.js';
import type { Pen } from './pen.js';
import { squarePen } from './square-pen.js';
import { widthOf } from './width.js';

/** From the closest to the farthest. */
export const ZOOMS = ['large', 'medium', 'small', 'tiny'] as const;
export type Zoom = (typeof ZOOMS)[number];

const NAMES_SAMPLED = 200;
const SHORTEST_HALF = 4;

/** Half the width of a room that holds most of the map's names, if `columns` leaves space for three abreast. */
function halfFor({ world }: Atlas, columns: number, margin: number, gap: number): number {
  const sampled = Math.min(world.roomIds.length, NAMES_SAMPLED);
  const widths = Array.from({ length: sampled }, (_, room) => widthOf(world.room(room).title.slice(0, 40)));
  const usual = widths.sort((a, b) => a - b)[Math.floor(sampled * 0.9)] ?? 0;
  const widest = Math.floor(((columns + gap) / 3 - gap - 1) / 2);
  return Math.max(SHORTEST_HALF, Math.min((Math.min(usual, 19) + margin) >> 1, widest));
}

function hexPenFor(zoom: Zoom, columns: number): Pen {
  if (zoom === 'small') return joinedHexPen;
  return hexPen(zoom === 'medium' ? { half: 2, rise: 1 } : { half: columns < 60 ? 4 : 5, rise: 2 });
}

function squarePenFor(atlas: Atlas, zoom: Zoom, columns: number): Pen {
  if (zoom === 'small') return squarePen({ half: 1, rise: 0, gap: 1 });
  if (zoom === 'medium') return squarePen({ half: halfFor(atlas, columns, 4, 1), rise: 0, gap: 1 });
  return squarePen({ half: halfFor(atlas, columns, 2, 3), rise: 1, gap: 3 });
}

/** The pen for a window that is `columns` wide. */
export function penFor(atlas: Atlas, zoom: Zoom, columns: number): Pen {
  const { lattice } = atlas.layout;
  if (zoom === 'tiny') return cellPen(lattice);
  return lattice === 'hex' ? hexPenFor(zoom, columns) : squarePenFor(atlas, zoom, columns);
}
