import { reachableRooms } from '../../analyze/graph/reach.js';
import { assume, conjunctsOf, factOf, isNegative, literalsOf } from '../../analyze/planner/formula.js';
import type { Action, Problem } from '../../analyze/planner/problem.js';
import type { BlockedAction, Blocker } from '../../analyze/planner/reasons/blockers.js';
import type { Place } from '../../model/finding.js';
import { Ending, type ItemPlace, STAY, type World } from '../../model/world.js';
import { constantValueOf } from '../../semantics/condition.js';
import { itemConditions } from '../../semantics/item-rules.js';
import { namesIn } from '../../semantics/mentions.js';
import { ANYWHERE } from '../../semantics/rule.js';
import { memoised } from '../../util/memo.js';
import { suggest } from '../../util/suggest.js';
import { quote, quoteList } from '../../util/text.js';
import { nameFlag, quoteRoom } from '../naming.js';
import { describePlace } from './conditions.js';
import { deadSourceOf } from './dead-effects.js';
import { partOf } from './parts.js';
import { describeAction, describeCondition, describeGate, describeNeed, nameFact } from './phrases.js';
import { mentionsNaming } from './unmet.js';

const MAX_LINKS_TOLD = 5;
const MAX_STRAYS = 200;

export interface Reason {
  /** A clause that says what is wrong. */
  readonly clause: string;
  readonly help: string;
  readonly place: Place;
  readonly rooms: readonly number[];
}

/** For each room that exits lead to only through a room that ends the game: the first such room. */
const endingsInTheWay = memoised((world: World): Map<number, number> => {
  const isReached = reachableRooms(world);
  const endings = [...world.roomIds.keys()].filter(
    (room) => isReached[room] === 1 && world.endings[room] !== Ending.none,
  );
  const inTheWay = new Map(endings.map((room) => [room, room]));
  for (const [room, ending] of inTheWay) {
    for (const { to } of world.room(room).exits)
      if (to >= 0 && isReached[to] === 0 && !inTheWay.has(to)) inTheWay.set(to, ending);
  }
  return inTheWay;
});

/** Where a room is, if the game is over before the player can do anything there. */
function pastTheEnd(world: World, room: number): string | undefined {
  const ending = endingsInTheWay(world).get(room);
  if (ending === undefined) return undefined;
  const beyond = ending === room ? '' : `, beyond ${quoteRoom(world, ending)}`;
  return `in ${quoteRoom(world, room)}${beyond}, where the game ends`;
}

/** Items that lie in a room and that nothing else in the map speaks of. */
const straysOf = memoised((world: World): string[] => {
  const named = namesIn(world, 'items', 'remove');
  return [...world.items.values()]
    .filter(({ id, homes, uses }) => homes.length > 0 && uses.length === 0 && !named.has(id))
    .slice(0, MAX_STRAYS)
    .map(({ id }) => id);
});

function whyHomeless(world: World, id: string, isForCarrying: boolean): { why: string; help: string } {
  const dead = deadSourceOf(world, 'give', id);
  if (dead) return { why: `is given by ${dead.source}`, help: dead.help };
  if (namesIn(world, 'give').has(id)) {
    const help = `Check the "when" of what gives ${quote(id)}, and where it leads.`;
    return { why: 'is given only by a command that can never be carried out', help };
  }
  const unplaced = deadSourceOf(world, 'place', id);
  if (unplaced) return { why: `is placed by ${unplaced.source}`, help: unplaced.help };
  const [placing] = mentionsNaming(world, 'place', id);
  if (placing) {
    const { name } = partOf(placing.path, world.terms);
    return {
      why: `${name} never places where the player can get at it`,
      help: `Check the "when" of ${name}, and where it places ${quote(id)}.`,
    };
  }
  const stray = suggest(id, straysOf(world));
  const help =
    stray === undefined
      ? `Add ${quote(id)} to a room's "items"${isForCarrying ? ', or to a "give"' : ''}.`
      : `Change ${quote(stray)} in the "items" of ${quoteRoom(world, world.items.get(stray)!.homes[0]!)} to ${quote(id)}, if that is the item meant.`;
  return { why: 'lies in no room and is never given', help };
}

