// Conditions as data files write them: names, lists, tables by name, and records with a type.
import { quote } from '../../../util/text.js';
import { ANYTHING, type ImportedTest } from '../../shared/imported-map.js';
import { type Field, fieldsOf, findField, isName, nameOf, textOf, type Value, wordOf } from '../../shared/value.js';
import { isSomething } from '../items.js';
import { compare, hintOf, type Operand, testOfText } from './expressions.js';
import { type NameHint, opaqueTest, type StateNames } from './state-names.js';
import {
  ANY_WORD,
  amountOf,
  isBlank,
  isCosmetic,
  JOINERS,
  LEAST,
  MOST,
  NEGATED_TESTS,
  SUBJECTS,
  TESTS,
  truthOf,
} from './words.js';

const MAX_DEPTH = 12;
const KIND = [/^(type|kind|condition|cond(ition)?type|check|test)$/];
const OPERATOR = [/^(op|operator|operation|comparison|comparator|compare)$/];
const SUBJECT = [
  /^(flag|stat|variable|var|attribute|counter|item|path|property|field)(id|name)?$/,
  /^(key|name|id|target)$/,
];
const OPERAND = [/^(value|amount|count|quantity|threshold|state|equals|is)$/];

export function operandIn(value: Value): Operand | undefined {
  return truthOf(value) ?? amountOf(value) ?? textOf(value);
}

const notUnderstood = ({ key, keyAt, value }: Field): ImportedTest =>
  opaqueTest(`the condition ${quote(textOf(value) ?? key)}`, 'can be met', keyAt);

/** The fields of a record such as `{type: "has_item", item: "key"}` or `{stat: "gold", op: ">=", value: 5}`. */
export function partsOfRecord(
  fields: readonly Field[],
  kindKeys = KIND,
): { kind: string; operator: string | undefined; subject: Field | undefined; operand: Field | undefined } | undefined {
  const isText = (value: Value): boolean => textOf(value) !== undefined;
  const kind = findField(fields, kindKeys, isText);
  const operator = findField(fields, OPERATOR, isText);
  const subject = findField(fields, SUBJECT, isName);
  const operand = findField(fields, OPERAND);
  const parts = [kind, operator, subject, operand];
  if (!(kind ?? operator ?? (subject && operand))) return undefined;
  if (fields.some((field) => !parts.includes(field) && !isCosmetic(field) && !isBlank(field.value))) return undefined;
  return { kind: wordOf(textOf(kind?.value) ?? ''), operator: textOf(operator?.value), subject, operand };
}

function testOfRecord(state: StateNames, fields: readonly Field[], hint: NameHint): ImportedTest | undefined {
  const record = partsOfRecord(fields);
  const named = record && (record.subject ?? record.operand);
  if (!record || !named) return undefined;
  const { kind, subject, operator } = record;
  const { at } = named.value;
  const name = nameOf(named.value);
  const operand = subject && record.operand && operandIn(record.operand.value);
  const isNegated = NEGATED_TESTS.test(kind);
  const signed = (test: ImportedTest | undefined): ImportedTest | undefined =>
    test && isNegated ? { not: test } : test;
  if (name === undefined || (subject && record.operand && operand === undefined)) return undefined;
  if (/^(has|contains|includes)$/.test(operator ?? '')) return signed(state.has(String(operand ?? name), hint, at));
  if (kind !== '' && !isNegated && !TESTS.test(kind) && !SUBJECTS.test(kind.replace(/(is)?(set|true)$/, '')))
    return undefined;
  if (operand === undefined)
    return operator ? undefined : signed(state.has(name, hintOf(kind + wordOf(named.key)) ?? hint, at));
  return signed(compare(state, name, operator ?? (typeof operand === 'number' ? '>=' : '='), operand, at));
}

