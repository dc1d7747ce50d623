import { is } from '../../analyze/planner/formula.js';
import { type Action, leavesRegion, type Problem } from '../../analyze/planner/problem.js';
import { findClashes, type Remedy } from '../../analyze/planner/reasons/what-if.js';
import type { Item, World } from '../../model/world.js';
import { flagsSet } from '../../semantics/effect.js';
import { itemConditions } from '../../semantics/item-rules.js';
import { ANYWHERE } from '../../semantics/rule.js';
import { countOf, quote, quoteList } from '../../util/text.js';
import { quoteRoom } from '../naming.js';
import type { Reason } from './blockers.js';
import { shortList } from './conditions.js';
import { describeAction, describeDemand, describeGate, nameFact, placeOfAction } from './phrases.js';

const roomsOf = (actions: readonly Action[]): number[] =>
  actions.map(({ room }) => room).filter((room) => room !== ANYWHERE);

/** Equal for items that open the same locks. */
export function locksOf(world: World, item: Item): string {
  return JSON.stringify(
    itemConditions(world, item)
      .branches.map(({ where, effects }) => JSON.stringify([where, flagsSet(effects)]))
      .sort(),
  );
}

/** Look-alike keys, each spent on one lock, and more locks than keys. */
function wordShortage(game: Problem, item: Item, play: readonly Action[]): Reason | undefined {
  const { world } = game;
  const alike = [...world.items.values()]
    .filter((other) => locksOf(world, other) === locksOf(world, item))
    .map(({ id }) => id);
  const locks = play.filter(({ command }) => command?.verb === 'use' && alike.includes(command.item));
  if (alike.length < 2 || locks.length <= alike.length) return undefined;
  return {
    clause: `${countOf(locks.length, 'lock')} each use up a key, and there are only ${alike.length} keys for them (${quoteList(alike)})`,
    help: 'Add more such keys, or leave a lock out.',
    place: placeOfAction(world, locks.at(-1)!),
    rooms: roomsOf(locks),
  };
}

/** The room in which an action puts an item down, if it does. */
function placeLeft({ world, facts }: Problem, action: Action, item: string): number | undefined {
  for (const index of [action, ...(action.conditional ?? [])].flatMap(({ sets }) => sets)) {
    const fact = facts[index]!;
    if (fact.kind === 'placed' && fact.name === item)
      return typeof fact.place === 'string' ? world.items.get(fact.place)!.homes[0] : fact.place;
  }
  return undefined;
}

function wordSpending(game: Problem, facts: readonly number[], play: readonly Action[]): Reason | undefined {
  const { world } = game;
  const clash = findClashes(play).find(({ fact }) => facts.includes(fact));
  if (!clash) return undefined;
  const { fact, spender, needer } = clash;
  const id = nameFact(game, is(fact));
  const item = game.facts[fact]!.kind === 'carried' ? world.items.get(id) : undefined;
  const shortage = item && wordShortage(game, item, play);
  if (shortage) return shortage;

  const { name, place } = describeGate(world, needer, is(fact));
  const others = facts.filter((other) => other !== fact).map((other) => nameFact(game, is(other)));
  const more = others.length > 0 ? `, and the same goes for ${quoteList(others)}` : '';
  const first = describeAction(world, spender);
  const rooms = roomsOf([spender, needer]);
  if (!item && world.terms) return undefined;
  if (!item) {
    const help = `Take ${quote(id)} out of that "clear", or let the player set it again.`;
    return {
      clause: `${first} clears the flag ${quote(id)}, which ${name} needs afterwards${more}`,
      help,
      place,
      rooms,
    };
  }
  const left = placeLeft(game, spender, id);
  if (left !== undefined) {
    const where = quoteRoom(world, left);
    const fetch = needer.to === left ? `to get back into ${where}` : 'and it cannot be fetched in time';
    return {
      clause: `${first} leaves ${quote(id)} in ${where}, but ${name} needs it afterwards${needer.to === left ? '' : ','} ${fetch}${more}`,
      help: `Let the player keep ${quote(id)} or take it back, or get by without it.`,
      place,
      rooms,
    };
  }
  const second = spender === needer ? 'a second time' : `for ${name}`;
  return {
    clause: `the one ${quote(id)} is used up by ${first}, but is needed ${second} as well${more}`,
    help: `Add a second item for one of them, or let the player keep ${quote(id)}.`,
    place,
    rooms,
  };
}

function wordOneWay(game: Problem, actions: readonly Action[], play: readonly Action[]): Reason {
  const { world } = game;
  const first = actions[0]!;
  const back = play.findIndex(({ command, to }) => command === first.command && to === first.room);
  const there = back === -1 ? -1 : play.lastIndexOf(first, back);
  const fetched = there === -1 ? [] : [...new Set(play.slice(there, back).flatMap(({ gives }) => gives))];
  const errand = fetched.length > 0 ? ` for ${quoteList(fetched)}` : '';
  const others = actions.slice(1).map((action) => describeAction(world, action));
  const more = others.length > 0 ? `, nor is there after ${shortList(others, 'or')}` : '';
  const [from, to] = [quoteRoom(world, first.room), quoteRoom(world, first.to)];
  const lack = leavesRegion(game, first) ? 'there is no way back' : 'no way back is open when it is needed';
  return {
    clause:
      there === -1
        ? `the player must get from ${to} to ${from}, but ${describeAction(world, first)} leads only the other way, and ${lack}${more}`
        : `a player who goes to ${to}${errand} by ${describeAction(world, first)} must come back, but ${lack}${more}`,
    help: `Add a way from ${to} back to ${from}, or move what is needed from there.`,
    place: placeOfAction(world, first),
    rooms: [first.room, first.to],
  };
}

function wordCondition(game: Problem, actions: readonly Action[]): Reason {
  const { world } = game;
  const conditions = actions.map((action) => `${describeAction(world, action)} (${describeDemand(game, action)})`);
  const isLast = actions.length === 1 && actions[0]!.outcome === 'win';
  return {
    clause: `no one play has all that is needed for ${shortList(conditions)}${isLast ? '' : ' and can still go on to win'}`,
    help: 'Loosen that condition, or let the player gather all of it in one play.',
    place: placeOfAction(world, actions[0]!),
    rooms: roomsOf(actions),
  };
}

export function wordRemedy(game: Problem, remedy: Exclude<Remedy, { kind: 'supply' }>): Reason | undefined {
  if (remedy.kind === 'keep') return wordSpending(game, remedy.facts, remedy.play);
  return remedy.kind === 'open' ? wordCondition(game, remedy.actions) : wordOneWay(game, remedy.actions, remedy.play);
}
