import { directionCodeOf } from './directions.js';
import { isFullMap } from './document.js';
import type * as Written from './generated/map.js';
import { keysOf } from './keys.js';
import {
  type Bank,
  type Effects,
  Ending,
  type Exit,
  type Item,
  type Room,
  STAY,
  UNDEFINED_ROOM,
  type World,
} from './world.js';

const NONE: readonly never[] = [];
const NO_DETAILS: Written.DetailedExit = {};
const NO_EFFECTS = effectsOf(NO_DETAILS);

function effectsOf(written: Written.DetailedExit | Written.Use): Effects {
  const { message, clear = NONE, set = NONE, remove = NONE, give = NONE } = written;
  return { message, clear, set, remove, give };
}

function hasLogic({ when, clear, set, remove, give }: Written.DetailedExit): boolean {
  return when !== undefined || [clear, set, remove, give].some((names) => names !== undefined && names.length > 0);
}

function exitOf(name: string, written: Written.Exit, index: number, to: number): Exit {
  const detailed = typeof written !== 'string';
  const { when, blocked, hidden = false, oneWay = false, puzzle } = detailed ? written : NO_DETAILS;
  const effects = detailed ? effectsOf(written) : NO_EFFECTS;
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
    effects: effectsOf(use.consume ? { ...use, remove: [...(use.remove ?? NONE), id] } : use),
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

type RoomColumns = Pick<
  World,
  | 'firstExit'
  | 'exitTargets'
  | 'exitHasLogic'
  | 'exitDirections'
  | 'endings'
  | 'isRequired'
  | 'requiredRooms'
  | 'puzzleExits'
>;

function columnsOf(rooms: readonly Written.Room[], indexOf: World['indexOf']): RoomColumns {
  const firstExit = new Int32Array(rooms.length + 1);
  const endings = new Uint8Array(rooms.length);
  const isRequired = new Uint8Array(rooms.length);
  const requiredRooms: number[] = [];
  const targets: number[] = [];
  const directions: number[] = [];
  const withLogic: number[] = [];
  const puzzleExits: number[] = [];
  for (let index = 0; index < rooms.length; index++) {
    const { exits, roomtype, mustvisit } = rooms[index]!;
    if (roomtype !== undefined && roomtype !== 'normal') endings[index] = Ending[roomtype];
    if (mustvisit) {
      isRequired[index] = 1;
      requiredRooms.push(index);
    }
    for (const name in exits) {
      const exit = exits[name]!;
      directions.push(directionCodeOf(name));
      if (typeof exit === 'string') targets.push(indexOf(exit));
      else {
        if (hasLogic(exit)) withLogic.push(targets.length);
        if (exit.puzzle !== undefined) puzzleExits.push(targets.length);
        targets.push(exit.to === undefined ? STAY : indexOf(exit.to));
      }
    }
    firstExit[index + 1] = targets.length;
  }
  const exitHasLogic = new Uint8Array(targets.length);
  for (const exit of withLogic) exitHasLogic[exit] = 1;
  return {
    firstExit,
    exitTargets: new Int32Array(targets),
    exitHasLogic,
    exitDirections: new Uint8Array(directions),
    endings,
    isRequired,
    requiredRooms,
    puzzleExits,
  };
}

/** Builds the world of a document that fits the schema. `checkSchema` makes such a document of any draft. */
export function buildWorld(document: Written.MapDocument, banks: ReadonlyMap<string, Bank> = new Map()): World {
  const map = isFullMap(document) ? document : undefined;
  const table = isFullMap(document) ? document.rooms : document;
  const roomIds = typeof table.$schema === 'string' ? keysOf(table).filter((id) => id !== '$schema') : keysOf(table);
  const written: Written.Room[] = roomIds.map((id) => table[id]!);
  const indices = new Map<string, number>();
  for (let index = 0; index < roomIds.length; index++) indices.set(roomIds[index]!, index);
  const indexOf = (id: string): number => indices.get(id) ?? UNDEFINED_ROOM;
  const startId = map?.start ?? 'start';
  const built = new Map<number, Room>();
  const world: World = {
    form: map ? 'full' : 'classic',
    title: map?.title,
    intro: map?.intro,
    prompt: map?.prompt ?? '> ',
    sandbox: map?.sandbox ?? false,
    campaign: map?.campaign ?? false,
    roomIds,
    startId,
    start: indexOf(startId),
    ...columnsOf(written, indexOf),
    hazardRooms: map ? written.flatMap((room, index) => (room.hazard ? [index] : [])) : NONE,
    items: map ? itemsOf(map, written, indexOf) : new Map(),
    inventory: map?.inventory ?? NONE,
    goal: map?.goal,
    puzzles: new Map(Object.entries(map?.puzzles ?? {})),
    banks,
    indexOf,
    room: (index) => built.get(index) ?? built.set(index, roomOf(world, index, written[index]!)).get(index)!,
  };
  return world;
}
