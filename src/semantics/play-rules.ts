// The one statement of how a game plays. The engine interprets these rules, the planner grounds them, and the
// exporters print them. A command is played like this:
//
// 1. The `guard` of its rule must hold, and one of its `branches` must apply. If not, a `refusal` says why.
// 2. If the first branch that applies leads to a room, the `guard` of that room's entry rule must hold.
// 3. The branch's effects apply, in order.
// 4. If it leads to a room, the room is marked visited. Its `hazard` is tested, and then its `ending` applies.
// 5. If play goes on and the goal's `guard` holds, the game is won.
//
// The outset runs steps 4 and 5 in the start room. Puzzles are not here: the dialogue plays one before its exit.
import type { JsonPath } from '../model/document.js';
import { exitPath, roomPath } from '../model/paths.js';
import {
  Ending,
  type Exit,
  type Item,
  type Room,
  roomOfExit,
  STAY,
  UNDEFINED_ROOM,
  type Unlowered,
  type World,
} from '../model/world.js';
import { memoised } from '../util/memo.js';
import type { Command, RefusalReason } from './command.js';
import { ALWAYS, type Condition, type Guard, lowerCondition, NEVER } from './condition.js';
import { type Effect, lowerEffects } from './effect.js';

/** In place of a room index: any room. */
export const ANYWHERE = -3;

export interface Refusal {
  readonly when: Guard;
  readonly reason: RefusalReason;
  /** The author's own words. */
  readonly message?: string | undefined;
}

/** One thing that a command can do. */
export interface Branch {
  /** A room index, `UNDEFINED_ROOM` or `ANYWHERE`. */
  readonly where: number;
  readonly when: Condition;
  readonly effects: readonly Effect[];
  /** A room index, `UNDEFINED_ROOM` or `STAY`. */
  readonly to: number;
}

export interface PlayRule {
  readonly command: Command;
  readonly guard: Guard;
  readonly branches: readonly Branch[];
  /** The first whose `when` holds is given. The last always holds. */
  readonly refusals: readonly Refusal[];
}

export interface ExitRule extends PlayRule {
  /** The exit's `when`: `ALWAYS` itself if it has none. */
  readonly guard: Condition;
  readonly branches: readonly [Branch];
}

export interface ItemRules {
  /** Without it the item cannot be taken or used where it lies: `ALWAYS` itself if the author gave none. */
  readonly when: Condition;
  readonly take: PlayRule;
  /** It has a branch for each of the item's `uses`. */
  readonly use: PlayRule;
}

export interface HazardRule {
  /** Tested after the effects of the move. If it fails, the game is lost. */
  readonly unless: Condition;
  readonly message: string | undefined;
}

export interface EntryRule {
  /** Tested before the effects of the move. */
  readonly guard: Guard;
  readonly refusal: RefusalReason;
  readonly hazard: HazardRule | undefined;
  readonly ending: 'won' | 'lost' | undefined;
}

export interface GoalRule {
  /** A room index, `UNDEFINED_ROOM` or `ANYWHERE`. */
  readonly where: number;
  /** The author's share of `guard`: `ALWAYS` itself if they gave none. */
  readonly when: Condition;
  readonly guard: Guard;
  readonly message: string | undefined;
}

/** A room's description while a condition holds. The first that holds is shown. */
export interface VariantRule {
  readonly when: Condition;
  readonly description: string;
}

const READY: Guard = { kind: 'ready' };
const all = (...parts: Guard[]): Guard => ({ kind: 'all', parts });
const any = (...parts: Guard[]): Guard => ({ kind: 'any', parts });
const not = (part: Guard): Guard => ({ kind: 'not', part });

function lowerWhen(world: World, when: Unlowered | undefined, owner: JsonPath): Condition {
  return when === undefined ? ALWAYS : lowerCondition(world, when, [...owner, 'when']);
}

/** Lowers each part of a world once, when it is first asked for, so a million rooms cost nothing until played. */
function loweredOnce<Part extends object, Lowered>(
  lower: (world: World, part: Part) => Lowered,
): (world: World, part: Part) => Lowered {
  const known = new WeakMap<Part, Lowered>();
  return (world, part) => known.get(part) ?? known.set(part, lower(world, part)).get(part)!;
}

function buildExitRule({ name, to, blocked }: Exit, guard: Condition, effects: readonly Effect[]): ExitRule {
  return {
    command: { verb: 'go', exit: name },
    guard,
    branches: [{ where: ANYWHERE, when: ALWAYS, effects, to }],
    refusals: [{ when: ALWAYS, reason: 'blocked', message: blocked }],
  };
}

