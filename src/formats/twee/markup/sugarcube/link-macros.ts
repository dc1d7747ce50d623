// The macros that offer a click, or lead to another passage.
import type { TwineExpression } from '../../tree.js';
import { binary, click, link, literal, not, onlyIf, unknown, wasVisited } from '../nodes.js';
import { asLabel } from '../prose.js';
import { argsOf, passageIn, type SugarCubeMacro, silent, valuesOf } from './macro-call.js';

export const button: SugarCubeMacro = (call) => {
  const [first = literal('', call.span), second] = argsOf(call);
  const { span } = call;
  const label = first.kind === 'link' ? first.label : asLabel(first);
  const target = first.kind === 'link' ? first.target : passageIn(second);
  const body = call.body();
  call.out.push(target ? link(label, target, span, body) : click(label, silent(body, span), span, true));
};

export const reveal: SugarCubeMacro = (call) => {
  call.out.push(click(asLabel(valuesOf(call)[0] ?? literal('', call.span)), call.body(), call.span));
};

export const goBack: SugarCubeMacro = (call) => {
  const { name, span } = call;
  const [first = literal(name === 'back' ? 'Back' : 'Return', span), second] = argsOf(call);
  const label = first.kind === 'link' ? first.label : asLabel(first);
  const target = (first.kind === 'link' ? first.target : passageIn(second)) ?? {
    kind: 'previous',
    skipsCurrent: true,
    span,
  };
  if (name === 'return') call.out.push(link(label, target, span));
  else call.out.push(click(label, [{ kind: 'undo', span }], span));
};

/** Once a choice is made, or an action taken, it is shut. A first visit is sure to come before that. */
export const offerOnce: SugarCubeMacro = (call) => {
  const { name, span, out } = call;
  const args = argsOf(call);
  for (const arg of name === 'choice' ? args.slice(0, 1) : args) {
    const target = passageIn(arg);
    if (!target) continue;
    const label = arg.kind === 'link' ? arg.label : asLabel((name === 'choice' && passageIn(args[1])) || arg);
    const visits: TwineExpression = { kind: 'visits', passage: { kind: 'current', span }, span };
    const isFresh = name === 'choice' ? binary('<=', visits, literal(1, span), span) : not(wasVisited(target, span));
    out.push(
      onlyIf(
        binary('or', isFresh, unknown(span), span),
        [link(label, target, span, arg.kind === 'link' ? arg.setter : [])],
        span,
      ),
    );
  }
};

export const toPassage: SugarCubeMacro = (call) => {
  const { name, span, out } = call;
  const target = passageIn(argsOf(call)[0]);
  if (target)
    out.push(name === 'goto' ? { kind: 'jump', target, halts: false, span } : { kind: 'include', target, span });
};
