import type { JsonPath } from '../../model/document.js';
import type { Finding } from '../../model/finding.js';
import { roomPath } from '../../model/paths.js';
import type { World } from '../../model/world.js';
import { groupBy } from '../../util/groups.js';
import { listOf, quote, quoteList } from '../../util/text.js';
import type { Check, Rule } from '../rule.js';

interface Listing {
  readonly item: string;
  /** Undefined for the inventory. */
  readonly room: string | undefined;
  readonly path: JsonPath;
}

function listingsOf(world: World): Listing[] {
  const rooms = [...new Set([...world.items.values()].flatMap(({ homes }) => homes))].sort((a, b) => a - b);
  const lying = rooms.flatMap((index) => {
    const { id: room, items } = world.room(index);
    return items.map((item, at) => ({ item, room, path: roomPath(world, index, 'items', at) }));
  });
  return [...world.inventory.map((item, at) => ({ item, room: undefined, path: ['inventory', at] })), ...lying];
}

function findingOf(item: string, listings: readonly Listing[]): Finding {
  const rooms = [...new Set(listings.flatMap(({ room }) => room ?? []))];
  const isCarried = listings[0]!.room === undefined;
  const places = listOf([...(isCarried ? ['the inventory'] : []), ...(rooms.length > 0 ? [quoteList(rooms)] : [])]);
  const fault = rooms.length + Number(isCarried) > 1 ? `starts in ${places}` : `is listed more than once in ${places}`;
  return {
    rule: 'duplicate-item',
    path: listings[1]!.path,
    message: `Item ${quote(item)} ${fault}, but there is only one of it.`,
    help: 'List it once, or give each copy an id of its own.',
    rooms,
  };
}

const check: Check = ({ world }) =>
  [...groupBy(listingsOf(world), ({ item }) => [item])]
    .filter(([, listings]) => listings.length > 1)
    .map(([item, listings]) => findingOf(item, listings));

export const duplicateItem: Rule = {
  meta: {
    id: 'duplicate-item',
    severity: 'error',
    summary: 'An item starts in two places.',
    sees: 'as-written',
  },
  check,
};
