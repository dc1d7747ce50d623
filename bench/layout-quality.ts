// Scores a layout from coordinates alone. It shares no geometry with src/layout, so that it can judge it.
import type { Layout } from '../src/layout/layout.js';
import { DIRECTIONS, directionOf, isCompass } from '../src/model/directions.js';
import { roomsOf, type World } from '../src/model/world.js';

export interface Cell {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export interface Quality {
  readonly rooms: number;
  /** Compass exits to another room, and those that point within 40° of their direction on the same floor. */
  readonly exits: number;
  readonly right: number;
  /** Joined pairs of rooms, and those at most 3 cells apart whose line crosses no other and passes no room. */
  readonly passages: number;
  readonly clean: number;
  /** The cells in the bounding box of each floor, added up. */
  readonly cells: number;
}

type Line = readonly [Cell, Cell];

function side(a: Cell, b: Cell, c: Cell): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

function crosses([a, b]: Line, [c, d]: Line): boolean {
  return c.z === a.z && d.z === a.z && side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

function passes([a, b]: Line, room: Cell): boolean {
  if (room === a || room === b || room.z !== a.z) return false;
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = Math.max(0, Math.min(1, ((room.x - a.x) * dx + (room.y - a.y) * dy) / (dx * dx + dy * dy)));
  return Math.hypot(a.x + along * dx - room.x, a.y + along * dy - room.y) < 0.3;
}

function isClean(line: Line, lines: readonly Line[], cells: readonly Cell[]): boolean {
  const [a, b] = line;
  if (Math.hypot(a.x - b.x, a.y - b.y) > 3) return false;
  // Stairs between floors have no line to cross.
  return a.z !== b.z || !(lines.some((other) => crosses(line, other)) || cells.some((cell) => passes(line, cell)));
}

function areaOf(cells: readonly Cell[]): number {
  const extent = (values: number[]): number => values.sort((a, b) => a - b).at(-1)! - values[0]! + 1;
  let area = 0;
  for (const floor of new Set(cells.map(({ z }) => z))) {
    const rooms = cells.filter(({ z }) => z === floor);
    area += extent(rooms.map(({ x }) => x)) * extent(rooms.map(({ y }) => y));
  }
  return area;
}

export function cellsOf({ x, y, z }: Layout): Cell[] {
  return Array.from(x, (_, room) => ({ x: x[room]!, y: y[room]!, z: z[room]! }));
}

/** `cells` go by room index. The time taken grows with the square of the map's size. */
export function qualityOf(world: World, cells: readonly Cell[]): Quality {
  const pairs = new Map<string, Line>();
  let [exits, right] = [0, 0];
  for (const room of roomsOf(world)) {
    for (const { name, to } of room.exits) {
      if (to < 0 || to === room.index) continue;
      const [a, b] = [cells[room.index]!, cells[to]!];
      pairs.set(`${Math.min(room.index, to)} ${Math.max(room.index, to)}`, [a, b]);
      const direction = directionOf(name);
      if (direction === undefined || !isCompass(direction)) continue;
      const [x, y] = DIRECTIONS[direction].step;
      const cosine = ((b.x - a.x) * x + (b.y - a.y) * y) / Math.hypot(x, y) / Math.hypot(b.x - a.x, b.y - a.y);
      exits++;
      if (a.z === b.z && cosine >= Math.cos((40 * Math.PI) / 180)) right++;
    }
  }
  const lines = [...pairs.values()];
  const clean = lines.filter((line) => isClean(line, lines, cells)).length;
  return { rooms: cells.length, exits, right, passages: lines.length, clean, cells: areaOf(cells) };
}
