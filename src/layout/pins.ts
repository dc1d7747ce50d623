import { roomsOf, type World } from '../model/world.js';
import { clamp } from '../util/clamp.js';

/** The cell that a room's `position` asks for. Two rooms may ask for the same one. */
export interface Pin {
  readonly room: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

const LARGEST_CELL = 1_000_000;
/** Rooms that typically lie this far apart were measured in pixels, not in cells. */
const PIXEL_SPACING = 48;
/** Coordinates nearer than this share of the usual spacing were meant to line up. */
const SAME_LINE = 0.45;
const WIDEST_GAP = 3;
const MAX_OBLONG = 1.6;
const NEIGHBOURS_TRIED = 12;

function isCell(value: number): boolean {
  return Number.isInteger(value) && Math.abs(value) <= LARGEST_CELL;
}

/** The median distance from a position to the next along an axis, looked for among those near it in sorted order. */
function spacingOf(orders: readonly (readonly Pin[])[], axis: 'x' | 'y'): number {
  const nearest = new Map<Pin, number>();
  for (const order of orders) {
    order.forEach((pin, at) => {
      for (const other of order.slice(at + 1, at + 1 + NEIGHBOURS_TRIED)) {
        const distance = Math.abs(pin[axis] - other[axis]);
        if (distance === 0 || distance < Math.max(Math.abs(pin.x - other.x), Math.abs(pin.y - other.y))) continue;
        for (const end of [pin, other]) nearest.set(end, Math.min(distance, nearest.get(end) ?? distance));
      }
    });
  }
  return Float64Array.from(nearest.values()).sort()[(nearest.size - 1) >> 1] ?? Number.POSITIVE_INFINITY;
}

/** The size of the cells in which positions were chosen. Rooms are often drawn wider than they are high. */
function cellSizeOf(pins: readonly Pin[]): [width: number, height: number] {
  const orders = [pins.toSorted((a, b) => a.x - b.x || a.y - b.y), pins.toSorted((a, b) => a.y - b.y || a.x - b.x)];
  const [width, height] = [spacingOf(orders, 'x'), spacingOf(orders, 'y')];
  const most = Math.min(width, height) * MAX_OBLONG;
  return Number.isFinite(most) ? [Math.min(width, most), Math.min(height, most)] : [1, 1];
}

/** Where most rooms lie on top of another, their positions are a default that nobody chose. */
function withoutDefaults(pins: readonly Pin[]): readonly Pin[] {
  const firsts = new Map(pins.toReversed().map((pin) => [`${pin.x} ${pin.y} ${pin.z}`, pin]));
  const kept = new Set(firsts.values());
  return 2 * kept.size < pins.length ? pins.filter((pin) => kept.has(pin)) : pins;
}

/** Gives each coordinate of one axis a whole number, keeping their order. Each of `breaks` starts a new line. */
function snap(
  values: readonly number[],
  spacing: number,
  widestGap: number,
  breaks?: ReadonlySet<number>,
): Map<number, number> {
  const sorted = [...new Set(values)].sort((a, b) => a - b);
  const cells = new Map<number, number>();
  let line = sorted[0]!;
  let cell = 0;
  for (const value of sorted) {
    const gap = (value - line) / spacing;
    if (gap > SAME_LINE || (gap > 0 && breaks?.has(value))) {
      cell += clamp(Math.floor(gap + 0.25), 1, widestGap);
      line = value;
    }
    cells.set(value, cell);
  }
  return cells;
}

/** Rooms that nearly line up are put in line, unless that would put two of them in one cell. */
function snapToCells(pins: readonly Pin[], width: number, height: number): Pin[] {
  const breaks = { x: new Set<number>(), y: new Set<number>() };
  const snapAll = (): Pin[] => {
    const [columns, rows] = (['x', 'y'] as const).map((axis) =>
      snap(
        pins.map((pin) => pin[axis]),
        axis === 'x' ? width : height,
        WIDEST_GAP,
        breaks[axis],
      ),
    );
    return pins.map((pin) => ({ ...pin, x: columns!.get(pin.x)!, y: rows!.get(pin.y)! }));
  };
  const occupants = new Map<string, Pin>();
  for (const [at, { x, y, z }] of snapAll().entries()) {
    const [pin, other] = [pins[at]!, occupants.get(`${x} ${y} ${z}`)];
    occupants.set(`${x} ${y} ${z}`, pin);
    if (!other || (other.x === pin.x && other.y === pin.y)) continue;
    const axis = Math.abs(other.x - pin.x) > Math.abs(other.y - pin.y) ? 'x' : 'y';
    breaks[axis].add(Math.max(pin[axis], other[axis]));
  }
  return snapAll();
}

/** Whole numbers are kept as they are. Fractions, pixels and huge numbers are brought to cells in the same order. */
export function pinsOf(world: World): readonly Pin[] {
  if (world.form === 'classic') return [];
  const finite = (value: number): number => clamp(value, -Number.MAX_VALUE, Number.MAX_VALUE);
  let pins: Pin[] = [];
  for (const { index, position } of roomsOf(world)) {
    if (position) pins.push({ room: index, x: finite(position[0]), y: finite(position[1]), z: finite(position[2]) });
  }
  const along = (axis: 'x' | 'y' | 'z'): number[] => pins.map((pin) => pin[axis]);
  const [width, height] = cellSizeOf(pins);
  if (Math.min(width, height) >= PIXEL_SPACING || !pins.every(({ x, y }) => isCell(x) && isCell(y))) {
    pins = snapToCells(pins, width, height);
  }
  if (!pins.every(({ z }) => isCell(z))) {
    const floors = snap([0, ...along('z')], Number.MIN_VALUE, 1);
    pins = pins.map((pin) => ({ ...pin, z: floors.get(pin.z)! - floors.get(0)! }));
  }
  return withoutDefaults(pins);
}
