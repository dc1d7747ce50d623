// What takes the place of a part that cannot be read. A lock that cannot be read must never act as an open door.
import type { JsonPath } from '../../model/document.js';
import type { Patch } from '../../model/finding.js';
import type { Condition, Puzzle } from '../../model/generated/map.js';
import type { Fault } from './fault.js';
import { stepsOf } from './words.js';

export const NEVER: Condition = { any: [] };

const IMPASSABLE: Puzzle = { kind: 'hangman', phrases: [] };

export function shut(owner: JsonPath): Patch {
  return { op: 'set', path: [...owner, 'when'], value: NEVER };
}

/** The path of the outermost condition that a fault lies in. Shutting an inner one could open it, under `not`. */
export function conditionAround({ form, path }: Fault): JsonPath | undefined {
  const step = stepsOf(form, path).find(({ field }) => field === 'when' || field === 'unless');
  return step && path.slice(0, step.depth);
}

/** Fields without which their exit, use or goal would ask less of the player. */
const GUARDS = new Set(['in', 'puzzle']);

/** Takes a faulty value out of play. */
export function discard(fault: Fault): Patch[] {
  const { form, path } = fault;
  const condition = conditionAround(fault);
  if (condition) return [{ op: 'set', path: condition, value: NEVER }];
  const field = stepsOf(form, path).at(-1)?.field;
  if (field === 'hazard') return [{ op: 'set', path, value: { unless: NEVER } }];
  if (form === 'full' && path.length >= 2 && path[0] === 'puzzles')
    return [{ op: 'set', path: path.slice(0, 2), value: IMPASSABLE }];
  if (field === 'goal') return [{ op: 'set', path, value: { when: NEVER } }];
  const removal: Patch = { op: 'remove', path };
  return field !== undefined && GUARDS.has(field) ? [removal, shut(path.slice(0, -1))] : [removal];
}
