// Names the parts of a full map that have conditions or effects.
import type { JsonPath } from '../../model/document.js';
import type { Place } from '../../model/finding.js';
import type { Terms } from '../../model/terms.js';
import { quote } from '../../util/text.js';

export interface NamedPart {
  /** `exit "north" of "hall"`, `event 2 of use 1 of "lamp"`. */
  readonly name: string;
  readonly path: JsonPath;
}

const nth = (noun: string, at: string | number | undefined): string => `${noun} ${Number(at) + 1}`;

function outerPartOf(path: JsonPath): NamedPart {
  const [table, key, field, at] = path;
  const id = quote(String(key));
  const part = (name: string, length: number): NamedPart => ({ name, path: path.slice(0, length) });
  if (table === 'goal') return part('the goal', 1);
  if (table === 'eachTurn') return part(`${nth('event', key)} of "eachTurn"`, 2);
  if (table === 'actions') return part(`action ${id}`, 2);
  if (field === 'exits') return part(`exit ${quote(String(at))} of ${id}`, 4);
  if (field === 'uses') return part(`${nth('use', at)} of ${id}`, 4);
  if (field === 'variants') return part(`${nth('variant', at)} of ${id}`, 4);
  if (field === 'onEnter') return part(`${nth('"onEnter" event', at)} of ${id}`, 4);
  if (field === 'hazard') return part(`the hazard in ${id}`, 3);
  return part(`${field === 'open' ? 'opening' : 'getting at'} ${id}`, 3);
}

function nameInTerms({ name, path }: NamedPart, terms: Terms): string {
  const task = terms.taskAt(path);
  const room = path[0] === 'items' ? terms.roomOfFloor(String(path[1])) : undefined;
  if (task !== undefined) return `task ${quote(task)}`;
  return room === undefined ? name : `getting at what was left in ${quote(room)}`;
}

/** The innermost part that a path lies in, such as that of a name in a condition. */
export function partOf(path: JsonPath, terms?: Terms): NamedPart {
  let part = outerPartOf(path);
  if (terms) return { ...part, name: nameInTerms(part, terms) };
  const narrow = (name: string, steps: number): void => {
    part = { name: `${name} of ${part.name}`, path: path.slice(0, part.path.length + steps) };
  };
  if (typeof path[part.path.length] === 'number') narrow(nth('alternative', path[part.path.length]), 1);
  if (path[part.path.length] === 'then') narrow(nth('event', path[part.path.length + 1]), 2);
  return part;
}

/** A part is pointed at by its name, unless it is an entry of a list. */
export function placeOfPart(path: JsonPath): Place {
  return typeof path.at(-1) === 'number' ? { path } : { path, on: 'key' };
}

export function isWithin(path: JsonPath, outer: JsonPath): boolean {
  return outer.every((step, at) => path[at] === step);
}
