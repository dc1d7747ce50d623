import type { Verdict } from '../../model/finding.js';
import { Ending, hasWayToWin, STAY, type World, winRooms } from '../../model/world.js';
import { ALWAYS } from '../../semantics/condition.js';
import type { Effect } from '../../semantics/effect.js';
import { exitRule } from '../../semantics/exit-rules.js';
import { itemConditions } from '../../semantics/item-rules.js';
import type { Branch } from '../../semantics/rule.js';
import { entryRule, turnEvents } from '../../semantics/turn-rules.js';
import { unhandled } from '../../util/unhandled.js';
import { reachableRooms } from '../graph/reach.js';
import { structureOf } from '../graph/structure.js';
import { findObstacles, hasObstacle } from '../obstacles.js';
import { findSoftLocks, type UnconditionalSoftLock } from './soft-locks.js';
import { findStages } from './stages.js';

export interface UnconditionalJudgement {
  readonly kind: 'plain';
  readonly verdict: Verdict;
  readonly softLocks: readonly UnconditionalSoftLock[];
  /** Win rooms that can be reached, but not after the last required room. */
  readonly lockedOutRooms: readonly number[];
}

/**
 * Whether an effect leaves all findings as they are, where no exit, hazard or goal reads the state.
 * A use may remove an item, since the player need never give that command.
 */
function isIdle(effect: Effect, isUse = false): boolean {
  switch (effect.kind) {
    case 'say':
    case 'clear':
    case 'set':
    case 'assign':
    case 'add':
      return true;
    case 'remove':
      return isUse;
    case 'event':
      return effect.effects.every((inner) => isIdle(inner, isUse));
    case 'give':
    case 'take':
    case 'drop':
    case 'place':
    case 'lose':
      return false;
    default:
      return unhandled(effect);
  }
}

const isIdleBranch = ({ to, effects, use }: Branch): boolean =>
  to === STAY && effects.every((effect) => isIdle(effect, use !== undefined));

function hasOnlyIdleEvents(world: World): boolean {
  const events = [...turnEvents(world), ...world.eventRooms.flatMap((room) => entryRule(world, room).events)];
  return (
    events.every((event) => isIdle(event)) &&
    world.actions.every((action) => isIdleBranch(exitRule(world, action).branches[0]))
  );
}

/** Whether nothing but exits and `mustvisit` decides where a player can go and what they get, as in a classic map. */
export function isUnconditional(world: World): boolean {
  if (world.form === 'classic') return true;
  if (world.goal || world.hazardRooms.length > 0 || world.exitHasLogic.includes(1)) return false;
  // A player who can free a hand can take each item in turn.
  const stuckInHand = world.inventory.filter((id) => world.items.get(id)?.fixed).length;
  if (stuckInHand >= (world.carryLimit ?? Number.POSITIVE_INFINITY) || !hasOnlyIdleEvents(world)) return false;
  return [...world.items.values()].every((item) => {
    const { when, branches } = itemConditions(world, item);
    return when === ALWAYS && item.homeHolders.length + item.alsoIn.length === 0 && branches.every(isIdleBranch);
  });
}

/** The verdict for a player who has entered `from` and has yet to visit `required`. */
export function unconditionalVerdict(world: World, from: number, required: readonly number[]): Verdict {
  if (world.sandbox && !hasWayToWin(world)) return 'sandbox';
  if (world.endings[from] === Ending.win) return 'winnable';
  return hasObstacle(findObstacles(world, from, required)) ? 'unwinnable' : 'winnable';
}

export function judgeUnconditional(world: World): UnconditionalJudgement {
  const { start, requiredRooms } = world;
  const verdict = unconditionalVerdict(world, start, requiredRooms);
  if (verdict !== 'winnable' || world.endings[start] === Ending.win) {
    return { kind: 'plain', verdict, softLocks: [], lockedOutRooms: [] };
  }
  const stages = findStages(world, start, requiredRooms);
  const { regionOf } = structureOf(world);
  const isReached = reachableRooms(world);
  return {
    kind: 'plain',
    verdict,
    softLocks: findSoftLocks(world, stages),
    lockedOutRooms: winRooms(world).filter((room) => isReached[room] === 1 && stages.isOnCourse[regionOf[room]!] === 0),
  };
}
