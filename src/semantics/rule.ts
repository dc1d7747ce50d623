// The one statement of how a game plays is the rules of this folder. The engine interprets them, the planner grounds
// them, and the exporters print them. A command is played like this, stopping as soon as the game ends:
//
// 1. The `guard` of its rule must hold, and one of its `branches` must apply. If not, a `refusal` says why.
// 2. If the first branch that applies leads to a room, the `guard` of that room's entry rule must hold.
// 3. The branch's effects apply, in order.
// 4. If it leads to a room, the room is marked visited. Then come its `hazard`, its `events` and its `ending`.
// 5. The events of each turn run.
// 6. If the goal's `guard` holds, the game is won.
//
// The outset runs steps 4 and 6 in the start room. Puzzles are not here: the dialogue plays one before its exit.
import type { JsonPath } from '../model/document.js';
import type { Exit, Room, Unlowered, World } from '../model/world.js';
import { getOrInsert } from '../util/memo.js';
import type { Command, RefusalReason } from './command.js';
import { ALWAYS, type Condition, type Guard, lowerCondition } from './condition.js';
import type { Effect } from './effect.js';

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
  /** The exit that it comes from, if it does. */
  readonly exit?: Exit;
  /** Its place in its item's `uses`, if it comes from one. */
  readonly use?: number;
}

export interface PlayRule {
  readonly command: Command;
  readonly guard: Guard;
  readonly branches: readonly Branch[];
  /** The first whose `when` holds is given. The last always holds. */
  readonly refusals: readonly Refusal[];
}

/** A description that is shown while a condition holds. The first that holds is shown. */
export interface VariantRule {
  readonly when: Condition;
  readonly description: string;
}

export const all = (...parts: Guard[]): Guard => ({ kind: 'all', parts });
export const any = (...parts: Guard[]): Guard => ({ kind: 'any', parts });
export const not = (part: Guard): Guard => ({ kind: 'not', part });

/** `ALWAYS` itself where the author gave no condition. */
export function lowerWhen(world: World, when: Unlowered | undefined, owner: JsonPath): Condition {
  return when === undefined ? ALWAYS : lowerCondition(world, when, [...owner, 'when']);
}

/** Lowers each part of a world once, when it is first asked for, so a million rooms cost nothing until played. */
export function loweredOnce<Part extends object, Lowered>(
  lower: (world: World, part: Part) => Lowered,
): (world: World, part: Part) => Lowered {
  const known = new WeakMap<Part, Lowered>();
  return (world, part) => getOrInsert(known, part, () => lower(world, part));
}

export function lowerVariants(world: World, variants: Room['variants'], owner: JsonPath): VariantRule[] {
  return variants.map(({ when, description }, at) => ({
    when: lowerWhen(world, when, [...owner, 'variants', at]),
    description,
  }));
}
