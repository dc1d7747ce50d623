import { counting, either, holding, opposite } from './inventory-domain.js';
import type { Tracer } from './tracer.js';
import {
  and,
  type Constant,
  type Count,
  FALSE,
  type Known,
  keyOf,
  MAYBE,
  NOT_EMPTY_HANDED,
  not,
  or,
  shown,
  TRUE,
  type Truth,
  truthFrom,
  truthOver,
  wordsOf,
} from './values.js';

/** The imagined player plays on, so what is typed is never one of these. */
export const QUITTING = /^\s*(go )?(exit|quit|q|end|stop|give up)( ?game)?\s*$/i;
const MAX_NAMED = 64;

const MIRRORED: Record<string, string> = { '<': '>', '>': '<', '<=': '>=', '>=': '<=', '==': '==' };
const NEGATED: Record<string, string> = { '!=': '==', '<>': '==', 'is not': 'is', 'not in': 'in' };

export const isComparison = (operator: string): boolean =>
  operator in MIRRORED || operator in NEGATED || operator === 'is' || operator === 'in';

export function isQuitting(value: Known): boolean {
  if (value.kind !== 'list') return value.kind === 'scalar' && QUITTING.test(shown(value));
  return value.items.length > 0 && value.items.every((item) => item.kind === 'scalar' && isQuitting(item));
}

export function truthOf(value: Known, tracer: Tracer): Truth {
  return truthOver(value, (option) => {
    switch (option.kind) {
      case 'scalar':
        return truthFrom(Boolean(option.value));
      case 'list':
        return tracer.resized.has(option) && !tracer.watcher.isMap?.(option)
          ? MAYBE
          : truthFrom(option.items.length > 0);
      case 'table':
        return option.instanceOf ? TRUE : tracer.resized.has(option) ? MAYBE : truthFrom(option.fields.size > 0);
      case 'test':
        return option;
      case 'inventory':
        return NOT_EMPTY_HANDED;
      case 'selection':
        return option.members.reduce(or, FALSE);
      case 'count':
        return not(compareCount(option, '==', 0));
      default:
        return MAYBE;
    }
  });
}

function compareCount({ offset, sign, of }: Count, operator: string, number: number): Truth {
  const bound = (number - offset) * sign;
  const relation = sign < 0 ? MIRRORED[operator]! : operator;
  const least = relation === '>' ? bound + 1 : relation.startsWith('<') ? 0 : bound;
  const most = relation === '<' ? bound - 1 : relation.startsWith('>') ? Number.POSITIVE_INFINITY : bound;
  if (!Number.isSafeInteger(bound)) return MAYBE;
  if (!of) return { yes: counting(least, most), no: either(counting(0, least - 1), counting(most + 1)) };
  const { members } = of;
  if (least > members.length || most < 0) return FALSE;
  if (least === members.length) return members.reduce(and, TRUE);
  if (most === 0) return not(members.reduce(or, FALSE));
  if (least === 1 && most >= members.length) return members.reduce(or, FALSE);
  return least <= 0 && most === members.length - 1 ? not(members.reduce(and, TRUE)) : MAYBE;
}

export function isHeld(item: Known): Truth {
  if (item.kind !== 'scalar') return MAYBE;
  if (typeof item.value !== 'string' || item.value === '') return FALSE;
  return { yes: holding(item.value), no: opposite(holding(item.value)) };
}

/** The members of a list or the keys of a dictionary, if play does not change them. */
export function membersOf(value: Known, tracer: Tracer): readonly Known[] | undefined {
  if (value.kind === 'table') return value.instanceOf ? undefined : [...value.fields.values()].map(keyOf);
  return value.kind === 'list' && (!tracer.resized.has(value) || tracer.watcher.isMap?.(value))
    ? value.items
    : undefined;
}

export function holdsAll(wanted: Known, tracer: Tracer): Truth {
  const items = membersOf(wanted, tracer);
  if (!items || items.length > MAX_NAMED) return MAYBE;
  return items.map(isHeld).reduce(and, TRUE);
}

function compareConstants(left: Constant, operator: string, right: Constant, tracer: Tracer): Truth {
  // The room before a move and the room after it look alike to the tracer.
  if (left.isHere && right.isHere) return MAYBE;
  if (typeof left.value === 'string') tracer.decided++;
  if (operator === '==') return truthFrom(left.value === right.value);
  if (typeof left.value !== 'number' || typeof right.value !== 'number') return MAYBE;
  return truthFrom(
    left.value === right.value ? operator.endsWith('=') : left.value < right.value === operator.startsWith('<'),
  );
}

function compareInventory(operator: string, other: Known, tracer: Tracer): Truth {
  if (other.kind === 'scalar') return operator === '==' ? FALSE : MAYBE;
  if (operator === '==' && membersOf(other, tracer)?.length === 0) return not(NOT_EMPTY_HANDED);
  if (operator === '<') return not(holdsAll(other, tracer));
  return operator === '==' || operator === '>=' ? holdsAll(other, tracer) : MAYBE;
}

const ORDER: readonly Known['kind'][] = [
  'inventory',
  'count',
  'test',
  'selection',
  'unknown',
  'list',
  'table',
  'scalar',
];

function relate(left: Known, operator: string, right: Known, tracer: Tracer): Truth {
  if (ORDER.indexOf(left.kind) > ORDER.indexOf(right.kind)) return relate(right, MIRRORED[operator]!, left, tracer);
  if (left.kind === 'inventory') return compareInventory(operator, right, tracer);
  if (left.kind === 'unknown') return operator === '==' && isQuitting(right) ? FALSE : MAYBE;
  if (left.kind === 'table' && right.kind === 'table' && operator === '==') {
    tracer.decided++;
    return truthFrom(left === right);
  }
  if (left.kind === 'selection' && membersOf(right, tracer)?.length === 0) return not(truthOf(left, tracer));
  if (right.kind !== 'scalar') return MAYBE;
  if (left.kind === 'scalar') return compareConstants(left, operator, right, tracer);
  if (left.kind === 'count' && typeof right.value === 'number') return compareCount(left, operator, right.value);
  if (left.kind === 'test' && typeof right.value === 'boolean') return right.value ? left : not(left);
  return left.kind === 'list' || left.kind === 'table' ? FALSE : MAYBE;
}

function contains(owner: Known, item: Known, tracer: Tracer): Truth {
  if (owner.kind === 'inventory') return isHeld(item);
  if (owner.kind === 'unknown') return isQuitting(item) ? FALSE : MAYBE;
  if (item.kind === 'unknown') return isQuitting(owner) ? FALSE : MAYBE;
  if (item.kind === 'scalar' && owner.kind !== 'list') {
    tracer.decided++;
    if (owner.kind === 'scalar') return truthFrom(wordsOf(owner)?.includes(shown(item)) ?? false);
    if (owner.kind !== 'table') return MAYBE;
    const mayGain = tracer.resized.has(owner) && !tracer.watcher.isMap?.(owner);
    return mayGain ? MAYBE : truthFrom(owner.fields.has(shown(item)));
  }
  const members = membersOf(owner, tracer);
  tracer.spend(members?.length);
  return members?.map((member) => compare(item, '==', member, tracer)).reduce(or, FALSE) ?? MAYBE;
}

export function compare(left: Known, operator: string, right: Known, tracer: Tracer): Truth {
  const negated = NEGATED[operator];
  if (negated) return not(compare(left, negated, right, tracer));
  return truthOver(left, (one) =>
    truthOver(right, (other) =>
      operator === 'in'
        ? contains(other, one, tracer)
        : relate(one, operator === 'is' ? '==' : operator, other, tracer),
    ),
  );
}