/** Why no command gets at an item: the end of a clause that begins with the item. */
export function whyNowhere(world: World, id: string, isForCarrying: boolean): { why: string; help: string } {
  const item = world.items.get(id);
  const [holder] = item?.homeHolders ?? [];
  const [home] = (holder === undefined ? item : world.items.get(holder))?.homes ?? [];
  const isPlaced = mentionsNaming(world, 'place', id).length > 0;
  if (item?.fixed && isForCarrying && (home !== undefined || isPlaced))
    return {
      why: 'is fixed and cannot be carried',
      help: `Remove "${item.holds ? 'holds' : item.scenery ? 'scenery' : 'fixed'}" from ${quote(id)}, or let its use set a flag and test that.`,
    };
  if (home === undefined && holder !== undefined) {
    const help = `Add ${quote(holder)} to a room's "items".`;
    return { why: `lies ${describePlace(world, holder)}, which is in no room`, help };
  }
  const isOnlyGiven =
    item && constantValueOf(itemConditions(world, item).when) === false && namesIn(world, 'give').has(id);
  if (home === undefined || isOnlyGiven) return whyHomeless(world, id, isForCarrying);
  const stuck = world.inventory.filter((held) => world.items.get(held)!.fixed);
  if (isForCarrying && stuck.length > 0 && stuck.length >= (world.carryLimit ?? Infinity)) {
    const why = `takes a free hand, and the fixed ${quoteList(stuck)} can never be dropped`;
    if (!stuck.some((held) => namesIn(world, 'remove', 'place').has(held))) return { why, help: 'Raise "carryLimit".' };
  }
  const lies = holder === undefined ? 'lies' : `lies ${describePlace(world, holder)}`;
  const move = `${quote(id)} to a room that the player reaches earlier.`;
  const [room, late] = [quoteRoom(world, home), pastTheEnd(world, home)];
  if (late !== undefined || reachableRooms(world)[home] === 1)
    return { why: `${lies} ${late ?? `in ${room}, where no play can get at it`}`, help: `Move ${move}` };
  return { why: `${lies} in ${room}, a room that cannot be reached`, help: `Add a way to ${room}, or move ${move}` };
}

/** Why nothing makes an item lie in a place: the end of a clause that asks for it. */
function whyNeverPlaced(world: World, id: string, place: ItemPlace): { why: string; help: string } {
  const dead = deadSourceOf(world, 'place', id);
  if (dead) return { why: `and it is placed by ${dead.source}`, help: dead.help };
  const effect = `a "place" effect that puts ${quote(id)} there.`;
  const none = 'but no effect places it there, and';
  if (world.items.get(id)?.fixed) return { why: `${none} it is fixed`, help: `Add ${effect}` };
  if (!world.canDrop)
    return { why: `${none} the map does not allow dropping`, help: `Add "drop": true to the map, or ${effect}` };
  const isEnding = typeof place === 'number' && world.endings[place] !== Ending.none;
  const bar = isEnding ? 'the game ends in that room' : 'no play can leave anything there';
  return { why: `${none} ${bar}`, help: `Ask for another place, or add ${effect}` };
}

/** False if the gate is a use of a fixed item that would work where the item lies. */
function mustCarry(world: World, id: string, { command, use }: Action): boolean {
  const item = world.items.get(id);
  if (item?.fixed && command?.verb === 'use' && command.on === id) return false;
  if (!item?.fixed || command?.verb !== 'use' || command.item !== id) return true;
  const room = item.uses[use!]!.in;
  return room !== undefined && item.homes.length > 0 && !item.homes.includes(room);
}

/** `exit "north" of "hall" needs "key"`. */
function demandOf(game: Problem, { gate, literal }: BlockedAction): string {
  const { name } = describeGate(game.world, gate, literal);
  const choice = conjunctsOf(gate.guard).find(
    (part) => typeof part === 'object' && part.kind === 'atLeast' && literalsOf(part).includes(literal),
  );
  if (choice !== undefined)
    return `${name} needs ${describeCondition(game, choice)}, and too few can be had: it still needs ${describeNeed(game, literal)}`;
  const demand = `${name} needs ${describeNeed(game, literal)}`;
  const without = assume(gate.guard, (fact) => (fact === factOf(literal) ? isNegative(literal) : undefined));
  return without === false ? demand : `with no other way open, ${demand}`;
}

/** `in "hall"`, or `in "chest" in "hall"`. */
function whereTaken(world: World, { command, room }: Action): string {
  const holders = command?.verb === 'take' ? world.items.get(command.item)!.homeHolders.slice(0, 1) : [];
  return [...holders, room].map((place) => describePlace(world, place)).join(' ');
}

/** Where a literal comes from, and what that lies behind: the end of a clause that begins with the literal. */
function sourceOf(game: Problem, { literal, maker }: BlockedAction, behind: string | undefined): string {
  const { kind } = game.facts[factOf(literal)]!;
  const deed = describeAction(game.world, maker!);
  if (kind === 'visited') return `lies behind ${behind ?? deed}`;
  if (kind === 'flag' && deed === nameFlag(game.world, nameFact(game, literal))) {
    const where = maker!.room === ANYWHERE ? 'anywhere' : `in ${quoteRoom(game.world, maker!.room)}`;
    return `is done ${where}${behind === undefined ? '' : `, behind ${behind}`}`;
  }
  const setting = game.world.terms ? 'done' : 'set';
  const verb = isNegative(literal) || kind === 'placed' ? 'brought about' : kind === 'flag' ? setting : 'given';
  const isTaken =
    maker!.command?.verb === 'take' && kind === 'carried' && maker!.gives.includes(nameFact(game, literal));
  const source = isTaken ? `lies ${whereTaken(game.world, maker!)}` : `is ${verb} by ${deed}`;
  return behind === undefined ? source : `${source}, behind ${behind}`;
}

const isDoor = ({ gate }: BlockedAction): boolean => gate.to !== STAY || gate.command === undefined;

