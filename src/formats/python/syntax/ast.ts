// As much of Python's syntax as can bear on a map. Everything else is `other`.
import type { Span } from '../../../model/finding.js';

export interface Keyword {
  /** Undefined for `**others`. */
  readonly name: string | undefined;
  readonly at: Span;
  readonly value: Expression;
}

/** `key` is undefined for `**other`. */
export interface Pair {
  readonly key: Expression | undefined;
  readonly value: Expression;
}

export interface Clause {
  readonly target: Expression;
  readonly source: Expression;
  readonly filters: Expression[];
}

type Shape = 'list' | 'tuple' | 'set';

export type Expression =
  | { type: 'literal'; at: Span; value: string | number | boolean | null; digits?: string | undefined }
  | { type: 'name'; at: Span; name: string }
  | { type: 'format'; at: Span; parts: readonly Expression[] }
  | { type: 'list'; at: Span; shape: Shape; items: readonly Expression[] }
  | { type: 'dict'; at: Span; pairs: readonly Pair[] }
  | { type: 'attribute'; at: Span; object: Expression; name: string }
  | { type: 'index'; at: Span; object: Expression; index: Expression }
  | { type: 'call'; at: Span; callee: Expression; args: readonly Expression[]; keywords: readonly Keyword[] }
  | { type: 'binary'; at: Span; operator: string; left: Expression; right: Expression }
  | { type: 'not'; at: Span; operand: Expression }
  | { type: 'conditional'; at: Span; test: Expression; whenTrue: Expression; whenFalse: Expression }
  | {
      type: 'comprehension';
      at: Span;
      shape: Shape;
      key: Expression | undefined;
      element: Expression;
      clauses: readonly Clause[];
    }
  | { type: 'slice'; at: Span; object: Expression; bounds: readonly Expression[] }
  | { type: 'lambda'; at: Span; definition: Definition }
  | { type: 'named'; at: Span; target: Expression; value: Expression }
  | { type: 'yield'; at: Span; value: Expression }
  | { type: 'spread'; at: Span; operand: Expression }
  | { type: 'other'; at: Span };

export interface IfClause {
  readonly test: Expression;
  readonly body: readonly Statement[];
}

export interface Parameter {
  readonly name: string;
  readonly fallback: Expression | undefined;
  readonly gathers: string | undefined;
}

export interface Definition {
  type: 'def';
  at: Span;
  name: string;
  parameters: readonly Parameter[];
  decorators: readonly Expression[];
  body: readonly Statement[];
}

export interface ExceptClause {
  /** Empty if it catches everything. */
  readonly types: readonly string[];
  readonly name: string | undefined;
  readonly body: readonly Statement[];
}

export interface ImportedName {
  readonly name: string;
  readonly alias: string | undefined;
}

export type Statement =
  | { type: 'assign'; at: Span; targets: readonly Expression[]; value: Expression }
  | { type: 'update'; at: Span; target: Expression; operator: string; value: Expression }
  | { type: 'expression'; at: Span; value: Expression }
  | { type: 'delete'; at: Span; target: Expression }
  | { type: 'if'; at: Span; branches: readonly IfClause[] }
  | { type: 'while'; at: Span; test: Expression; body: readonly Statement[]; otherwise: readonly Statement[] }
  | {
      type: 'for';
      at: Span;
      target: Expression;
      source: Expression;
      body: readonly Statement[];
      otherwise: readonly Statement[];
    }
  | Definition
  | {
      type: 'try';
      at: Span;
      body: readonly Statement[];
      handlers: readonly ExceptClause[];
      otherwise: readonly Statement[];
      cleanUp: readonly Statement[];
    }
  | { type: 'raise'; at: Span; value: Expression | undefined }
  | { type: 'import'; at: Span; module: string; alias?: string | undefined; names?: readonly ImportedName[] }
  | { type: 'class'; at: Span; name: string; bases: readonly Expression[]; body: readonly Statement[] }
  | { type: 'return'; at: Span; value: Expression | undefined }
  | { type: 'global'; at: Span; names: readonly string[] }
  | { type: 'break'; at: Span }
  | { type: 'continue'; at: Span };

export type Of<Type extends (Expression | Statement)['type']> = Extract<Expression | Statement, { type: Type }>;

/** The last name in `room`, `self.room` or `player['room']`, by which a variable is followed through a program. */
export function lastNameOf(expression: Expression): string | undefined {
  if (expression.type === 'name' || expression.type === 'attribute') return expression.name;
  if (expression.type !== 'index' || expression.index.type !== 'literal') return undefined;
  return typeof expression.index.value === 'string' ? expression.index.value : undefined;
}
