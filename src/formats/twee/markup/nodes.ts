// Shorthand for the nodes that every story format makes.
import type { Span } from '../../../model/finding.js';
import type {
  CodeReach,
  OpaqueReason,
  StatementOf,
  TwineBody,
  TwineExpression,
  TwineOperator,
  TwineStatement,
} from '../tree.js';
import { partsOf } from '../walk.js';

/** Stands, in markup that is put together in play, for a part that is not written out. */
export const HOLE = '\uFFFC';
export const WEB_ADDRESS = /^\s*(?:[a-z][\w+.-]{0,20}:\/\/|mailto:|tel:|data:|javascript:)/i;
export const HARMLESS: CodeReach = { writes: [], reads: [], passages: [], leads: 'nowhere' };
export const UNBOUNDED: CodeReach = { writes: 'any', reads: [], passages: [], leads: 'anywhere', isForcing: true };

const MAX_REPEATED_NODES = 30;
/** No player reads a page and clicks in less. */
const REACTION_MS = 500;

export function unknown(
  span: Span,
  parts: readonly TwineExpression[] = [],
  reason: OpaqueReason = 'expression',
): TwineExpression {
  return { kind: 'opaque', reason, parts, span };
}

export function literal(value: string | number | boolean | null | undefined, span: Span): TwineExpression {
  return typeof value === 'string' && value.includes(HOLE) ? unknown(span) : { kind: 'literal', value, span };
}

export function variable(name: string, span: Span): TwineExpression {
  return { kind: 'variable', name, isTemporary: name.startsWith('_'), span };
}

export function binary(
  operator: TwineOperator,
  left: TwineExpression,
  right: TwineExpression,
  span: Span,
): TwineExpression {
  return { kind: 'binary', operator, left, right, span };
}

export function not(of: TwineExpression, span = of.span): TwineExpression {
  return { kind: 'not', of, span };
}

/** Halves the list, so that a long one does not make a deep tree. */
export function joined(operator: 'and' | 'or', parts: readonly TwineExpression[], span: Span): TwineExpression {
  if (parts.length < 2) return parts[0] ?? literal(operator === 'and', span);
  const half = parts.length >> 1;
  return binary(
    operator,
    joined(operator, parts.slice(0, half), span),
    joined(operator, parts.slice(half), span),
    span,
  );
}

export function wasVisited(passage: TwineExpression, span: Span): TwineExpression {
  return binary('>', { kind: 'visits', passage, span }, literal(0, span), span);
}

/** For a value that is written once and used again. To repeat a large one could double the tree at each level. */
export function repeatable(expression: TwineExpression): TwineExpression {
  const nodes = [expression];
  for (const node of nodes) {
    const parts = partsOf(node);
    if (nodes.length + parts.length > MAX_REPEATED_NODES || (node.kind === 'literal' && node.markup))
      return unknown(expression.span);
    nodes.push(...parts);
  }
  return expression;
}

export function stringIn(expression: TwineExpression | undefined): string | undefined {
  return expression?.kind === 'literal' && typeof expression.value === 'string' ? expression.value : undefined;
}

export function assign(target: TwineExpression, value: TwineExpression, span: Span): TwineStatement {
  return { kind: 'assign', operation: 'set', target, value, span };
}

export function onlyIf(test: TwineExpression | undefined, body: TwineBody, span: Span): TwineStatement {
  return { kind: 'if', branches: [{ test, body, span }], span };
}

export function link(
  label: TwineExpression,
  target: TwineExpression,
  span: Span,
  body: TwineBody = [],
): TwineStatement {
  return { kind: 'link', label, target, body, span };
}

export function click(label: TwineExpression, body: TwineBody, span: Span, repeats = false): TwineStatement {
  return { kind: 'click', label, body, repeats, span };
}

/** Whether a delay, such as "40ms" or "0.1s", is too short to click in. */
export function isPrompt(delay: string): boolean {
  const [, amount, unit] = /^\s*["']?([\d.]{1,9})(m?s)?["']?(?:\s|$)/i.exec(delay) ?? [];
  return Number(amount) * (unit?.toLowerCase() === 's' ? 1000 : 1) < REACTION_MS;
}

export function opaque(
  reason: OpaqueReason,
  what: string,
  reach: CodeReach,
  span: Span,
  body: TwineBody = [],
): StatementOf<'opaque'> {
  return { kind: 'opaque', reason, what, body, span, ...reach };
}

export function isHarmless({ writes, reads, passages, leads, isForcing }: CodeReach): boolean {
  return writes.length + reads.length + passages.length === 0 && leads === 'nowhere' && !isForcing;
}

/** A spread would overflow the stack on a long list. */
export function append<Entry>(list: Entry[], entries: readonly Entry[]): void {
  for (const entry of entries) list.push(entry);
}
