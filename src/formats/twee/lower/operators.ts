// The operators of the story formats, on plain values.
import type { TwineOperator } from '../tree.js';
import { ERROR, OBJECT, type StoryValue, UNKNOWN } from './slot.js';

/** Longer strings are built by loops, and only ever shown. */
const MAX_STRING_LENGTH = 10_000;

/** Harlowe converts nothing: `(if: 0)` and `"a" + 1` are errors. */
export function truthOf(value: StoryValue, isStrict: boolean): boolean | typeof ERROR {
  return value === ERROR || (isStrict && typeof value !== 'boolean') ? ERROR : Boolean(value);
}

export function operate(
  operator: Exclude<TwineOperator, 'and' | 'or'>,
  left: StoryValue,
  right: StoryValue,
  isLoose: boolean,
  isStrict: boolean,
): StoryValue | typeof UNKNOWN {
  if (left === ERROR || right === ERROR) return ERROR;
  if (operator === '==' || operator === '!=') {
    const isNil = (value: StoryValue): boolean => value === undefined || value === null;
    if (left === OBJECT || right === OBJECT)
      return left === right || (isLoose && !isNil(left) && !isNil(right)) ? UNKNOWN : operator === '!=';
    // biome-ignore lint/suspicious/noDoubleEquals: this is the story's own loose comparison
    return (isLoose ? left == right : left === right) === (operator === '==');
  }
  if (left === OBJECT || right === OBJECT) return isStrict && left === right ? OBJECT : UNKNOWN;
  if (isStrict && (typeof left !== typeof right || typeof left === 'boolean')) return ERROR;
  if (isStrict && typeof left === 'string' && operator !== '+') return operator === '-' ? UNKNOWN : ERROR;
  // JavaScript's own conversions apply, whatever the types.
  const [a, b] = [left as number, right as number];
  switch (operator) {
    case '<':
      return a < b;
    case '<=':
      return a <= b;
    case '>':
      return a > b;
    case '>=':
      return a >= b;
    case '+':
      return String(a + b).length > MAX_STRING_LENGTH ? UNKNOWN : a + b;
    case '-':
      return a - b;
    case '*':
      return a * b;
    case '/':
    case '%':
      return isStrict && b === 0 ? ERROR : operator === '/' ? a / b : a % b;
  }
}
