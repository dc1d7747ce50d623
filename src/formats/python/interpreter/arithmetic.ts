import type { Span } from '../../../model/finding.js';
import { contains } from './compare.js';
import { copyOf, distinct, merge } from './data.js';
import { Halt, type PythonMachine } from './machine.js';
import { callSpecial, fillText, joinText } from './text.js';
import {
  constant,
  derivedFrom,
  firstUnknown,
  isDictionary,
  type Known,
  numberOf,
  type PythonScalar,
  type Sequence,
  stringOf,
  typeNameOf,
  wordsOf,
} from './values.js';

const OPERATIONS: Readonly<Record<string, (a: number, b: number) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '//': (a, b) => Math.floor(a / b),
  '%': (a, b) => a - b * Math.floor(a / b),
  '**': (a, b) => a ** b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
};

const SPECIAL_METHODS: Readonly<Record<string, string>> = { '+': '__add__', '-': '__sub__', '*': '__mul__' };

function calculate(left: PythonScalar, operator: string, right: PythonScalar, at: Span, machine: PythonMachine): Known {
  const value = OPERATIONS[operator]?.(numberOf(left)!, numberOf(right)!);
  if (value === undefined || !Number.isFinite(value)) throw new Halt('lost', at);
  const sources = left.sources && right.sources ? [...new Set([...left.sources, ...right.sources])] : undefined;
  machine.spend((sources?.length ?? 0) >> 2, at);
  return { ...constant(value, at), sources: sources ?? left.sources ?? right.sources };
}

function combine(
  left: Sequence,
  operator: string,
  right: Sequence,
  at: Span,
  machine: PythonMachine,
): Known | undefined {
  const [a, b] = [machine.inspect(left), machine.inspect(right)];
  if (operator === '+') return machine.list(a.concat(b), at, left.shape);
  machine.spend(a.length + b.length, at);
  const outside = (items: Known[], other: Sequence): Known[] =>
    items.filter((item) => !contains(other, item, at, machine));
  if (operator === '|') return machine.list(distinct(a.concat(b), machine), at, 'set');
  if (operator === '-') return machine.list(outside(a, right), at, 'set');
  if (operator === '^') return machine.list([...outside(a, right), ...outside(b, left)], at, 'set');
  return operator === '&'
    ? machine.list(
        distinct(
          a.filter((item) => contains(right, item, at, machine)),
          machine,
        ),
        at,
        'set',
      )
    : undefined;
}

function repeat(value: Known, times: number, at: Span, machine: PythonMachine): Known | undefined {
  const text = stringOf(value);
  const count = Math.max(0, Math.floor(times));
  if (text !== undefined) {
    machine.spendOnText(text.length * count, at);
    return constant(text.repeat(count), at);
  }
  if (value.kind !== 'list') return undefined;
  machine.spend((value.items.length + 1) * count, at);
  return machine.list(Array.from({ length: count }, () => value.items).flat(), at, value.shape);
}

function operateOnText(
  left: Known,
  operator: string,
  right: Known,
  at: Span,
  machine: PythonMachine,
): Known | undefined {
  const template = stringOf(left);
  if (operator === '%' && template !== undefined) {
    const values = right.kind === 'list' && right.shape === 'tuple' ? right.items : [right];
    return fillText(template, /%([-.\d]*[sdirf])/, (_, index) => values[index] ?? right, at, machine);
  }
  const isText = (value: Known): boolean => value.kind === 'unknown' || stringOf(value) !== undefined;
  const hasWords = (wordsOf(left) ?? wordsOf(right)) !== undefined;
  // A path is joined with a slash.
  const isJoin = operator === '+' || (operator === '/' && left.kind === 'unknown');
  return isJoin && hasWords && isText(left) && isText(right) ? joinText([left, right], at, machine) : undefined;
}

export function operate(left: Known, operator: string, right: Known, at: Span, machine: PythonMachine): Known {
  const [a, b] = [numberOf(left), numberOf(right)];
  if (a !== undefined && b !== undefined)
    return calculate(left as PythonScalar, operator, right as PythonScalar, at, machine);
  const text =
    operateOnText(left, operator, right, at, machine) ??
    callSpecial(left, SPECIAL_METHODS[operator] ?? '', [right], machine);
  if (text) return text;
  const gap = firstUnknown([left, right]);
  if (gap) return derivedFrom(gap);
  if (operator === '|' && isDictionary(left) && isDictionary(right)) {
    const merged = copyOf(left, machine);
    if (merged.kind === 'table') merge(merged, right, at, machine);
    return merged;
  }
  const times = operator === '*' ? (a ?? b) : undefined;
  const result =
    times !== undefined
      ? repeat(a === undefined ? left : right, times, at, machine)
      : left.kind === 'list' && right.kind === 'list' && combine(left, operator, right, at, machine);
  if (result) return result;
  if ([left, right].some(({ kind }) => kind !== 'scalar' && kind !== 'list')) throw new Halt('lost', at);
  return machine.fail('TypeError', `cannot work out ${typeNameOf(left)} ${operator} ${typeNameOf(right)}`, at);
}
