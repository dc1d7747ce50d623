// The pattern of a `case`, as the test and the assignments that it stands for.
import type { Span } from '../../../model/finding.js';
import type { Expression } from './ast.js';
import type { ExpressionReader } from './expressions.js';
import { childOf, type PythonNode, partsOf } from './tree.js';

const MAX_PARTS = 40;
const LITERAL = /^(string|concatenated_string|integer|float|true|false|none)$/;

const literal = (value: number | boolean | null, at: Span): Expression => ({ type: 'literal', at, value });
const binary = (left: Expression, operator: string, right: Expression, at: Span): Expression => ({
  type: 'binary',
  at,
  operator,
  left,
  right,
});

export const allOf = (tests: readonly Expression[], at: Span): Expression =>
  tests.reduce((a, b) => binary(a, 'and', b, at));

/** A test that always passes, and names a value on the way. */
function capture(name: string, value: Expression, at: Span): Expression {
  return {
    type: 'list',
    at,
    shape: 'tuple',
    items: [{ type: 'named', at, target: { type: 'name', at, name }, value }],
  };
}

function sequenceTest(
  subject: Expression,
  parts: readonly PythonNode[],
  at: Span,
  reader: ExpressionReader,
): Expression {
  const star = parts.findIndex((part) => reader.sourceOf(part).startsWith('*'));
  const length: Expression = {
    type: 'call',
    at,
    callee: { type: 'name', at, name: 'len' },
    args: [subject],
    keywords: [],
  };
  const tests = parts.map((part, index) => {
    const fromEnd = index - parts.length;
    const bounds = [literal(index, at), literal(fromEnd + 1 || null, at)];
    if (index === star)
      return capture(reader.sourceOf(part).slice(1), { type: 'slice', at, object: subject, bounds }, at);
    const place = literal(star !== -1 && index > star ? fromEnd : index, at);
    return patternTest({ type: 'index', at, object: subject, index: place }, part, reader);
  });
  return allOf(
    [binary(length, star === -1 ? '==' : '>=', literal(parts.length - Number(star !== -1), at), at), ...tests],
    at,
  );
}

function patternTest(subject: Expression, pattern: PythonNode, reader: ExpressionReader): Expression {
  const at = reader.spanOf(pattern);
  const parts = partsOf(pattern);
  const written = reader.sourceOf(pattern);
  if (written === '_') return literal(true, at);
  if (parts.length > MAX_PARTS || written.startsWith('-')) return { type: 'other', at };
  if (LITERAL.test(pattern.type)) return binary(subject, '==', reader.read(pattern), at);
  if (pattern.type === 'case_pattern' || (pattern.type === 'tuple_pattern' && pattern.children.length === 3))
    return patternTest(subject, parts[0]!, reader);
  if (/^(list|tuple)_pattern$/.test(pattern.type)) return sequenceTest(subject, parts, at, reader);
  if (pattern.type === 'union_pattern' && parts.length > 0)
    return parts.map((part) => patternTest(subject, part, reader)).reduce((a, b) => binary(a, 'or', b, at));
  if (pattern.type === 'as_pattern')
    return allOf([patternTest(subject, parts[0]!, reader), capture(reader.sourceOf(parts[1]!), subject, at)], at);
  if (pattern.type !== 'dotted_name') return { type: 'other', at };
  if (parts.length === 1) return capture(written, subject, at);
  const member = (object: Expression, part: PythonNode): Expression => ({
    type: 'attribute',
    at,
    object,
    name: reader.sourceOf(part),
  });
  return binary(subject, '==', parts.slice(1).reduce(member, reader.read(parts[0]!)), at);
}

export function matchTest(subject: Expression, clause: PythonNode, reader: ExpressionReader): Expression {
  const patterns = clause.children.filter(({ type }) => type === 'case_pattern');
  if (!childOf(clause, ',')) return patternTest(subject, patterns[0]!, reader);
  return sequenceTest(subject, patterns, reader.spanOf(patterns[0]!), reader);
}
