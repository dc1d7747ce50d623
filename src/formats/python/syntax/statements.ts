import type { Span } from '../../../model/finding.js';
import type { Expression, IfClause, Parameter, Statement } from './ast.js';
import { ExpressionReader } from './expressions.js';
import { childOf, type PythonNode, partsOf } from './tree.js';

/** Python itself allows no deeper indentation. */
const DEEPEST = 100;
const LITERAL_PATTERN = /^(string|concatenated_string|integer|float|true|false|none|\|)$/;

const always = (at: Span): Expression => ({ type: 'literal', at, value: true });

class StatementReader {
  #depth = 0;

  constructor(private readonly expressions: ExpressionReader) {}

  block(node: PythonNode | undefined): Statement[] {
    if (!node || this.#depth > DEEPEST) return [];
    this.#depth++;
    const statements = partsOf(node).flatMap((child) =>
      this.#read(child, partsOf(child), this.expressions.spanOf(child)),
    );
    this.#depth--;
    return statements;
  }

  #bodyOf(node: PythonNode | undefined): Statement[] {
    return this.block(node && childOf(node, 'block'));
  }

  #read(node: PythonNode, parts: PythonNode[], at: Span): Statement | Statement[] {
    const { expressions } = this;
    const part = (index: number): Expression => expressions.read(parts[index]!);
    const loop = () => ({ at, body: this.#bodyOf(node), otherwise: this.#bodyOf(childOf(node, 'else_clause')) });
    switch (node.type) {
      case 'expression_statement':
        return this.#simple(parts, at);
      case 'print_statement':
        return this.#call(
          'print',
          parts.map((_, index) => part(index)),
          at,
        );
      case 'raise_statement':
        return this.#call('exit', [], at);
      case 'delete_statement': {
        const target = part(0);
        return (target.type === 'list' ? target.items : [target]).map((each) => ({ type: 'delete', at, target: each }));
      }
      case 'return_statement':
        return { type: 'return', at, value: parts.length > 0 ? part(0) : undefined };
      case 'break_statement':
        return { type: 'break', at };
      case 'continue_statement':
        return { type: 'continue', at };
      case 'global_statement':
      case 'nonlocal_statement':
        return { type: 'global', at, names: parts.map((name) => expressions.sourceOf(name)) };
      case 'if_statement':
        return { type: 'if', at, branches: [node, ...parts.slice(2)].map((clause) => this.#branch(clause)) };
      case 'match_statement': {
        const subject = expressions.readAll(parts.slice(0, -1));
        return { type: 'if', at, branches: partsOf(parts.at(-1)!).map((clause) => this.#case(clause, subject)) };
      }
      case 'while_statement':
        return { type: 'while', test: part(0), ...loop() };
      case 'for_statement':
        return { type: 'for', target: part(0), source: part(1), ...loop() };
      case 'try_statement':
        // Handlers deal with bad input, which the imagined player never types.
        return [node, childOf(node, 'else_clause'), childOf(node, 'finally_clause')].flatMap((each) =>
          this.#bodyOf(each),
        );
      case 'with_statement':
        return this.#bodyOf(node);
      case 'function_definition': {
        const parameters = this.#parameters(childOf(node, 'parameters')!);
        return { type: 'def', at, name: expressions.sourceOf(parts[0]!), parameters, body: this.#bodyOf(node) };
      }
      case 'class_definition': {
        const base = childOf(node, 'argument_list')?.children.find(({ isNamed }) => isNamed);
        const name = expressions.sourceOf(parts[0]!);
        return { type: 'class', at, name, base: base && expressions.read(base), body: this.#bodyOf(node) };
      }
      case 'decorated_definition':
        return this.block(node);
      case 'decorator':
      case 'pass_statement':
      case 'assert_statement':
      case 'import_statement':
      case 'import_from_statement':
      case 'future_import_statement':
        return [];
      default:
        return { type: 'expression', at, value: { type: 'other', at } };
    }
  }

  #call(name: string, args: Expression[], at: Span): Statement {
    return {
      type: 'expression',
      at,
      value: { type: 'call', at, callee: { type: 'name', at, name }, args, keywords: [] },
    };
  }

  #simple(parts: PythonNode[], at: Span): Statement {
    const { expressions } = this;
    let node: PythonNode | undefined = parts[0]!;
    if (node.type === 'augmented_assignment') {
      const [target, value] = partsOf(node).map((side) => expressions.read(side));
      return { type: 'update', at, operator: node.children[1]!.type.slice(0, -1), target: target!, value: value! };
    }
    if (node.type !== 'assignment') return { type: 'expression', at, value: expressions.readAll(parts) };
    const targets: Expression[] = [];
    while (node?.type === 'assignment') {
      targets.push(expressions.read(node.children[0]!));
      node = childOf(node, '=') && node.children.at(-1);
    }
    return { type: 'assign', at, targets, value: node ? expressions.read(node) : { type: 'other', at } };
  }

  #branch(clause: PythonNode): IfClause {
    const { expressions } = this;
    const [keyword, test] = clause.children;
    return {
      test: clause.type === 'else_clause' ? always(expressions.spanOf(keyword!)) : expressions.read(test!),
      body: this.#bodyOf(clause),
    };
  }

  #case(clause: PythonNode, subject: Expression): IfClause {
    const test = this.#matches(subject, childOf(clause, 'case_pattern')!, childOf(clause, ',') !== undefined);
    const guard = childOf(clause, 'if_clause')?.children[1];
    return {
      test: guard
        ? { type: 'binary', at: test.at, operator: 'and', left: test, right: this.expressions.read(guard) }
        : test,
      body: this.#bodyOf(clause),
    };
  }

  #matches(subject: Expression, pattern: PythonNode, isSequence: boolean): Expression {
    const at = this.expressions.spanOf(pattern);
    if (isSequence) return { type: 'other', at };
    const first = pattern.children[0]!;
    if (first.type === '_' || (first.type === 'dotted_name' && first.children.length === 1)) return always(at);
    const options = first.type === 'union_pattern' ? first : pattern;
    if (!options.children.every(({ type }) => LITERAL_PATTERN.test(type))) return { type: 'other', at };
    const items = partsOf(options).map((option) => this.expressions.read(option));
    return { type: 'binary', at, operator: 'in', left: subject, right: { type: 'list', at, items } };
  }

  #parameters(list: PythonNode): Parameter[] {
    return partsOf(list).flatMap((parameter) => {
      const name = parameter.children[0] ?? parameter;
      if (name.type !== 'identifier') return [];
      const fallback = childOf(parameter, '=') && this.expressions.read(parameter.children.at(-1)!);
      return [{ name: this.expressions.sourceOf(name), fallback }];
    });
  }
}

/** The statements of a tree that has no errors. `offset` is added to every span. */
export function statementsOf(root: PythonNode, text: string, offset: number): Statement[] {
  return new StatementReader(new ExpressionReader(text, offset)).block(root);
}
