// A condition as an expression in a generated program.
import { wordsAtShutExit } from '../../../engine/narrate.js';
import type { Condition } from '../../../model/generated/map.js';
import { canBePassed } from '../../../model/puzzles.js';
import { type Exit, UNDEFINED_ROOM, type World } from '../../../model/world.js';

/** Each test is for `isSo` or for its denial, so that no language needs a "not" of its own. */
export interface Logic {
  readonly and: string;
  readonly or: string;
  readonly always: string;
  readonly never: string;
  carries(item: string, isSo: boolean): string;
  isSet(flag: string, isSo: boolean): string;
  hasVisited(room: string, isSo: boolean): string;
}

/** The expression for `condition`, or with `isSo` false for its failing. */
export function printCondition(world: World, logic: Logic, condition: Condition, isSo = true): string {
  const constant = (value: boolean): string => (value ? logic.always : logic.never);
  const join = (parts: readonly string[], isAll: boolean): string =>
    parts.length < 2
      ? (parts[0] ?? constant(isAll))
      : parts.map((part) => `(${part})`).join(` ${isAll ? logic.and : logic.or} `);
  const { items = [], flags = [], visited = [], not, any } = condition;
  return join(
    [
      ...items.map((item) => (world.items.has(item) ? logic.carries(item, isSo) : constant(!isSo))),
      ...flags.map((flag) => logic.isSet(flag, isSo)),
      ...visited.map((room) =>
        world.indexOf(room) === UNDEFINED_ROOM ? constant(!isSo) : logic.hasVisited(room, isSo),
      ),
      ...(not ? [printCondition(world, logic, not, !isSo)] : []),
      ...(any
        ? [
            join(
              any.map((choice) => printCondition(world, logic, choice, isSo)),
              !isSo,
            ),
          ]
        : []),
    ],
    isSo,
  );
}

/** What an exit asks for. A puzzle is left out, but one that nobody could pass still keeps its exit shut. */
export function printGuard(world: World, { when, puzzle }: Exit): Condition | undefined {
  return puzzle === undefined || canBePassed(world, puzzle) ? when : { any: [] };
}

/** What the player is told at an exit whose condition fails. */
export function refusalAt(exit: Exit): string {
  return exit.blocked ?? wordsAtShutExit(exit);
}
