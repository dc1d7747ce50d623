// Pens that give a room a single character.
import type { Layout } from '../../layout/layout.js';
import type { Canvas } from './canvas.js';
import { type CanvasSpot, drawLinks, drawStroke, drawStubs, HEX_STEPS, type TextPen, toneOf } from './pen.js';
import type { SceneRoom } from './scene.js';

function drawCell(canvas: Canvas, [x, y]: CanvasSpot, room: SceneRoom, lattice: Layout['lattice']): void {
  const symbol = room.marks.find((mark) => mark !== 'glimpsed') ?? room.up ?? room.down;
  if (symbol) canvas.mark(x, y, symbol);
  else canvas.put(x, y, canvas.glyphs.cells[lattice][room.standing === 'visited' ? 1 : 0]!, toneOf(room));
}

/** No exits: only the shape of a large map. Every other column is blank, since a character is twice as tall as it is wide. */
export function cellPen(lattice: Layout['lattice']): TextPen {
  const across = lattice === 'hex' ? 1 : 2;
  return {
    across,
    down: 1,
    reach: [0, 0],
    draw(canvas, { rooms }) {
      for (const room of rooms) drawCell(canvas, [room.x * across, room.y], room, lattice);
    },
  };
}

/** One-character hexagons, joined by their exits. */
export const joinedHexPen: TextPen = {
  across: 2,
  down: 2,
  reach: [1, 1],
  draw(canvas, { rooms, links }) {
    drawLinks(canvas, joinedHexPen, links, ([x, y], _to, step, link) => {
      const [dx, dy] = step;
      for (let along = 1; along <= 2 * Math.abs(dx); along++) {
        drawStroke(canvas, [x + Math.sign(dx) * along, y + dy * along], step, link);
      }
      return [x + dx, y + dy];
    });
    for (const room of rooms) {
      const [x, y] = [2 * room.x, 2 * room.y];
      drawCell(canvas, [x, y], room, 'hex');
      drawStubs(canvas, room, HEX_STEPS, ([dx, dy]) => [x + Math.sign(dx), y + dy]);
    }
  },
};
