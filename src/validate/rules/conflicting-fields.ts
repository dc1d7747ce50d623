import { isFullMap, type JsonPath } from '../../model/document.js';
import type { Finding } from '../../model/finding.js';
import { fixWords } from '../../model/fix-words.js';
import type * as Written from '../../model/generated/map.js';
import type { World } from '../../model/world.js';
import { eachWrittenCondition } from '../../semantics/written-names.js';
import { countOf, quote } from '../../util/text.js';
import type { Check, Rule } from '../rule.js';

type Fault = Omit<Finding, 'rule'>;

/** The field has no effect as it stands, so the game is the same without it. Only the author knows if it should have. */
function overruled(path: JsonPath, message: string, otherwise: string): Fault {
  const field = `${quote(String(path.at(-1)))}: false`;
  const fix = {
    safe: false,
    ...fixWords('Remove', `${field}${path.length > 1 ? ` from item ${quote(String(path[1]))}` : ''}`),
    patches: [{ op: 'remove', path } as const],
  };
  return { path, message, help: `Remove ${field}, or ${otherwise}.`, fix };
}

function ofCarrying({ drop, carryLimit }: Written.FullMap): Fault[] {
  if (drop !== false || carryLimit === undefined) return [];
  const message = 'The map has "drop": false, but its "carryLimit" allows dropping, or full hands would stay full.';
  return [overruled(['drop'], message, 'remove "carryLimit"')];
}

function ofCounter(id: string, written: Written.Counter): Fault[] {
  const { min = 0, max, start = 0 } = written;
  const name = `Counter ${quote(id)}`;
  const given = (field: 'min' | 'start'): string => (written[field] === undefined ? ', which is the default' : '');
  if (min > max) {
    const message = `${name} has a "max" of ${max}, below its "min" of ${min}${given('min')}.`;
    return [{ path: ['counters', id, 'max'], message, help: 'Raise "max", or give it a lower "min".' }];
  }
  if (start >= min && start <= max) return [];
  return [
    {
      path: ['counters', id, written.start !== undefined ? 'start' : start < min ? 'min' : 'max'],
      message: `${name} goes from ${min} to ${max}, but starts at ${start}${given('start')}.`,
      help: `Give it a "start" from ${min} to ${max}, or ${start < min ? 'lower "min"' : 'raise "max"'}.`,
    },
  ];
}

function ofItem(id: string, { fixed, scenery, holds, alsoIn = [] }: Written.Item): Fault[] {
  const name = `Item ${quote(id)}`;
  const [field, kind] = holds ? ['holds', 'a holder'] : scenery ? ['scenery', 'scenery'] : [];
  if (field && fixed === false) {
    const message = `${name} has "fixed": false, but it is ${kind}, which can never be taken.`;
    return [overruled(['items', id, 'fixed'], message, `remove "${field}" if it is to be carried`)];
  }
  if (field || fixed || alsoIn.length === 0) return [];
  const message = `${name} has "alsoIn", but it is not "fixed", and what can be taken lies in only one room.`;
  return [{ path: ['items', id, 'alsoIn'], on: 'key', message, help: 'Add "fixed": true, or remove "alsoIn".' }];
}

function ofCondition({ atLeast, counters = {} }: Written.Condition, path: JsonPath): Fault[] {
  const faults = Object.entries(counters).flatMap(([id, { atLeast: min = -Infinity, atMost: max = Infinity }]) => {
    if (min <= max) return [];
    const message = `No value of ${quote(id)} is at least ${min} and at most ${max}.`;
    const help = 'Swap the two, or put each in a condition of its own under "any" if either is enough.';
    return [{ path: [...path, 'counters', id], message, help }];
  });
  if (!atLeast || atLeast.count <= atLeast.of.length) return faults;
  const message = `"atLeast" asks for ${atLeast.count} of ${countOf(atLeast.of.length, 'condition')}, so it never holds.`;
  const help = 'Lower "count", or add to "of". Each entry counts once, however many items or flags it names.';
  return [...faults, { path: [...path, 'atLeast', 'count'], message, help }];
}

/** Spares a walk through every exit of a huge map, whose rooms mostly have no condition. */
function hasConditions(world: World, index: number): boolean {
  const { exits, variants, hazard, onEnter } = world.room(index);
  return hazard !== undefined || variants.length + onEnter.length > 0 || exits.some(({ detailed }) => detailed);
}

const check: Check = ({ world, document }) => {
  if (!isFullMap(document)) return [];
  const faults = [
    ...ofCarrying(document),
    ...Object.entries(document.counters ?? {}).flatMap(([id, counter]) => ofCounter(id, counter)),
    ...Object.entries(document.items ?? {}).flatMap(([id, item]) => ofItem(id, item)),
  ];
  const ids = world.roomIds.filter((_, index) => hasConditions(world, index));
  const rooms = Object.fromEntries(ids.map((id) => [id, document.rooms[id]!]));
  eachWrittenCondition({ ...document, rooms }, (condition, path) => faults.push(...ofCondition(condition, path)));
  return faults.map((fault) => ({ ...fault, rule: 'conflicting-fields' }));
};

export const conflictingFields: Rule = {
  meta: {
    id: 'conflicting-fields',
    severity: 'error',
    summary: 'Two fields contradict each other.',
    sees: 'as-written',
  },
  check,
};
