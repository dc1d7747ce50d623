import type { Span } from '../../../model/finding.js';
import { isHeld, membersOf } from './compare.js';
import type { Tracer } from './tracer.js';
import { choiceOf, constant, type Known, mapOptions, not, shown, type Truth, unknown, wordsOf } from './values.js';

const MAX_WORDS_KEPT = 2000;

/** Joins values as text. If one is not known, the words of the others are still kept. */
export function joinText(parts: readonly Known[], at: Span, tracer: Tracer): Known {
  const pieces = parts.map((part) => (part.kind === 'scalar' ? shown(part) : (wordsOf(part) ?? ' ')));
  tracer.spend(pieces.reduce((length, piece) => length + piece.length, 0) >> 5);
  const text = pieces.join('');
  if (parts.every(({ kind }) => kind === 'scalar')) return constant(text, at);
  return { kind: 'unknown', at, words: text.slice(0, MAX_WORDS_KEPT) };
}

/** Fills the gaps that `pattern` finds in a template, in order. */
export function fillText(template: string, gaps: RegExp, values: readonly Known[], at: Span, tracer: Tracer): Known {
  const pieces = template.split(gaps);
  const parts = pieces.flatMap((piece, index) => [
    ...(index > 0 ? [values[index - 1] ?? unknown(at)] : []),
    constant(piece, at),
  ]);
  return joinText(parts, at, tracer);
}

/** The members of `all` that are in `other`, or with `-` those that are not. */
export function filterBy(all: Known, operator: '-' | '&', other: Known, at: Span, tracer: Tracer): Known {
  if (operator === '&' && all.kind === 'inventory' && other.kind !== 'inventory')
    return filterBy(other, '&', all, at, tracer);
  const members = membersOf(all, tracer);
  if (members && other.kind === 'inventory') {
    return {
      kind: 'selection',
      at,
      members: members.map((item) => (operator === '-' ? not(isHeld(item)) : isHeld(item))),
    };
  }
  const others = membersOf(other, tracer);
  if (!members || !others || [...members, ...others].some(({ kind }) => kind !== 'scalar')) return unknown(at);
  const named = new Set(others.map(wordsOf));
  return tracer.list(
    members.filter((item) => named.has(wordsOf(item)) === (operator === '&')),
    at,
  );
}

/** A test as a number: 1 where it holds, and 0 where it does not. */
export const tally = (truth: Truth, at: Span): Known =>
  choiceOf(
    [
      { when: truth.yes, value: constant(1, at) },
      { when: truth.no, value: constant(0, at) },
    ],
    at,
  );

const numberOf = (value: Known): number | undefined =>
  value.kind === 'scalar' && /number|boolean/.test(typeof value.value) ? Number(value.value) : undefined;

function calculate(left: Known, operator: string, right: Known, at: Span): Known | undefined {
  const [a, b] = [numberOf(left), numberOf(right)];
  const sign = operator === '-' ? -1 : 1;
  if (a !== undefined && b !== undefined && operator === '*') return constant(a * b, at);
  if (operator !== '+' && operator !== '-') return undefined;
  if (a !== undefined && b !== undefined) return constant(a + sign * b, at);
  if (left.kind === 'count' && b !== undefined) return { ...left, offset: left.offset + sign * b };
  if (right.kind === 'count' && a !== undefined)
    return { ...right, offset: a + sign * right.offset, sign: sign * right.sign };
  return undefined;
}

export function operate(left: Known, operator: string, right: Known, at: Span, tracer: Tracer): Known {
  if (left.kind === 'test') return operate(tally(left, at), operator, right, at, tracer);
  if (right.kind === 'test') return operate(left, operator, tally(right, at), at, tracer);
  if (left.kind === 'choice') return mapOptions(left, (option) => operate(option, operator, right, at, tracer));
  if (right.kind === 'choice') return mapOptions(right, (option) => operate(left, operator, option, at, tracer));
  const number = calculate(left, operator, right, at);
  if (number) return number;
  if (operator === '-' || operator === '&') return filterBy(left, operator, right, at, tracer);
  const text = wordsOf(left);
  if (operator === '%' && text !== undefined) {
    return fillText(text, /%[sdr]/, right.kind === 'list' ? right.items : [right], at, tracer);
  }
  if (operator !== '+') return unknown(at);
  if (left.kind === 'inventory') return left;
  if (left.kind === 'list' && right.kind === 'list') return tracer.list(left.items.concat(right.items), at);
  return (text ?? wordsOf(right)) === undefined ? unknown(at) : joinText([left, right], at, tracer);
}
