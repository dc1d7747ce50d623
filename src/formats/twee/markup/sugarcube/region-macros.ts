// The macros that change a part of the page after it is shown.
import type { TwineStatement } from '../../tree.js';
import { stringIn } from '../nodes.js';
import { type MacroCall, type SugarCubeMacro, valuesOf } from './macro-call.js';

const selectorsOf = (call: MacroCall): string[] =>
  (stringIn(valuesOf(call)[0]) ?? '').split(',').flatMap((selector) => /[#.][\w-]+$/.exec(selector.trim())?.[0] ?? []);

export const alter: SugarCubeMacro = (call) => {
  const { name, span, out, regions, whole } = call;
  const selectors = selectorsOf(call);
  if (name === 'replace' || name === 'remove') out.push(regions.erase(selectors, span, whole.span));
  if (name === 'remove') return;
  for (const selector of selectors) regions.add(selector, whole.span);
  out.push({ kind: 'insert', body: call.body(), span });
};

/** `<<do>>` shows its body, and `<<redo>>` shows it afresh. */
export const redo: SugarCubeMacro = ({ name, args, span, out, context, regions, whole, body }) => {
  const tags = [...args.text.replace(/\belement\s+\S+|^tag\b/g, '').matchAll(/[\w-]+/g)].map(([tag]) => tag);
  const widgets = (name === 'do' || tags.length === 0 ? ['', ...tags] : tags).map(
    (tag) => `do ${tag} in ${context.passage}`,
  );
  if (name === 'do') {
    const own = context.makeUpName('do');
    const shown: TwineStatement = { kind: 'call', widget: own, args: [], body: [], span };
    context.addToWidget(own, body(), span);
    out.push(shown);
    for (const widget of widgets) context.addToWidget(widget, [shown], span);
    for (const widget of widgets) regions.add(widget, whole.span);
    return;
  }
  for (const widget of widgets) context.addToWidget(widget, [], span);
  out.push(regions.erase(widgets, span));
  out.push({
    kind: 'insert',
    body: widgets.map((widget) => ({ kind: 'call', widget, args: [], body: [], span })),
    span,
  });
};
