import { reachableRooms } from '../../analyze/graph/reach.js';
import type { Action } from '../../analyze/planner/problem.js';
import { isRetaking } from '../../analyze/planner/reasons/blockers.js';
import type { Finding } from '../../model/finding.js';
import type { MapDocument } from '../../model/generated/map.js';
import { Ending, type Item, type World } from '../../model/world.js';
import { mentionsOf } from '../../semantics/mentions.js';
import { groupBy } from '../../util/groups.js';
import { quote } from '../../util/text.js';
import { whyNowhere } from '../explain/blockers.js';
import { whyNever } from '../explain/lock-outs.js';
import { consequencesOf } from '../explain/obstacles.js';
import { placeOfItem } from '../explain/phrases.js';
import { type ConditionalJudgement, problemOf } from '../explain/problem.js';
import { mentionsNaming } from '../explain/unmet.js';
import type { Check, Rule } from '../rule.js';

function findingOf(world: World, { id }: Item, message: string, help: string): Finding {
  return { rule: 'unobtainable-item', ...placeOfItem(world, id), message, help };
}

function withoutSource(world: World, item: Item, wanted: ReadonlySet<string>): Finding {
  const isForCarrying = !item.fixed || wanted.has(item.id);
  const { why, help } = whyNowhere(world, item.id, isForCarrying);
  return findingOf(
    world,
    item,
    `No play ${isForCarrying ? 'gets hold of' : 'gets to use'} ${quote(item.id)}, which ${why}.`,
    help,
  );
}

/** The fixed items that are meant to be carried all the same, going by the conditions. */
function wantedInHand(world: World): Set<string> {
  return new Set(
    mentionsOf(world).flatMap(({ field, name, isNegated, path }) =>
      field === 'items' && !isNegated && path[0] !== 'expect' ? [name] : [],
    ),
  );
}

function inPlainMap(world: World, items: readonly Item[]): Finding[] {
  const canBeTakenIn = (room: number): boolean =>
    reachableRooms(world)[room] === 1 && world.endings[room] === Ending.none;
  const inventory = new Set(world.inventory);
  const wanted = wantedInHand(world);
  // A fixed item in a room that ends the game is scenery, unless it has a use.
  const isOutOfReach = ({ id, fixed, homes, uses }: Item): boolean =>
    (fixed && wanted.has(id)) || (!homes.some(canBeTakenIn) && (!fixed || uses.length > 0 || homes.length === 0));
  return items
    .filter((item) => !inventory.has(item.id) && isOutOfReach(item))
    .map((item) => withoutSource(world, item, wanted));
}

const liesSomewhere = (world: World, { id, homes, homeHolders }: Item): boolean =>
  homes.length + homeHolders.length + mentionsNaming(world, 'place', id).length > 0;

function inItemMap(
  world: World,
  document: MapDocument,
  items: readonly Item[],
  judgement: ConditionalJudgement,
): Finding[] {
  const { neverCarried, neverAtHand, isLostAtOnce } = judgement;
  if (neverCarried.size === 0 || isLostAtOnce) return [];
  // The rooms that a game won at the start shuts off are reported, and their items go with them.
  if (judgement.isWonAtOnce && judgement.lockedOutRooms.length > 0) return [];
  const explained = consequencesOf(document, judgement).items;
  const wanted = wantedInHand(world);
  const problem = problemOf(judgement);
  const firstWays = problem.actions.filter((action) => !isRetaking(problem, action));
  const sources = groupBy(firstWays, ({ command, gives }: Action) =>
    command?.verb === 'take' ? new Set([command.item, ...gives]) : gives,
  );
  return items.flatMap((item) => {
    const { id, fixed, uses } = item;
    if (!neverCarried.has(id) || explained.has(id)) return [];
    const isForCarrying = !fixed || wanted.has(id) || !liesSomewhere(world, item);
    if (!isForCarrying && (uses.length === 0 || !neverAtHand.has(id))) return [];
    const ways = (sources.get(id) ?? []).filter(({ gives }) => !isForCarrying || gives.length > 0);
    if (ways.length === 0) return [withoutSource(world, item, wanted)];
    const reason = whyNever(judgement, ways);
    if (!reason && judgement.kind === 'states' && item.homes.length + item.homeHolders.length > 0)
      return [withoutSource(world, item, wanted)];
    const fault = `No play ${isForCarrying ? 'gets hold of' : 'gets to use'} ${quote(id)}`;
    const help = reason?.help ?? 'Move it to a room that the player reaches before the game ends.';
    return [findingOf(world, item, reason ? `${fault}: ${reason.clause}.` : `${fault} before the game ends.`, help)];
  });
}

const check: Check = ({ world, document, judgement }) => {
  if (!judgement || world.items.size === 0) return [];
  // An item in an unreachable room is part of that error.
  const items = [...world.items.values()].filter(({ holds, homes, homeHolders }) => {
    const rooms = [...homes, ...homeHolders.flatMap((holder) => world.items.get(holder)!.homes)];
    // A holder in no room is an invalid-holder, and what is in it goes with it.
    if (rooms.length === 0 && (holds || homeHolders.length > 0)) return false;
    return rooms.length === 0 || rooms.some((room) => reachableRooms(world)[room] === 1);
  });
  return judgement.kind === 'plain' ? inPlainMap(world, items) : inItemMap(world, document, items, judgement);
};

export const unobtainableItem: Rule = {
  meta: {
    id: 'unobtainable-item',
    severity: 'warning',
    summary: 'No play gets hold of an item.',
    sees: 'both',
    misledByLost: ['ways', 'names', 'play'],
  },
  check,
};
