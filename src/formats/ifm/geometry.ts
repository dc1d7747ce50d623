// Where the rooms lie, and which way each link leaves and arrives.
import { COMPASS_POINTS, DIRECTIONS, type Direction, oppositeOf } from '../../model/directions.js';
import type { IfmPassage, IfmRoom, IfmStep } from './declarations.js';

/** x grows to the east, and y to the south. */
type Point = readonly [x: number, y: number];

/** Rooms that are placed from one another. */
interface MapSection {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface SectionSpot {
  readonly section: MapSection;
  /** From the first room of the section. */
  readonly point: Point;
}

/** Empty cells between two sections. */
const SECTION_GAP = 1;

function walk([x, y]: Point, steps: readonly IfmStep[]): Point {
  return steps.reduce<Point>(
    ([east, south], { direction, count }) => {
      const [dx, dy] = DIRECTIONS[direction].step;
      return [east + dx * count, south + dy * count];
    },
    [x, y],
  );
}

export function placeRooms(rooms: readonly IfmRoom[]): Map<IfmRoom, SectionSpot> {
  const spots = new Map<IfmRoom, SectionSpot>();
  for (const room of rooms) {
    const near = room.link?.from.target && spots.get(room.link.from.target);
    const section = near?.section ?? { left: 0, top: 0, right: 0, bottom: 0 };
    const [x, y] = near ? walk(near.point, room.link!.steps) : [0, 0];
    section.left = Math.min(section.left, x);
    section.right = Math.max(section.right, x);
    section.top = Math.min(section.top, y);
    section.bottom = Math.max(section.bottom, y);
    spots.set(room, { section, point: [x, y] });
  }
  return spots;
}

/** Each room's cell on one sheet, where the sections stand in rows in the order written. */
export function positionsOf(spots: ReadonlyMap<IfmRoom, SectionSpot>): Map<IfmRoom, [number, number]> {
  const sections = [...new Set([...spots.values()].map(({ section }) => section))];
  const widthOf = ({ left, right }: MapSection): number => right - left + 1 + SECTION_GAP;
  const heightOf = ({ top, bottom }: MapSection): number => bottom - top + 1 + SECTION_GAP;
  const area = sections.reduce((sum, section) => sum + widthOf(section) * heightOf(section), 0);
  const sheetWidth = sections.reduce((most, section) => Math.max(most, widthOf(section)), Math.ceil(Math.sqrt(area)));
  const origins = new Map<MapSection, Point>();
  let [x, y, nextRow] = [0, 0, 0];
  for (const section of sections) {
    if (x + widthOf(section) > sheetWidth) [x, y] = [0, nextRow];
    origins.set(section, [x - section.left, y - section.top]);
    x += widthOf(section);
    nextRow = Math.max(nextRow, y + heightOf(section));
  }
  return new Map(
    [...spots].map(([room, { section, point }]) => {
      const [left, top] = origins.get(section)!;
      return [room, [left + point[0], top + point[1]]];
    }),
  );
}

/** The direction of a straight run, level or at 45 degrees, if there is one. */
function runBetween([fromX, fromY]: Point, [toX, toY]: Point): Direction | undefined {
  const [dx, dy] = [toX - fromX, toY - fromY];
  if (dx !== 0 && dy !== 0 && Math.abs(dx) !== Math.abs(dy)) return undefined;
  return COMPASS_POINTS.find((direction) => {
    const [x, y] = DIRECTIONS[direction].step;
    return x === Math.sign(dx) && y === Math.sign(dy);
  });
}

/** The sides by which a passage leaves its two rooms, where the drawing tells. */
export function sidesOf(
  { kind, steps, marks }: IfmPassage,
  from: SectionSpot,
  to: SectionSpot,
): [there: Direction | undefined, back: Direction | undefined] {
  if (kind === 'join' || (marks.has('hidden') && steps.length === 0)) return [undefined, undefined];
  if (from.section !== to.section) return [steps[0]?.direction, undefined];
  const end = walk(from.point, steps);
  const hasArrived = end[0] === to.point[0] && end[1] === to.point[1];
  const last = hasArrived ? steps.at(-1)?.direction : runBetween(end, to.point);
  return [steps[0]?.direction ?? last, last && oppositeOf(last)];
}
