import { along, type Box, boxAround, type Point, rightOf } from '../../util/geometry.js';
import type { Picture } from '../picture.js';
import type { FreeSpace } from './free-space.js';
import { type Icon, icon, type LegendKey } from './icons.js';
import { measure, wrap } from './lettering.js';
import { extent, pair, px, text } from './markup.js';
import type { Sheet } from './page-geometry.js';

/** What the parts of one floor's drawing share. */
export interface SvgPen {
  readonly picture: Picture;
  readonly sheet: Sheet;
  readonly space: FreeSpace;
  /** What has been drawn so far, for the legend. */
  readonly used: Set<LegendKey>;
  /** False where the picture will be too small to read. */
  readonly hasWords: boolean;
}

/** A line of a label, and the classes that say what it is. */
export type LabelPart = readonly [words: string, kind: string];

/** A part whose place is taken. Its labels are placed, and so its markup made, only once all parts have theirs. */
export type Drawn = () => string;

export const ICON_RADIUS = 9;
const LABEL_SIZE = 10;
const LABEL_LEADING = 11.5;
const LABEL_WIDTHS = [120, 78, 56];

export function mark({ used, space }: SvgPen, name: Icon, at: Point, kind = ''): string {
  used.add(name);
  space.take(boxAround(at, ICON_RADIUS));
  return icon(name, at, kind);
}

export function arrowhead(tip: Point, way: Point): string {
  const base = along(tip, way, -12);
  const [left, right] = [-5.5, 5.5].map((side) => pair(along(base, rightOf(way), side)));
  return `<path class="head" d="M${pair(tip)} ${left} ${pair(along(tip, way, -9.5))} ${right}z"/>`;
}

/** A number on a lozenge. An error's has square corners. */
export function pill({ x, y }: Point, words: string, kind: string): string {
  const width = Math.max(17, measure(words, LABEL_SIZE) + 10);
  const corner = kind === 'error' ? 2 : 8.5;
  const box = `x="${px(x - width / 2)}" y="${px(y - 8.5)}" width="${px(width)}" height="17" rx="${corner}"`;
  return `<rect class="pill ${kind}" ${box}/>${text('count', { x, y: y + 3.6 }, words)}`;
}

function* placesFor(
  phrases: readonly LabelPart[],
  spots: readonly Point[],
  ways: readonly Point[],
  clearance: number,
): Generator<{ box: Box; lines: LabelPart[] }> {
  for (const limit of LABEL_WIDTHS) {
    const lines = phrases.flatMap(([words, kind]) =>
      wrap(words, LABEL_SIZE, limit, 3).map((line): LabelPart => [line, kind]),
    );
    const halfWidth = Math.max(...lines.map(([line]) => measure(line, LABEL_SIZE))) / 2 + 2;
    const halfHeight = (lines.length * LABEL_LEADING) / 2;
    for (const spot of spots) {
      for (const way of ways) {
        const reach = Math.min((halfWidth + clearance) / Math.abs(way.x), (halfHeight + clearance) / Math.abs(way.y));
        yield { box: boxAround(along(spot, way, reach), halfWidth, halfHeight), lines };
      }
    }
  }
}

/** Writes beside one of the spots, in one of the directions: the first such place that is clear. */
export function label(
  { space, hasWords }: SvgPen,
  phrases: readonly LabelPart[],
  spots: readonly Point[],
  ways: readonly Point[],
  clearance: number,
): string {
  const said = phrases.filter(([words]) => words.trim() !== '');
  if (!hasWords || said.length === 0) return '';
  const { box, lines } = space.claim(placesFor(said, spots, ways, clearance));
  const written = lines.map(([line, kind], at) =>
    text(`label ${kind}`.trim(), { x: box.x + box.width / 2, y: box.y + 9 + at * LABEL_LEADING }, line),
  );

  return `<g class="words"><rect class="backing" ${extent(box)} rx="3"/>${written.join('')}</g>`;
}
