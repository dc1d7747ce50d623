// A passage of Chapbook: a section of variables, and blocks of text under modifiers.
import type { Span } from '../../../model/finding.js';
import type { TwineBody, TwineBranch, TwineExpression, TwineStatement } from '../tree.js';
import { rootOf } from '../walk.js';
import type { MarkupContext } from './context.js';
import { type Excerpt, matchAt } from './excerpt.js';
import { addCode, expressionIn, tryExpression } from './javascript/statements.js';
import {
  append,
  assign,
  binary,
  click,
  HARMLESS,
  link,
  literal,
  not,
  onlyIf,
  opaque,
  stringIn,
  UNBOUNDED,
  unknown,
  WEB_ADDRESS,
} from './nodes.js';
import { addText, asLabel } from './prose.js';

const MODIFIER = /^\[([^[\n].+[^\]\n])\]$/gm;
const MARK = /\[\[|\{|<!--|`{1,9}/g;
const INSERT = /\{(?:"(?:[^"\\\n]|\\.){0,2000}"|'(?:[^'\\\n]|\\.){0,2000}'|[^"'{}]){1,2000}\}/y;
const CHROME = /^config\.(?:header|footer)\.(?:left|center|right)$/;
const NOT_SHOWN = /^(?:css|note(?:\s+to\s+myself)?|n\.?b\.?|todo|fixme)$/i;

/** As `a.b`, which is how Chapbook's inserts name one too. */
function variableNamed(name: string, span: Span): TwineExpression {
  const [root, ...keys] = name.split('.', 20);
  const first: TwineExpression = { kind: 'variable', name: root!, isTemporary: false, span };
  return keys.reduce<TwineExpression>((of, key) => ({ kind: 'property', of, key: literal(key, span), span }), first);
}

function addVariable(line: Excerpt, context: MarkupContext, out: TwineStatement[]): void {
  const colon = line.text.indexOf(':');
  if (colon === -1) return;
  const { span } = line;
  const bracket = line.text.slice(0, colon).indexOf('(');
  const name = line.text.slice(0, bracket === -1 ? colon : bracket).trim();
  const test = bracket === -1 ? undefined : expressionIn(line.slice(bracket, colon), context, 'javascript', out);
  const body: TwineStatement[] = [];
  const written = line.slice(colon + 1).trim();
  const value = expressionIn(written, context, 'javascript', body);
  if (name === 'trail') body.push(opaque('javascript', 'the change to the trail', { ...UNBOUNDED, writes: [] }, span));
  else if (!/^(?:config|sound)\./.test(name)) body.push(assign(variableNamed(name, span), value, span));
  else if (CHROME.test(name) && value.kind === 'literal' && value.markup)
    context.chrome.push({ name, source: written.text, body: value.markup, passage: test ? '' : context.passage, span });
  append(out, test ? [onlyIf(test, body, span)] : body);
}

function addLink(label: TwineExpression, target: TwineExpression, span: Span, out: TwineStatement[]): void {
  if (!WEB_ADDRESS.test(stringIn(target) ?? '')) out.push(link(asLabel(label), target, span));
  else out.push({ kind: 'print', value: label, span });
}

/** False if it is mere text in braces. */
function addInsert(whole: Excerpt, context: MarkupContext, out: TwineStatement[]): boolean {
  const { span } = whole;
  const inside = whole.slice(1, whole.text.length - 1).trim();
  if (!/\s/.test(inside.text)) {
    const isVariable = /^[A-Za-z_$][\w$.]*(?:\[\d+\])?$/.test(inside.text);
    if (isVariable) out.push({ kind: 'print', value: expressionIn(inside, context, 'javascript', out), span });
    return isVariable;
  }
  const keyword = /^[^:,]*/.exec(inside.text)![0];
  if (
    !/^(?:link\s+to|(?:back|restart|reveal|cycling)\s+link|embed\s|dropdown menu|text\s+input|(?:no )?ambient\s|sound\s|theme\s)/i.test(
      keyword,
    )
  )
    return false;
  // The keyword becomes the first key of an object, at the same length.
  const from = whole.text.indexOf(keyword);
  const hasValue = inside.text[keyword.length] === ':';
  const object = `{${(hasValue ? '_' : '_:0').padEnd(from - 1 + keyword.length)}${whole.text.slice(from + keyword.length)}`;
  const props = tryExpression(whole.standingFor(object), context, 'javascript', out);
  if (props?.kind !== 'object') return false;
  const {
    _: given,
    label,
    passage,
    text,
    choices,
  } = Object.fromEntries(props.entries) as Partial<Record<string, TwineExpression>>;
  const first = hasValue ? given : undefined;
  const kind = keyword.toLowerCase().replace(/\s+/g, ' ');
  if (kind.startsWith('link to') && first) addLink(label ?? first, first, span, out);
  else if (kind.startsWith('back'))
    out.push(link(label ?? literal('Back', span), { kind: 'previous', skipsCurrent: false, span }, span));
  else if (kind.startsWith('restart'))
    out.push(click(label ?? literal('Restart', span), [{ kind: 'restart', span }], span));
  else if (kind.startsWith('embed passage') && first) out.push({ kind: 'include', target: first, span });
  else if (kind.startsWith('reveal') && first) {
    const shown: TwineBody = text
      ? [{ kind: 'print', value: text, span }]
      : passage
        ? [{ kind: 'include', target: passage, span }]
        : [];
    out.push(click(asLabel(first), shown, span));
  } else if (/^(?:cycling|dropdown|text)/.test(kind) && first) addInput(first, choices, span, out);
  return true;
}

function addInput(
  name: TwineExpression,
  choices: TwineExpression | undefined,
  span: Span,
  out: TwineStatement[],
): void {
  const target = variableNamed(stringIn(name) ?? '', span);
  if (!rootOf(target)) {
    out.push(opaque('input', 'the input', { ...HARMLESS, writes: 'any' }, span));
    return;
  }
  const options = choices && (choices.kind === 'array' ? choices.items : [unknown(span, [choices], 'input')]);
  if (options?.[0])
    out.push(onlyIf(binary('==', target, literal(undefined, span), span), [assign(target, options[0], span)], span));
  out.push({ kind: 'input', target, initial: undefined, options, span });
}

/** Where the piece of markup at `start` ends, or -1 if there is none. */
function addMarked(
  source: Excerpt,
  mark: string,
  start: number,
  context: MarkupContext,
  out: TwineStatement[],
): number {
  const { text } = source;
  if (mark === '{') {
    const end = start + (matchAt(INSERT, text, start)?.[0].length ?? 0);
    return end > start && addInsert(source.slice(start, end), context, out) ? end : -1;
  }
  const closing = mark === '[[' ? ']]' : mark === '<!--' ? '-->' : mark;
  const closer = source.find(closing, start + mark.length);
  const limit = mark === '[[' ? source.find('\n', start) : mark.length < 3 ? source.find('\n\n', start) : -1;
  if (closer === -1 || (limit !== -1 && limit < closer)) return -1;
  const end = closer + closing.length;
  const inside = text.slice(start + mark.length, closer);
  if (mark[0] === '`') addText(out, source, start, end, inside);
  if (mark !== '[[') return end;
  const separator = ['|', '->', '<-'].find((each) => inside.includes(each));
  const at = separator ? inside.indexOf(separator) : 0;
  const sides = separator ? [inside.slice(0, at), inside.slice(at + separator.length)] : [inside, inside];
  const [label, target] = separator === '<-' ? sides.reverse() : sides;
  const span = source.spanOf(start, end);
  // Inserts are filled in after links are made.
  const [, name] = context.story.names.has(target!) ? [] : (/^\{([\w$.]+)\}$/.exec(target!) ?? []);
  const isComputed = !context.story.names.has(target!) && /\{[\w$.]+\}/.test(target!);
  if (label && target)
    addLink(
      literal(label, span),
      name ? variableNamed(name, span) : isComputed ? unknown(span) : literal(target, span),
      span,
      out,
    );
  return end;
}

function textOf(source: Excerpt, context: MarkupContext): TwineStatement[] {
  const out: TwineStatement[] = [];
  let shown = 0;
  for (let mark = matchAt(MARK, source.text, 0); mark; ) {
    const marked: TwineStatement[] = [];
    const end = addMarked(source, mark[0], mark.index, context, marked);
    if (end !== -1) {
      addText(out, source, shown, mark.index);
      append(out, marked);
      shown = end;
    }
    mark = matchAt(MARK, source.text, Math.max(end, mark.index + mark[0].length));
  }
  addText(out, source, shown, source.text.length);
  return out;
}

class BlockParser {
  readonly out: TwineStatement[] = [];
  /** What the last condition came to. Nothing between two blocks changes a variable, but for an embedded passage. */
  #last: TwineExpression | undefined;
  #modifiers: Excerpt[] = [];

  constructor(private readonly context: MarkupContext) {}

  addModifiers(line: Excerpt): void {
    for (const { 0: part, index } of line.text.matchAll(/(?:"[^"]*"|[^;]){1,5000}/g))
      this.#modifiers.push(line.slice(index, index + part.length).trim());
  }

  addBlock(source: Excerpt): void {
    if (source.text.trim() === '') return;
    const { context } = this;
    const modifiers = this.#modifiers;
    this.#modifiers = [];
    let body: TwineStatement[] = [];
    if (modifiers.some(({ text }) => /^javascript$/i.test(text))) addCode(source, context, 'javascript', body);
    else if (!modifiers.some(({ text }) => NOT_SHOWN.test(text))) body = textOf(source, context);
    const conditions = modifiers.filter(({ text }) => /^(?:if(?:always|never)?\s|unless\s|else$)/i.test(text));
    const previous = this.out.at(-1);
    const [only, second] = conditions;
    if (
      only &&
      !second &&
      /^else$/i.test(only.text) &&
      previous?.kind === 'if' &&
      previous.branches.length === 1 &&
      previous.branches[0]!.test === this.#last
    ) {
      const otherwise: TwineBranch = { test: undefined, body, span: only.span };
      this.out[this.out.length - 1] = { ...previous, branches: [...previous.branches, otherwise] };
      this.#testOf(only);
      return;
    }
    const tests = conditions.slice(0, 10).map((modifier) => this.#testOf(modifier));
    append(
      this.out,
      tests.reduceRight((inner, test) => [onlyIf(test, inner, test.span)], body),
    );
  }

  #testOf(modifier: Excerpt): TwineExpression {
    const { span } = modifier;
    const word = /^\w+/.exec(modifier.text)![0].toLowerCase();
    const last = this.#last ?? unknown(span);
    if (word === 'else') this.#last = last.kind === 'not' ? last.of : not(last, span);
    else if (word === 'ifalways' || word === 'ifnever') this.#last = literal(word === 'ifalways', span);
    else {
      const test = expressionIn(modifier.slice(word.length), this.context, 'javascript', this.out);
      this.#last = word === 'if' ? test : not(test);
    }
    return this.#last;
  }
}

function blocksOf(source: Excerpt, context: MarkupContext): TwineStatement[] {
  const parser = new BlockParser(context);
  let from = 0;
  for (const { 0: line, index } of source.text.matchAll(MODIFIER)) {
    parser.addBlock(source.slice(from, index));
    from = index + line.length;
    parser.addModifiers(source.slice(index + 1, from - 1));
  }
  parser.addBlock(source.slice(from));
  return parser.out;
}

export function parseChapbook(source: Excerpt, context: MarkupContext): TwineBody {
  const first = matchAt(/^--$/gm, source.text, 0)?.index;
  if (first === undefined) return blocksOf(source, context);
  const out: TwineStatement[] = [];
  for (const { 0: line, index } of source.text.slice(0, first).matchAll(/.+/g))
    addVariable(source.slice(index, index + line.length), context, out);
  const second = matchAt(/^--$/gm, source.text, first + 2)?.index;
  append(out, blocksOf(source.slice(first + 2, second), context));
  // Chapbook drops all that follows a second divider.
  if (second !== undefined)
    out.push(
      onlyIf(
        literal(false, source.spanOf(second, second + 2)),
        blocksOf(source.slice(second + 2), context),
        source.spanOf(second, second + 2),
      ),
    );
  return out;
}
