// Works out the start, the villain and the goal from the code around a map.
import { quote } from '../../model/text.js';
import type { FoundRooms } from '../dialects/find-rooms.js';
import { ITEMS } from '../dialects/vocabulary.js';
import { leastOf } from '../import/needs.js';
import { type Sketch, type SketchRoom, type Target, targetsOf, wantedItems } from '../import/sketch.js';
import { DECISIVE, toneOf } from '../import/tone.js';
import { type Field, fieldsOf, itemsOf, wordOf } from '../import/value.js';
import { addCodeExits, addGivenItems, addLocks } from './effects.js';
import { addEndings, isWinnableAtAll } from './endings.js';
import { RoleFinder, type Roles } from './roles.js';
import { sortEvents } from './sort-events.js';
import type { Survey } from './survey.js';
import type { Statement } from './syntax/ast.js';
import { type Known, wordsOf } from './trace/values.js';
import { type Stop, type Visit, visitAll } from './visits.js';

/** In a larger map, only the first rooms and those that the code names are visited. */
const MOST_ROOMS_VISITED = 100;
const VILLAIN_NAME = /\b(villain|boss|dragon|monster)$/i;

export interface Source {
  readonly program: readonly Statement[];
  readonly survey: Survey;
  readonly found: FoundRooms;
  readonly mapParts: ReadonlySet<Known>;
}

function stopsOf({ found }: Source, { testedRooms }: Roles, sketch: Sketch): Stop[] {
  const entries = [...found.passages.keys()];
  const rooms = entries.map((entry, index): Stop => {
    const target = sketch.rooms[index]!;
    return { target, key: found.scheme.callOf(entry) ?? target.name, body: entry.body as Known };
  });
  const unlisted = [...testedRooms.keys()].filter((name) => typeof sketch.resolve(name) === 'string');
  return [
    ...rooms.filter(({ key }, index) => index < MOST_ROOMS_VISITED || testedRooms.has(key)),
    ...unlisted.slice(0, MOST_ROOMS_VISITED).map((name) => ({ target: name, key: name, body: undefined })),
  ];
}

/** Where the game can go on after meeting the villain, it is listed among the items but is none. */
function unlistVillains({ survey }: Source, sketch: Sketch): void {
  const tested = new Set(survey.comparisons.map(({ value }) => wordsOf(value)));
  const wanted = wantedItems(sketch);
  const total = sketch.rooms.reduce((sum, { items }) => sum + items.length, sketch.inventory.length);
  for (const room of sketch.rooms) {
    const need = sketch.goals.find((goal) => goal.room === room)?.need;
    const [item] = room.items;
    if (!item || room.ending || wanted.has(item.name)) continue;
    const isSpare = need !== undefined && leastOf(need) === total - 1;
    if (!isSpare && !(room.hazard && (tested.has(item.name) || VILLAIN_NAME.test(item.name)))) continue;
    room.villain ??= room.items.shift();
    if (isSpare) sketch.notes.push(`${quote(item.name)} is taken to be the villain, and not an item.`);
  }
}

/** Code that picks up whatever is in a room has the villain in its count as well. */
function discountVillains(visits: ReadonlyMap<Target, Visit>, sketch: Sketch): void {
  for (const room of sketch.rooms) {
    const { hazard, ending, items } = room;
    if (!ending || !hazard || hazard.holdings === 'everything') continue;
    const gifts = [...(visits.get(room)?.events.values() ?? [])].filter(
      ({ kind, isOnArrival }) => kind === 'give' && isOnArrival,
    );
    const taken = items.map(({ name }) => name).filter((name) => gifts.some(({ value }) => wordsOf(value!) === name));
    const total = sketch.rooms.reduce((sum, other) => sum + other.items.length, sketch.inventory.length);
    const isCounted = leastOf(hazard) === total;
    const holdings = hazard.holdings.map((holding) => ({
      ...holding,
      ...(isCounted && { least: holding.least - taken.length, most: holding.most - taken.length }),
      has: holding.has.filter((name) => !taken.includes(name)),
    }));
    room.hazard = { ...hazard, holdings };
  }
}

/** Items that the code deals out as it runs are not in the map, and asking for them would be a false alarm. */
function waiveUnseenItems(source: Source, sketch: Sketch): void {
  const isUnseen = ({ key, value }: Field): boolean =>
    ITEMS.test(wordOf(key)) && itemsOf(value).some(({ kind }) => kind === 'unknown');
  const isBare = sketch.rooms.every(({ items, ending }) => items.length === 0 || ending);
  const isDealt = sketch.rooms.some(({ body }) => fieldsOf(body).some(isUnseen));
  const hasNeeds = sketch.goals.some(({ need }) => need) || sketch.rooms.some(({ hazard, lock }) => hazard ?? lock);
  if (!hasNeeds || !(isDealt || (isBare && source.survey.growths.length > 0))) return;
  for (const room of sketch.rooms) {
    room.hazard = undefined;
    room.lock = undefined;
  }
  sketch.goals = sketch.goals.flatMap((goal) => (goal.room === undefined ? [] : [{ ...goal, need: undefined }]));
  sketch.notes.push('Left out the need for items: only running the program would show where they lie.');
}

/** Where the code gave no way to win, the data may still show a villain to be met with every item. */
function guessVillain({ survey }: Source, sketch: Sketch): void {
  const speaksOfWinning = [...survey.texts].some((text) => toneOf(text) >= DECISIVE);
  const only = (fits: (room: SketchRoom) => boolean): SketchRoom | undefined => {
    const rooms = sketch.rooms.filter((room) => room !== sketch.start?.room && fits(room));
    return rooms.length === 1 ? rooms[0] : undefined;
  };
  const deadly = only(({ ending }) => ending?.type === 'lose');
  if (deadly && !speaksOfWinning) return;
  const room =
    deadly ??
    only(({ villain }) => villain !== undefined) ??
    only(({ items }) => items.some(({ name }) => VILLAIN_NAME.test(name)));
  if (!room || (!targetsOf(sketch).has(room) && !room.villain)) return;
  room.ending = { type: 'win', at: room.at };
  room.hazard = { holdings: 'everything', at: room.at };
  sketch.notes.push(
    `No test of winning could be followed in the code, so ${quote(room.name)} is taken to need every item.`,
  );
}

export function addRulesOfGame(source: Source, sketch: Sketch): void {
  const { program, survey, found, mapParts } = source;
  const finder = new RoleFinder(survey, sketch, found.container, mapParts);
  const { roles } = finder;
  sketch.start = finder.start() ?? sketch.start;
  sketch.inventory = finder.carried();
  const visits =
    roles.positions.size > 0
      ? visitAll({ program, roles, mapParts, resized: survey.resized }, stopsOf(source, roles, sketch))
      : new Map<Target, Visit>();
  if (visits) {
    const events = sortEvents(visits, sketch.start?.room);
    sketch.countsNames = [...visits.values()].some(({ refusesTwins }) => refusesTwins);
    addGivenItems(events, sketch);
    addEndings(events, roles, sketch);
    addLocks(events, sketch);
    addCodeExits(events, (value) => finder.roomOf(value), sketch);
    unlistVillains(source, sketch);
    discountVillains(visits, sketch);
  } else sketch.notes.push('Left out the rules in the code, which is too long to follow for every room.');
  if (!isWinnableAtAll(sketch)) guessVillain(source, sketch);
  waiveUnseenItems(source, sketch);
}
