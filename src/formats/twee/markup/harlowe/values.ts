// Harlowe's expressions as those of the tree.
import type { Span } from '../../../../model/finding.js';
import type { TwineBody, TwineExpression, TwineOperator, TwineStatement } from '../../tree.js';
import type { MarkupContext } from '../context.js';
import type { Excerpt } from '../excerpt.js';
import { append, binary, joined, literal, not, repeatable, stringIn, unknown, variable } from '../nodes.js';
import { valueOfMacro } from './functions.js';
import { argumentsOf, type HarloweToken } from './tokens.js';

type Tokens = readonly HarloweToken[];

/** From the loosest. The last two take their right side first, but for `'s`. */
const LEVELS = [
  /^(?:to|=|into|where|when|via|making|each|-type|[-+*/%]=)$/,
  /^(?:and|or)$/,
  /^is(?: not)?$/,
  /^(?:contains|does not contain|is(?: not)? in)$/,
  /^(?:is(?: not)? an?|matches|does not match)$/,
  /[<>]/,
  /^[-+]$/,
  /^[*/%]$/,
  /^(?:not|\.\.\.|2?bind)$/,
  /^of$/,
  /^(?:'s|its)$/,
];
const [LOGIC, LAST_COMPARISON, SUM, PREFIX, BELONGING] = [1, 5, 6, 8, 9];
const MAX_EXPRESSION_DEPTH = 60;
const MAX_EXPRESSION_TOKENS = 1000;

const levels = new Map<string, number>();

function levelOf(tokens: Tokens, index: number): number {
  const { kind, name } = tokens[index]!;
  if (kind !== 'operator') return LEVELS.length;
  if (!levels.has(name))
    levels.set(
      name,
      Math.max(
        0,
        LEVELS.findIndex((level) => level.test(name)),
      ),
    );
  const level = levels.get(name)!;
  return level === SUM && (tokens[index - 1]?.kind ?? 'operator') === 'operator' ? PREFIX : level;
}

/** The operator that is applied last. */
function splitOf(tokens: Tokens): { level: number; index: number } {
  let [level, index] = [LEVELS.length, -1];
  for (let at = 0; at < tokens.length; at++) {
    const own = levelOf(tokens, at);
    if (own < level || (own === level && own !== PREFIX && own !== BELONGING)) [level, index] = [own, at];
  }
  return { level, index };
}

const isComparison = (level: number): boolean => level > LOGIC && level <= LAST_COMPARISON;

export class HarloweValues {
  /** What `it` stands for. */
  it: TwineExpression | undefined;
  /** Where to add what an expression does on the way. */
  out: TwineStatement[] = [];
  #depth = 0;

  /** `markupOf` gives what a hook, a link or a command does when shown, and undefined for a macro that gives data. */
  constructor(
    readonly source: Excerpt,
    readonly context: MarkupContext,
    private readonly markupOf: (token: HarloweToken) => TwineBody | undefined,
  ) {}

  spanOf(tokens: Tokens): Span {
    return this.source.spanOf(tokens[0]!.start, tokens.at(-1)!.end);
  }

  /** It `isExact` unless a list is spread whose members are not written out. */
  listOf(macro: HarloweToken): { readonly values: TwineExpression[]; readonly isExact: boolean } {
    let isExact = true;
    const values = argumentsOf(macro).flatMap((tokens) => {
      if (tokens[0]!.name !== '...' || tokens.length === 1) return [this.lower(tokens)];
      const list = this.lower(tokens.slice(1));
      if (list.kind === 'array') return list.items;
      isExact = false;
      return [unknown(list.span, [list])];
    });
    return { values, isExact };
  }

  /** `tokens` is not empty. */
  lower(tokens: Tokens): TwineExpression {
    const span = this.spanOf(tokens);
    this.#depth++;
    const known = this.#depth < MAX_EXPRESSION_DEPTH ? this.#known(tokens, span) : unknown(span);
    this.#depth--;
    return known ?? this.#opaque(tokens, span);
  }

  #opaque(tokens: Tokens, span: Span): TwineExpression {
    const operands =
      tokens.length > 1
        ? tokens.filter(({ kind, name }) => /^(?:variable|macro|group|string|hook|link)$/.test(kind) && name[0] !== '_')
        : [];
    this.#depth++;
    const parts = operands.map((token) => this.lower([token]));
    this.#depth--;
    return unknown(span, parts);
  }

  #known(tokens: Tokens, span: Span): TwineExpression | undefined {
    if (tokens.length === 1) return this.#operand(tokens[0]!, span);
    if (tokens.length > MAX_EXPRESSION_TOKENS) return undefined;
    const { level, index } = splitOf(tokens);
    if (level === 0 || level === LEVELS.length || index === tokens.length - 1) return undefined;
    const { name } = tokens[index]!;
    const [before, after] = [tokens.slice(0, index), tokens.slice(index + 1)];
    if (isComparison(level)) return this.#comparison(name, before, after, span);
    if (name === 'its') return index === 0 && this.it ? this.#property(this.it, after, span) : undefined;
    if (level === PREFIX) return index === 0 ? this.#prefixed(name, after, span) : undefined;
    if (index === 0) return undefined;
    if (level === LOGIC) return this.#logic(name as 'and' | 'or', tokens, span);
    if (name === 'of') return this.#property(this.lower(after), before, span);
    if (name === "'s") return this.#ofPassage(before, after, span) ?? this.#property(this.lower(before), after, span);
    return (
      (name === '+' ? this.#joinedMarkup(tokens) : undefined) ??
      binary(name as TwineOperator, this.lower(before), this.lower(after), span)
    );
  }

  #operand(token: HarloweToken, span: Span): TwineExpression | undefined {
    const { kind, name, start, end, children } = token;
    if (kind === 'number') return literal(Number(name), span);
    if (kind === 'variable') return variable(name, span);
    if (kind === 'string') return this.context.string(this.#content(token), span);
    if (kind === 'group') return children.length > 0 ? this.lower(children) : undefined;
    if (kind === 'hook' || kind === 'link' || kind === 'macro') {
      const markup = this.context.nested(span, () => this.markupOf(token));
      if (!markup) return valueOfMacro(token, (macro) => this.listOf(macro), span);
      if (!/^[$_]|^macro$/.test(name))
        return { kind: 'literal', value: this.source.text.slice(start, end), markup, span };
      // A macro of the story's own runs at once, and gives a value that is not followed.
      append(this.out, markup);
      return unknown(span);
    }
    const word = name.toLowerCase();
    if (word === 'true' || word === 'false') return literal(word === 'true', span);
    if (word === 'visits' || word === 'visit') return { kind: 'visits', passage: { kind: 'current', span }, span };
    if (word === 'turns' || word === 'turn')
      return { kind: 'length', of: { kind: 'history', hasCurrent: true, span }, span };
    return word === 'it' ? this.it : undefined;
  }

  #content({ start, end }: HarloweToken): Excerpt {
    return this.source.slice(start + 1, end - 1).rewrite(/\\./g, (pair) => (pair === '\\n' ? '\n' : pair[1]!));
  }

  #prefixed(name: string, tokens: Tokens, span: Span): TwineExpression | undefined {
    if (name !== 'not' && name !== '-' && name !== '+') return undefined;
    const of = this.lower(tokens);
    if (name !== '-') return name === 'not' ? not(of, span) : of;
    return of.kind === 'literal' && typeof of.value === 'number'
      ? literal(-of.value, span)
      : binary('-', literal(0, span), of, span);
  }

  #joinedMarkup(tokens: Tokens): TwineExpression | undefined {
    const parts: HarloweToken[][] = [[]];
    for (const token of tokens) {
      if (token.kind === 'operator' && token.name === '+') parts.push([]);
      else parts.at(-1)!.push(token);
    }
    const texts = parts.map(([first, second]) =>
      first?.kind === 'string' && !second ? this.#content(first).text : undefined,
    );
    return this.context.joinedMarkup(texts, this.source.slice(tokens[0]!.start, tokens.at(-1)!.end));
  }

  #ofPassage([macro, extra]: Tokens, [key]: Tokens, span: Span): TwineExpression | undefined {
    if (extra || macro?.kind !== 'macro' || macro.name !== 'passage' || macro.children.length > 0) return undefined;
    return key?.name === 'name' ? { kind: 'current', span } : key?.name === 'tags' ? { kind: 'tags', span } : undefined;
  }

  #property(of: TwineExpression, tokens: Tokens, span: Span): TwineExpression {
    const word = tokens.length === 1 && tokens[0]!.kind === 'word' ? tokens[0]!.name : undefined;
    const written = word === undefined ? this.lower(tokens) : literal(word, this.spanOf(tokens));
    const name = stringIn(written) ?? '';
    if (name === 'length') return { kind: 'length', of, span };
    if (name === 'random')
      return of.kind === 'array' ? { kind: 'either', among: of.items, span } : unknown(span, [of], 'chance');
    if (name === 'last' && of.kind === 'history' && !of.hasCurrent)
      return { kind: 'previous', skipsCurrent: false, span };
    const [, ordinal, last] = /^(?:(\d+)(?:st|nd|rd|th))?(last)?$/i.exec(name) ?? [];
    const number = written.kind === 'literal' && typeof written.value === 'number' ? written.value : undefined;
    const position = last ? -Number(ordinal ?? 1) : ordinal ? Number(ordinal) : number;
    if (position !== undefined)
      return { kind: 'property', of, key: literal(position > 0 ? position - 1 : position, span), span };
    // A key that is worked out may be a position, which counts from 1.
    const isPlain =
      written.kind === 'literal' && !/^(?:any|some|all|start|end|(?:\d+\w\w|last)(?:last)?to.*)$/i.test(name);
    return { kind: 'property', of, key: isPlain ? written : unknown(span, [written]), span };
  }

  /** `any of (a: …)` and the like stand for each member. */
  #sideOf(tokens: Tokens): { operator: 'and' | 'or'; members: readonly TwineExpression[] } {
    const [first, second] = tokens;
    const isQuantified =
      first?.kind === 'word' && /^(?:any|some|all)$/.test(first.name) && second?.name === 'of' && tokens.length > 2;
    const value = this.lower(isQuantified ? tokens.slice(2) : tokens);
    const members = !isQuantified ? [value] : value.kind === 'array' ? value.items : [unknown(value.span, [value])];
    return { operator: first?.name === 'all' ? 'and' : 'or', members };
  }

  #comparison(name: string, before: Tokens, after: Tokens, span: Span): TwineExpression | undefined {
    if (before.length === 0 && !this.it) return undefined;
    const left = before.length > 0 ? this.#sideOf(before) : ({ operator: 'or', members: [this.it!] } as const);
    const right = this.#sideOf(after);
    this.it = left.members.length === 1 ? repeatable(left.members[0]!) : unknown(span);
    if (left.members.length !== 1 && right.members.length !== 1)
      return unknown(span, [...left.members, ...right.members]);
    if (right.members.length !== 1)
      return joined(
        right.operator,
        right.members.map((member) => compare(name, this.it!, member, span)),
        span,
      );
    if (left.members.length === 1) return compare(name, left.members[0]!, right.members[0]!, span);
    return joined(
      left.operator,
      left.members.map((member) => compare(name, member, repeatable(right.members[0]!), span)),
      span,
    );
  }

  /** In `$a is 1 or 2`, a side that is no truth is compared as its neighbour is. */
  #logic(operator: 'and' | 'or', tokens: Tokens, span: Span): TwineExpression | undefined {
    // `and` and `or` bind alike, so all before the last change between them is one operand.
    const operands: Tokens[] = [];
    let end = tokens.length;
    for (let at = end - 1; at >= 0; at--) {
      if (levelOf(tokens, at) !== LOGIC) continue;
      if (tokens[at]!.name !== operator) break;
      operands.push(tokens.slice(at + 1, end));
      end = at;
    }
    operands.push(tokens.slice(0, end));
    if (operands.some(({ length }) => length === 0)) return undefined;
    const splits = operands.reverse().map(splitOf);
    const values = operands.map((operand) => ({ value: this.lower(operand), it: this.it }));
    const first = splits.findIndex(({ level }) => isComparison(level));
    const nameAt = (number: number): string => operands[number]![splits[number]!.index]!.name;
    const parts = values.map(({ value, it }, number) => {
      if (first === -1 || splits[number]!.level <= LAST_COMPARISON) return value;
      if (number > first) return elided(value, (side) => compare(nameAt(first), it ?? unknown(span), side, span));
      const model = values[first]!.value;
      const comparison = model.kind === 'not' ? model.of : model;
      const isReversed = comparison.kind === 'includes' && nameAt(first).endsWith(' in');
      const other =
        comparison.kind === 'binary'
          ? comparison.right
          : comparison.kind === 'includes'
            ? isReversed
              ? comparison.of
              : comparison.member
            : unknown(span);
      return elided(value, (side) => compare(nameAt(first), side, repeatable(other), span));
    });
    return joined(operator, parts, span);
  }
}

