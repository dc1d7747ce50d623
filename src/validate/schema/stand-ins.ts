// What takes the place of a part that cannot be read. A lock that cannot be read must never act as an open door.
import { type JsonObject, type JsonPath, valueAt } from '../../model/document.js';
import type { Patch } from '../../model/finding.js';
import type { Condition, Expectation, Goal, Hazard, MapEvent, Puzzle } from '../../model/generated/map.js';
import type { World } from '../../model/world.js';
import type { SchemaFault } from './fault.js';
import { stepsOf } from './words.js';

// These are told apart by identity.
export const NEVER: Condition = { any: [] };
const SHUT: Condition = { any: [] };
const FATAL: Hazard = { unless: NEVER };
const SHUT_ROOM: Hazard = { unless: NEVER, message: 'This room is switched off, because of an error in the map.' };
const OUT_OF_REACH: Goal = { when: NEVER };
const IMPASSABLE: Puzzle = { kind: 'hangman', phrases: [] };
// These two keep their place in a list, so that findings about later entries point at the right ones.
const INERT: MapEvent = { when: NEVER };
export const UNCHECKED: Expectation = { never: { when: NEVER } };

export function shut(owner: JsonPath): Patch {
  return { op: 'set', path: [...owner, 'when'], value: SHUT };
}

export function shutRoom(room: JsonPath): Patch {
  return { op: 'set', path: [...room, 'hazard'], value: SHUT_ROOM };
}

/** The path of the outermost condition that a fault lies in. Shutting an inner one could open it, under `not`. */
export function conditionAround({ form, path }: SchemaFault): JsonPath | undefined {
  const step = stepsOf(form, path).find(({ field }) => field === 'when' || field === 'unless' || field === 'open');
  return step && path.slice(0, step.depth);
}

/** Fields without which their exit, use or goal would ask less of the player. */
const GUARDS = new Set(['in', 'on', 'verb', 'puzzle']);

/** Takes a faulty value out of play. */
export function discard(fault: SchemaFault): Patch[] {
  const { form, path } = fault;
  const condition = conditionAround(fault);
  if (condition) return [{ op: 'set', path: condition, value: NEVER }];
  const { field, part } = stepsOf(form, path).at(-1) ?? {};
  if (part === 'event' || part === 'alternative') return [{ op: 'set', path, value: INERT }];
  if (field === 'hazard') return [{ op: 'set', path, value: FATAL }];
  if (form === 'full' && path.length >= 2 && path[0] === 'puzzles')
    return [{ op: 'set', path: path.slice(0, 2), value: IMPASSABLE }];
  if (field === 'goal') return [{ op: 'set', path, value: OUT_OF_REACH }];
  const removal: Patch = { op: 'remove', path };
  return field !== undefined && GUARDS.has(field) ? [removal, shut(path.slice(0, -1))] : [removal];
}

/** What a stand-in does to the game, as a clause: `use 1 is switched off`. */
export function effectOf(form: World['form'], standIn: readonly Patch[]): string {
  const patch = standIn.at(-1)!;
  const steps = stepsOf(form, patch.path);
  const [last, owner] = [steps.at(-1)!, steps.at(-2)];
  if (patch.op !== 'set') return last.field === 'to' ? 'the exit leads nowhere' : `${last.name} is left out`;
  if (patch.value === IMPASSABLE) return `${last.name} cannot be passed`;
  if (patch.value === INERT) return `${last.name} is switched off`;
  if (patch.value === UNCHECKED) return `${last.name} is not checked`;
  if (patch.path[0] === 'counters')
    return `${steps[0]!.name} stops at ${last.field === 'max' ? patch.value : valueAt(patch.value, ['max'])}`;
  if (last.field === 'open') return `${owner!.name} stays shut`;
  if (last.field === 'hazard' || last.field === 'unless') return `entering ${steps[0]!.name} loses the game`;
  return last.field === 'rooms' ? 'the map has no rooms' : `${(owner ?? last).name} is switched off`;
}

const OPENED = new Map<unknown, unknown>([
  [NEVER, {}],
  [SHUT, {}],
  [FATAL, { unless: {} }],
  [SHUT_ROOM, { unless: {} }],
  [OUT_OF_REACH, { when: {} }],
  [IMPASSABLE, { kind: 'riddle', ask: '?', answers: ['yes'] }],
]);

/** The opposite of a stand-in, which takes the best view of the faulty part. It is never played or given a verdict. */
export function opened(patch: Patch, document: JsonObject): Patch[] {
  const { path } = patch;
  if (patch.op !== 'set' || !OPENED.has(patch.value)) return [patch];
  const coversSoundPart = (patch.value === SHUT || patch.value === SHUT_ROOM) && valueAt(document, path) !== undefined;
  return coversSoundPart ? [] : [{ ...patch, value: OPENED.get(patch.value) }];
}
