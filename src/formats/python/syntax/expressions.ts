import type { SyntaxNode } from '@lezer/common';
import type { Span } from '../../../model/finding.js';
import { digitsOf, isRounded } from '../../../model/numeral.js';
import type { Clause, Expression, Keyword, Pair } from './ast.js';
import { childrenOf, spanOf, splitAt } from './nodes.js';
import { decodeText, quotingOf } from './strings.js';

const DEEPEST = 200;
const BINDING: Record<string, number> = { or: 1, and: 2 };

const isLogical = (node: Expression): node is Extract<Expression, { type: 'binary' }> =>
  node.type === 'binary' && Object.hasOwn(BINDING, node.operator);

/** Turns the parser's nodes into expressions. */
export class ExpressionReader {
  #depth = 0;

  constructor(readonly text: string) {}

  sourceOf({ from, to }: SyntaxNode): string {
    return this.text.slice(from, to);
  }

  read(node: SyntaxNode | undefined): Expression {
    if (!node || this.#depth >= DEEPEST) return { type: 'other', at: node ? spanOf(node) : { start: 0, end: 0 } };
    this.#depth++;
    const expression = this.#read(node, spanOf(node));
    this.#depth--;
    return expression;
  }

  /** One expression, or several with commas as a tuple. */
  readAll(nodes: readonly SyntaxNode[]): Expression {
    if (nodes.length <= 1) return this.read(nodes[0]);
    return { type: 'list', at: { start: nodes[0]!.from, end: nodes.at(-1)!.to }, items: this.#items(nodes) };
  }

  #read(node: SyntaxNode, at: Span): Expression {
    switch (node.name) {
      case 'VariableName':
        return { type: 'name', at, name: this.sourceOf(node) };
      case 'Number': {
        const value = Number(this.sourceOf(node).replaceAll('_', ''));
        return { type: 'literal', at, value, digits: isRounded(value) ? digitsOf(this.sourceOf(node)) : undefined };
      }
      case 'Boolean':
        return { type: 'literal', at, value: this.sourceOf(node) === 'True' };
      case 'None':
        return { type: 'literal', at, value: null };
      case 'String':
      case 'FormatString':
        return this.#string(node, at);
      default:
        return this.#compound(node.name, childrenOf(node), at);
    }
  }

  #compound(name: string, parts: SyntaxNode[], at: Span): Expression {
    switch (name) {
      case 'ContinuedString':
        return { type: 'format', at, parts: parts.map((part) => this.read(part)) };
      case 'ParenthesizedExpression':
      case 'NamedExpression':
        return this.read(parts.at(-1));
      case 'ArrayExpression':
      case 'TupleExpression':
      case 'SetExpression':
        return { type: 'list', at, items: this.#items(parts) };
      case 'DictionaryExpression':
        return { type: 'dict', at, pairs: splitAt(parts, ',').map((run) => this.#pair(run)) };
      case 'MemberExpression':
        return this.#member(parts, at);
      case 'CallExpression':
        return this.#call(parts, at);
      case 'BinaryExpression':
      case 'UnaryExpression':
        return this.#operation(parts, at);
      case 'ConditionalExpression': {
        const [whenTrue, test, whenFalse] = [0, 2, 4].map((index) => this.read(parts[index]));
        return { type: 'conditional', at, test: test!, whenTrue: whenTrue!, whenFalse: whenFalse! };
      }
      default:
        return name.endsWith('ComprehensionExpression') ? this.#comprehension(parts, at) : { type: 'other', at };
    }
  }

  #items(nodes: readonly SyntaxNode[]): Expression[] {
    return splitAt(nodes, ',').map((run) => this.#item(run));
  }

  #item(run: SyntaxNode[]): Expression {
    const operand = this.read(run.at(-1));
    return run.length > 1 ? { type: 'spread', at: operand.at, operand } : operand;
  }

  #pair(run: SyntaxNode[]): Pair {
    return { key: run[0]!.name === '**' ? undefined : this.read(run[0]), value: this.read(run.at(-1)) };
  }

  #string(node: SyntaxNode, at: Span): Expression {
    const quoting = quotingOf(this.sourceOf(node));
    const piece = (from: number, to: number): string => decodeText(this.text.slice(from, to), quoting);
    let from = at.start + quoting.opening;
    const end = at.end - quoting.closing;
    if (node.name === 'String') return { type: 'literal', at, value: piece(from, end) };
    const parts: Expression[] = [];
    const addText = (to: number): void => {
      parts.push({ type: 'literal', at, value: piece(from, to).replace(/([{}])\1/g, '$1') });
    };
    for (const replacement of node.getChildren('FormatReplacement')) {
      addText(replacement.from);
      parts.push(this.read(childrenOf(replacement)[0]));
      from = replacement.to;
    }
    addText(end);
    return { type: 'format', at, parts };
  }

