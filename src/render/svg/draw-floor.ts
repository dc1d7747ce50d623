import { floorName } from '../../layout/layout.js';
import type { Exit } from '../../model/world.js';
import { type Box, boxAround } from '../../util/geometry.js';
import { type Passage, waysByRoom } from '../ways.js';
import { drawLink, fitCurve } from './draw-link.js';
import { badgeBoxesOf, drawRoom } from './draw-room.js';
import { drawStub } from './draw-stub.js';
import { FreeSpace } from './free-space.js';
import { extent, text } from './markup.js';
import type { Panel, Sheet } from './page-geometry.js';
import type { Drawn, SvgPen } from './pen.js';
import { placeStubs } from './stubs.js';

/** What a room covers. A hexagon is three boxes, so that its corners stay free. */
function boxesOf({ shape, centres }: Sheet, room: number, margin: number): Box[] {
  const { halfWidth, halfHeight, isHex } = shape;
  const parts = isHex
    ? [
        [1, 0.56],
        [0.62, 0.76],
        [0.26, 0.95],
      ]
    : [[1, 1]];
  return parts.map(([x, y]) => boxAround(centres[room]!, halfWidth * x! + margin, halfHeight * y! + margin));
}

/** Keeps stubs and labels off a room and the badges on its edge. */
function reserve(pen: SvgPen, room: number): void {
  const { x, y } = pen.sheet.centres[room]!;
  for (const box of boxesOf(pen.sheet, room, 1)) pen.space.take(box);
  for (const box of badgeBoxesOf(pen, room)) pen.space.take({ ...box, x: x + box.x, y: y + box.y });
}

/** One floor: its ground, then the lines, then the rooms on top. */
export function* drawFloor(shared: Omit<SvgPen, 'space'>, panel: Panel): Generator<string> {
  const { picture, sheet } = shared;
  const { world, layout } = picture;
  const pen = { ...shared, space: new FreeSpace(panel) };
  const rooms = new FreeSpace(panel);
  for (const room of panel.rooms) {
    for (const box of boxesOf(sheet, room, 5)) rooms.take(box);
    reserve(pen, room);
  }

  yield `<g class="floor"><rect class="panel" ${extent(panel)} rx="14"/>\n`;
  if (sheet.panels.length > 1 && pen.hasWords) {
    pen.space.take({ x: panel.x, y: panel.y, width: 110, height: 28 });
    yield `${text('caption', { x: panel.x + 16, y: panel.y + 23 }, floorName(panel.z))}\n`;
  }

  const parts: Drawn[] = [];
  const linked = new Set<Passage>();
  const kept = (exits: readonly Exit[]): Exit[] => exits.filter(({ index }) => !layout.bent.has(index));
  for (const room of panel.rooms) {
    for (const way of waysByRoom(world)[room]!) {
      if (way.from !== room || layout.z[way.to] !== panel.z) continue;
      const [there, back] = [kept(way.there), kept(way.back)];
      const route = there.length + back.length > 0 ? fitCurve(sheet, rooms, way) : undefined;
      if (!route) continue;
      linked.add(way);
      parts.push(drawLink(pen, way, route, there, back));
    }
  }
  for (const room of panel.rooms) for (const stub of placeStubs(picture, room, linked)) parts.push(drawStub(pen, stub));
  for (const part of parts) yield part();
  for (const room of panel.rooms) yield drawRoom(pen, room);
  yield '</g>\n';
}