const roomsOf = (links: readonly BlockedAction[]): number[] =>
  links.flatMap(({ gate, maker }) => [gate.room, maker?.room ?? ANYWHERE]).filter((room) => room !== ANYWHERE);

/** The last door of a chain, and the thing that it waits for in the end. */
function wordDeadEnd(game: Problem, chain: readonly BlockedAction[]): Reason {
  const { world } = game;
  const links = chain.slice(Math.max(0, chain.findLastIndex(isDoor)));
  const [door, last] = [links[0]!, links.at(-1)!];
  const { literal, maker } = last;
  const need = demandOf(game, door) + (door === last ? '' : `, and for that ${describeNeed(game, literal)}`);
  const about = { place: describeGate(world, door.gate, door.literal).place, rooms: roomsOf(links) };
  const { kind } = game.facts[factOf(literal)]!;
  const name = nameFact(game, literal);
  if (
    kind === 'carried' &&
    !isNegative(literal) &&
    (!maker || (maker.command?.verb === 'take' && maker.command.item === name))
  ) {
    const { why, help } = whyNowhere(world, name, mustCarry(world, name, last.gate));
    return { clause: `${need}, which ${why}`, help, ...about };
  }
  const dead = !maker && kind === 'flag' && !isNegative(literal) ? deadSourceOf(world, 'set', name) : undefined;
  if (dead) {
    const source = world.terms ? `which comes ${dead.lateness}` : `set by ${dead.source}`;
    return { ...about, clause: `${need}, ${source}`, help: dead.help, place: { path: dead.path } };
  }
  const fact = game.facts[factOf(literal)]!;
  if (!maker && fact.kind === 'placed' && !isNegative(literal)) {
    const { why, help } = whyNeverPlaced(world, name, fact.place);
    return { clause: `${need}, ${why}`, help, ...about };
  }
  if (maker && reachableRooms(world)[maker.room] === 0) {
    const room = quoteRoom(world, maker.room);
    const clause = `${need}, which ${sourceOf(game, last, undefined)}, but ${room} cannot be reached`;
    return { clause, help: `Add a way to ${room}, or drop the condition.`, ...about };
  }
  const clause = maker
    ? `${need}, which ${sourceOf(game, last, undefined)}, out of the player's reach`
    : `${need}, which no command can bring about while the game goes on`;
  return { clause, help: 'Give the player a way to bring that about earlier, or drop the condition.', ...about };
}

/** One thing, fetched from behind the one door or hazard that it is for. */
function wordOwnDoor(game: Problem, links: readonly BlockedAction[]): Reason | undefined {
  const { world } = game;
  const [first, last] = [links[0]!, links.at(-1)!];
  const isDirect = links.slice(1).every(({ gate }, at) => gate === links[at]!.maker);
  if (!isDirect || first.gate.to === STAY || last.maker!.command?.verb !== 'take') return undefined;
  // Taking a thing can also be how it stops lying somewhere, or what sets off an event.
  if (last.maker!.command.item !== nameFact(game, last.literal) || game.facts[factOf(last.literal)]!.kind !== 'carried')
    return undefined;
  const item = quote(last.maker!.command.item);
  const { name, place, isHazard } = describeGate(world, first.gate, first.literal);
  const door = first.gate.exit === undefined ? 'the way' : 'the door';
  const where = isHazard
    ? `behind the hazard that it wards off (in ${quoteRoom(world, first.gate.to)})`
    : `behind ${door} that it opens (${name})`;
  return {
    clause: `${item} lies ${whereTaken(world, last.maker!)}, ${where}`,
    help: `Move ${item} to a room that the player reaches before ${quoteRoom(world, first.gate.to)}, or add another way in.`,
    place,
    rooms: roomsOf(links),
  };
}

function wordCircle(game: Problem, circle: readonly BlockedAction[]): Reason {
  const { world } = game;
  const door = Math.max(0, circle.findIndex(isDoor));
  const links = [...circle.slice(door), ...circle.slice(0, door)];
  const ownDoor = wordOwnDoor(game, links);
  if (ownDoor) return ownDoor;

  const gates = links.map(({ gate, literal }) => describeGate(world, gate, literal));
  const told = links.slice(0, MAX_LINKS_TOLD).map((link, at) => {
    const next = (at + 1) % links.length;
    const behind = link.maker === links[next]!.gate ? undefined : next === at ? 'it' : gates[next]!.name;
    return `${demandOf(game, link)}, which ${sourceOf(game, link, behind)}`;
  });
  if (links.length > told.length) told.push('and so on, in a circle');
  return {
    clause: told.join('; '),
    help: 'Break the circle: put one of these things within reach earlier, or drop one of the conditions.',
    place: gates[0]!.place,
    rooms: roomsOf(links),
  };
}

/** The root of a blocker: the circle that it runs into, or its last link. */
export function wordBlocker(game: Problem, { links, isCircle }: Blocker): Reason {
  return isCircle ? wordCircle(game, links) : wordDeadEnd(game, links);
}
