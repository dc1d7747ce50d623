// A step that a fatal move has made impossible, and how an author knows one step from another.
import { exitPath } from '../../model/paths.js';
import { exitAt, type World } from '../../model/world.js';
import { ANYWHERE } from '../../semantics/rule.js';
import { factOf, type Literal } from '../planner/formula.js';
import type { Action, Problem } from '../planner/problem.js';

export type Hindrance =
  /** It needs what is out of reach for good. `wasHeld` if that was so in the state before. */
  | { readonly kind: 'lacks'; readonly literal: Literal; readonly wasHeld: boolean }
  /** Its room is out of reach. The gate is on a way there, and lacks the literal. */
  | { readonly kind: 'cut-off'; readonly gate?: { readonly action: Action; readonly literal: Literal } }
  /** It needs two things that never hold together, or one that never holds in its room. */
  | { readonly kind: 'clash'; readonly literals: readonly Literal[] }
  /** Not proved impossible by itself: it needs what the move undid, and that may yet be had again. */
  | { readonly kind: 'set-back'; readonly literal: Literal }
  /** The step wins, and nothing more is known. */
  | { readonly kind: 'unknown' };

/** A step of a way to win, with what it is there for. */
export interface LostStep {
  readonly action: Action;
  /** What it was to bring about. Undefined for a step that leads somewhere, or wins. */
  readonly product?: Literal | undefined;
  /** The step that waits for it. */
  readonly next?: LostStep | undefined;
}

export function taskOf(world: World, { exit, mapAction, room }: Action): string | undefined {
  const way = mapAction ?? (exit === undefined ? undefined : exitAt(world, exit));
  return way && world.terms?.taskAt(exitPath(world, room, way));
}

/** Whether a literal is about the flag that says that a sequence of tasks is under way. */
export function isChainFlag({ world, facts }: Problem, literal: Literal): boolean {
  const fact = facts[factOf(literal)]!;
  return fact.kind === 'flag' && world.terms?.isTask(fact.name) === false;
}

/** Tells the actions that an author knows by the same name as this one. */
export function namesakesOf(world: World, action: Action): (other: Action) => boolean {
  const { command, exit, mapAction, event, room } = action;
  const task = taskOf(world, action);
  if (task !== undefined) return (other) => taskOf(world, other) === task;
  if (event) return (other) => String(other.event) === String(event);
  if (command === undefined) return (other) => other.command === undefined;
  if (command.verb === 'go')
    return (other) => other.exit === exit && other.mapAction === mapAction && other.command?.verb === 'go';
  const isAnywhere = command.verb === 'take' || room === ANYWHERE;
  return (other) =>
    other.command?.verb === command.verb &&
    other.command.item === command.item &&
    (isAnywhere || other.room === room || other.room === ANYWHERE) &&
    JSON.stringify(other.command) === JSON.stringify(command);
}
