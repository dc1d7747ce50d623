// What the code around a map shows, gathered for the guessers.
import type { FoundRooms } from '../infer/find-rooms.js';
import type { Leftovers } from '../infer/import-rooms.js';
import type { WithOptions } from '../shared/guess.js';
import type { ImportedStart, MapView, Named, RoomView, TargetView } from '../shared/imported-map.js';
import { type Field, textOf } from '../shared/value.js';
import type { FirstPass } from './first-pass.js';
import type { Known } from './interpreter/values.js';
import { type GameStop, type Visit, visitAll } from './per-room-pass.js';
import { RoleFinder, type Roles } from './roles.js';
import { type SortedEvents, sortEvents } from './sort-events.js';
import type { Statement } from './syntax/ast.js';

/** In a larger map, only the first rooms and those that the code names are visited. */
const MAX_ROOMS_VISITED = 100;

export interface Source extends Leftovers, WithOptions {
  readonly program: readonly Statement[];
  readonly firstPass: FirstPass;
  readonly found: FoundRooms;
  readonly mapParts: ReadonlySet<Known>;
  /** The program's other data, which was not understood. */
  readonly tables: readonly Field[];
}

export interface TracedProgram extends Source {
  readonly roles: Roles;
  readonly start: ImportedStart | undefined;
  readonly carried: Named[];
  /** False if the code is too long to trace for every room, and there are no visits for that reason. */
  readonly isFollowed: boolean;
  readonly visits: ReadonlyMap<TargetView, Visit>;
  readonly events: SortedEvents;
  readonly roomOf: (value: Known) => RoomView | undefined;
}

function stopsOf({ found }: Source, { testedRooms }: Roles, map: MapView): GameStop[] {
  const entries = [...found.passages.keys()];
  const rooms = entries.map((entry, index): GameStop => {
    const target = map.rooms[index]!;
    return { target, key: found.scheme.callOf(entry) ?? target.name, index: entry.key, body: entry.body as Known };
  });
  const unlisted = [...testedRooms.keys()].filter((name) => typeof map.resolve(name) === 'string');
  return [
    ...rooms.filter(({ key }, index) => index < MAX_ROOMS_VISITED || testedRooms.has(key)),
    ...unlisted.slice(0, MAX_ROOMS_VISITED).map((name) => ({ target: name, key: name, body: undefined })),
  ];
}

export function traceProgram(source: Source, map: MapView): TracedProgram {
  const { program, firstPass, found, mapParts } = source;
  const finder = new RoleFinder(firstPass, map, found.container, mapParts);
  const { roles } = finder;
  const start = finder.start();
  const exitsAreNames = [...found.passages.values()]
    .flat()
    .every(({ target, details }) => textOf(target) !== undefined && details.length === 0);
  const none = new Map<TargetView, Visit>();
  const visits =
    roles.positions.size > 0
      ? visitAll({ program, roles, mapParts, resized: firstPass.resized, exitsAreNames }, stopsOf(source, roles, map))
      : none;
  return {
    ...source,
    roles,
    start,
    carried: finder.carried(),
    isFollowed: visits !== undefined,
    visits: visits ?? none,
    events: sortEvents(visits ?? none, (start ?? map.start)?.room),
    roomOf: (value) => finder.roomOf(value),
  };
}
