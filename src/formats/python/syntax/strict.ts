// What tree-sitter's grammar takes, though no Python would start the program.
import { brokenString, type SyntaxFault, syntaxAt } from './faults.js';
import { childOf, type PythonNode } from './tree.js';

interface Visit {
  readonly node: PythonNode;
  readonly isInFunction: boolean;
  readonly isInLoop: boolean;
}

function faultIn({ node, isInFunction, isInLoop }: Visit, text: string): SyntaxFault | undefined {
  const first = node.children[0]!;
  switch (node.type) {
    case 'return_statement':
      if (isInFunction) return undefined;
      return syntaxAt(first, 'This "return" is outside any function.', 'Indent it under its "def", or remove it.');
    case 'break_statement':
    case 'continue_statement':
      if (isInLoop) return undefined;
      return syntaxAt(first, `This "${first.type}" is outside any loop.`, 'Indent it under its loop, or remove it.');
    case 'try_statement':
      if (childOf(node, 'except_clause') || childOf(node, 'finally_clause')) return undefined;
      return syntaxAt(first, 'This "try" has no "except" or "finally".', 'Add one, lined up with the "try".');
    case 'argument_list': {
      const keyword = childOf(node, 'keyword_argument');
      const isPlain = ({ type, isNamed, start }: PythonNode): boolean =>
        isNamed && type !== 'keyword_argument' && text[start] !== '*';
      const late = keyword && node.children.find((child) => child.start > keyword.start && isPlain(child));
      return (
        late && syntaxAt(late, 'This argument has no name, but follows one that has.', 'Name it, or move it forward.')
      );
    }
    default:
      return brokenString(node, text);
  }
}

export function strictFault(root: PythonNode, text: string): SyntaxFault | undefined {
  const pending: Visit[] = [{ node: root, isInFunction: false, isInLoop: false }];
  for (let visit = pending.pop(); visit; visit = pending.pop()) {
    const fault = faultIn(visit, text);
    if (fault) return fault;
    const { type, children } = visit.node;
    const isScope = type === 'function_definition' || type === 'class_definition';
    const isLoop = type === 'for_statement' || type === 'while_statement';
    const isInFunction = isScope ? type === 'function_definition' : visit.isInFunction;
    for (const node of children.toReversed()) {
      if (node.children.length === 0) continue;
      pending.push({ node, isInFunction, isInLoop: !isScope && (visit.isInLoop || (isLoop && node.type === 'block')) });
    }
  }
  return undefined;
}
