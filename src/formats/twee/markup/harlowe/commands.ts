// The macros of Harlowe that do something by themselves.
import type { Span } from '../../../../model/finding.js';
import type { TwineExpression, TwineOperator, TwineStatement } from '../../tree.js';
import { partsOf, rootOf } from '../../walk.js';
import type { MarkupContext } from '../context.js';
import {
  append,
  assign,
  binary,
  click,
  HARMLESS,
  link,
  literal,
  opaque,
  repeatable,
  stringIn,
  unknown,
  variable,
} from '../nodes.js';
import { asLabel, plainText } from '../prose.js';
import type { HarlowePage, HookOutput } from './page.js';
import { argumentsOf, type HarloweToken, plainName } from './tokens.js';
import type { HarloweValues } from './values.js';

export interface HarloweCall {
  readonly macro: HarloweToken;
  readonly span: Span;
  readonly place: HookOutput;
  readonly values: HarloweValues;
  readonly page: HarlowePage;
  readonly context: MarkupContext;
}

type HarloweCommand = (call: HarloweCall) => void;

/** The changers that only say how a hook looks. */
export const STYLES =
  /^(?:text(?:colou?r|style|size|indent|rotate.?)|colou?r|size|font|align|background|bg|b4r\w*|border\w*|cornerradius|opacity|css|hoverstyle|linkstyle|linestyle|charstyle|t8n\w*|transition\w*|box|floatbox|button|collapse|action|hook|verbatim|v6m)$/;

export const valuesOf = ({ macro, values }: HarloweCall): TwineExpression[] => values.listOf(macro).values;

/** The hooks, as `?name`, or the words that a macro's first argument refers to. */
export function soughtBy({ macro, values }: HarloweCall): string[] {
  const [first = []] = argumentsOf(macro);
  const hooks = first.filter(({ kind }) => kind === 'hook-name').map(({ name }) => plainName(name));
  return hooks.length > 0 || first.length === 0 ? hooks : [stringIn(values.lower(first)) ?? '?'];
}

const hooksNamedBy = ({ macro }: HarloweCall): string[] =>
  macro.children.filter(({ kind }) => kind === 'hook-name').map(({ name }) => plainName(name));

