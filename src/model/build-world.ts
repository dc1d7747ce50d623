import { clamp } from '../util/clamp.js';
import { keysOf } from '../util/keys.js';
import { getOrInsert } from '../util/memo.js';
import { buildItems } from './build-items.js';
import { isFullMap } from './document.js';
import type * as Written from './generated/map.js';
import { ColumnBuilder, type RoomColumns } from './room-columns.js';
import { type Bank, type Counter, type Exit, MAP_ACTION, type Room, STAY, type World } from './world.js';

const NONE: readonly never[] = [];
const NO_DETAILS: Written.DetailedExit = {};

type Single = string | Written.DetailedExit;

/** Each exit with its name, and each of a list of alternatives with its place in the list. */
function listExits(exits: Record<string, Written.Exit> = {}): [name: string, exit: Single, alternative?: number][] {
  return Object.entries(exits).flatMap(([name, exit]): [string, Single, number?][] =>
    Array.isArray(exit) ? exit.map((each, at) => [name, each, at]) : [[name, exit]],
  );
}

function exitOf([name, written, alternative]: [string, Single, number?], index: number, to: number): Exit {
  const detailed = typeof written !== 'string';
  const { when, blocked, hidden = false, unlisted = false, oneWay = false, puzzle } = detailed ? written : NO_DETAILS;
  const effects = detailed ? written : NO_DETAILS;
  return {
    name,
    index,
    alternative,
    to,
    toId: detailed ? written.to : written,
    detailed,
    when,
    blocked,
    hidden,
    unlisted,
    oneWay,
    puzzle,
    effects,
  };
}

function roomOf(world: World, index: number, written: Written.Room): Room {
  const id = world.roomIds[index]!;
  const first = world.firstExit[index]!;
  // In a classic map, a field that only full maps have is an unknown field and means nothing.
  const full = world.form === 'full' ? written : {};
  const { position } = full;
  return {
    index,
    id,
    title: full.title ?? id,
    description: written.description ?? '',
    variants: full.variants ?? NONE,
    exits: listExits(written.exits).map((exit, offset) =>
      exitOf(exit, first + offset, world.exitTargets[first + offset]!),
    ),
    type: written.roomtype ?? 'normal',
    mustvisit: written.mustvisit ?? false,
    items: full.items ?? NONE,
    hazard: full.hazard,
    onEnter: full.onEnter ?? NONE,
    position: position && [position[0], position[1], position[2] ?? 0],
    allow: full.allow ?? NONE,
  };
}

function counterOf(id: string, { title = id, min = 0, max, start = 0, show = false }: Written.Counter): Counter {
  const highest = Math.max(min, max);
  return { id, title, min, max: highest, start: clamp(start, min, highest), show };
}

/** A world from its columns. `roomAt` gives a room as written, and `map` the rest of a full map. */
export function assembleWorld(
  columns: RoomColumns,
  roomAt: (index: number) => Written.Room,
  map?: Written.FullMap,
  banks: ReadonlyMap<string, Bank> = new Map(),
): World {
  const startId = map?.start ?? 'start';
  const fullRooms = map ? columns.roomIds.map((_, index) => roomAt(index)) : NONE;
  const built = new Map<number, Room>();
  const world: World = {
    ...columns,
    form: map ? 'full' : 'classic',
    title: map?.title,
    intro: map?.intro,
    prompt: map?.prompt ?? '> ',
    sandbox: map?.sandbox ?? false,
    campaign: map?.campaign ?? false,
    startId,
    start: columns.indexOf(startId),
    hazardRooms: fullRooms.flatMap((room, index) => (room.hazard ? [index] : [])),
    eventRooms: fullRooms.flatMap((room, index) => (room.onEnter?.length ? [index] : [])),
    items: map ? buildItems(map, fullRooms, columns.indexOf) : new Map(),
    inventory: map?.inventory ?? NONE,
    goal: map?.goal,
    canDrop: map?.drop === true || map?.carryLimit !== undefined,
    carryLimit: map?.carryLimit,
    counters: Object.entries(map?.counters ?? {}).map(([id, counter]) => counterOf(id, counter)),
    actions: listExits(map?.actions).map((action) => {
      const to = typeof action[1] === 'string' ? action[1] : action[1].to;
      return exitOf(action, MAP_ACTION, to === undefined ? STAY : columns.indexOf(to));
    }),
    eachTurn: map?.eachTurn ?? NONE,
    expectations: map?.expect ?? NONE,
    puzzles: new Map(Object.entries(map?.puzzles ?? {})),
    banks,
    room: (index) => getOrInsert(built, index, () => roomOf(world, index, roomAt(index))),
  };
  return world;
}

/** Builds the world of a document that fits the schema. `checkSchema` makes such a document of any draft. */
export function buildWorld(document: Written.MapDocument, banks?: ReadonlyMap<string, Bank>): World {
  const table = isFullMap(document) ? document.rooms : document;
  const ids = typeof table.$schema === 'string' ? keysOf(table).filter((id) => id !== '$schema') : keysOf(table);
  const rooms: Written.Room[] = ids.map((id) => table[id]!);
  const builder = new ColumnBuilder();
  for (let index = 0; index < ids.length; index++) builder.add(ids[index]!, rooms[index]!);
  return assembleWorld(builder.finish(), (index) => rooms[index]!, isFullMap(document) ? document : undefined, banks);
}