/** `gold: 5`, `gold: ">= 5"`, `gold: {min: 5}`, `lit: true`, `mood: "calm"`. */
function testOfVariable(state: StateNames, field: Field): ImportedTest | undefined {
  const { key, keyAt: at, value } = field;
  if (value.kind === 'table') {
    const all = fieldsOf(value).map((bound) => {
      const operand = operandIn(bound.value);
      return operand === undefined ? undefined : compare(state, key, bound.key, operand, at);
    });
    return all.every((test) => test !== undefined) ? { all } : undefined;
  }
  const operand = operandIn(value);
  if (typeof operand === 'number')
    return testOfAmount(state, field) ?? compare(state, key, operand === 0 ? '=' : '>=', operand, at);
  const bound = /^(>=|<=|==?|!=|>|<)\s*(-?\d{1,8})$/.exec(String(operand));
  if (bound) return compare(state, key, bound[1]!, Number(bound[2]), at);
  return operand === undefined ? undefined : compare(state, key, '=', operand, at);
}

/** `min_gold: 5`, `items_required: 3`. */
export function testOfAmount(state: StateNames, { key, keyAt: at, value }: Field): ImportedTest | undefined {
  const amount = amountOf(value);
  const word = wordOf(key);
  if (amount === undefined) return undefined;
  if (/^(min|required|total|num(berof)?)items$|^(items?|inventory)(count|size)$/.test(word)) {
    return { holdings: [{ ...ANYTHING, least: amount }], at };
  }
  const [least, most] = [LEAST.exec(word), MOST.exec(word)];
  const name = (least ?? most)?.slice(1).find((group) => group !== undefined);
  if (name === undefined || SUBJECTS.test(name)) return undefined;
  return state.within(name, least ? { atLeast: amount } : { atMost: amount }, at);
}

/** Each of the tests that a value holds. */
function testsOfValue(state: StateNames, field: Field, hint: NameHint, depth: number): ImportedTest[] {
  const { value } = field;
  if (isBlank(value) && !(hint && amountOf(value) === 0 && state.itemNamed('0'))) return [];
  if (depth > MAX_DEPTH) return [notUnderstood(field)];
  if (value.kind === 'list') {
    const members = value.items.map((member) => testsOfValue(state, { ...field, value: member }, hint, depth + 1));
    return members.filter((all) => all.length > 0).map((all) => ({ all }));
  }
  if (value.kind !== 'table') {
    const text = nameOf(value);
    if (text !== undefined && !isSomething(text) && wordOf(text) !== '') return [];
    return [(text === undefined ? undefined : testOfText(state, text, hint, value.at)) ?? notUnderstood(field)];
  }
  const fields = fieldsOf(value);
  const record = testOfRecord(state, fields, hint);
  if (record) return [record];
  if (findField(fields, [/^(type|kind)$/, ...OPERATOR])) return [notUnderstood(field)];
  return fields.flatMap((inner) => {
    const word = wordOf(inner.key);
    const isName = truthOf(inner.value) !== undefined;
    if (!isName && isCosmetic(inner)) return [];
    const amount = testOfAmount(state, inner);
    if (amount) return [amount];
    if (!isName && (isTestKey(word) || JOINERS.test(word) || SUBJECTS.test(word)))
      return [testOfField(state, inner, hint, depth + 1)];
    if (isBlank(inner.value) && !isName && amountOf(inner.value) === undefined) return [];
    return [testOfVariable(state, inner) ?? notUnderstood(inner)];
  });
}

export const isTestKey = (word: string): boolean => TESTS.test(word) || NEGATED_TESTS.test(word);

/** The test under a key such as `requires`, `any` or `unless`. What is not understood in it is opaque. */
export function testOfField(state: StateNames, field: Field, outerHint?: NameHint, depth = 0): ImportedTest {
  const word = wordOf(field.key);
  const tests = testsOfValue(state, field, hintOf(word) ?? outerHint, depth);
  if (NEGATED_TESTS.test(word))
    return { not: field.value.kind === 'table' && tests.length > 0 ? { all: tests } : { any: tests } };
  return ANY_WORD.test(word) && tests.length > 0 ? { any: tests } : { all: tests };
}