function compare(name: string, left: TwineExpression, right: TwineExpression, span: Span): TwineExpression {
  const sign = /[<>]=?/.exec(name)?.[0] as TwineOperator | undefined;
  if (/ an?$|match/.test(name)) return unknown(span, [left, right]);
  if (name === 'is' || name === 'is not') return binary(name === 'is' ? '==' : '!=', left, right, span);
  const [of, member] = name.endsWith(' in') ? [right, left] : [left, right];
  const test: TwineExpression = sign ? binary(sign, left, right, span) : { kind: 'includes', of, member, span };
  return name.includes('not') ? not(test) : test;
}

/** Whether a variable is a truth is known only in play. */
function elided(value: TwineExpression, compared: (side: TwineExpression) => TwineExpression): TwineExpression {
  const { span } = value;
  const isSum = value.kind === 'binary' && /[-+*/%]/.test(value.operator);
  if (isSum || (value.kind === 'literal' && typeof value.value !== 'boolean')) return compared(value);
  if (value.kind !== 'variable' && value.kind !== 'property') return value;
  const again = repeatable(value);
  const isData = binary('!=', again, literal(false, span), span);
  return binary(
    'or',
    binary('==', value, literal(true, span), span),
    binary('and', isData, compared(again), span),
    span,
  );
}
