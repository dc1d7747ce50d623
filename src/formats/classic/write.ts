import schema from '../../../schema/map.schema.json' with { type: 'json' };
import { isObject, type JsonObject, valueAt } from '../../model/document.js';
import { orderedTable } from '../../model/ordered-table.js';
import { type Exit, hasWayToWin, roomsOf, UNDEFINED_ROOM, type World, winRooms } from '../../model/world.js';
import { groupBy } from '../../util/groups.js';
import { quote, quoteList } from '../../util/text.js';
import { printLiteral } from '../shared/literal.js';
import { UniqueNames } from '../shared/unique-names.js';
import type { MapToWrite, Writer, Written } from '../writer.js';

const { fullMap, room, detailedExit, item } = schema.definitions;

function unknownIn(holder: unknown, { properties }: { properties: object }): [string, unknown][] {
  return Object.entries(isObject(holder) ? holder : {}).filter(([field]) => !Object.hasOwn(properties, field));
}

/** The first room must be "start". Whatever had that name makes way, even an undefined room, which must stay undefined. */
function renamingsOf(world: World): Map<string, string> {
  if (world.startId === 'start') return new Map();
  const used = new Set(world.roomIds);
  for (const { exits } of roomsOf(world)) for (const { toId } of exits) if (toId !== undefined) used.add(toId);
  const names = new UniqueNames(used);
  const renamings = new Map([[world.startId, names.claim('start')]]);
  return used.has('start') ? renamings.set('start', names.claim('start')) : renamings;
}

/** Those of a room are kept; the map itself, its items and its exits have nowhere to keep theirs. */
function lostFields(written: JsonObject): string[] {
  const valuesOf = (table: unknown): unknown[] => (isObject(table) ? Object.values(table) : []);
  const exits = valuesOf(written.rooms).flatMap((each) => valuesOf(valueAt(each, ['exits'])).flat());
  const lost = [
    ...unknownIn(written, fullMap),
    ...valuesOf(written.items).flatMap((each) => unknownIn(each, item)),
    ...exits.flatMap((each) => unknownIn(each, detailedExit)),
  ];
  return [...new Set(lost.map(([field]) => field))];
}

/** The name and target of each exit that has one. Of a list of alternatives, the first that leads to a room stands. */
function waysOf(exits: readonly Exit[]): [name: string, target: string][] {
  const byName = groupBy(exits, ({ name, toId }) => (toId === undefined ? [] : [name]));
  return [...byName].map(([name, list]) => [name, (list.find(({ to }) => to !== UNDEFINED_ROOM) ?? list[0]!).toId!]);
}

function fromFull({ written, world }: MapToWrite): Written {
  const renamings = renamingsOf(world);
  const nameOf = (id: string): string => renamings.get(id) ?? id;
  const rooms = [...roomsOf(world)].map(({ id, description, exits, type, mustvisit }): [string, JsonObject] => {
    const ways = waysOf(exits).map(([name, target]) => [name, nameOf(target)] as const);
    const known = Object.entries({ description, exits: orderedTable(ways), roomtype: type, mustvisit });
    return [nameOf(id), orderedTable([...known, ...unknownIn(valueAt(written, ['rooms', id]), room)])];
  });
  const lost = lostFields(written);
  const losesItsWin = winRooms(world).length === 0 && (world.sandbox || hasWayToWin(world));
  const notes = [
    ...[...renamings].map(
      ([from, to]) => `Renamed ${quote(from)} to ${quote(to)}, since a classic map begins in "start".`,
    ),
    ...(losesItsWin ? ['The result has no "win" room, so it cannot be won until you mark one.'] : []),
    ...(lost.length > 0 ? [`Left out the unknown fields that are not a room's: ${quoteList(lost)}.`] : []),
  ];
  return { pieces: printLiteral(orderedTable(rooms), 'classic'), notes };
}

export const writeClassic: Writer = (map) =>
  map.world.form === 'classic' ? { pieces: printLiteral(map.written, 'classic') } : fromFull(map);
