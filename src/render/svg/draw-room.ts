import { type Box, boxAround, type Point } from '../../util/geometry.js';
import { countOf, formatNumber } from '../../util/text.js';
import {
  cutOffRooms,
  findingsByRoom,
  heatOf,
  itemTitlesOf,
  MEANINGS,
  marksOf,
  type RoomMark,
  roomNameOf,
} from '../picture.js';
import { ITEM_SIGN, icon } from './icons.js';
import { measure, oneLine, wordsOf, wrap } from './lettering.js';
import { pair, text, tooltip } from './markup.js';
import { pill, pillWidthOf, type SvgPen } from './pen.js';
import type { RoomShape } from './room-shape.js';

const NAME_SIZES = [14, 13, 11.5, 10];
const LEADING = 1.18;
const ITEM_SIZE = 10;
const MAX_ITEMS = 8;
const TEXT_HEIGHT = 54;
const BADGE_STEP = 20;

/** The largest lettering in which a name fits with no word broken. */
function fitName(name: string, width: number, height: number): { size: number; lines: string[] } {
  const mostLines = (size: number): number => Math.floor(height / (size * LEADING));
  const fits = (size: number): boolean =>
    wordsOf(name).every((word) => measure(word.trim(), size) <= width) &&
    wrap(name, size, width, mostLines(size) + 1).length <= mostLines(size);
  const size = NAME_SIZES.find(fits) ?? NAME_SIZES.at(-1)!;
  return { size, lines: wrap(name, size, width, mostLines(size)) };
}

/** As many items as two lines hold, and a count of the rest. */
function fitItems(titles: readonly string[], width: number): string[] {
  const listOf = (shown: number): string => {
    const rest = shown < titles.length ? ` +${formatNumber(titles.length - shown)}\u00a0more` : '';
    return `${ITEM_SIGN}\u00a0${titles.slice(0, shown).join(', ')}${rest}`;
  };
  let shown = Math.min(titles.length, MAX_ITEMS);
  while (shown > 1 && wrap(listOf(shown), ITEM_SIZE, width, 3).length > 2) shown--;
  return shown === 0 ? [] : wrap(listOf(shown), ITEM_SIZE, width, 2);
}

function drawWords({ picture: { world, play }, sheet: { shape }, used }: SvgPen, room: number): string {
  const items = fitItems(itemTitlesOf(world, room, play), shape.textWidth);
  if (items.length > 0) used.add('item');
  const itemsHeight = items.length * ITEM_SIZE * LEADING + (items.length > 0 ? 2 : 0);
  const { size, lines } = fitName(roomNameOf(world, room), shape.textWidth, TEXT_HEIGHT - itemsHeight);
  const top = 1 - (lines.length * size * LEADING + itemsHeight) / 2;
  const itemsTop = top + lines.length * size * LEADING + 2;
  return [
    ...lines.map((line, at) =>
      text('name', { x: 0, y: top + (at * LEADING + 0.9) * size }, line, ` font-size="${size}"`),
    ),
    ...items.map((line, at) => text('items spoiler', { x: 0, y: itemsTop + (at * LEADING + 0.9) * ITEM_SIZE }, line)),
  ].join('');
}

/** Badges sit on a card's top edge, between the lines that meet it, and inside a hexagon's top corner. */
function badgeSpot({ isHex, halfHeight }: RoomShape, at: number, count: number): Point {
  if (isHex) return { x: BADGE_STEP * (at - (count - 1) / 2), y: 26 - halfHeight };
  return { x: (count > 2 ? -54 : -44) + at * BADGE_STEP, y: -halfHeight - 2 };
}

function findingSpot({ isHex, halfWidth, halfHeight }: RoomShape): Point {
  return isHex ? { x: halfWidth - 4, y: -halfHeight / 2 } : { x: 42, y: -halfHeight - 2 };
}

function visitsSpot({ isHex, halfHeight }: RoomShape): Point {
  return isHex ? { x: 0, y: halfHeight - 26 } : { x: -36, y: halfHeight + 2 };
}

/** What the badges cover, about the room's centre. */
export function badgeBoxesOf({ picture, sheet: { shape } }: SvgPen, room: number): Box[] {
  const badges = marksOf(picture.world, room).map((_, at, all) => boxAround(badgeSpot(shape, at, all.length), 10));
  if (findingsByRoom(picture).has(room)) badges.push(boxAround(findingSpot(shape), 18, 9));
  if (picture.visits)
    badges.push(boxAround(visitsSpot(shape), pillWidthOf(formatNumber(picture.visits[room]!)) / 2, 9));
  return badges;
}

function drawBadges({ sheet: { shape }, used }: SvgPen, marks: readonly RoomMark[]): string {
  for (const name of marks) used.add(name);
  return marks
    .map((name, at) => icon(name, badgeSpot(shape, at, marks.length), name === 'start' ? '' : 'spoiler'))
    .join('');
}

function drawPills({ picture, sheet: { shape }, used }: SvgPen, room: number): string {
  const [first, ...others] = findingsByRoom(picture).get(room) ?? [];
  const visits = picture.visits?.[room];
  const pills: string[] = [];
  if (first !== undefined) {
    const severity = picture.diagnostics[first]!.severity === 'error' ? 'error' : 'warning';
    const rest = others.length === 0 ? '' : others.length === 1 && others[0]! < 9 ? `, ${others[0]! + 1}` : '…';
    used.add(severity);
    pills.push(pill(findingSpot(shape), `${first + 1}${rest}`, severity));
  }
  if (visits !== undefined) {
    pills.push(pill(visitsSpot(shape), formatNumber(visits), 'visits'));
  }
  return pills.length > 0 ? `<g class="spoiler">${pills.join('')}</g>` : '';
}

function describeRoom({ picture: { world, visits, play } }: SvgPen, room: number, marks: readonly RoomMark[]): string {
  const { id, title } = world.room(room);
  const visited = visits ? [countOf(visits[room]!, 'visit')] : [];
  const notes = [...marks.map((mark) => MEANINGS[mark]), ...itemTitlesOf(world, room, play), ...visited].join(', ');
  return oneLine(`${title}${id === title ? '' : ` (${id})`}${notes && `: ${notes}`}`);
}

export function drawRoom(pen: SvgPen, room: number): string {
  const { picture, sheet, hasWords } = pen;
  const marks = marksOf(picture.world, room);
  const classes: string[] = ['room', ...marks];
  if (cutOffRooms(picture).has(room)) {
    classes.push('cut-off');
    pen.used.add('cut-off');
  }
  if (picture.visits) classes.push('heated', `heat${heatOf(picture, picture.visits[room]!)}`);
  return [
    `<g class="${classes.join(' ')}" data-room="${room}" transform="translate(${pair(sheet.centres[room]!)})">`,
    hasWords ? `${tooltip(describeRoom(pen, room, marks))}<use href="#outline" class="shadow" y="3"/>` : '',
    '<use href="#outline" class="wall"/>',
    marks.includes('win') ? '<use href="#inner" class="inner spoiler"/>' : '',
    hasWords ? drawWords(pen, room) + drawPills(pen, room) : '',
    drawBadges(pen, marks),
    '</g>\n',
  ].join('');
}
