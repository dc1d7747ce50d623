// A room's exits as a player meets them: one for each name, whether it is an exit, a list of them or a map's action.
import { NO_WAY } from '../../../engine/narrate.js';
import { canBePassed } from '../../../model/puzzles.js';
import { type Exit, type Room, UNDEFINED_ROOM, type World } from '../../../model/world.js';
import { ALWAYS, type Condition, NEVER } from '../../../semantics/condition.js';
import { exitRule, exitsIn, goRule } from '../../../semantics/exit-rules.js';
import type { Branch, PlayRule } from '../../../semantics/rule.js';
import { groupBy } from '../../../util/groups.js';
import { refusalAt } from './conditions.js';

export interface NamedExit {
  readonly name: string;
  /** The exit, or its alternatives in order. */
  readonly exits: readonly Exit[];
  readonly rule: PlayRule;
  /** `ALWAYS` or `NEVER` itself where nothing bears on it. */
  readonly isListed: Condition;
}

/** The alternative that would be taken decides, or the last one if none would. */
function listingOf(world: World, exits: readonly Exit[], { branches }: PlayRule): Condition {
  const last = exits.at(-1)!;
  let isListed = last.hidden || last.unlisted ? NEVER : ALWAYS;
  for (const { exit } of branches.toReversed()) {
    const when = exitRule(world, exit!).guard;
    const own = exit!.unlisted ? NEVER : ALWAYS;
    if (when === ALWAYS || own === isListed) isListed = own;
    else if (own === NEVER) isListed = { kind: 'all', parts: [{ kind: 'not', part: when }, isListed] };
    else isListed = isListed === NEVER ? when : { kind: 'any', parts: [when, isListed] };
  }
  return isListed;
}

export function namedExitsIn(world: World, room: Room): NamedExit[] {
  return [...groupBy(exitsIn(world, room), ({ name }) => [name])].map(([name, exits]) => {
    const rule = goRule(world, room, name)!;
    return { name, exits, rule, isListed: listingOf(world, exits, rule) };
  });
}

/** What the player is told at a branch that can never be played, though its condition may hold. */
export function wordsAtDeadEnd(world: World, { exit, to }: Pick<Branch, 'exit' | 'to'>): string | undefined {
  if (exit?.puzzle !== undefined && !canBePassed(world, exit.puzzle)) return refusalAt(exit);
  return to === UNDEFINED_ROOM ? `${NO_WAY} It leads to a room that is not in the map.` : undefined;
}
