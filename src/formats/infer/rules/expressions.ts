// Conditions and effects that a data file writes as text, such as `gold >= 5 and not cursed` or `gold -= 5`.
import type { ImportedTest } from '../../shared/imported-map.js';
import { type Origin, wordOf } from '../../shared/value.js';
import type { EventDraft, NameHint, StateNames } from './state-names.js';
import {
  CLEARS,
  FLAG_WORD,
  GIVES,
  ITEM_WORD,
  NEGATED_TESTS,
  REMOVES,
  SETS,
  SUBJECTS,
  TESTS,
  VISIT_WORD,
} from './words.js';

const MAX_LENGTH = 400;
const NAME = String.raw`\$?[\p{L}_][\p{L}\p{N}_.]*`;
const COMPARISON = new RegExp(String.raw`^(${NAME})\s*(>=|<=|===?|!==?|>|<|=|\bis\b)\s*(.+)$`, 'u');
const ASSIGNMENT = new RegExp(String.raw`^(${NAME})\s*(\+=|-=|=|\+|-)\s*(.+)$`, 'u');
const CALL = /^([\w.]+)(?:\s*\(\s*(['"]?)([^()'",]+)\2\s*\)|\s*:\s*([^:]+)|\s+(\w+))$/u;
const MEMBERSHIP = /^(['"]?)([^'"]+?)\1\s+(not\s+)?in\s+([\w.]+)$/u;
const PLAIN_NAME = /^[^()<>=!&|:;{}[\]+*]+$/u;

const OPERATORS: readonly (readonly [RegExp, (amount: number) => { atLeast?: number; atMost?: number }])[] = [
  [/^(>=|gte?q|gte|ge|min|minimum|atleast|greater(than)?orequal(to)?)$/, (amount) => ({ atLeast: amount })],
  [/^(>|gt|above|greater(than)?|morethan)$/, (amount) => ({ atLeast: amount + 1 })],
  [/^(<=|lte?q|lte|le|max|maximum|atmost|less(than)?orequal(to)?)$/, (amount) => ({ atMost: amount })],
  [/^(<|lt|below|less(than)?)$/, (amount) => ({ atMost: amount - 1 })],
  [/^(={1,3}|eq|equals?|is)$/, (amount) => ({ atLeast: amount, atMost: amount })],
];
const UNEQUAL = /^(!==?|neq?|notequals?|isnot)$/;

export type Operand = boolean | number | string;

export function hintOf(word: string): NameHint {
  return VISIT_WORD.test(word) ? 'visited' : ITEM_WORD.test(word) ? 'item' : FLAG_WORD.test(word) ? 'flag' : undefined;
}

function operandOf(text: string): Operand | undefined {
  if (/^(true|false)$/i.test(text)) return /^t/i.test(text);
  return /^[+-]?\d{1,8}$/.test(text) ? Number(text) : /^(['"])([^'"]*)\1$/.exec(text)?.[2];
}

export function compare(
  state: StateNames,
  name: string,
  sign: string,
  operand: Operand,
  at: Origin,
): ImportedTest | undefined {
  const operator = wordOf(sign) || sign.trim();
  if (UNEQUAL.test(operator)) return { not: compare(state, name, '=', operand, at)! };
  const rangeOf = OPERATORS.find(([known]) => known.test(operator))?.[1];
  if (typeof operand === 'number') return rangeOf && state.within(name, rangeOf(operand), at);
  if (!OPERATORS.at(-1)![0].test(operator)) return undefined;
  if (typeof operand === 'string') return state.equals(name, operand, at);
  return operand ? state.has(name, 'flag', at) : { not: state.has(name, 'flag', at) };
}

/** The parts of a text between those matches of `separator` that are in no brackets or quotes. */
function splitOutside(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: found, index } of text.matchAll(new RegExp(`'[^']*'|"[^"]*"|[()]|${separator.source}`, 'g'))) {
    if (found === '(' || found === ')') depth += found === '(' ? 1 : -1;
    else if (depth === 0 && !/^['"]/.test(found)) {
      parts.push(text.slice(start, index));
      start = index + found.length;
    }
  }
  return [...parts, text.slice(start)].map((part) => part.trim());
}

function simpleTestOf(state: StateNames, text: string, hint: NameHint, at: Origin): ImportedTest | undefined {
  const comparison = COMPARISON.exec(text);
  const operand = comparison ? operandOf(comparison[3]!) : undefined;
  if (operand !== undefined) return compare(state, comparison![1]!, comparison![2]!, operand, at);
  const member = MEMBERSHIP.exec(text);
  const list = wordOf(member?.[4]?.split('.').at(-1) ?? '');
  if (member && SUBJECTS.test(list)) {
    const test = state.has(member[2]!, hintOf(list), at);
    return member[3] ? { not: test } : test;
  }
  const call = CALL.exec(text);
  const verb = wordOf(call?.[1]?.replace(/^(player|state|game|this)\./, '') ?? '');
  const isNegated = NEGATED_TESTS.test(verb);
  if (call && (isNegated || TESTS.test(verb) || (SUBJECTS.test(verb) && !call[5]))) {
    const name = (call[3] ?? call[4] ?? call[5]!).trim();
    const test = PLAIN_NAME.test(name) ? state.has(name, hintOf(verb), at) : undefined;
    return test && isNegated ? { not: test } : test;
  }
  return PLAIN_NAME.test(text) && text.split(' ').length <= 4 ? state.has(text, hint, at) : undefined;
}

/** Undefined if any of it is not understood. */
export function testOfText(state: StateNames, text: string, hint: NameHint, at: Origin): ImportedTest | undefined {
  if (state.itemNamed(text) !== undefined && PLAIN_NAME.test(text)) return state.has(text, hint, at);
  if (text.length > MAX_LENGTH) return undefined;
  const partsOf = (separator: RegExp): ImportedTest[] | undefined | false => {
    const parts = splitOutside(text, separator);
    const tests = parts.length > 1 && parts.map((part) => testOfText(state, part, hint, at));
    return tests && (tests.every((test) => test !== undefined) ? tests : undefined);
  };
  const any = partsOf(/\|\||\s(?:or|OR)\s/);
  if (any !== false) return any && { any };
  const all = partsOf(/&&|,|\s(?:and|AND)\s/);
  if (all !== false) return all && { all };
  const negated = /^(?:!|not\s)\s*(.+)$/i.exec(text)?.[1];
  const inner = negated ?? /^\((.+)\)$/.exec(text)?.[1];
  if (inner === undefined) return simpleTestOf(state, text.trim(), hint, at);
  const test = testOfText(state, inner.trim(), hint, at);
  return test && negated ? { not: test } : test;
}

/** The change that a verb such as `add_item` makes to what it names. */
export function changeBy(state: StateNames, verb: string): ((event: EventDraft, name: string) => void) | undefined {
  if (SETS.test(verb)) return (event, name) => state.write(event, name, true);
  if (CLEARS.test(verb) || REMOVES.test(verb)) return (event, name) => state.remove(event, name);
  return GIVES.test(verb) ? (event, name) => state.give(event, name) : undefined;
}

export const isPlainName = (text: string): boolean => PLAIN_NAME.test(text) && !/ .* .*[.!?]$/.test(text);

function statementOf(state: StateNames, text: string): ((event: EventDraft) => void) | undefined {
  const [, name, sign, value] = ASSIGNMENT.exec(text.replace(/(\+|-)\1$/, '$1=1')) ?? [];
  const operand = value === undefined ? undefined : operandOf(value);
  if (operand !== undefined && sign === '=') return (event) => state.write(event, name!, operand);
  if (typeof operand === 'number') return (event) => state.add(event, name!, sign![0] === '-' ? -operand : operand);
  const call = CALL.exec(text);
  const change = call && changeBy(state, wordOf(call[1]!.replace(/^(player|state|game|this)\./, '')));
  const object = (call?.[3] ?? call?.[4] ?? call?.[5] ?? '').trim();
  return change && isPlainName(object) ? (event) => change(event, object) : undefined;
}

/** Adds the statements of a text to an event, if all of them are understood. */
export function readEffectsOfText(state: StateNames, text: string, event: EventDraft): boolean {
  if (text.length > MAX_LENGTH) return false;
  const statements = splitOutside(text, /[;,\n]/)
    .filter((part) => part !== '')
    .map((part) => statementOf(state, part));
  if (!statements.every((apply) => apply !== undefined)) return false;
  for (const apply of statements) apply(event);
  return true;
}
