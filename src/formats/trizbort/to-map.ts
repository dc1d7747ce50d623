// A drawing as a map: its rooms, and the guesses about where play starts and ends.
import { listOf, quote, quoteList } from '../../util/text.js';
import { type BuilderOptions, MapBuilder } from '../shared/builder.js';
import { placeVillain } from '../shared/chosen-villain.js';
import { toneOfEnding } from '../shared/ending-words.js';
import { noMap } from '../shared/no-map.js';
import { chosenRoom } from '../shared/overrides.js';
import { roomsFrom, targetsOf, widestStart } from '../shared/routes.js';
import type { Reading, ReadOptions } from '../source.js';
import { roleOf } from './conventions.js';
import type { TrizbortMap, TrizbortRoom } from './drawing.js';
import { addPassages } from './passages.js';
import { addThings } from './things.js';

/** By room id, in the order of the file. */
type Rooms<Origin = unknown> = ReadonlyMap<string, TrizbortRoom<Origin>>;

const SAYS_START = /^\W*(start|starting (room|point|location)|(you )?(start|begin)s? here)\W*$|\(start\)/i;
const SAYS_LEGEND = /\b(legend|notes?|map(ped)? (by|of|key)|colou?rs?|credits)\b|^\W*key\W*$/i;

const idsWhere = (rooms: Rooms, test: (box: TrizbortRoom<unknown>, id: string) => unknown): string[] =>
  [...rooms].filter(([id, box]) => test(box, id)).map(([id]) => id);

function addRoom<Origin>(
  builder: MapBuilder<Origin>,
  { name, description, centre, region, at }: TrizbortRoom<Origin>,
): string {
  const id = builder.addRoom(name, at);
  const { type = 'normal', mustvisit = false } = roleOf(region) ?? {};
  if (description) builder.setInRoom(id, 'description', description);
  if (type !== 'normal') builder.setInRoom(id, 'roomtype', type);
  if (mustvisit) builder.setInRoom(id, 'mustvisit', true);
  if (centre) builder.setInRoom(id, 'position', centre);
  return id;
}

/** Gives the rooms, and the room of each box. A stand-in is merged into the box that it stands for. */
function addRooms<Origin>(
  builder: MapBuilder<Origin>,
  boxes: readonly TrizbortRoom<Origin>[],
): { rooms: Rooms<Origin>; roomIds: Map<string, string> } {
  const rooms = new Map<string, TrizbortRoom<Origin>>();
  const roomIds = new Map<string, string>();
  const known = new Set(boxes.map(({ id }) => id));
  const isStandIn = ({ standsFor }: TrizbortRoom<Origin>): boolean => standsFor !== undefined && known.has(standsFor);
  const merged = new Set<string>();
  for (const box of [...boxes.filter((box) => !isStandIn(box)), ...boxes.filter(isStandIn)]) {
    const original = isStandIn(box) ? roomIds.get(box.standsFor!) : undefined;
    const id = original ?? addRoom(builder, box);
    if (original === undefined) rooms.set(id, box);
    else merged.add(id);
    const earlier = roomIds.get(box.id);
    if (earlier === undefined) roomIds.set(box.id, id);
    else {
      const message = `Rooms ${quote(earlier)} and ${quote(id)} have the same id, ${quote(box.id)}, so all its lines go to the first.`;
      builder.report({ rule: 'duplicate-key', path: ['rooms', id], message, help: 'Give one another id.' }, box.at);
    }
  }
  if (merged.size > 0) builder.note(`Merged the boxes that stand for another room into ${quoteList([...merged])}.`);
  return { rooms, roomIds };
}

function startOf<Origin>(builder: MapBuilder<Origin>, rooms: Rooms, { start }: ReadOptions): string {
  if (start !== undefined) return chosenRoom('start', start, [...rooms.keys()]);
  const marked = idsWhere(rooms, ({ isStart }) => isStart);
  if (marked.length === 1) return marked[0]!;
  const labelled = idsWhere(
    rooms,
    ({ name, subtitle, things }, id) =>
      targetsOf(builder.map.rooms, id).length > 0 &&
      [name, subtitle, ...things.map((thing) => thing.name)].some((words) => SAYS_START.test(words)),
  );
  const guess = marked[0] ?? labelled[0] ?? widestStart(builder.map.rooms, [...rooms.keys()]);
  const cause = marked.length > 0 ? 'Several rooms are' : 'No room is';
  builder.note(`${cause} marked as the start, so play starts in ${quote(guess)}. Choose another with --start.`);
  return guess;
}

