// Writes out the markup that a print, an include or a widget brings to a page.
import { quote } from '../../../util/text.js';
import type { StatementOf, TwineBody } from '../tree.js';
import { expressionsIn, rootOf } from '../walk.js';
import { reachOfAnyPassage } from './body-reach.js';
import { expandCode } from './expand-code.js';
import { type Expansion, MAX_WRITTEN_OUT, variablesAssigned } from './expansion.js';
import { languageOf } from './phrases.js';
import { remarkOfTags } from './remarks.js';
import { type StepContext, variable } from './step-maker.js';
import { type Bound, type PageStep, resolve } from './steps.js';

export function expandPrint(expander: Expansion, statement: StatementOf<'print'>, context: StepContext): PageStep[] {
  const { value, span } = statement;
  if (rootOf(value) === '_contents' && context.contents)
    return expander.body(context.contents.body, {
      ...context.contents.context,
      isShown: context.isShown,
      afterwards: context.afterwards,
    });
  const inner = { ...context, sources: [...context.sources, statement] };
  const run = (markup: TwineBody | undefined): PageStep[] =>
    markup ? expander.inline(markup, span, 'the stored markup', inner) : [];
  const show = (given: Bound): PageStep[] => {
    const bound = resolve(given);
    const { expression, scope } = bound;
    if (expression.kind === 'literal')
      return expression.markup
        ? run(expression.markup)
        : expander.body([{ kind: 'text', text: String(expression.value), span }], context);
    const split = expander.make.split(bound, show);
    if (split) return split;
    const stored = new Map(expander.stored.markupIn(expression).map((each) => [String(each.value), each.markup]));
    if (stored.size === 0) return [];
    if (stored.size <= MAX_WRITTEN_OUT && rootOf(expression) !== undefined && !expander.stored.isJoined(expression))
      return expander.make.byValue(bound, [...stored.keys()], (text) => run(stored.get(text)), []);
    return [...stored.values()].flatMap((markup) =>
      expander.make.onlyIf(expander.make.opaque(span, 'expression', scope, 'the printed markup'), run(markup)),
    );
  };
  return show({ expression: value, scope: context.scope });
}

export function expandInclude(expander: Expansion, given: Bound, context: StepContext): PageStep[] {
  const target = resolve(given);
  const { expression } = target;
  const { span } = given.expression;
  const show = (name: string): PageStep[] => {
    const passage = expander.story.byName.get(name);
    if (!passage) return [];
    const remark =
      context.isOwn && context.isShown ? remarkOfTags(passage.tags, languageOf(expander.story).vocabulary) : undefined;
    const steps = expander.inline(passage.body, span, `the include of ${quote(name)}`, context);
    return remark ? [{ kind: 'remark', ...remark, span: passage.span }, ...steps] : steps;
  };
  if (expression.kind === 'literal') return show(String(expression.value));
  const split = expander.make.split(target, (each) => expandInclude(expander, each, context));
  if (split) return split;
  const names = [...new Set(expander.stored.in(expression).map(({ value }) => String(value)))].filter((name) =>
    expander.story.byName.has(name),
  );
  const reach = reachOfAnyPassage(expander.story);
  const otherwise = expandCode(
    expander,
    { kind: 'opaque', reason: 'macro', what: 'the include', body: [], span, ...reach },
    context,
  );
  return expander.make.byValue(target, names.length <= MAX_WRITTEN_OUT ? names : [], show, otherwise);
}

export function expandCall(expander: Expansion, call: StatementOf<'call'>, context: StepContext): PageStep[] {
  const widget = expander.story.widgets.get(call.widget);
  if (!widget) return [];
  const { scope } = context;
  const { span } = call;
  const copies: PageStep[] = [];
  // An argument is worked out once, before the widget changes anything.
  const items = call.args.map((expression) => {
    const isUnsteady = expressionsIn(expression).some(
      (part) =>
        part.kind === 'either' ||
        part.kind === 'random' ||
        (part.kind === 'variable' && variablesAssigned(widget.body).has(part.name)),
    );
    if (!isUnsteady) return expression;
    const copy = variable(`argument ${expander.nextNumber()}`, span);
    copies.push(expander.make.set({ expression: copy, scope }, { expression, scope }));
    return copy;
  });
  const args: Bound = { expression: { kind: 'array', items, span }, scope };
  // A made-up widget, such as a hook that is shown later, sees the arguments of the real one around it.
  const isHook = /\s/.test(call.widget) && items.length === 0;
  const bindings = isHook ? scope.bindings : new Map([...scope.bindings, ['_args', args], ['$args', args]]);
  const inner = {
    ...context,
    scope: { ...scope, bindings },
    sources: [...context.sources, call],
    contents: { body: call.body, context },
  };
  return [...copies, ...expander.inline(widget.body, span, `the widget ${quote(call.widget)}`, inner)];
}
