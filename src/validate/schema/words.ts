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
  ['actions', 'action'],
  ['counters', 'counter'],
]);
/** Fields that hold numbered things. */
const LISTS = new Map([
  ['uses', 'use'],
  ['variants', 'variant'],
  ['questions', 'question'],
  ['expect', 'expectation'],
]);
const EVENT_LISTS = new Set(['eachTurn', 'onEnter', 'then']);
/** Fields whose keys are the author's names. */
const KEYED = new Set(['assign', 'add', 'place', 'lying']);
const PARTS = new Set(['goal', 'hazard']);

/** One step inwards, as an author sees it. `field` is set if the step is a field of the schema, not a user's name. */
export interface PathStep {
  readonly name: string;
  readonly field?: string;
  /** What the step leads to, if it is one of a table or list: `exit`, `event`. */
  readonly part?: string;
  /** The length of the path up to and including this step. */
  readonly depth: number;
}

export function stepsOf(form: World['form'], path: JsonPath): PathStep[] {
  const steps: PathStep[] = form === 'classic' ? [{ name: `room ${quote(String(path[0]))}`, depth: 1 }] : [];
  for (let at = steps.length; at < path.length; at = steps.at(-1)!.depth) {
    const [step, next] = [path[at]!, path[at + 1]];
    const { field = '', part: owner } = steps.at(-1) ?? {};
    const entry = (part: string, key: string | number, depth: number): PathStep => ({
      name: `${part} ${typeof key === 'number' ? key + 1 : quote(key)}`,
      part,
      depth,
    });
    if (typeof step === 'number') {
      const part = owner === 'exit' || owner === 'action' ? 'alternative' : EVENT_LISTS.has(field) ? 'event' : 'entry';
      steps.push(entry(part, step, at + 1));
    } else if (KEYED.has(field)) steps.push({ name: quote(step), depth: at + 1 });
    else if (typeof next === 'string' && TABLES.has(step)) steps.push(entry(TABLES.get(step)!, next, at + 2));
    else if (typeof next === 'number' && LISTS.has(step)) steps.push(entry(LISTS.get(step)!, next, at + 2));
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
