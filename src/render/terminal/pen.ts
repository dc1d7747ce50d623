// What the ways of drawing rooms have in common.
import type { Canvas } from './canvas.js';
import { byStep, type SymbolName } from './glyphs.js';
import type { CellStep } from './route.js';
import type { Scene, SceneLink, SceneRoom } from './scene.js';
import type { Tone } from './tones.js';

/** One way of drawing rooms. The middle of the room at x, y is the character at x × `across`, y × `down`. */
export interface TextPen {
  readonly across: number;
  readonly down: number;
  /** How many characters a room's drawing may reach from its middle, sideways and up or down. */
  readonly reach: readonly [number, number];
  draw(canvas: Canvas, scene: Scene): void;
}

export type CanvasSpot = readonly [x: number, y: number];

const SLANTS: readonly CellStep[] = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];
export const HEX_STEPS: readonly CellStep[] = [[2, 0], [-2, 0], ...SLANTS];
export const SQUARE_STEPS: readonly CellStep[] = [[1, 0], [-1, 0], [0, 1], [0, -1], ...SLANTS];

export function toneOf({ standing }: SceneRoom): Tone {
  if (standing === 'player') return 'heading';
  return standing === 'visited' || standing === 'charted' ? 'plain' : 'faint';
}

/** A room's most important mark, in a single cell. */
export function drawMark(canvas: Canvas, x: number, y: number, room: SceneRoom): void {
  const fallback = room.standing === 'visited' || room.standing === 'glimpsed' ? room.standing : undefined;
  const symbol = room.marks[0] ?? fallback;
  if (symbol) canvas.mark(x, y, symbol);
}

export function drawMarks(canvas: Canvas, left: number, y: number, symbols: readonly SymbolName[]): void {
  for (const [offset, symbol] of symbols.entries()) canvas.mark(left + offset, y, symbol);
}

export function drawStroke(canvas: Canvas, [x, y]: CanvasSpot, [dx, dy]: CellStep, link: SceneLink): void {
  const { strokes, dottedStrokes } = canvas.glyphs;
  canvas.put(x, y, byStep(link.named ? dottedStrokes : strokes, dx, dy), 'plain', link.named ? 'named' : undefined);
}

/** Draws one step of a link, between the middles of two cells. Returns the spot half-way, where a sign may go. */
type DrawStep = (from: CanvasSpot, to: CanvasSpot, step: CellStep, link: SceneLink, position: number) => CanvasSpot;

/** Draws every link and then their signs, so that no crossing line hides one. */
export function drawLinks(canvas: Canvas, pen: TextPen, links: readonly SceneLink[], drawStep: DrawStep): void {
  const gapsOfLinks = links.map((link) => {
    let to: CanvasSpot = [link.from.x * pen.across, link.from.y * pen.down];
    return link.steps.map((step, position) => {
      const from = to;
      to = [from[0] + step[0] * pen.across, from[1] + step[1] * pen.down];
      return drawStep(from, to, step, link, position);
    });
  });
  links.forEach(({ barrier, oneWay, steps }, index) => {
    const gaps = gapsOfLinks[index]!;
    const [[x, y], [dx, dy]] = [gaps.at(-1)!, steps.at(-1)!];
    // An arrow stands aside for a lock in the same gap, and in ASCII for a slant that it cannot show itself.
    const standsAside = (barrier && steps.length === 1) || (canvas.glyphs.set === 'ascii' && dx !== 0 && dy !== 0);
    const shift = standsAside ? Math.sign(dx) || 1 : 0;
    if (oneWay) canvas.put(x + shift, y, byStep(canvas.glyphs.arrows, dx, dy), 'plain', 'oneWay');
    if (barrier) canvas.mark(...gaps[0]!, barrier);
  });
}

/** Puts each of a room's stubs on the free side that is nearest to where it points. */
export function drawStubs(
  canvas: Canvas,
  room: SceneRoom,
  sides: readonly CellStep[],
  spotOf: (side: CellStep) => CanvasSpot,
): void {
  for (const { symbol, towards = sides[0]! } of room.stubs) {
    const agreement = ([dx, dy]: CellStep): number => (dx * towards[0] + dy * towards[1]) / Math.hypot(dx, dy);
    const side = sides
      .toSorted((a, b) => agreement(b) - agreement(a))
      .find((each) => canvas.at(...spotOf(each)) === ' ');
    if (side) canvas.mark(...spotOf(side), symbol);
  }
}
