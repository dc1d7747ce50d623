import type { Span } from '../../../model/finding.js';
import type { ExceptClause, Expression, IfClause, ImportedName, Statement } from './ast.js';
import { ExpressionReader } from './expressions.js';
import { allOf, matchTest } from './patterns.js';
import { childOf, type PythonNode, partsOf } from './tree.js';

/** Python itself allows no deeper indentation. */
const DEEPEST = 100;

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
        return { type: 'raise', at, value: parts.length > 0 ? part(0) : undefined };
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
        const subject: Expression = { type: 'name', at, name: 'the subject' };
        return [
          { type: 'assign', at, targets: [subject], value: expressions.readAll(parts.slice(0, -1)) },
          { type: 'if', at, branches: partsOf(parts.at(-1)!).map((clause) => this.#case(clause, subject)) },
        ];
      }
      case 'while_statement':
        return { type: 'while', test: part(0), ...loop() };
      case 'for_statement':
        return { type: 'for', target: part(0), source: part(1), ...loop() };
      case 'try_statement':
        return this.#try(node, at);
      case 'with_statement':
        return this.#with(node, at);
      case 'function_definition': {
        const parameters = expressions.parameters(childOf(node, 'parameters'));
        const name = expressions.sourceOf(parts[0]!);
        return { type: 'def', at, name, parameters, decorators: [], body: this.#bodyOf(node) };
      }
      case 'class_definition': {
        const list = childOf(node, 'argument_list');
        const bases = (list ? partsOf(list) : []).filter(({ type }) => type !== 'keyword_argument');
        const name = expressions.sourceOf(parts[0]!);
        return {
          type: 'class',
          at,
          name,
          bases: bases.map((base) => expressions.read(base)),
          body: this.#bodyOf(node),
        };
      }
      case 'decorated_definition': {
        const decorators = parts.slice(0, -1).map((decorator) => expressions.read(partsOf(decorator)[0]!));
        return this.block(node).map((defined) => (defined.type === 'def' ? { ...defined, decorators } : defined));
      }
      case 'import_statement':
      case 'import_from_statement':
        return this.#imports(node, at);
      case 'decorator':
      case 'pass_statement':
      case 'assert_statement':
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
    if (node) return { type: 'assign', at, targets, value: expressions.read(node) };
    // A name with only a type declares a field of a data class.
    return { type: 'assign', at, targets: targets.filter(({ type }) => type === 'name'), value: { type: 'other', at } };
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
    const test = matchTest(subject, clause, this.expressions);
    const guard = childOf(clause, 'if_clause')?.children[1];
    return { test: guard ? allOf([test, this.expressions.read(guard)], test.at) : test, body: this.#bodyOf(clause) };
  }

  #try(node: PythonNode, at: Span): Statement {
    const handlers = node.children
      .filter(({ type }) => type === 'except_clause')
      .map((clause): ExceptClause => {
        const head = partsOf(clause)
          .slice(0, -1)
          .map((part) => this.expressions.sourceOf(part));
        const [types = '', name] = head.join(' as ').split(/\s+as\s+/);
        return { types: types.match(/\w+(?![\w.])/g) ?? [], name, body: this.#bodyOf(clause) };
      });
    const [otherwise, cleanUp] = ['else_clause', 'finally_clause'].map((type) => this.#bodyOf(childOf(node, type)));
    return { type: 'try', at, body: this.#bodyOf(node), handlers, otherwise: otherwise!, cleanUp: cleanUp! };
  }

  /** Each value is taken to be its own context, as a file is. */
  #with(node: PythonNode, at: Span): Statement[] {
    const { expressions } = this;
    const opened = partsOf(childOf(node, 'with_clause')!).map((item): Statement => {
      const inner = partsOf(item)[0]!;
      const [value, alias] = inner.type === 'as_pattern' ? partsOf(inner) : [inner];
      const targets = alias ? [expressions.read(partsOf(alias)[0] ?? alias)] : [];
      return { type: 'assign', at, targets, value: expressions.read(value!) };
    });
    return [...opened, ...this.#bodyOf(node)];
  }

  #imports(node: PythonNode, at: Span): Statement[] {
    const names = partsOf(node).map((part): ImportedName => {
      const [name, alias] = (part.type === 'aliased_import' ? partsOf(part) : [part]).map((one) =>
        this.expressions.sourceOf(one).replace(/\s/g, ''),
      );
      return { name: name!, alias };
    });
    if (node.type === 'import_from_statement')
      return [{ type: 'import', at, module: names[0]!.name, names: names.slice(1) }];
    return names.map(({ name, alias }) => ({ type: 'import', at, module: name, alias }));
  }
}

/** The statements of a tree that has no errors. `offset` is added to every span. */
export function statementsOf(root: PythonNode, text: string, offset: number): Statement[] {
  return new StatementReader(new ExpressionReader(text, offset)).block(root);
}
