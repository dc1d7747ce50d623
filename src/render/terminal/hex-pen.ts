// Rooms as thin hexagons, with a thick corridor at each corner that has an exit:
//  ___     ___
// ╱ @ ╲▄▄▄╱ • ╲
// ╲___╱   ╲___╱
//     ▚___▞
//     ╱ ? ╲
//     ╲___╱
import type { Canvas } from './canvas.js';
import { byStep } from './glyphs.js';
import {
  type CanvasSpot,
  drawLinks,
  drawMark,
  drawMarks,
  drawStroke,
  drawStubs,
  HEX_STEPS,
  type TextPen,
  toneOf,
} from './pen.js';
import type { CellStep } from './route.js';
import type { SceneLink, SceneRoom } from './scene.js';
import { clip, shorten, widthOf } from './width.js';

/** A hexagon reaches `half` columns from its middle, and each slanting side is `rise` rows. Its middle row is the last of its upper half. */
interface Shape {
  readonly half: number;
  readonly rise: 1 | 2;
}

/** How far from the middle a slanting exit is drawn. */
const cornerOf = ({ half, rise }: Shape): number => half - rise + 1;

function gapAt(shape: Shape, [x, y]: CanvasSpot, [dx, dy]: CellStep): CanvasSpot {
  return [x + dx * cornerOf(shape), y + dy * shape.rise + (dy > 0 ? 1 : 0)];
}

function drawLevel(canvas: Canvas, from: number, to: number, y: number, link: SceneLink): void {
  for (let x = Math.min(from, to); x <= Math.max(from, to); x++) {
    if (link.named) canvas.put(x, y, '.', 'plain', 'named');
    else canvas.put(x, y, canvas.glyphs.corridors.level, 'plain');
  }
}

function drawAcross(canvas: Canvas, left: number, y: number, strokes: string): void {
  for (const [offset, stroke] of [...strokes].entries()) canvas.put(left + offset, y, stroke, 'plain');
}

/** One row of a slanting corridor. In ASCII it is doubled, away from the roof of the lower room. */
function drawSlant(canvas: Canvas, [x, y]: CanvasSpot, step: CellStep, link: SceneLink): void {
  const { rising, falling } = canvas.glyphs.corridors;
  if (link.named) drawStroke(canvas, [x, y], step, link);
  else if (step[0] * step[1] < 0) drawAcross(canvas, x, y, rising);
  else drawAcross(canvas, x + 1 - falling.length, y, falling);
}

/** From the middle of a cell to the gap. A room drawn there afterwards covers its part of the line. */
function drawArm(canvas: Canvas, shape: Shape, middle: CanvasSpot, step: CellStep, link: SceneLink): void {
  const [x, y] = gapAt(shape, middle, step);
  const [dx, dy] = step;
  const slant = dy === 0 ? 0 : shape.rise + 1;
  for (let back = 0; back < slant; back++) drawSlant(canvas, [x - dx * back, y - dy * back], step, link);
  drawLevel(canvas, middle[0], x - dx * slant, middle[1], link);
}

function drawOutline(canvas: Canvas, { half, rise }: Shape, [x, y]: CanvasSpot, room: SceneRoom): void {
  const tone = toneOf(room);
  const [rising, falling] = [byStep(canvas.glyphs.strokes, 1, -1), byStep(canvas.glyphs.strokes, 1, 1)];
  canvas.write(x - half + rise, y - rise, '_'.repeat(2 * (half - rise) + 1), tone);
  for (let inset = 0; inset < rise; inset++) {
    const inside = 2 * (half - inset) - 1;
    canvas.write(x - half + inset, y - inset, rising + ' '.repeat(inside) + falling, tone);
    canvas.write(
      x - half + inset,
      y + 1 + inset,
      falling + (inset === rise - 1 ? '_' : ' ').repeat(inside) + rising,
      tone,
    );
  }
}

/** A name on one line if it fits, else broken after a word. */
function linesOf(name: string, width: number, ellipsis: string): string[] {
  if (widthOf(name) <= width) return [name];
  const head = /^.+[ _-]/.exec(clip(name, width + 1))?.[0] ?? clip(name, width);
  return [clip(head.trimEnd(), width), shorten(name.slice(head.length), width, ellipsis)];
}

function drawInside(canvas: Canvas, { half, rise }: Shape, [x, y]: CanvasSpot, room: SceneRoom): void {
  const top = y - rise + 1;
  if (rise === 1 || room.marks.length < 2) drawMark(canvas, x, top, room);
  else drawMarks(canvas, x - 1, top, room.marks.slice(0, 3));
  if (room.down) canvas.mark(x - half + rise, top, room.down);
  if (room.up) canvas.mark(x + half - rise, top, room.up);
  if (rise === 1) return;
  for (const [offset, line] of linesOf(room.name, 2 * half - 1, canvas.glyphs.ellipsis).entries()) {
    canvas.write(x - (widthOf(line) >> 1), y + offset, line, toneOf(room));
  }
}

export function hexPen(shape: Shape): TextPen {
  const [across, down] = [2 * cornerOf(shape), 2 * shape.rise + 1];
  const pen: TextPen = {
    across,
    down,
    reach: [shape.half + 1, shape.rise + 1],
    draw(canvas, { rooms, links }) {
      drawLinks(canvas, pen, links, (from, to, step, link) => {
        drawArm(canvas, shape, from, step, link);
        drawArm(canvas, shape, to, [-step[0], -step[1]], link);
        return gapAt(shape, from, step);
      });
      for (const room of rooms) {
        const [x, y] = [room.x * across, room.y * down];
        drawOutline(canvas, shape, [x, y], room);
        drawInside(canvas, shape, [x, y], room);
        drawStubs(canvas, room, HEX_STEPS, (step) =>
          step[1] === 0 ? [x + Math.sign(step[0]) * (shape.half + 1), y] : gapAt(shape, [x, y], step),
        );
      }
    },
  };
  return pen;
}
