// The macros of Harlowe that decide whether, when and where the hook after them runs.
import type { Span } from '../../../../model/finding.js';
import type { TwineExpression, TwineStatement } from '../../tree.js';
import { append, assign, click, HARMLESS, isPrompt, literal, onlyIf, opaque, unknown, variable } from '../nodes.js';
import { asLabel } from '../prose.js';
import { type HarloweCall, linkOf, soughtBy, valuesOf } from './commands.js';
import type { HookOutput } from './page.js';
import { argumentsOf, type HarloweToken } from './tokens.js';

export interface AttachedHook {
  readonly span: Span;
  readonly tokens: readonly HarloweToken[];
  /** Adds its statements. Call it once. */
  fill(place: HookOutput): void;
}

type HarloweChanger = (call: HarloweCall, hook: AttachedHook) => void;

export function bodyOf(hook: AttachedHook): TwineStatement[] {
  const out: TwineStatement[] = [];
  hook.fill({ out, isCertain: false });
  return out;
}

const linked: HarloweChanger = (call, hook) => {
  const { macro, span, place } = call;
  const label = asLabel(valuesOf(call)[0] ?? literal('', span));
  place.out.push(click(label, bodyOf(hook), span, /repeat|rerun/.test(macro.name)));
};

const revised: HarloweChanger = (call, hook) => {
  const { macro, span, place, page } = call;
  const sought = soughtBy(call);
  if (macro.name.endsWith('replace')) place.out.push(page.regions.erase(sought, span, hook.span));
  for (const name of sought) page.regions.add(name, hook.span);
  const out: TwineStatement[] = [];
  hook.fill({ out, isCertain: place.isCertain });
  place.out.push({ kind: 'insert', body: out, span });
};

const clicked: HarloweChanger = (call, hook) => {
  const { macro, span, place, page } = call;
  const inner: HookOutput = { out: [], isCertain: false };
  if (/replace|pend/.test(macro.name)) revised({ ...call, place: inner }, hook);
  else hook.fill(inner);
  page.addClick(soughtBy(call)[0] ?? '?', place, span, (label) =>
    click(literal(label, span), inner.out, span, macro.name.endsWith('rerun')),
  );
};

const loop: HarloweChanger = ({ macro, values, span, place }, hook) => {
  const [lambda = [], ...lists] = argumentsOf(macro);
  const member = variable(lambda.find(({ kind }) => kind === 'variable')?.name ?? '_member of a loop', span);
  const [spread, ...rest] = lists[0] ?? [];
  const isSpread = lists.length === 1 && spread?.name === '...' && rest.length > 0;
  const listed = isSpread ? undefined : values.listOf({ ...macro, children: macro.children.slice(lambda.length) });
  const of: TwineExpression = !listed
    ? values.lower(rest)
    : listed.isExact
      ? { kind: 'array', items: listed.values, span }
      : unknown(span, listed.values);
  const filter = lambda.slice(lambda.findIndex(({ name }) => name === 'where') + 1);
  values.it = member;
  const test = filter.length > 0 && filter.length < lambda.length ? values.lower(filter) : undefined;
  const body = bodyOf(hook);
  place.out.push({
    kind: 'loop',
    body: test ? [onlyIf(test, body, span)] : body,
    each: { variable: member, of },
    span,
  });
};

const event: HarloweChanger = ({ macro, values, span, place, context }, hook) => {
  const test = macro.children.length > 1 ? values.lower(macro.children.slice(1)) : unknown(span);
  const isWaiting = variable(context.makeUpName('_waiting'), span);
  const body = [assign(isWaiting, literal(false, span), span), onlyIf(undefined, bodyOf(hook), span)];
  append(place.out, [
    assign(isWaiting, literal(true, span), span),
    {
      kind: 'delayed',
      body: [onlyIf({ kind: 'binary', operator: 'and', left: isWaiting, right: test, span }, body, span)],
      repeats: true,
      span,
    },
  ]);
};

const timed: HarloweChanger = ({ macro, values, span, place }, hook) => {
  const delay = values.source.text.slice(macro.start, macro.end - 1).replace(/^[^:]*:/, '');
  const isOnce = macro.name === 'after' || hook.tokens.some(({ kind, name }) => kind === 'macro' && name === 'stop');
  place.out.push({ kind: 'delayed', body: bodyOf(hook), repeats: !isOnce, isPrompt: isPrompt(delay), span });
};

const BY_NAMES: Record<string, HarloweChanger> = {
  'link linkreplace linkreveal linkappend linkrepeat linkrerun': linked,
  linkrevealgoto: (call, hook) => void call.place.out.push(linkOf(call, bodyOf(hook))),
  [['click', 'mouseover', 'mouseout']
    .flatMap((way) => ['', 'replace', 'append', 'prepend', 'rerun'].map((then) => way + then))
    .join(' ')]: clicked,
  'replace append prepend': revised,
  'for loop': loop,
  event,
  'live after': timed,
  'more aftererror': ({ span, place }, hook) =>
    void place.out.push(opaque('macro', 'the hook that waits', HARMLESS, span, bodyOf(hook))),
  'output out': ({ span, place }, hook) => void place.out.push({ kind: 'insert', body: bodyOf(hook), span }),
};

export const CHANGERS: ReadonlyMap<string, HarloweChanger> = new Map(
  Object.entries(BY_NAMES).flatMap(([names, changer]) => names.split(' ').map((name) => [name, changer])),
);
