import { isFullMap, type JsonPath, valueAt } from '../../model/document.js';
import type { Finding } from '../../model/finding.js';
import { fixWords } from '../../model/fix-words.js';
import type * as Written from '../../model/generated/map.js';
import { type Item, UNDEFINED_ROOM, type World } from '../../model/world.js';
import { type Mention, mentionsOf } from '../../semantics/mentions.js';
import { suggest } from '../../util/suggest.js';
import { quote, quoteList } from '../../util/text.js';
import { listingsOf } from '../listings.js';
import { respelling } from '../references.js';
import type { Check, Rule } from '../rule.js';

type Fault = Omit<Finding, 'rule'>;

const FOR_GOOD = 'but a holder lies in one room for good';
const UNMAKE = 'or remove its "holds"';

/** A room may list it under a slip, which then is an item of its own with no definition. */
function remedyForHomeless(world: World, { items = {} }: Written.FullMap, id: string): Pick<Finding, 'help' | 'fix'> {
  const undefinedItems = [...listingsOf(world).keys()].filter((item) => !Object.hasOwn(items, item));
  const slip = suggest(id, undefinedItems);
  const listing = slip === undefined ? undefined : listingsOf(world).get(slip)![0]!;
  if (listing?.room === undefined) return { help: `Add it to the "items" of a room, ${UNMAKE}.` };
  const change = `${quote(listing.item)} in the items of ${quote(listing.room)} to ${quote(id)}`;
  const fix = { safe: false, ...fixWords('Change', change), patches: [respelling(listing, id)] };
  return { help: `Change ${change}, if that is the holder meant.`, fix };
}

function misplaced(world: World, map: Written.FullMap, { id }: Item): Fault[] {
  const name = `Holder ${quote(id)}`;
  const listings = listingsOf(world).get(id) ?? [];
  if (listings.length === 0) {
    const message = `${name} lies in no room.`;
    return [{ path: ['items', id], on: 'key', message, ...remedyForHomeless(world, map, id) }];
  }
  return listings
    .filter(({ room }) => room === undefined)
    .map(({ holder, path }) => {
      const where = holder === undefined ? 'the inventory' : holder === id ? 'itself' : `the holder ${quote(holder)}`;
      const help = `List it only in the "items" of a room, ${UNMAKE}.`;
      return { path, message: `${name} starts in ${where}, ${FOR_GOOD}.`, help };
    });
}

function sharedId(world: World, { id }: Item): Fault[] {
  if (world.indexOf(id) === UNDEFINED_ROOM) return [];
  const message = `Holder ${quote(id)} has the id of a room, so "lying" and "place" cannot tell the two apart.`;
  const help = 'Give one of them another id. "mapkit rename --item" renames the holder.';
  return [{ path: ['items', id], on: 'key', message, help }];
}

const MOVES: Partial<Record<Mention['field'], string>> = { give: 'given', place: 'placed', remove: 'removed' };

function moved(world: World, { field, name, path, isKey }: Mention): Fault[] {
  const deed = path.at(-1) === 'consume' && !isKey ? 'consumed' : MOVES[field];
  if (deed === undefined || !world.items.get(name)?.holds) return [];
  const help = 'Remove this effect. To make a holder come or go, give it a "when" and "hidden": true.';
  return [{ path, on: isKey ? 'key' : 'value', message: `Holder ${quote(name)} is ${deed} here, ${FOR_GOOD}.`, help }];
}

function withoutHolds(id: string, item: Written.Item): Fault[] {
  const fields = (['contents', 'open'] as const).filter((field) => item[field] !== undefined);
  if (item.holds !== undefined || fields.length === 0) return [];
  const path: JsonPath = ['items', id, fields[0]!];
  const message = `Item ${quote(id)} has ${quoteList(fields)}, but no "holds", so it is not a holder and nothing is in it.`;
  const help = 'Add "holds": "in" or "holds": "on". If the field is one of your own, give it another name.';
  return [{ path, on: 'key', message, help }];
}

const check: Check = ({ world, document, source }) => {
  if (!isFullMap(document)) return [];
  const holders = [...world.items.values()].filter(({ holds }) => holds !== undefined);
  // A `holds` that cannot be read is a schema error.
  const isWrittenAsHolder = (id: string): boolean => valueAt(source.document, ['items', id, 'holds']) !== undefined;
  return [
    ...Object.entries(document.items ?? {}).flatMap(([id, item]) =>
      isWrittenAsHolder(id) ? [] : withoutHolds(id, item),
    ),
    ...holders.flatMap((holder) => [...misplaced(world, document, holder), ...sharedId(world, holder)]),
    ...(holders.length > 0 ? mentionsOf(world) : []).flatMap((mention) => moved(world, mention)),
  ].map((fault) => ({ ...fault, rule: 'invalid-holder' }));
};

export const invalidHolder: Rule = {
  meta: {
    id: 'invalid-holder',
    severity: 'error',
    summary: 'A holder does not lie in one room for good, or lacks "holds".',
    sees: 'as-written',
    misledByLost: ['names'],
  },
  check,
};