/** Trizbort marks where a game ends, but not how, nor whether the player passes through there earlier. */
function addEndings<Origin>(builder: MapBuilder<Origin>, rooms: Rooms, start: string): void {
  const table = builder.map.rooms;
  const ends = new Set(idsWhere(rooms, ({ isEnd, region }) => isEnd && !roleOf(region)));
  const reached = roomsFrom(table, start, (id) => ends.has(id));
  const found = { win: [] as string[], lose: [] as string[], passed: [] as string[] };
  for (const id of ends) {
    const { name, subtitle, description } = rooms.get(id)!;
    const isPassed = id === start || (reached.has(id) && targetsOf(table, id).some((to) => !reached.has(to)));
    const kind = isPassed ? 'passed' : toneOfEnding(name, `${subtitle} ${description}`) < 0 ? 'lose' : 'win';
    found[kind].push(id);
    if (kind !== 'passed') builder.setInRoom(id, 'roomtype', kind);
  }
  const { win, lose, passed } = found;
  if (win.length > 0) builder.note(`Took reaching an end room to win the game: ${quoteList(win, 'or')}.`);
  if (lose.length > 0) builder.note(`Took ${quoteList(lose)} to lose the game, going by the wording.`);
  if (passed.length > 0)
    builder.note(`Left out the end mark of ${quoteList(passed)}, since the map goes on from there.`);
}

/** A box with no line is a forgotten room in a game's design, but usually a caption on a player's map. */
function excuseLegends<Origin>(
  builder: MapBuilder<Origin>,
  rooms: Rooms,
  { lines }: TrizbortMap<unknown>,
  start: string,
): void {
  const docked = new Set(lines.flatMap(({ ends }) => ends.map(({ box }) => box)));
  const isDesign = idsWhere(rooms, ({ isStart, isEnd }) => isStart || isEnd).length > 0;
  const reached = roomsFrom(builder.map.rooms, start);
  const isEnding = ({ isEnd, region }: TrizbortRoom<unknown>): boolean =>
    isEnd || (roleOf(region)?.type ?? 'normal') !== 'normal';
  const legends = idsWhere(
    rooms,
    (box, id) => !docked.has(box.id) && !reached.has(id) && !isEnding(box) && (!isDesign || SAYS_LEGEND.test(box.name)),
  );
  for (const id of legends) builder.setInRoom(id, 'allow', ['unreachable-room']);
  if (legends.length > 0)
    builder.note(`Took the boxes with no line for captions or asides, which need no way in: ${quoteList(legends)}.`);
}

function noteExtras<Origin>(builder: MapBuilder<Origin>, { boxes, extras }: TrizbortMap<unknown>): void {
  const left = [
    ...(boxes.some(({ subtitle }) => subtitle) ? ['subtitles'] : []),
    ...(boxes.some(({ isDark }) => isDark) ? ['darkness'] : []),
    ...(boxes.some(({ region }) => region && !roleOf(region)) ? ['regions'] : []),
    ...extras,
  ];
  if (left.length > 0) builder.note(`Left out ${listOf(left)}, which a map has no place for.`);
}

export function readDrawing<Origin>(
  drawing: TrizbortMap<Origin>,
  setup: BuilderOptions<Origin>,
  options: ReadOptions,
): Reading {
  const { title, intro, boxes, lines } = drawing;
  if (boxes.length === 0) {
    const message = 'The Trizbort map has no rooms.';
    return noMap(setup.format, { rule: 'missing-start', message, help: 'Draw a room in it, and save it again.' });
  }
  const builder = new MapBuilder({ ...setup, names: boxes.map(({ name }) => name) });
  if (title) builder.set('title', title);
  if (intro) builder.set('intro', intro);
  const { rooms, roomIds } = addRooms(builder, boxes);
  const exits = addPassages(builder, lines, roomIds);
  const start = startOf(builder, rooms, options);
  builder.set('start', start, rooms.get(start)!.at);
  addThings(builder, rooms);
  addEndings(builder, rooms, start);
  if (options.villain !== undefined) placeVillain(builder, options.villain);
  if (!Object.values(builder.map.rooms).some(({ roomtype }) => roomtype === 'win')) {
    builder.set('sandbox', true);
    builder.note('No room wins the game, so the map is a sandbox.');
  }
  excuseLegends(builder, rooms, drawing, start);
  noteExtras(builder, drawing);
  return builder.finish({ rooms: boxes.length, exits });
}
