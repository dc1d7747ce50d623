import type { SyntaxNode } from '@lezer/common';
import type { Span } from '../../../model/finding.js';
import type { Expression, IfClause, Parameter, Statement } from './ast.js';
import { ExpressionReader } from './expressions.js';
import { childrenOf, spanOf, splitAt } from './nodes.js';

/** Python itself allows no deeper indentation. */
const DEEPEST = 100;

const always = (at: Span): Expression => ({ type: 'literal', at, value: true });

class StatementReader {
  #depth = 0;

  constructor(private readonly expressions: ExpressionReader) {}

  block(node: SyntaxNode | undefined): Statement[] {
    if (!node || this.#depth > DEEPEST) return [];
    this.#depth++;
    const statements = childrenOf(node).flatMap((child) => this.#read(child, childrenOf(child), spanOf(child)));
    this.#depth--;
    return statements;
  }

  #read(node: SyntaxNode, parts: SyntaxNode[], at: Span): Statement | Statement[] {
    const { expressions } = this;
    const bodies = parts.filter(({ name }) => name === 'Body');
    const named = (name: string): SyntaxNode[] => parts.filter((part) => part.name === name);
    switch (node.name) {
      case 'AssignStatement':
        return this.#assignment(parts, at);
      case 'UpdateStatement': {
        const operator = expressions.sourceOf(named('UpdateOp')[0]!).slice(0, -1);
        const [target, value] = splitAt(parts, 'UpdateOp').map((side) => expressions.readAll(side));
        return { type: 'update', at, operator, target: target!, value: value! };
      }
      case 'ExpressionStatement':
        return { type: 'expression', at, value: expressions.readAll(parts) };
      case 'PrintStatement':
        return this.#call('print', [expressions.read(parts[1])], at);
      case 'RaiseStatement':
        return this.#call('exit', [], at);
      case 'DeleteStatement':
        return { type: 'delete', at, target: expressions.read(parts[1]) };
      case 'ReturnStatement':
        return { type: 'return', at, value: parts.length > 1 ? expressions.readAll(parts.slice(1)) : undefined };
      case 'BreakStatement':
        return { type: 'break', at };
      case 'ContinueStatement':
        return { type: 'continue', at };
      case 'ScopeStatement':
        return { type: 'global', at, names: named('VariableName').map((name) => expressions.sourceOf(name)) };
      case 'IfStatement':
        return { type: 'if', at, branches: this.#branches(parts) };
      case 'MatchStatement':
        return { type: 'if', at, branches: this.#cases(parts) };
      case 'WhileStatement':
        return {
          type: 'while',
          at,
          test: expressions.read(parts[1]),
          body: this.block(bodies[0]),
          otherwise: this.block(bodies[1]),
        };
      case 'ForStatement': {
        const head = parts.slice(parts.indexOf(named('for')[0]!) + 1, parts.indexOf(bodies[0]!));
        const [target, source] = splitAt(head, 'in').map((side) => expressions.readAll(side));
        return {
          type: 'for',
          at,
          target: target!,
          source: source!,
          body: this.block(bodies[0]),
          otherwise: this.block(bodies[1]),
        };
      }
      case 'TryStatement':
      case 'WithStatement':
        return this.#withoutHandlers(parts);
      case 'FunctionDefinition': {
        const name = expressions.sourceOf(named('VariableName')[0]!);
        return {
          type: 'def',
          at,
          name,
          parameters: this.#parameters(named('ParamList')[0]!),
          body: this.block(bodies[0]),
        };
      }
      case 'ClassDefinition': {
        const base = named('ArgList').flatMap(childrenOf)[0];
        return {
          type: 'class',
          at,
          name: expressions.sourceOf(parts[1]!),
          base: base && expressions.read(base),
          body: this.block(bodies[0]),
        };
      }
      case 'StatementGroup':
      case 'DecoratedStatement':
        return this.block(node);
      default:
        return [];
    }
  }

  #call(name: string, args: Expression[], at: Span): Statement {
    return {
      type: 'expression',
      at,
      value: { type: 'call', at, callee: { type: 'name', at, name }, args, keywords: [] },
    };
  }

  #assignment(parts: SyntaxNode[], at: Span): Statement {
    const untyped = parts.filter(({ name }) => name !== 'TypeDef');
    const sides = splitAt(untyped, 'AssignOp').map((side) => this.expressions.readAll(side));
    const value: Expression = sides.length > 1 ? sides.pop()! : { type: 'other', at };
    return { type: 'assign', at, targets: sides, value };
  }

  #branches(parts: SyntaxNode[]): IfClause[] {
    return parts.flatMap((part, index) => {
      if (part.name !== 'Body') return [];
      const before = parts[index - 1]!;
      return [
        {
          test: before.name === 'else' ? always(spanOf(before)) : this.expressions.read(before),
          body: this.block(part),
        },
      ];
    });
  }

  #cases(parts: SyntaxNode[]): IfClause[] {
    const { expressions } = this;
    const subject = expressions.read(parts.at(-2));
    const testOf = (pattern: SyntaxNode): Expression => {
      const at = spanOf(pattern);
      if (pattern.name === 'CapturePattern') return always(at);
      const options = pattern.name === 'OrPattern' ? pattern.getChildren('Pattern') : [pattern];
      if (options.some(({ name }) => name !== 'LiteralPattern')) return { type: 'other', at };
      const items = options.map((option) => expressions.read(option.lastChild!));
      return { type: 'binary', at, operator: 'in', left: subject, right: { type: 'list', at, items } };
    };
    return parts
      .at(-1)!
      .getChildren('MatchClause')
      .map((clause) => {
        const test = testOf(childrenOf(clause)[1]!);
        const guard = clause.getChild('Guard')?.lastChild;
        return {
          test: guard
            ? { type: 'binary', at: test.at, operator: 'and', left: test, right: expressions.read(guard) }
            : test,
          body: this.block(clause.getChild('Body')!),
        };
      });
  }

  /** Handlers deal with bad input, which the imagined player never types. */
  #withoutHandlers(parts: SyntaxNode[]): Statement[] {
    let isHandler = false;
    return parts.flatMap((part) => {
      if (['except', 'else', 'finally'].includes(part.name)) isHandler = part.name === 'except';
      return part.name === 'Body' && !isHandler ? this.block(part) : [];
    });
  }

  #parameters(list: SyntaxNode): Parameter[] {
    return splitAt(childrenOf(list), ',')
      .filter(([first]) => first!.name === 'VariableName')
      .map((run) => ({
        name: this.expressions.sourceOf(run[0]!),
        fallback: run.at(-2)?.name === 'AssignOp' ? this.expressions.read(run.at(-1)) : undefined,
      }));
  }
}

/** The statements of a tree that has no errors. */
export function statementsOf(top: SyntaxNode, text: string): Statement[] {
  return new StatementReader(new ExpressionReader(text)).block(top);
}
