// The macros that let the player set a variable: text boxes, tick boxes and lists.
import type { TwineExpression } from '../../tree.js';
import { rootOf } from '../../walk.js';
import { expressionIn, tryExpression } from '../javascript/statements.js';
import { link, literal, stringIn, unknown } from '../nodes.js';
import { argsOf, type MacroCall, passageIn, type SugarCubeMacro, valuesOf } from './macro-call.js';

function optionsOf(call: MacroCall): { options: TwineExpression[]; chosen: TwineExpression | undefined } {
  let chosen: TwineExpression | undefined;
  const options = call.clauses.slice(1).flatMap(({ name, args, span }) => {
    if (name === 'optionsfrom') {
      const list = expressionIn(args, call.context, 'twinescript', call.out);
      return list.kind === 'array'
        ? list.items
        : list.kind === 'object'
          ? list.entries.map(([, value]) => value)
          : [unknown(span, [list], 'input')];
    }
    const values = valuesOf(call, args);
    const isChosen = values.length > 1 && /\sselected$/.test(args.text);
    const value = values[isChosen && values.length === 2 ? 0 : 1] ?? values[0] ?? unknown(span);
    if (isChosen) chosen = value;
    return [value];
  });
  return { options, chosen: chosen ?? options[0] };
}

export const input: SugarCubeMacro = (call) => {
  const { name, args, span, context, out } = call;
  const [receiver, first, second] = argsOf(call).map((arg) => passageIn(arg));
  const written = stringIn(receiver);
  const target =
    written === undefined ? undefined : tryExpression(args.slice(1).standingFor(written), context, 'twinescript', out);
  if (!target || rootOf(target) === undefined) {
    out.push({
      kind: 'opaque',
      reason: 'input',
      what: `the macro <<${name}>>`,
      writes: 'any',
      reads: [],
      passages: [],
      leads: 'nowhere',
      body: [],
      span,
    });
    return;
  }
  const [isChecked, isAuto] = [/\schecked$/.test(args.text), /\sauto(?:check|select)\b/.test(args.text)];
  const add = (initial: TwineExpression | undefined, options?: readonly (TwineExpression | undefined)[]): void => {
    out.push({ kind: 'input', target, initial, options: options?.map((option) => option ?? unknown(span)), span });
  };
  if (name === 'checkbox') add(isAuto ? undefined : isChecked ? second : first, [first, second]);
  else if (name === 'radiobutton') add(isChecked ? first : undefined, [first]);
  else if (name === 'cycle' || name === 'listbox') {
    const { options, chosen } = optionsOf(call);
    add(isAuto ? undefined : chosen, options);
  } else {
    add(first);
    if (second && name !== 'textarea' && stringIn(second) !== 'autofocus')
      out.push(link(literal('(press Enter in the text box)', span), second, second.span));
  }
};
