// Ways through the syntax tree of a story.
import type { Span } from '../../model/finding.js';
import type { TwineBody, TwineExpression, TwineStatement } from './tree.js';

export interface PassageReference {
  readonly kind: 'link' | 'jump' | 'include';
  readonly name: string;
  readonly span: Span;
}

export function partsOf(expression: TwineExpression): readonly TwineExpression[] {
  switch (expression.kind) {
    case 'property':
      return [expression.of, expression.key];
    case 'array':
      return expression.items;
    case 'object':
      return expression.entries.map(([, value]) => value);
    case 'not':
    case 'length':
      return [expression.of];
    case 'binary':
      return [expression.left, expression.right];
    case 'conditional':
      return [expression.test, expression.ifTrue, expression.ifFalse];
    case 'includes':
    case 'count':
      return [expression.of, expression.member];
    case 'min':
    case 'max':
    case 'either':
      return expression.among;
    case 'visits':
      return [expression.passage];
    case 'random':
      return [expression.least, expression.most];
    case 'opaque':
      return expression.parts;
    default:
      return [];
  }
}

/** The variable that an expression is, or is a property of: `$bag` for `$bag.keys[0]`. */
export function rootOf(expression: TwineExpression): string | undefined {
  if (expression.kind === 'property') return rootOf(expression.of);
  return expression.kind === 'variable' ? expression.name : undefined;
}

/** An expression and all that is inside it, at any depth. */
export function expressionsIn(expression: TwineExpression): TwineExpression[] {
  return [expression, ...partsOf(expression).flatMap(expressionsIn)];
}

/** Its own, and not those of the statements inside it. */
export function expressionsOf(statement: TwineStatement): readonly TwineExpression[] {
  switch (statement.kind) {
    case 'print':
      return [statement.value];
    case 'link':
      return [statement.label, statement.target];
    case 'click':
      return [statement.label];
    case 'assign':
      return [statement.target, statement.value];
    case 'if':
      return statement.branches.flatMap(({ test }) => test ?? []);
    case 'jump':
    case 'include':
      return [statement.target];
    case 'call':
      return statement.args;
    case 'loop':
      return statement.each ? [statement.each.variable, statement.each.of] : [];
    case 'input':
      return [statement.target, ...(statement.initial ? [statement.initial] : []), ...(statement.options ?? [])];
    default:
      return [];
  }
}

function gather(body: TwineBody, found: Set<TwineStatement>): void {
  const gatherStored = (expression: TwineExpression): void => {
    if (expression.kind !== 'literal') partsOf(expression).forEach(gatherStored);
    else if (expression.markup) gather(expression.markup, found);
  };
  for (const statement of body) {
    if (found.has(statement)) continue;
    found.add(statement);
    expressionsOf(statement).forEach(gatherStored);
    if (statement.kind === 'if') for (const branch of statement.branches) gather(branch.body, found);
    else if ('body' in statement) gather(statement.body, found);
  }
}

/** Each once and at any depth, with those that strings hold. */
export function statementsIn(body: TwineBody): TwineStatement[] {
  const found = new Set<TwineStatement>();
  gather(body, found);
  return [...found];
}

function namesIn(target: TwineExpression): string[] {
  if (target.kind === 'either') return target.among.flatMap(namesIn);
  if (target.kind === 'conditional') return [target.ifTrue, target.ifFalse].flatMap(namesIn);
  const value = target.kind === 'literal' ? target.value : undefined;
  return typeof value === 'string' || typeof value === 'number' ? [String(value)] : [];
}

/** The passages that links, jumps and includes spell out. */
export function referencesIn(body: TwineBody): PassageReference[] {
  return statementsIn(body).flatMap((statement) => {
    const { kind, span } = statement;
    if (kind !== 'link' && kind !== 'jump' && kind !== 'include') return [];
    return [...new Set(namesIn(statement.target))].map((name) => ({ kind, name, span }));
  });
}
