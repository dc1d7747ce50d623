// The macros of Harlowe that give data.
import type { Span } from '../../../../model/finding.js';
import type { TwineExpression } from '../../tree.js';
import { literal, stringIn, unknown, wasVisited } from '../nodes.js';
import type { HarloweToken } from './tokens.js';

const MAX_LISTED = 100;

const numberIn = (value: TwineExpression | undefined): number =>
  value?.kind === 'literal' && typeof value.value === 'number' ? value.value : Number.NaN;

function exactValue(name: string, values: readonly TwineExpression[], span: Span): TwineExpression | undefined {
  const [first, second] = values;
  switch (name) {
    case 'a':
    case 'array':
      return { kind: 'array', items: values, span };
    case 'ds':
    case 'dataset':
      return { kind: 'array', items: values, isSet: true, span };
    case 'dm':
    case 'datamap': {
      const entries = values.flatMap((key, index) =>
        index % 2 === 0 ? [[stringIn(key)!, values[index + 1]!] as const] : [],
      );
      return entries.every(([key, value]) => key !== undefined && value)
        ? { kind: 'object', entries, span }
        : undefined;
    }
    case 'range': {
      const length = numberIn(second) - numberIn(first) + 1;
      if (!(length > 0 && length <= MAX_LISTED)) return undefined;
      return {
        kind: 'array',
        items: Array.from({ length }, (_, index) => literal(numberIn(first) + index, span)),
        span,
      };
    }
    case 'either':
      return first && { kind: 'either', among: values, span };
    case 'random': {
      const [least, most] = !second
        ? [literal(0, span), first]
        : numberIn(first) > numberIn(second)
          ? [second, first]
          : [first, second];
      return least && most && { kind: 'random', least, most, span };
    }
    case 'min':
    case 'max':
      return first && { kind: name, among: values, span };
    case 'history':
      return first ? undefined : { kind: 'history', hasCurrent: false, span };
    case 'visited':
      return first && first.kind !== 'opaque' ? wasVisited(first, span) : undefined;
    case 'count':
      if (!first || !second || values.length > 2) return undefined;
      return { kind: 'count', of: first, member: second, span };
    case 'cond': {
      if (values.length % 2 === 0 || values.length > MAX_LISTED) return undefined;
      let value = values.at(-1)!;
      for (let at = values.length - 3; at >= 0; at -= 2)
        value = { kind: 'conditional', test: values[at]!, ifTrue: values[at + 1]!, ifFalse: value, span };
      return value;
    }
    default:
      return undefined;
  }
}

export function valueOfMacro(
  macro: HarloweToken,
  listOf: (macro: HarloweToken) => { readonly values: readonly TwineExpression[]; readonly isExact: boolean },
  span: Span,
): TwineExpression {
  const { name } = macro;
  const { values, isExact } = listOf(macro);
  const reason = /^(?:either|random|shuffled)$/.test(name)
    ? 'chance'
    : /^(?:prompt|confirm)$/.test(name)
      ? 'input'
      : 'expression';
  return (isExact ? exactValue(name, values, span) : undefined) ?? unknown(span, values, reason);
}
