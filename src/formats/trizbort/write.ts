import { directionOf } from '../../model/directions.js';
import { type Exit, type Item, type Room, roomsOf, STAY, type World, winRooms } from '../../model/world.js';
import type { Point } from '../../util/geometry.js';
import { escapeMarkup } from '../../util/markup.js';
import { encodeText } from '../shared/encoded-text.js';
import { asLines, type Writer } from '../writer.js';
import { describeExits, regionOf } from './conventions.js';
import { BOX, compassPortOf, cornersOf, looseEnd, portFacing, portsOf } from './editor-grid.js';
import { pairExits } from './pairs.js';

const OUTSIDE_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const OUTSIDE_OBJECT = new RegExp(String.raw`${OUTSIDE_XML.source}|[[\]\\,\r\n]|^\s|\s$`, 'gu');
const REGION_COLOURS: Record<string, string> = { win: '#C8F0C8', lose: '#F8C8C8', mustvisit: '#FFF0B0' };

type Attributes = Record<string, string | number | false | undefined>;

interface Sheet {
  readonly world: World;
  readonly corners: readonly Point[];
  /** By the index of an exit. */
  readonly ports: readonly string[];
  /** Trizbort complains of each end room after the first, so the regions alone tell of the others. */
  readonly endRoom: Room | undefined;
}

function xmlText(text: string, forbidden = OUTSIDE_XML): string {
  return escapeMarkup(encodeText(text, forbidden)).replace(
    /[\p{Cc}\u2028\u2029]/gu,
    (found) => `&#${found.charCodeAt(0)};`,
  );
}

function tag(name: string, attributes: Attributes, end = ' />'): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined && value !== false);
  return `<${name}${given.map(([key, value]) => ` ${key}="${xmlText(String(value))}"`).join('')}${end}`;
}

/** A bar or a comma parts objects, square brackets hold their flags, and a leading space puts one inside another. */
function objectOf({ id, fixed }: Item): string {
  return xmlText(id, OUTSIDE_OBJECT).replaceAll('|', '\\|') + (fixed ? '[s]' : '');
}

function* roomLines({ world, corners, endRoom }: Sheet, room: Room): Generator<string> {
  const attributes = {
    id: room.index + 1,
    name: room.id,
    subtitle: room.title !== room.id && room.title,
    ...corners[room.index]!,
    w: BOX.width,
    h: BOX.height,
    region: regionOf(room) || 'NoRegion',
    isStartRoom: room.index === world.start && 'yes',
    isEndRoom: room === endRoom && 'yes',
    description: room.description || undefined,
  };
  if (room.items.length === 0) return yield `\t\t${tag('room', attributes)}`;
  yield `\t\t${tag('room', attributes, '>')}`;
  yield `\t\t\t<objects>${room.items.map((id) => objectOf(world.items.get(id)!)).join('|')}</objects>`;
  yield '\t\t</room>';
}

function labelOf(exit: Exit): string | undefined {
  return compassPortOf(exit) ? undefined : (directionOf(exit.name) ?? exit.name);
}

function* passageLines(
  { world, corners, ports }: Sheet,
  room: Room,
  exit: Exit,
  back: Exit | undefined,
): Generator<string> {
  const exits = back ? [exit, back] : [exit];
  const [corner, port] = [corners[room.index]!, ports[exit.index]!];
  const target = corners[exit.to];
  const isSpeltOut = !target || exits.some(({ name }) => directionOf(name) !== name);
  const attributes = {
    id: world.roomIds.length + exit.index + 1,
    description: isSpeltOut && describeExits(exits.map(({ name }) => name)),
    style: exits.some(({ when, puzzle }) => when ?? puzzle) && 'dashed',
    flow: !back && 'oneWay',
    startText: labelOf(exit),
    endText: target ? back && labelOf(back) : exit.toId,
  };
  const farPort = (to: Point): string =>
    back ? ports[back.index]! : portFacing(to, corner, new Set(to === corner ? [port] : []));
  const farEnd = target
    ? tag('dock', { index: 1, id: exit.to + 1, port: farPort(target) })
    : tag('point', { index: 1, ...looseEnd(corner, port) });
  yield `\t\t${tag('line', attributes, '>')}`;
  yield `\t\t\t${tag('dock', { index: 0, id: room.index + 1, port })}`;
  yield `\t\t\t${farEnd}`;
  yield '\t\t</line>';
}

function* regionLines(rooms: readonly Room[]): Generator<string> {
  yield '\t<settings>\n\t\t<regions>';
  for (const region of new Set(['NoRegion', ...rooms.map(regionOf).filter(Boolean)])) {
    const element = region.replace(' ', '____');
    const colour = REGION_COLOURS[region.split(' ')[0]!] ?? 'White';
    yield `\t\t\t${tag(element, { Name: region, TextColor: 'Blue' }, '>')}${colour}</${element}>`;
  }
  yield '\t\t</regions>\n\t</settings>';
}

function* linesOf(world: World): Generator<string> {
  const rooms = [...roomsOf(world)];
  const corners = cornersOf(world);
  const endRoom = rooms.find(({ type }) => type === 'win') ?? rooms.find(({ type }) => type === 'lose');
  const sheet = { world, corners, endRoom, ports: rooms.flatMap((room) => portsOf(room, corners)) };
  const partners = pairExits(rooms);
  yield '<?xml version="1.0" encoding="utf-8"?>\n<trizbort version="1.6.0.0">\n\t<info>';
  if (world.title) yield `\t\t<title>${xmlText(world.title)}</title>`;
  if (world.intro) yield `\t\t<description>${xmlText(world.intro)}</description>`;
  yield '\t</info>\n\t<map>';
  for (const room of rooms) yield* roomLines(sheet, room);
  for (const room of rooms) {
    for (const exit of room.exits) {
      const back = partners.get(exit.index);
      if (exit.to !== STAY && !(back && back.index < exit.index)) yield* passageLines(sheet, room, exit, back);
    }
  }
  yield '\t</map>';
  yield* regionLines(rooms);
  yield '</trizbort>';
}

export const writeTrizbort: Writer = ({ world }) => ({
  pieces: asLines(linesOf(world)),
  notes: world.sandbox || winRooms(world).length > 0 ? [] : ['No room wins, so the result is read back as a sandbox.'],
});
