// The analysis's actions and literals in the author's terms.

import {
  type Formula,
  factOf,
  isNegative,
  type Literal,
  literalsOf,
  substitute,
} from '../../analyze/planner/formula.js';
import type { Action, Problem } from '../../analyze/planner/problem.js';
import type { JsonPath } from '../../model/document.js';
import type { Place } from '../../model/finding.js';
import { exitPath, roomPath } from '../../model/paths.js';
import type { Terms } from '../../model/terms.js';
import { type Exit, exitAt, type World } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import { ALWAYS, type Condition, testsIn } from '../../semantics/condition.js';
import { exitRule } from '../../semantics/exit-rules.js';
import { itemConditions } from '../../semantics/item-rules.js';
import { mentionsOf } from '../../semantics/mentions.js';
import { ANYWHERE } from '../../semantics/rule.js';
import { goalRule } from '../../semantics/turn-rules.js';
import { groupBy } from '../../util/groups.js';
import { memoised } from '../../util/memo.js';
import { quote, quoteList } from '../../util/text.js';
import { listingsOf } from '../listings.js';
import { nameFlag, quoteRoom, wordFlagState } from '../naming.js';
import { describePlace, describeWhen, isEmpty, shortList } from './conditions.js';
import { partOf, placeOfPart } from './parts.js';

/** The id of the item, flag or room that a literal is about. */
export function nameFact({ world, facts }: Problem, literal: Literal): string {
  const fact = facts[factOf(literal)]!;
  return 'name' in fact ? fact.name : 'room' in fact ? world.roomIds[fact.room]! : '';
}

/** A literal, as what something needs. */
export function describeNeed(game: Problem, literal: Literal): string {
  const name = quote(nameFact(game, literal));
  const fact = game.facts[factOf(literal)]!;
  const { kind } = fact;
  if (fact.kind === 'placed')
    return game.world.terms
      ? `${name}${isNegative(literal) ? ' not' : ''} left ${describePlace(game.world, fact.place)}`
      : `${name} ${isNegative(literal) ? 'not ' : ''}to lie ${describePlace(game.world, fact.place)}`;
  if (kind === 'carried') return isNegative(literal) ? `the player to be without ${name}` : name;
  if (fact.kind === 'flag') {
    const flag = nameFlag(game.world, fact.name);
    return isNegative(literal) ? `${flag} to be ${wordFlagState(game.world, fact.name, false)}` : flag;
  }
  if (kind === 'gone') return `${name} to be ${isNegative(literal) ? 'still there' : 'gone'}`;
  return isNegative(literal) ? `${name} to be unvisited` : `a visit to ${name}`;
}

/** What a fatal command can do to flags that stand for tasks. One that is done stays so. */
export function phrasesOfTasks(terms: Terms, flags: readonly string[], isWantedDone: boolean): string[] {
  const tasks = flags.filter((flag) => terms.isTask(flag));
  const names = `${tasks.length === 1 ? 'task' : 'tasks'} ${quoteList(tasks)}`;
  return [
    ...(tasks.length > 0 ? [isWantedDone ? `leave no way to do ${names}` : `get ${names} done too early`] : []),
    ...(tasks.length < flags.length ? ['leave the player in a chain of tasks that cannot be finished'] : []),
  ];
}

export function describeCondition(game: Problem, formula: Formula, isInner = false): string {
  if (typeof formula !== 'object') return typeof formula === 'number' ? describeNeed(game, formula) : 'nothing';
  const parts = formula.parts.map((part) => describeCondition(game, part, true));
  if (formula.kind === 'atLeast')
    return `any ${formula.count} of ${isInner ? `(${shortList(parts)})` : shortList(parts)}`;
  const list = shortList(parts, formula.kind === 'all' ? 'and' : 'or');
  return isInner ? `(${list})` : list;
}

