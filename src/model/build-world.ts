import { keysOf } from '../util/keys.js';
import { isFullMap } from './document.js';
import type * as Written from './generated/map.js';
import { ColumnBuilder, type RoomColumns } from './room-columns.js';
import type { Bank, Exit, Item, Room, World } from './world.js';

const NONE: readonly never[] = [];
const NO_DETAILS: Written.DetailedExit = {};

function exitOf(name: string, written: Written.Exit, index: number, to: number): Exit {
  const detailed = typeof written !== 'string';
  const { when, blocked, hidden = false, oneWay = false, puzzle } = detailed ? written : NO_DETAILS;
  const effects = detailed ? written : NO_DETAILS;
  return {
    name,
    index,
    to,
    toId: detailed ? written.to : written,
    detailed,
    when,
    blocked,
    hidden,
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
    exits: Object.entries(written.exits ?? {}).map(([name, exit], offset) =>
      exitOf(name, exit, first + offset, world.exitTargets[first + offset]!),
    ),
    type: written.roomtype ?? 'normal',
    mustvisit: written.mustvisit ?? false,
    items: full.items ?? NONE,
    hazard: full.hazard,
    position: position && [position[0], position[1], position[2] ?? 0],
    allow: full.allow ?? NONE,
  };
}

function itemOf(id: string, written: Written.Item, homes: number[], indexOf: World['indexOf']): Item {
  const {
    title = id,
    description,
    aliases = NONE,
    verbs = NONE,
    fixed = false,
    when,
    blocked,
    hidden = false,
  } = written;
  const uses = (written.uses ?? NONE).map((use) => ({
    in: use.in === undefined ? undefined : indexOf(use.in),
    when: use.when,
    moveTo: use.moveTo === undefined ? undefined : indexOf(use.moveTo),
    effects: use,
  }));
  return { id, title, description, aliases, verbs, fixed, when, blocked, hidden, uses, homes };
}

function itemsOf(map: Written.FullMap, rooms: readonly Written.Room[], indexOf: World['indexOf']): Map<string, Item> {
  const definitions = new Map(Object.entries(map.items ?? {}));
  const homes = new Map<string, number[]>();
  const homesOf = (id: string): number[] => homes.get(id) ?? homes.set(id, []).get(id)!;
  for (const id of [...definitions.keys(), ...(map.inventory ?? NONE)]) homesOf(id);
  rooms.forEach((room, index) => {
    for (const id of room.items ?? NONE) if (homesOf(id).at(-1) !== index) homesOf(id).push(index);
    for (const exit of Object.values(room.exits ?? {})) if (typeof exit !== 'string') exit.give?.forEach(homesOf);
  });
  for (const { uses = [] } of definitions.values()) for (const use of uses) use.give?.forEach(homesOf);
  return new Map([...homes].map(([id, lying]) => [id, itemOf(id, definitions.get(id) ?? {}, lying, indexOf)]));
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
    items: map ? itemsOf(map, fullRooms, columns.indexOf) : new Map(),
    inventory: map?.inventory ?? NONE,
    goal: map?.goal,
    puzzles: new Map(Object.entries(map?.puzzles ?? {})),
    banks,
    room: (index) => built.get(index) ?? built.set(index, roomOf(world, index, roomAt(index))).get(index)!,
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