const detailedExitRule = loweredOnce((world, exit: Exit) => {
  const path = exitPath(world, roomOfExit(world, exit.index), exit);
  return buildExitRule(exit, lowerWhen(world, exit.when, path), lowerEffects(exit.effects, path));
});

/** The rule for taking an exit, in the room that has it. */
export function exitRule(world: World, exit: Exit): ExitRule {
  // A walk through a huge map should not leave a rule behind in every room.
  return exit.detailed ? detailedExitRule(world, exit) : buildExitRule(exit, ALWAYS, []);
}

export const itemRules = loweredOnce((world, item: Item): ItemRules => {
  const { id, homes, fixed, blocked } = item;
  const when = lowerWhen(world, item.when, ['items', id]);
  const carried: Guard = { kind: 'carried', item: id };
  // An item that is neither carried nor gone lies where the author put it.
  const isAtHome = all({ kind: 'in', rooms: homes }, not({ kind: 'gone', item: id }));
  const liesHere = all(not(carried), isAtHome);
  const take: PlayRule = {
    command: { verb: 'take', item: id },
    guard: all(liesHere, when),
    branches: fixed ? [] : [{ where: ANYWHERE, when: ALWAYS, effects: [{ kind: 'take', item: id }], to: STAY }],
    refusals: [
      { when: not(liesHere), reason: 'not-here' },
      { when: not(when), reason: 'blocked', message: blocked },
      { when: ALWAYS, reason: 'fixed' },
    ],
  };
  const use: PlayRule = {
    command: { verb: 'use', item: id },
    guard: any(carried, all(isAtHome, when)),
    branches: item.uses.map((entry, at) => ({
      where: entry.in ?? ANYWHERE,
      when: lowerWhen(world, entry.when, ['items', id, 'uses', at]),
      effects: lowerEffects(entry.effects, ['items', id, 'uses', at], id),
      to: entry.moveTo ?? STAY,
    })),
    refusals: [
      { when: not(any(carried, isAtHome)), reason: 'not-here' },
      { when: not(any(carried, when)), reason: 'blocked', message: blocked },
      { when: ALWAYS, reason: 'no-effect' },
    ],
  };
  return { when, take, use };
});

const NO_ENTRY: EntryRule = { guard: NEVER, refusal: 'undefined-room', hazard: undefined, ending: undefined };
const FREE_ENTRY: EntryRule = { guard: ALWAYS, refusal: 'not-ready', hazard: undefined, ending: undefined };
const ENTRY_BY_ENDING: Record<number, EntryRule> = {
  [Ending.none]: FREE_ENTRY,
  [Ending.win]: { ...FREE_ENTRY, guard: READY, ending: 'won' },
  [Ending.lose]: { ...FREE_ENTRY, ending: 'lost' },
};

const hazardousEntry = loweredOnce((world, { index, hazard }: Room): EntryRule => {
  const unless = lowerCondition(world, hazard!.unless, roomPath(world, index, 'hazard', 'unless'));
  return { ...ENTRY_BY_ENDING[world.endings[index]!]!, hazard: { unless, message: hazard!.message } };
});

/** The rule for entering a room, given by its index or as `UNDEFINED_ROOM`. */
export function entryRule(world: World, room: number): EntryRule {
  if (room === UNDEFINED_ROOM) return NO_ENTRY;
  const isHazardous = world.hazardRooms.length > 0 && world.room(room).hazard !== undefined;
  return isHazardous ? hazardousEntry(world, world.room(room)) : ENTRY_BY_ENDING[world.endings[room]!]!;
}

export const goalRule = memoised((world: World): GoalRule | undefined => {
  const { goal } = world;
  if (goal === undefined) return undefined;
  const when = lowerWhen(world, goal.when, ['goal']);
  const where = goal.in === undefined ? ANYWHERE : world.indexOf(goal.in);
  return { where, when, guard: all(when, READY), message: goal.message };
});

const loweredVariants = loweredOnce((world, { index, variants }: Room) =>
  variants.map(({ when, description }, at) => ({
    when: lowerWhen(world, when, roomPath(world, index, 'variants', at)),
    description,
  })),
);

export function variantRules(world: World, room: Room): readonly VariantRule[] {
  return room.variants.length === 0 ? [] : loweredVariants(world, room);
}
