import { directionOf } from '../../model/directions.js';
import { countOf } from '../../model/text.js';
import { type Exit, UNDEFINED_ROOM } from '../../model/world.js';
import { floorName } from '../text/atlas.js';
import { drawLink, routeOf } from './draw-link.js';
import { drawRoom } from './draw-room.js';
import { drawStub, type Stub } from './draw-stub.js';
import { px, text } from './markup.js';
import type { Drawn, Pen, Phrase } from './pen.js';
import { findingsByRoom, marksOf, type Picture } from './picture.js';
import { type Box, boxAround, type Panel, type Sheet } from './sheet.js';
import { namesToShow } from './signs.js';
import { Space } from './space.js';
import type { Icon } from './style.js';
import { exitsByTarget, ridesByRoom, type Way, waysByRoom } from './ways.js';

const MOST_STUBS = 12;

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

/** The stubs at `room` for the exits of a way that no line shows. */
function stubsOfWay({ world, layout }: Picture, way: Way, room: number, isLinked: boolean): Stub[] {
  const [other, leaving, arriving] =
    way.from === room ? [way.to, way.there, way.back] : [way.from, way.back, way.there];
  const rise = layout.z[other]! - layout.z[room]!;
  const icon: Icon = rise > 0 ? 'up' : rise < 0 ? 'down' : 'far';
  const { title } = world.room(other);
  if (leaving.length === 0) {
    return isLinked ? [] : [{ room, other, exits: arriving, icon, phrases: [[`from ${title}`, 'target']], flow: 'in' }];
  }
  const flow = arriving.length === 0 ? 'out' : 'both';
  const stubOf = (exits: Exit[], sign: Icon): Stub => {
    const isPlainStairs = exits.some(({ name }) => directionOf(name) === sign);
    const names = isPlainStairs ? '' : namesToShow(world, exits);
    return {
      room,
      other,
      exits,
      icon: sign,
      phrases: [
        [names && `${names}:`, ''],
        [title, 'target'],
      ],
      flow,
    };
  };
  const kept = leaving.filter(({ index }) => !layout.bent.has(index));
  const bent = leaving.filter(({ index }) => layout.bent.has(index)).map((exit) => stubOf([exit], 'bent'));
  return isLinked || kept.length === 0 ? bent : [stubOf(kept, icon), ...bent];
}

/** The stubs that have no way to stand for: exits to no room, loops, and items that carry the player off. */
function looseStubsOf({ world }: Picture, room: number): Stub[] {
  const exits = exitsByTarget(world, room);
  const stubOf = (some: Exit[], icon: Icon, more: Phrase[], other = room): Stub => {
    return { room, other, exits: some, icon, phrases: [[namesToShow(world, some), ''], ...more], flow: 'both' };
  };
  return [
    ...(exits.get(UNDEFINED_ROOM) ?? []).map((exit) => stubOf([exit], 'dangling', [[exit.toId!, 'missing spoiler']])),
    ...(exits.get(room) ?? []).map((exit) => stubOf([exit], 'loop', [])),
    ...(ridesByRoom(world).get(room) ?? []).map(({ item, to }) =>
      stubOf(
        [],
        'ride',
        [
          [`use ${item}:`, 'needs'],
          [world.room(to).title, 'target'],
        ],
        to,
      ),
    ),
  ];
}

function stubsOf(picture: Picture, room: number, linked: ReadonlySet<Way>): Stub[] {
  const ways = waysByRoom(picture.world)[room]!;
  const stubs = looseStubsOf(picture, room).concat(
    ways.flatMap((way) => stubsOfWay(picture, way, room, linked.has(way))),
  );
  if (stubs.length <= MOST_STUBS) return stubs;
  const more: Phrase = [countOf(stubs.length - MOST_STUBS + 1, 'more way'), 'spoiler'];
  return [
    ...stubs.slice(0, MOST_STUBS - 1),
    { room, other: room, exits: [], icon: 'far', phrases: [more], flow: 'both' },
  ];
}

/** Keeps stubs and labels off a room and the badges on its edge. */
function reserve({ picture, sheet, space }: Pen, room: number): void {
  for (const box of boxesOf(sheet, room, 1)) space.take(box);
  const { x, y } = sheet.centres[room]!;
  const { halfWidth, halfHeight, isHex } = sheet.shape;
  const badges = isHex ? 0 : marksOf(picture.world, room).length;
  if (badges > 0) space.take({ x: x - halfWidth + 7, y: y - halfHeight - 10, width: 20 * badges, height: 10 });
  if (findingsByRoom(picture).has(room)) {
    space.take(
      boxAround(
        isHex ? { x: x + halfWidth - 6, y: y - halfHeight / 2 - 3 } : { x: x + halfWidth - 24, y: y - halfHeight },
        14,
        9,
      ),
    );
  }
}

/** One floor: its ground, then the lines, then the rooms on top. */
export function* drawFloor(shared: Omit<Pen, 'space'>, panel: Panel): Generator<string> {
  const { picture, sheet } = shared;
  const { world, layout } = picture;
  const pen = { ...shared, space: new Space(panel) };
  const rooms = new Space(panel);
  for (const room of panel.rooms) {
    for (const box of boxesOf(sheet, room, 5)) rooms.take(box);
    reserve(pen, room);
  }
  const size = `x="${px(panel.x)}" y="${px(panel.y)}" width="${px(panel.width)}" height="${px(panel.height)}"`;
  yield `<g class="floor"><rect class="panel" ${size} rx="14"/>\n`;
  if (sheet.panels.length > 1 && pen.hasWords) {
    pen.space.take({ x: panel.x, y: panel.y, width: 110, height: 28 });
    yield `${text('caption', { x: panel.x + 16, y: panel.y + 23 }, floorName(panel.z))}\n`;
  }

  const parts: Drawn[] = [];
  const linked = new Set<Way>();
  const kept = (exits: readonly Exit[]): Exit[] => exits.filter(({ index }) => !layout.bent.has(index));
  for (const room of panel.rooms) {
    for (const way of waysByRoom(world)[room]!) {
      if (way.from !== room || layout.z[way.to] !== panel.z) continue;
      const [there, back] = [kept(way.there), kept(way.back)];
      const route = there.length + back.length > 0 ? routeOf(sheet, rooms, way) : undefined;
      if (!route) continue;
      linked.add(way);
      parts.push(drawLink(pen, way, route, there, back));
    }
  }
  for (const room of panel.rooms) for (const stub of stubsOf(picture, room, linked)) parts.push(drawStub(pen, stub));
  for (const part of parts) yield part();
  for (const room of panel.rooms) yield drawRoom(pen, room);
  yield '</g>\n';
}
