import { countOf, formatNumber } from '../../model/text.js';
import { measure, oneLine, wordsOf, wrap } from './lettering.js';
import { pair, text, tooltip } from './markup.js';
import { type Pen, pill } from './pen.js';
import { cutOffRooms, findingsByRoom, heatOf, itemTitlesOf, MEANINGS, marksOf, type RoomMark } from './picture.js';
import { ITEM_SIGN, icon } from './style.js';

const NAME_SIZES = [13, 11.5, 10];
const LEADING = 1.18;
const ITEM_SIZE = 10;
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

function fitItems(titles: readonly string[], width: number): string[] {
  if (titles.length === 0) return [];
  const all = wrap(`${ITEM_SIGN} ${titles.join(', ')}`, ITEM_SIZE, width, 2);
  if (titles.length === 1 || !all.at(-1)!.endsWith('…')) return all;
  return [...wrap(`${ITEM_SIGN} ${titles[0]}`, ITEM_SIZE, width, 1), `and ${formatNumber(titles.length - 1)} more`];
}

function drawWords({ picture: { world }, sheet: { shape }, used }: Pen, room: number): string {
  const items = fitItems(itemTitlesOf(world, room), shape.textWidth);
  if (items.length > 0) used.add('item');
  const itemsHeight = items.length * ITEM_SIZE * LEADING + (items.length > 0 ? 2 : 0);
  const { size, lines } = fitName(world.room(room).title, shape.textWidth, TEXT_HEIGHT - itemsHeight);
  const top = 1 - (lines.length * size * LEADING + itemsHeight) / 2;
  const itemsTop = top + lines.length * size * LEADING + 2;
  return [
    ...lines.map((line, at) =>
      text('name', { x: 0, y: top + (at * LEADING + 0.9) * size }, line, ` font-size="${size}"`),
    ),
    ...items.map((line, at) => text('items spoiler', { x: 0, y: itemsTop + (at * LEADING + 0.9) * ITEM_SIZE }, line)),
  ].join('');
}

/** Badges sit on a card's top edge, and inside a hexagon's top corner. */
function drawBadges({ sheet: { shape }, used }: Pen, marks: readonly RoomMark[]): string {
  const first = shape.isHex ? (-BADGE_STEP * (marks.length - 1)) / 2 : 17 - shape.halfWidth;
  const y = shape.isHex ? 26 - shape.halfHeight : -shape.halfHeight;
  for (const name of marks) used.add(name);
  return marks
    .map((name, at) => icon(name, { x: first + at * BADGE_STEP, y }, name === 'start' ? '' : 'spoiler'))
    .join('');
}

function drawPills({ picture, sheet: { shape }, used }: Pen, room: number): string {
  const findings = findingsByRoom(picture).get(room) ?? [];
  const visits = picture.visits?.[room];
  const pills: string[] = [];
  if (findings.length > 0) {
    const severity = findings.some((at) => picture.diagnostics[at]!.severity === 'error') ? 'error' : 'warning';
    const numbers = findings.slice(0, 2).map((at) => at + 1);
    const words = numbers.join(', ') + (findings.length > numbers.length ? '…' : '');
    const at = shape.isHex
      ? { x: shape.halfWidth - 6, y: -shape.halfHeight / 2 - 3 }
      : { x: shape.halfWidth - 24, y: -shape.halfHeight };
    used.add(severity);
    pills.push(pill(at, words, severity));
  }
  if (visits !== undefined) {
    const at = shape.isHex ? { x: 0, y: shape.halfHeight - 26 } : { x: shape.halfWidth / 2, y: shape.halfHeight + 1 };
    pills.push(pill(at, formatNumber(visits), 'visits'));
  }
  return pills.length > 0 ? `<g class="spoiler">${pills.join('')}</g>` : '';
}

function describeRoom({ picture: { world, visits } }: Pen, room: number, marks: readonly RoomMark[]): string {
  const { id, title } = world.room(room);
  const visited = visits ? [countOf(visits[room]!, 'visit')] : [];
  const notes = [...marks.map((mark) => MEANINGS[mark]), ...itemTitlesOf(world, room), ...visited].join(', ');
  return oneLine(`${title}${id === title ? '' : ` (${id})`}${notes && `: ${notes}`}`);
}

export function drawRoom(pen: Pen, room: number): string {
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
