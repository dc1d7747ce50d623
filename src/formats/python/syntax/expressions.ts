import type { Span } from '../../../model/finding.js';
import { digitsOf, isRounded } from '../../../model/numeral.js';
import type { Clause, Expression, Keyword, Of, Pair, Parameter } from './ast.js';
import { decodeText, quotingOf } from './strings.js';
import { childOf, type PythonNode, partsOf } from './tree.js';

const DEEPEST = 200;

const shapeOf = ({ type }: PythonNode): Of<'list'>['shape'] =>
  type.startsWith('set') ? 'set' : /^(list|generator)/.test(type) ? 'list' : 'tuple';

/** Turns the parser's nodes into expressions. */
export class ExpressionReader {
  #depth = 0;

  constructor(
    private readonly text: string,
    private readonly offset: number,
  ) {}

  sourceOf({ start, end }: PythonNode): string {
    return this.text.slice(start, end);
  }

  spanOf({ start, end }: Span): Span {
    return { start: this.offset + start, end: this.offset + end };
  }

  read(node: PythonNode): Expression {
    const at = this.spanOf(node);
    if (this.#depth >= DEEPEST) return { type: 'other', at };
    this.#depth++;
    const expression = this.#read(node, at);
    this.#depth--;
    return expression;
  }

  /** One expression, or several as a tuple. */
  readAll(nodes: readonly PythonNode[]): Expression {
    if (nodes.length === 1) return this.read(nodes[0]!);
    const at = this.spanOf({ start: nodes[0]!.start, end: nodes.at(-1)!.end });
    return { type: 'list', at, shape: 'tuple', items: nodes.map((node) => this.#item(node)) };
  }

  parameters(list: PythonNode | undefined): Parameter[] {
    return (list ? partsOf(list) : []).flatMap((parameter) => {
      const [, gathers, name] = /^(\*{1,2})?\s*([\p{L}\p{N}_]+)/u.exec(this.sourceOf(parameter)) ?? [];
      const fallback = childOf(parameter, '=') && this.read(parameter.children.at(-1)!);
      return name === undefined ? [] : [{ name, fallback, gathers }];
    });
  }

  #read(node: PythonNode, at: Span): Expression {
    switch (node.type) {
      case 'identifier':
        return { type: 'name', at, name: this.sourceOf(node) };
      case 'integer':
      case 'float':
        return this.#number(this.sourceOf(node), at);
      case 'true':
      case 'false':
        return { type: 'literal', at, value: node.type === 'true' };
      case 'none':
        return { type: 'literal', at, value: null };
      case 'string':
        return this.#string(node, at);
      default:
        return this.#compound(node, partsOf(node), at);
    }
  }

  #compound(node: PythonNode, parts: PythonNode[], at: Span): Expression {
    const part = (index: number): Expression => this.read(parts.at(index)!);
    switch (node.type) {
      case 'concatenated_string':
        return { type: 'format', at, parts: parts.map((string) => this.read(string)) };
      case 'parenthesized_expression':
      case 'list_splat':
      case 'list_splat_pattern':
      case 'dictionary_splat':
        return part(-1);
      case 'list':
      case 'tuple':
      case 'set':
      case 'expression_list':
      case 'pattern_list':
      case 'list_pattern':
        return { type: 'list', at, shape: shapeOf(node), items: parts.map((item) => this.#item(item)) };
      case 'tuple_pattern':
        if (node.children.length === 3) return part(0);
        return { type: 'list', at, shape: 'tuple', items: parts.map((item) => this.#item(item)) };
      case 'dictionary':
        return { type: 'dict', at, pairs: parts.map((pair) => this.#pair(pair)) };
      case 'attribute':
        return { type: 'attribute', at, object: part(0), name: this.sourceOf(parts[1]!) };
      case 'subscript':
        if (parts[1]!.type === 'slice') return { type: 'slice', at, object: part(0), bounds: this.#bounds(parts[1]!) };
        return { type: 'index', at, object: part(0), index: this.readAll(parts.slice(1)) };
      case 'call':
        return this.#call(part(0), parts[1]!, at);
      case 'binary_operator':
      case 'boolean_operator':
        return { type: 'binary', at, operator: node.children[1]!.type, left: part(0), right: part(1) };
      case 'comparison_operator':
        return this.#comparison(node, parts, at);
      case 'not_operator':
        return { type: 'not', at, operand: part(0) };
      case 'unary_operator':
        return this.text[node.start] === '*' ? part(0) : this.#signed(node.children[0]!.type, part(0), at);
      case 'conditional_expression':
        return { type: 'conditional', at, test: part(1), whenTrue: part(0), whenFalse: part(2) };
      case 'list_comprehension':
      case 'set_comprehension':
      case 'dictionary_comprehension':
      case 'generator_expression':
        return this.#comprehension(parts, shapeOf(node), at);
      case 'named_expression':
        return { type: 'named', at, target: part(0), value: part(1) };
      case 'yield':
        return {
          type: 'yield',
          at,
          value: parts.length > 0 && !childOf(node, 'from') ? part(0) : { type: 'other', at },
        };
      case 'lambda': {
        const parameters = this.parameters(childOf(node, 'lambda_parameters'));
        const body = [{ type: 'return', at, value: part(-1) }] as const;
        return {
          type: 'lambda',
          at,
          definition: { type: 'def', at, name: 'lambda', parameters, decorators: [], body },
        };
      }
      default:
        return { type: 'other', at };
    }
  }

  #bounds(slice: PythonNode): Expression[] {
    const none: Expression = { type: 'literal', at: this.spanOf(slice), value: null };
    const bounds: Expression[] = [none];
    for (const child of slice.children)
      bounds.splice(child.isNamed ? -1 : bounds.length, 1, child.isNamed ? this.read(child) : none);
    return bounds;
  }

  #number(written: string, at: Span): Expression {
    // Python 2 wrote 10L for a long number, and 017 in base 8.
    const numeral = written.replace(/_|l$/gi, '').replace(/^0(?=[0-7]+$)/, '0o');
    const value = Number(numeral);
    if (Number.isNaN(value)) return { type: 'other', at };
    return { type: 'literal', at, value, digits: isRounded(value) ? digitsOf(numeral) : undefined };
  }

  /** The grammar may give the star of `*a.b()` to `a` alone, so it is told by the text. */
  #item(node: PythonNode): Expression {
    const operand = this.read(node);
    return this.text[node.start] === '*' ? { type: 'spread', at: operand.at, operand } : operand;
  }

  #pair(node: PythonNode): Pair {
    if (node.type !== 'pair') return { key: undefined, value: this.read(node) };
    const [key, value] = partsOf(node);
    return { key: this.read(key!), value: this.read(value!) };
  }

  #string(node: PythonNode, at: Span): Expression {
    const quoting = quotingOf(this.sourceOf(node.children[0]!));
    if (!quoting) return { type: 'other', at };
    const piece = (from: number, to: number): string => decodeText(this.text.slice(from, to), quoting);
    let from = node.start + quoting.opening;
    const end = node.end - quoting.closing;
    if (!quoting.isFormat) return { type: 'literal', at, value: piece(from, end) };
    const parts: Expression[] = [];
    const addText = (to: number): void => {
      parts.push({ type: 'literal', at, value: piece(from, to).replace(/([{}])\1/g, '$1') });
    };
    for (const replacement of node.children.filter(({ type }) => type === 'interpolation')) {
      addText(replacement.start);
      const value = partsOf(replacement)[0]!;
      // In {name:=10}, what follows the colon is a format.
      parts.push(this.read(value.type === 'named_expression' ? value.children[0]! : value));
      from = replacement.end;
    }
    addText(end);
    return { type: 'format', at, parts };
  }

  #call(callee: Expression, list: PythonNode, at: Span): Expression {
    const args: Expression[] = [];
    const keywords: Keyword[] = [];
    for (const node of list.type === 'argument_list' ? partsOf(list) : [list]) {
      const [name, value] = node.type === 'keyword_argument' ? partsOf(node) : [];
      if (name) keywords.push({ name: this.sourceOf(name), at: this.spanOf(name), value: this.read(value!) });
      else if (this.text.startsWith('**', node.start)) keywords.push({ name: undefined, at, value: this.read(node) });
      else args.push(this.#item(node));
    }
    return { type: 'call', at, callee, args, keywords };
  }

  #comprehension([head, ...rest]: PythonNode[], shape: Of<'list'>['shape'], at: Span): Expression {
    const clauses: Clause[] = [];
    for (const clause of rest) {
      const [first, ...sources] = partsOf(clause);
      if (clause.type === 'if_clause') clauses.at(-1)!.filters.push(this.read(first!));
      else clauses.push({ target: this.read(first!), source: this.readAll(sources), filters: [] });
    }
    const { key, value } = this.#pair(head!);
    return { type: 'comprehension', at, shape, key, element: value, clauses };
  }

  /** `a < b < c` is `a < b and b < c`. */
  #comparison(node: PythonNode, parts: PythonNode[], at: Span): Expression {
    if (this.#depth + parts.length > DEEPEST) return { type: 'other', at };
    const operands = parts.map((part) => this.read(part));
    return node.children
      .filter(({ isNamed }) => !isNamed)
      .map(
        ({ type }, index): Expression => ({
          type: 'binary',
          at: this.spanOf({ start: parts[index]!.start, end: parts[index + 1]!.end }),
          operator: type === '<>' ? '!=' : type,
          left: operands[index]!,
          right: operands[index + 1]!,
        }),
      )
      .reduce((left, right) => ({ type: 'binary', at, operator: 'and', left, right }));
  }

  #signed(operator: string, right: Expression, at: Span): Expression {
    if (operator === '-' && right.type === 'literal')
      return { ...right, at, value: -Number(right.value), digits: right.digits && digitsOf(`-${right.digits}`) };
    return { type: 'binary', at, operator, left: { type: 'literal', at, value: 0 }, right };
  }
}
