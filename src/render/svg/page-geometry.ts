// Where things are on the page, in pixels.

import { roomsByFloor } from '../../layout/layout.js';
import { boundsOf } from '../../layout/pack.js';
import type { Box, Point } from '../../util/geometry.js';
import type { Picture } from '../picture.js';

/** One floor's part of the sheet. */
export interface Panel extends Box {
  readonly z: number;
  readonly rooms: readonly number[];
}

/** A room's outline, about its centre. */
export interface RoomShape {
  readonly isHex: boolean;
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly textWidth: number;
}

export interface Sheet {
  readonly shape: RoomShape;
  /** From one cell to the next. */
  readonly pitch: Point;
  /** The clear space between rooms that are side by side. */
  readonly gap: number;
  /** By room. */
  readonly centres: readonly Point[];
  readonly panels: readonly Panel[];
  readonly width: number;
  readonly height: number;
}

const SINE_60 = Math.sqrt(3) / 2;
const CARD: RoomShape = { isHex: false, halfWidth: 62, halfHeight: 34, textWidth: 112 };
const HEXAGON: RoomShape = { isHex: true, halfWidth: 57, halfHeight: 57 / SINE_60, textWidth: 102 };
/** The words of a link are longer than the name of an exit. */
const STORY_GAP = 130;
const PANEL_GAP = 16;
const FLOOR_NAME_HEIGHT = 18;
/** A longer run of empty rows or columns is shortened to this. */
const WIDEST_STEP = 3;
const MIN_WIDTH = 440;
const PAGE_SHAPE = 1.5;

/** How far a room's outline is from its centre in a direction. */
export function reachOf({ isHex, halfWidth, halfHeight }: RoomShape, way: Point): number {
  const [x, y] = [Math.abs(way.x), Math.abs(way.y)];
  return Math.min(halfWidth / x, isHex ? halfWidth / (x / 2 + y * SINE_60) : halfHeight / y);
}

/** Numbers an axis from 0, with its long empty stretches shortened. */
function squeeze(axis: Int32Array, rooms: readonly number[], widestStep: number): Map<number, number> {
  const lines = [...new Set(rooms.map((room) => axis[room]!))].sort((a, b) => a - b);
  let place = 0;
  return new Map(
    lines.map((line, at) => {
      place += Math.min(widestStep, line - (lines[at - 1] ?? line));
      return [line, place];
    }),
  );
}

/** Sets panels in rows, like the words of a page, and makes those of a row equally tall. */
function shelve(sizes: readonly Pick<Box, 'width' | 'height'>[], rowWidth: number): Box[] {
  const rows: Pick<Box, 'x' | 'width' | 'height'>[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const size of sizes) {
    if (used + size.width > rowWidth) {
      rows.push([]);
      used = 0;
    }
    rows.at(-1)!.push({ ...size, x: used });
    used += size.width + PANEL_GAP;
  }
  const endOf = (row: (typeof rows)[number]): number => row.at(-1)!.x + row.at(-1)!.width;
  const width = rows.reduce((most, row) => Math.max(most, endOf(row)), MIN_WIDTH);
  let y = 0;
  return rows.flatMap((row) => {
    const height = row.reduce((most, size) => Math.max(most, size.height), 0);
    const spare = (width - endOf(row)) / row.length;
    const top = y;
    y += height + PANEL_GAP;
    return row.map((size, at) => ({ x: size.x + at * spare, y: top, width: size.width + spare, height }));
  });
}

/** Of several widths of page, the one that a screen can show at the largest scale. */
function arrange(sizes: readonly Pick<Box, 'width' | 'height'>[]): Box[] {
  const side = Math.sqrt(sizes.reduce((area, { width, height }) => area + width * height, 0));
  const spanOf = (boxes: Box[]): number => {
    const { x, y, width, height } = boxes.at(-1)!;
    return Math.max(x + width, (y + height) * PAGE_SHAPE);
  };
  return [0.8, 1, 1.15, 1.3, 1.5, 1.75, 2]
    .map((factor) => shelve(sizes, side * factor))
    .reduce((best, boxes) => (spanOf(boxes) < spanOf(best) ? boxes : best));
}

/** `isRoomy` leaves space between the rooms for stubs and labels. */
export function measureSheet({ world, layout }: Picture, isRoomy: boolean): Sheet {
  const floors = roomsByFloor(layout);
  const shape = layout.lattice === 'hex' ? HEXAGON : CARD;
  const gap = isRoomy ? (world.links ? STORY_GAP : 84) : floors.length > 1 ? 60 : 40;
  const across = 2 * shape.halfWidth + gap;
  const pitch = shape.isHex
    ? { x: across / 2, y: across * SINE_60 }
    : { x: across, y: 2 * shape.halfHeight + gap * 0.85 };
  const heading = floors.length > 1 ? FLOOR_NAME_HEIGHT : 0;
  const margin = { x: shape.halfWidth + gap * 0.9, y: shape.halfHeight + gap * 0.7 };
  const cells = { x: new Int32Array(layout.x.length), y: new Int32Array(layout.y.length) };
  const sizes = floors.map(([, rooms]) => {
    const columns = squeeze(layout.x, rooms, shape.isHex ? 2 * WIDEST_STEP : WIDEST_STEP);
    const rows = squeeze(layout.y, rooms, WIDEST_STEP);
    for (const room of rooms) {
      cells.x[room] = columns.get(layout.x[room]!)!;
      cells.y[room] = rows.get(layout.y[room]!)!;
    }
    const { width, height } = boundsOf(cells, rooms);
    return { width: (width - 1) * pitch.x + 2 * margin.x, height: (height - 1) * pitch.y + 2 * margin.y + heading };
  });
  const centres = new Array<Point>(layout.x.length);
  const panels = arrange(sizes).map((box, at): Panel => {
    const [z, rooms] = floors[at]!;
    const left = Math.round(box.x + (box.width - sizes[at]!.width) / 2 + margin.x);
    const top = Math.round(box.y + (box.height - sizes[at]!.height) / 2 + margin.y + heading);
    for (const room of rooms) centres[room] = { x: left + cells.x[room]! * pitch.x, y: top + cells.y[room]! * pitch.y };
    return { ...box, z, rooms };
  });
  const last = panels.at(-1)!;
  return { shape, pitch, gap, centres, panels, width: last.x + last.width, height: last.y + last.height };
}
