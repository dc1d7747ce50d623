// The analysis's actions and literals in the author's terms.

import { type Formula, factOf, isNegative, type Literal, literalsOf } from '../../analyze/planner/formula.js';
import type { Action, Problem } from '../../analyze/planner/problem.js';
import type { JsonPath } from '../../model/document.js';
import type { Place } from '../../model/finding.js';
import { roomPath } from '../../model/paths.js';
import type { World } from '../../model/world.js';
import { mentionsOf } from '../../semantics/mentions.js';
import { ANYWHERE } from '../../semantics/rule.js';
import { groupBy } from '../../util/groups.js';
import { memoised } from '../../util/memo.js';
import { listOfSome, quote } from '../../util/text.js';
import { listingsOf } from '../listings.js';
import { quoteRoom } from '../naming.js';

const MAX_LISTED = 4;

/** `a, b, c and 7 more`, for phrases. */
export function shortList(phrases: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  const shown = phrases.length <= MAX_LISTED ? phrases : phrases.slice(0, MAX_LISTED - 1);
  return listOfSome(shown, phrases.length, joiner);
}

/** The id of the item, flag or room that a literal is about. */
export function nameFact({ world, facts }: Problem, literal: Literal): string {
  const fact = facts[factOf(literal)]!;
  return 'name' in fact ? fact.name : 'room' in fact ? world.roomIds[fact.room]! : '';
}

/** A literal, as what something needs. */
export function describeNeed(game: Problem, literal: Literal): string {
  const name = quote(nameFact(game, literal));
  const { kind } = game.facts[factOf(literal)]!;
  if (kind === 'carried') return isNegative(literal) ? `the player to be without ${name}` : name;
  if (kind === 'flag') return isNegative(literal) ? `the flag ${name} to be clear` : `the flag ${name}`;
  if (kind === 'gone') return `${name} to be ${isNegative(literal) ? 'still there' : 'gone'}`;
  return isNegative(literal) ? `${name} to be unvisited` : `a visit to ${name}`;
}

export function describeCondition(game: Problem, formula: Formula, isInner = false): string {
  if (typeof formula !== 'object') return typeof formula === 'number' ? describeNeed(game, formula) : 'nothing';
  const parts = formula.parts.map((part) => describeCondition(game, part, true));
  const list = shortList(parts, formula.kind === 'all' ? 'and' : 'or');
  return isInner ? `(${list})` : list;
}

/** `exit "north" of "hall"`, `taking "key" in "hall"`, `using "key"` or `the goal`. */
export function describeAction(world: World, { command, room }: Action): string {
  if (!command) return 'the goal';
  if (command.verb === 'go') return `exit ${quote(command.exit)} of ${quoteRoom(world, room)}`;
  const deed = `${command.verb === 'take' ? 'taking' : 'using'} ${quote(command.item)}`;
  return room === ANYWHERE ? deed : `${deed} in ${quoteRoom(world, room)}`;
}

const giftsOf = memoised((world: World) =>
  groupBy(mentionsOf(world), ({ field, name }) => (field === 'give' || field === 'place' ? [name] : [])),
);

/** Where an item enters the game, or else where it is defined. */
export function placeOfItem(world: World, id: string, room = world.items.get(id)!.homes[0]): Place {
  if (room !== undefined) return { path: roomPath(world, room, 'items', world.room(room).items.indexOf(id)) };
  const listing = listingsOf(world).get(id)?.[0];
  if (listing) return { path: listing.path };
  const gift = giftsOf(world).get(id)?.[0];
  return gift ? { path: gift.path, ...(gift.isKey && { on: 'key' }) } : { path: ['items', id], on: 'key' };
}

export function placeOfAction(world: World, { command, room, use }: Action): Place {
  if (!command) return { path: ['goal'], on: 'key' };
  if (command.verb === 'go') return { path: roomPath(world, room, 'exits', command.exit), on: 'key' };
  return use === undefined ? placeOfItem(world, command.item, room) : { path: ['items', command.item, 'uses', use] };
}

const isForHazard = ({ hazard = true }: Action, literal: Literal): boolean => literalsOf(hazard).includes(literal);

/** What it is that needs a literal: an action, or the hazard of the room that it enters. */
export function describeGate(
  world: World,
  gate: Action,
  literal: Literal,
): { name: string; place: Place; isHazard: boolean } {
  if (!isForHazard(gate, literal))
    return { name: describeAction(world, gate), place: placeOfAction(world, gate), isHazard: false };
  const path: JsonPath = roomPath(world, gate.to, 'hazard');
  return { name: `the hazard in ${quoteRoom(world, gate.to)}`, place: { path, on: 'key' }, isHazard: true };
}
