// A condition as an expression in a generated program.

import { wordsAtShutExit } from '../../../engine/narrate.js';
import { canBePassed } from '../../../model/puzzles.js';
import { type Exit, STAY, UNDEFINED_ROOM, type World } from '../../../model/world.js';
import { ALWAYS, type Condition, NEVER } from '../../../semantics/condition.js';
import { exitRule } from '../../../semantics/exit-rules.js';
import type { Branch } from '../../../semantics/rule.js';
import { entryRule } from '../../../semantics/turn-rules.js';
import { unhandled } from '../../../util/unhandled.js';

/** Each test is for `isSo` or for its denial, so that no language needs a "not" of its own. */
export interface Logic {
  readonly and: string;
  readonly or: string;
  readonly always: string;
  readonly never: string;
  carries(item: string, isSo: boolean): string;
  isSet(flag: string, isSo: boolean): string;
  hasVisited(room: string, isSo: boolean): string;
  atLeast(count: number, parts: readonly string[]): string;
}

/**
 * The expression for `condition`, or with `isSo` false for its failing, in a program that keeps no counters and no
 * places for items. There a counter has its starting value, and an item lies nowhere.
 */
export function printCondition(world: World, logic: Logic, condition: Condition, isSo = true): string {
  const constant = (value: boolean): string => (value ? logic.always : logic.never);
  const join = (parts: readonly string[], isAll: boolean): string =>
    parts.length < 2
      ? (parts[0] ?? constant(isAll))
      : parts.map((part) => `(${part})`).join(` ${isAll ? logic.and : logic.or} `);
  const print = (part: Condition): string => printCondition(world, logic, part, isSo);
  switch (condition.kind) {
    case 'carried':
      return world.items.has(condition.item) ? logic.carries(condition.item, isSo) : constant(!isSo);
    case 'flag':
      return logic.isSet(condition.flag, isSo);
    case 'visited':
      return condition.room === UNDEFINED_ROOM ? constant(!isSo) : logic.hasVisited(condition.id, isSo);
    case 'not':
      return printCondition(world, logic, condition.part, !isSo);
    case 'all':
      return join(condition.parts.map(print), isSo);
    case 'any':
      return join(condition.parts.map(print), !isSo);
    case 'atLeast': {
      const { parts } = condition;
      const count = isSo ? condition.count : parts.length - condition.count + 1;
      return count < 1 || count > parts.length ? constant(count < 1) : logic.atLeast(count, parts.map(print));
    }
    case 'counter': {
      const start = world.counters[condition.counter]?.start;
      return constant((start !== undefined && start >= condition.min && start <= condition.max) === isSo);
    }
    case 'lying':
      return constant(!isSo);
    default:
      return unhandled(condition);
  }
}

/** A condition, unless the author wrote none and so the program needs no test. */
export function ifWritten(condition: Condition): Condition | undefined {
  return condition === ALWAYS ? undefined : condition;
}

/** What an exit asks for. A puzzle is left out, but one that nobody could pass still keeps its exit shut. */
export function exitGuardOf(world: World, exit: Exit): Condition | undefined {
  return exit.puzzle === undefined || canBePassed(world, exit.puzzle) ? ifWritten(exitRule(world, exit).guard) : NEVER;
}

/** Whether the branch leads to a room that is shut until every `mustvisit` room has been entered. */
export function needsReadiness(world: World, { to }: Branch): boolean {
  return to !== STAY && entryRule(world, to).guard.kind === 'ready';
}

/** What the player is told at an exit whose condition fails. */
export function refusalAt(exit: Exit): string {
  return exit.blocked ?? wordsAtShutExit(exit);
}
