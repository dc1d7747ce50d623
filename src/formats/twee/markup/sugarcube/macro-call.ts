// What a macro is handed, and how it reads its arguments.
import type { Span } from '../../../../model/finding.js';
import type { TwineBody, TwineExpression, TwineStatement } from '../../tree.js';
import type { MarkupContext } from '../context.js';
import type { Excerpt } from '../excerpt.js';
import type { Regions } from '../regions.js';
import { argumentsIn, type MacroArgument, valueOfArgument } from './arguments.js';

export interface MacroClause {
  readonly name: string;
  readonly args: Excerpt;
  /** Of its tag. */
  readonly span: Span;
  /** Parses what stands between this tag and the next. Call it once. */
  body(): TwineBody;
}

export interface MacroCall extends MacroClause {
  /** Itself, and then its `<<else>>` and the like. */
  readonly clauses: readonly MacroClause[];
  /** From its tag to the closing one. */
  readonly whole: Excerpt;
  readonly context: MarkupContext;
  readonly regions: Regions;
  readonly out: TwineStatement[];
  /** What runs once the passage is shown. Undefined inside another macro. */
  readonly afterwards: TwineStatement[] | undefined;
}

export type SugarCubeMacro = (call: MacroCall) => void;

export const argsOf = ({ args, context, out }: MacroCall, source = args): MacroArgument[] =>
  argumentsIn(source, context, out);
export const valuesOf = (call: MacroCall, source?: Excerpt): TwineExpression[] =>
  argsOf(call, source).map(valueOfArgument);
export const silent = (body: TwineBody, span: Span): TwineBody =>
  body.length > 0 ? [{ kind: 'silent', body, span }] : [];
export const passageIn = (arg: MacroArgument | undefined): TwineExpression | undefined =>
  arg?.kind === 'link' ? arg.target : arg;
