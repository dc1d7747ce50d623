// The macros that run code: assignments, tests and loops.
import type { TwineBranch, TwineExpression, TwineStatement } from '../../tree.js';
import type { MarkupContext } from '../context.js';
import type { Excerpt } from '../excerpt.js';
import { addCode, expressionIn, faultIn, tryExpression } from '../javascript/statements.js';
import { assign, binary, HOLE, joined, onlyIf, repeatable, unknown, variable } from '../nodes.js';
import { type MacroCall, type MacroClause, type SugarCubeMacro, valuesOf } from './macro-call.js';

const isVersion2 = ({ story }: MarkupContext): boolean => story.version?.startsWith('2.') ?? false;

function reportCode({ name, args, span }: MacroClause, reason: string | undefined, context: MarkupContext): void {
  if (reason === undefined || !isVersion2(context) || args.text.includes(HOLE)) return;
  context.fault(
    `The code in <<${name}>> cannot run: ${reason.replace(/^./, (first) => first.toLowerCase())}.`,
    'Check its quotes, brackets and operators.',
    span,
  );
}

function codeValue(clause: MacroClause, { context, out }: MacroCall): TwineExpression {
  const value = tryExpression(clause.args, context, 'twinescript', out);
  if (!value) reportCode(clause, faultIn(clause.args, context), context);
  return value ?? expressionIn(clause.args, context, 'twinescript', out);
}

export const set: SugarCubeMacro = (call) =>
  reportCode(call, addCode(call.args, call.context, 'twinescript', call.out), call.context);

export const print: SugarCubeMacro = (call) => {
  call.out.push({ kind: 'print', value: codeValue(call, call), span: call.span });
};

export const conditional: SugarCubeMacro = (call) => {
  const { clauses, context, out, whole } = call;
  const branches = clauses.map((clause, index): TwineBranch => {
    const { name, args, span } = clause;
    if (name !== 'else') return { test: codeValue(clause, call), body: clause.body(), span };
    if (isVersion2(context) && args.text !== '')
      context.fault('The tag <<else>> takes no condition.', 'Write <<elseif>>, as one word.', span);
    else if (isVersion2(context) && index < clauses.length - 1)
      context.fault(
        'The tag <<else>> is not the last part of its <<if>>.',
        'Make it an <<elseif>>, or close the <<if>> after it.',
        span,
      );
    // Twine 1 allows `<<else if …>>`.
    const test = /^if\b/.test(args.text) ? expressionIn(args.slice(2), context, 'twinescript', out) : undefined;
    return { test, body: clause.body(), span };
  });
  out.push({ kind: 'if', branches, span: whole.span });
};

export const choose: SugarCubeMacro = (call) => {
  const subject = repeatable(codeValue(call, call));
  const branches = call.clauses.slice(1).map(({ name, args, span, body }): TwineBranch => {
    const tests = valuesOf(call, args).map((value) => binary('==', subject, value, span));
    return { test: name === 'default' ? undefined : joined('or', tests, span), body: body(), span };
  });
  call.out.push({ kind: 'if', branches, span: call.whole.span });
};

/** `_i to 0; _i lt …; _i++` */
const COUNTING =
  /^\s*([$_]\w+)\s*(?:to|=)\s*(\d+)\s*;\s*\1\s*(?:lte?\b|<)[^;]+;\s*(?:\1\s*(?:\+\+|\+=\s*1)|\+\+\1)\s*$/;

export const loop: SugarCubeMacro = ({ args, context, out, span, body, whole }) => {
  const value = (source: Excerpt, before: TwineStatement[]): TwineExpression =>
    expressionIn(source, context, 'twinescript', before);
  const mayBreak = /<<(?:break|continue)\b/.test(whole.text);
  const range = /^(?:(?:([$_]\w+)\s*,\s*)?([$_]\w+)\s+)?range\s/.exec(args.text);
  if (range) {
    const [{ length }, key, member = '_member of a loop'] = range;
    const each = { variable: variable(member, span), of: value(args.slice(length), out) };
    const inner = key ? [assign(variable(key, span), unknown(span), span), ...body()] : body();
    if (!mayBreak) out.push({ kind: 'loop', body: inner, each, span });
    else out.push({ kind: 'loop', body: [assign(each.variable, unknown(span, [each.of]), span), ...inner], span });
    return;
  }
  const [first, second] = [args.text.indexOf(';'), args.text.lastIndexOf(';')];
  if (first < second) addCode(args.slice(0, first), context, 'twinescript', out);
  const condition = (first < second ? args.slice(first + 1, second) : args).trim();
  const turn: TwineStatement[] = [];
  const test = condition.text === '' ? undefined : value(condition, turn);
  const inner = [...body()];
  if (first < second) addCode(args.slice(second + 1), context, 'twinescript', inner);
  const [, name, from] = (!mayBreak && turn.length === 0 && COUNTING.exec(args.text)) || [];
  const counter = name && test && { name, from: Number(from), test };
  out.push({ kind: 'loop', body: [...turn, onlyIf(test, inner, span)], ...(counter && { counter }), span });
};