/** `taking "key"`, `using "key" on "gate"` or, with an author's verb, `the command "turn key on gate"`. */
export function describeCommand(world: World, command: Exclude<Command, { verb: 'go' }>): string {
  const item = quote(command.item);
  if (command.verb === 'take') return `taking ${item}`;
  if (command.verb === 'drop') return `dropping ${item}`;
  if (command.verb === 'put') return `putting ${item} ${describePlace(world, command.holder)}`;
  const { word, on } = command;
  if (word === undefined) return `using ${item}${on === undefined ? '' : ` on ${quote(on)}`}`;
  return `the command ${quote(`${word} ${command.item}${on === undefined ? '' : ` on ${on}`}`)}`;
}

const exitOf = (world: World, { exit, mapAction }: Action): Exit | undefined =>
  mapAction ?? (exit === undefined ? undefined : exitAt(world, exit));

/** `exit "north" of "hall"`, `taking "key" in "hall"`, `using "key"` or `the goal`. */
export function describeAction(world: World, action: Action): string {
  const { command, room, event } = action;
  if (!command) return 'the goal';
  if (event || command.verb === 'go') return partOf(placeOfAction(world, action).path, world.terms).name;
  const [holder] = command.verb === 'take' ? world.items.get(command.item)!.homeHolders : [];
  const deed = describeCommand(world, command) + (holder === undefined ? '' : ` from ${quote(holder)}`);
  return room === ANYWHERE ? deed : `${deed} in ${quoteRoom(world, room)}`;
}

/** The author's own condition on an action. */
function whenOf(world: World, action: Action): Condition {
  const { command, use, event } = action;
  if (!command) return goalRule(world)!.when;
  const exit = exitOf(world, action);
  if (exit) return exitRule(world, exit).guard;
  if (event || command.verb === 'go' || command.verb === 'drop' || command.verb === 'put') return ALWAYS;
  const item = world.items.get(command.item)!;
  const { when, branches } = itemConditions(world, item);
  if (use !== undefined) return branches[use]!.when;
  const opens = item.homeHolders.map((holder) => itemConditions(world, world.items.get(holder)!).open);
  return { kind: 'all', parts: [when, ...opens].filter((part) => !isEmpty(part)) };
}

/** What an action asks for, if anything. A guard leaves counters out and says `lying` in many facts. */
export function describeDemand(game: Problem, action: Action): string | undefined {
  const when = whenOf(game.world, action);
  if (testsIn(when).some(([{ kind }]) => kind === 'counter' || kind === 'lying')) return describeWhen(game.world, when);
  const { command } = action;
  if (command?.verb === 'use' && command.on !== undefined) {
    const pair = `${quoteList([command.item, command.on])} are at hand`;
    return isEmpty(when) ? pair : `${pair}, and ${describeWhen(game.world, when)}`;
  }
  // That a thing must lie where it is taken from goes without saying.
  const isTaking = command?.verb === 'take';
  // So does that a task is still to do, and comes in its turn.
  const { terms } = game.world;
  const task = terms?.taskAt(placeOfAction(game.world, action).path);
  const guard = substitute(action.guard, (literal) => {
    const fact = game.facts[factOf(literal)]!;
    if (terms && fact.kind === 'flag' && (fact.name === task || !terms.isTask(fact.name))) return isNegative(literal);
    return (isTaking && fact.kind === 'placed') || literal;
  });
  return guard === true ? undefined : describeCondition(game, guard);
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

export function placeOfAction(world: World, action: Action): Place {
  const { command, room, use, event } = action;
  if (event) return { path: event };
  if (!command) return { path: ['goal'], on: 'key' };
  if (command.verb === 'go') return placeOfPart(exitPath(world, room, exitOf(world, action)!));
  if (use !== undefined) return { path: ['items', command.item, 'uses', use] };
  const isAtHome = world.items.get(command.item)!.homes.includes(room);
  return placeOfItem(world, command.item, isAtHome ? room : undefined);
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
