// How parts of a document, and values, are named to an author.
import { isObject, type JsonPath } from '../../model/document.js';
import type { World } from '../../model/world.js';
import { printableJson, quote } from '../../util/text.js';

/** Fields that hold named things, and what one of those is called. */
const TABLES = new Map([
  ['rooms', 'room'],
  ['exits', 'exit'],
  ['items', 'item'],
  ['puzzles', 'puzzle'],
]);
/** Fields that hold numbered things. */
const LISTS = new Map([
  ['uses', 'use'],
  ['variants', 'variant'],
  ['questions', 'question'],
]);
const PARTS = new Set(['goal', 'hazard']);

/** One step inwards, as an author sees it. `field` is set if the step is a field of the schema, not a user's name. */
export interface PathStep {
  readonly name: string;
  readonly field?: string;
  /** The length of the path up to and including this step. */
  readonly depth: number;
}

export function stepsOf(form: World['form'], path: JsonPath): PathStep[] {
  const steps: PathStep[] = form === 'classic' ? [{ name: `room ${quote(String(path[0]))}`, depth: 1 }] : [];
  for (let at = steps.length; at < path.length; at = steps.at(-1)!.depth) {
    const [step, next] = [path[at]!, path[at + 1]];
    if (typeof step === 'number') steps.push({ name: `entry ${step + 1}`, depth: at + 1 });
    else if (typeof next === 'string' && TABLES.has(step))
      steps.push({ name: `${TABLES.get(step)} ${quote(next)}`, depth: at + 2 });
    else if (typeof next === 'number' && LISTS.has(step))
      steps.push({ name: `${LISTS.get(step)} ${next + 1}`, depth: at + 2 });
    else steps.push({ name: PARTS.has(step) ? `the ${step}` : quote(step), field: step, depth: at + 1 });
  }
  return steps;
}

/** `"when" of exit "north" of room "hall"`. */
export function describePath(form: World['form'], path: JsonPath): string {
  const names = stepsOf(form, path).map(({ name }) => name);
  return names.length === 0 ? 'the map' : names.reverse().join(' of ');
}

/** `the text "yes"`, `a list`, `null`. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return value === '' ? 'empty text' : `the text ${quote(value)}`;
  if (typeof value === 'number') return `the number ${value}`;
  if (Array.isArray(value)) return 'a list';
  return isObject(value) ? 'an object' : String(value);
}

const LONGEST_SHOWN = 60;

/** A value as it is written in JSON, cut if it is long. */
export function showValue(value: unknown): string {
  const text = printableJson(value);
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN - 1).toWellFormed()}…` : text;
}
