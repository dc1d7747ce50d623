// Works out the start, the villain and the goal from the code around a map.
import { quote } from '../../util/text.js';
import type { FoundRooms } from '../infer/find-rooms.js';
import { DECISIVE, sentimentOf } from '../shared/ending-sentiment.js';
import {
  type ImportedMap,
  type ImportedRoom,
  isWinnableAtAll,
  type Target,
  targetsOf,
} from '../shared/imported-map.js';
import { type Field, textOf } from '../shared/value.js';
import { addCodeExits, addGivenItems, addLocks } from './effects.js';
import { addEndings } from './endings.js';
import type { FirstPass } from './first-pass.js';
import type { Known } from './interpreter/values.js';
import {
  applyCarryingLimit,
  discountVillains,
  dropCaptions,
  nameItemsAsCarried,
  unlistVillains,
  VILLAIN_NAME,
  waiveUnseenItems,
} from './items.js';
import { placeLooseItems } from './loose-items.js';
import { type GameStop, type Visit, visitAll } from './per-room-pass.js';
import { RoleFinder, type Roles } from './roles.js';
import { sortEvents } from './sort-events.js';
import type { Statement } from './syntax/ast.js';

/** In a larger map, only the first rooms and those that the code names are visited. */
const MAX_ROOMS_VISITED = 100;

export interface Source {
  readonly program: readonly Statement[];
  readonly survey: FirstPass;
  readonly found: FoundRooms;
  readonly mapParts: ReadonlySet<Known>;
  /** What was not understood: the fields of each room, and the program's other data. */
  readonly asides: ReadonlyMap<ImportedRoom, readonly Field[]>;
  readonly tables: readonly Field[];
}

function stopsOf({ found }: Source, { testedRooms }: Roles, sketch: ImportedMap): GameStop[] {
  const entries = [...found.passages.keys()];
  const rooms = entries.map((entry, index): GameStop => {
    const target = sketch.rooms[index]!;
    return { target, key: found.scheme.callOf(entry) ?? target.name, index: entry.key, body: entry.body as Known };
  });
  const unlisted = [...testedRooms.keys()].filter((name) => typeof sketch.resolve(name) === 'string');
  return [
    ...rooms.filter(({ key }, index) => index < MAX_ROOMS_VISITED || testedRooms.has(key)),
    ...unlisted.slice(0, MAX_ROOMS_VISITED).map((name) => ({ target: name, key: name, body: undefined })),
  ];
}

/** Code with a branch for each room has none for the villain's: the game ends on the way in, from next door. */
function moveEndingIntoLair({ testedRooms }: Roles, sketch: ImportedMap): void {
  const [lair, ...others] = sketch.rooms.filter(({ name }) => !testedRooms.has(name));
  if (!lair || others.length > 0 || sketch.rooms.length < 4 || lair.ending || lair === sketch.start?.room) return;
  const [door, ...otherDoors] = sketch.rooms.filter(({ exits }) => exits.some(({ to }) => to === lair));
  const goal = sketch.goals.find(({ room }) => room === door);
  const need = door?.ending?.type === 'win' ? door.hazard : goal?.need;
  if (!door || otherDoors.length > 0 || !need) return;
  lair.ending = { type: 'win', at: need.at };
  lair.hazard = need;
  door.ending = undefined;
  door.hazard = undefined;
  sketch.goals = sketch.goals.filter((other) => other !== goal);
}

/** Where the code gave no way to win, the data may still show a villain to be met with every item. */
function guessVillain({ survey }: Source, sketch: ImportedMap): void {
  const speaksOfWinning = [...survey.texts].some((text) => sentimentOf(text) >= DECISIVE);
  const only = (fits: (room: ImportedRoom) => boolean): ImportedRoom | undefined => {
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

export function inferRules(source: Source, sketch: ImportedMap): void {
  const { program, survey, found, mapParts } = source;
  const finder = new RoleFinder(survey, sketch, found.container, mapParts);
  const { roles } = finder;
  sketch.start = finder.start() ?? sketch.start;
  sketch.inventory = finder.carried();
  const exitsAreNames = [...found.passages.values()]
    .flat()
    .every(({ target, details }) => textOf(target) !== undefined && details.length === 0);
  const visits =
    roles.positions.size > 0
      ? visitAll({ program, roles, mapParts, resized: survey.resized, exitsAreNames }, stopsOf(source, roles, sketch))
      : new Map<Target, Visit>();
  if (visits) {
    const events = sortEvents(visits, sketch.start?.room);
    sketch.countsNames = [...visits.values()].some(({ refusesTwins }) => refusesTwins);
    addGivenItems(events, sketch);
    addEndings(events, roles, sketch);
    moveEndingIntoLair(roles, sketch);
    addLocks(events, sketch);
    addCodeExits(events, (value) => finder.roomOf(value), sketch);
    dropCaptions(sketch);
    unlistVillains(survey, visits, sketch);
    nameItemsAsCarried(visits, sketch);
    discountVillains(visits, sketch);
    applyCarryingLimit(visits, sketch);
  } else sketch.notes.push('Left out the rules in the code, which is too long to follow for every room.');
  if (!isWinnableAtAll(sketch)) guessVillain(source, sketch);
  const itemKey = placeLooseItems(source.asides, source.tables, sketch);
  if (itemKey !== undefined) sketch.notes.push(`The items are taken to be those under ${quote(itemKey)}.`);
  waiveUnseenItems(survey, sketch);
}