  #member([owner, member]: SyntaxNode[], at: Span): Expression {
    const object = this.read(owner);
    if (member!.name === 'PropertyName') return { type: 'attribute', at, object, name: this.sourceOf(member!) };
    return { type: 'index', at, object, index: this.readAll(childrenOf(member!)) };
  }

  #call([callee, list]: SyntaxNode[], at: Span): Expression {
    const nodes = childrenOf(list!);
    const call = { type: 'call', at, callee: this.read(callee) } as const;
    if (nodes.some(({ name }) => name === 'for'))
      return { ...call, args: [this.#comprehension(nodes, at)], keywords: [] };
    const args: Expression[] = [];
    const keywords: Keyword[] = [];
    for (const run of splitAt(nodes, ',')) {
      if (run[1]?.name !== 'AssignOp') args.push(this.#item(run));
      else keywords.push({ name: this.sourceOf(run[0]!), at: spanOf(run[0]!), value: this.read(run[2]) });
    }
    return { ...call, args, keywords };
  }

  #comprehension(parts: SyntaxNode[], at: Span): Expression {
    const [head = [], ...loops] = splitAt(parts, 'for');
    const clauses = loops.map((loop): Clause => {
      const [over = [], ...filters] = splitAt(loop, 'if');
      const [target = [], source = []] = splitAt(over, 'in');
      return {
        target: this.readAll(target),
        source: this.read(source[0]),
        filters: filters.map(([test]) => this.read(test)),
      };
    });
    const key = head[1]?.name === ':' ? this.read(head[0]) : undefined;
    return { type: 'comprehension', at, key, element: this.read(head[key ? 2 : 0]), clauses };
  }

  #operation(parts: SyntaxNode[], at: Span): Expression {
    const last = parts.at(-1)!;
    const right = this.read(last);
    // The parser lets `not` swallow a whole `a and b`, where Python gives it only `a`.
    const isBare = last.name !== 'ParenthesizedExpression';
    if (parts[0]!.name === 'not') return this.#negate(right, isBare, at);
    const operator = parts
      .slice(parts.length > 2 ? 1 : 0, -1)
      .map((part) => this.sourceOf(part))
      .join(' ');
    const left: Expression = parts.length > 2 ? this.read(parts[0]) : { type: 'literal', at, value: 0 };
    if (operator === '-' && parts.length === 2 && right.type === 'literal')
      return { ...right, at, value: -Number(right.value), digits: right.digits && digitsOf(`-${right.digits}`) };
    const isChained = parts[1]!.name === 'CompareOp' && parts[0]!.getChild('CompareOp') && left.type === 'binary';
    if (isChained)
      return { type: 'binary', at, operator: 'and', left, right: { ...left, operator, left: left.right, right } };
    if (operator === 'and' && isBare && isLogical(right) && right.operator === 'or') {
      return { ...right, at, left: { type: 'binary', at, operator, left, right: right.left } };
    }
    return { type: 'binary', at, operator, left, right };
  }

  #negate(operand: Expression, isBare: boolean, at: Span): Expression {
    if (!isBare || !isLogical(operand)) return { type: 'not', at, operand };
    const isLeftBare = operand.left.at.start === operand.at.start;
    return { ...operand, at, left: this.#negate(operand.left, isLeftBare, at) };
  }
}