/** Harlowe shows a link's target as markup, and takes what that shows for the name. */
export function resolveTarget(target: TwineExpression, { story }: MarkupContext): TwineExpression {
  if (target.kind !== 'literal' || typeof target.value !== 'string') return target;
  const { value, span } = target;
  const name = [value, plainText(value), plainText(value).replace(/[*`{}]/g, '')].find((each) => story.names.has(each));
  if (name !== undefined) return literal(name, span);
  if (/^[$_][A-Za-z]\w*$/.test(value)) return variable(value, span);
  const [only, other] = target.markup ?? [];
  if (only?.kind === 'print' && !other) return only.value;
  const variables = [...value.matchAll(/\$[A-Za-z]\w*/g)].map(([found]) => variable(found, span));
  return variables.length > 0 || target.markup ? unknown(span, variables) : target;
}

export function linkOf(call: HarloweCall, body: TwineStatement[] = []): TwineStatement {
  const [label = literal('', call.span), second] = valuesOf(call);
  // A changer may stand in the place of the passage.
  const isStyle = STYLES.test(argumentsOf(call.macro)[1]?.[0]?.name ?? '');
  return link(asLabel(label), resolveTarget(second && !isStyle ? second : label, call.context), call.span, body);
}

function addAssignment(target: TwineExpression, value: TwineExpression, { place, span }: HarloweCall): void {
  if (rootOf(target) !== undefined) place.out.push(assign(target, value, span));
  else
    place.out.push(
      opaque(
        'expression',
        'the assignment',
        { ...HARMLESS, writes: variablesIn(target), reads: variablesIn(value) },
        span,
      ),
    );
}

function variablesIn(expression: TwineExpression): string[] {
  return expression.kind === 'variable' ? [expression.name] : partsOf(expression).flatMap(variablesIn);
}

const set: HarloweCommand = (call) => {
  const { macro, values, context, span } = call;
  const isOld = /^(?:[12]\.|3\.[0-2](?!\d))/.test(context.story.version ?? '');
  const requests = argumentsOf(macro).flatMap((tokens) => {
    const at = tokens.findIndex(({ kind, name }) => kind === 'operator' && /^(?:to|into|[-+*/%]?=)$/.test(name));
    const operator = tokens[at]?.name ?? '';
    const sides = [tokens.slice(0, at), tokens.slice(at + 1)];
    const [named, given] = (operator === 'into' ? sides.reverse() : sides) as [HarloweToken[], HarloweToken[]];
    const untyped = named.slice(named.findLastIndex(({ name }) => name === '-type') + 1);
    if (at === -1 || untyped.length === 0 || given.length === 0) return [];
    const target = values.lower(untyped);
    const it = repeatable(target);
    values.it = it;
    const value = values.lower(given);
    const isAugmented = operator.length === 2 && operator.endsWith('=');
    if (!isAugmented) return [{ target, value }];
    // `+=` was never in the manual, and fails in version 3.3.
    return [
      { target, value: isOld ? binary(operator[0] as TwineOperator, it, value, span) : unknown(span, [it, value]) },
    ];
  });
  // Before version 3.3, every value is worked out before any is stored.
  const stored = new Set<string | undefined>();
  const isEntangled =
    isOld &&
    requests.some(({ target, value }) => {
      const readsStored = stored.size > 0 && variablesIn(value).some((name) => stored.has(name));
      stored.add(rootOf(target));
      return readsStored;
    });
  const held = requests.map(({ value }) => (isEntangled ? variable(context.makeUpName('_value'), span) : value));
  if (isEntangled) for (const [index, { value }] of requests.entries()) addAssignment(held[index]!, value, call);
  for (const [index, { target, value }] of requests.entries()) {
    addAssignment(target, held[index]!, call);
    const source = macro.name === 'move' ? rootOf(value) : undefined;
    if (source)
      addAssignment(variable(source, span), value.kind === 'variable' ? literal(0, span) : unknown(span), call);
  }
};

const input: HarloweCommand = (call) => {
  const { macro, values, span, place } = call;
  const args = argumentsOf(macro);
  const bound = args.find(([first, second]) => first!.name.endsWith('bind') && second);
  const rest = args
    .filter((tokens) => tokens !== bound)
    .flatMap((tokens) => values.listOf({ ...macro, children: tokens }).values);
  const isDialog = macro.name === 'dialog' || macro.name === 'alert';
  if (isDialog && rest[0]) place.out.push({ kind: 'print', value: rest[0], span });
  const target = bound && values.lower(bound.slice(1));
  if (!target) return;
  const isTwoWay = bound[0]!.name === '2bind';
  // A dialog is answered before the rest of the passage runs.
  if (isDialog || rootOf(target) === undefined) addAssignment(target, unknown(span, rest.slice(1), 'input'), call);
  else if (macro.name.includes('input'))
    place.out.push({
      kind: 'input',
      target,
      initial: isTwoWay ? undefined : unknown(span, [], 'input'),
      options: undefined,
      span,
    });
  else {
    const options = macro.name === 'checkbox' ? [literal(false, span), literal(true, span)] : rest;
    place.out.push({ kind: 'input', target, initial: isTwoWay ? undefined : options[0], options, span });
  }
};

const toPassage: HarloweCommand = (call) => {
  const [target] = valuesOf(call);
  const { macro, span, place } = call;
  if (target)
    place.out.push(
      macro.name === 'display' ? { kind: 'include', target, span } : { kind: 'jump', target, halts: true, span },
    );
};

const labelled =
  (makeBody: (call: HarloweCall) => TwineStatement[], fallback = ''): HarloweCommand =>
  (call) => {
    const label = valuesOf(call).findLast((value) => stringIn(value)) ?? literal(fallback, call.span);
    call.place.out.push(click(asLabel(label), makeBody(call), call.span));
  };

const showing = (call: HarloweCall): TwineStatement[] =>
  hooksNamedBy(call).map((name) => call.page.call('show', name, call.span));

const BY_NAMES: Record<string, HarloweCommand> = {
  'set put move unpack': set,
  'goto redirect display': toPassage,
  'dropdown cyclinglink seqlink sequencelink checkbox input inputbox forceinput forceinputbox dialog alert': input,
  linkgoto: (call) => void call.place.out.push(linkOf(call)),
  'clickgoto mouseovergoto mouseoutgoto': (call) => {
    const { page, place, span } = call;
    const target = valuesOf(call)[1];
    if (target)
      page.addClick(soughtBy(call)[0] ?? '?', place, span, (label) => link(literal(label, span), target, span));
  },
  'clickundo mouseoverundo mouseoutundo': (call) => {
    const { page, place, span } = call;
    page.addClick(soughtBy(call)[0] ?? '?', place, span, (label) =>
      click(literal(label, span), [{ kind: 'undo', span }], span),
    );
  },
  // A saved game is an earlier turn too.
  stop: ({ place, span }) => void place.out.push({ kind: 'stop', span }),
  'undo loadgame': ({ place, span }) => void place.out.push({ kind: 'undo', span }),
  'restart reload': ({ place, span }) => void place.out.push({ kind: 'restart', span }),
  'linkundo iconundo': labelled(({ span }) => [{ kind: 'undo', span }], 'Undo'),
  iconrestart: labelled(({ span }) => [{ kind: 'restart', span }], 'Restart'),
  linkshow: labelled(showing),
  show: (call) => append(call.place.out, showing(call)),
  hide: (call) => void call.place.out.push(call.page.regions.erase(hooksNamedBy(call), call.span)),
  rerun: (call) => {
    const { page, place, span } = call;
    place.out.push(page.regions.erase(hooksNamedBy(call), span));
    append(
      place.out,
      hooksNamedBy(call).map((name) => page.call('rerun', name, span)),
    );
  },
  print: (call) =>
    append(
      call.place.out,
      valuesOf(call).map((value) => ({ kind: 'print', value, span: call.span })),
    ),
  linkstorylet: ({ context, place, span }) => {
    place.out.push(
      opaque(
        'macro',
        'the link to a storylet',
        { ...HARMLESS, passages: context.story.storylets, leads: 'named' },
        span,
      ),
    );
  },
  storylet: ({ macro, values, context }) => {
    if (macro.children.length > 1) context.storylets.set(context.passage, values.lower(macro.children.slice(1)));
  },
  forgetvisits: ({ place, span }) =>
    void place.out.push(opaque('macro', 'the macro (forget-visits:)', { ...HARMLESS, writes: 'any' }, span)),
};

export const COMMANDS: ReadonlyMap<string, HarloweCommand> = new Map(
  Object.entries(BY_NAMES).flatMap(([names, command]) => names.split(' ').map((name) => [name, command])),
);
