import type { Finding } from '../../model/finding.js';
import { listOf, quote, quoteList } from '../../util/text.js';
import { type Listing, listingsOf } from '../listings.js';
import type { Check, Rule } from '../rule.js';

function findingOf(item: string, listings: readonly Listing[], isFixed: boolean): Finding {
  const rooms = [...new Set(listings.flatMap(({ room }) => room ?? []))];
  const named = [...new Set(listings.flatMap(({ room, holder }) => room ?? holder ?? []))];
  const isCarried = listings[0]!.path[0] === 'inventory';
  const places = listOf([...(isCarried ? ['the inventory'] : []), ...(named.length > 0 ? [quoteList(named)] : [])]);
  const fault = named.length + Number(isCarried) > 1 ? `starts in ${places}` : `is listed more than once in ${places}`;
  return {
    rule: 'duplicate-item',
    path: listings[1]!.path,
    message: `Item ${quote(item)} ${fault}, but there is only one of it.`,
    help:
      isFixed && rooms.length > 1
        ? 'List it in one room and name the others in its "alsoIn", or give each copy an id of its own.'
        : 'List it once, or give each copy an id of its own.',
    rooms,
  };
}

const check: Check = ({ world }) =>
  [...listingsOf(world)].flatMap(([item, all]) => {
    const { fixed, holds } = world.items.get(item)!;
    // A holder anywhere but in a room is an invalid-holder.
    const listings = holds ? all.filter(({ room }) => room !== undefined) : all;
    return listings.length > 1 ? [findingOf(item, listings, fixed)] : [];
  });

export const duplicateItem: Rule = {
  meta: {
    id: 'duplicate-item',
    severity: 'error',
    summary: 'An item starts in two places.',
    sees: 'as-written',
  },
  check,
};
