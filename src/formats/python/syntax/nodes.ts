import type { SyntaxNode } from '@lezer/common';
import type { Span } from '../../../model/finding.js';

const PUNCTUATION = new Set(['Comment', '(', ')', '[', ']', '{', '}', '.', ';']);

export function spanOf({ from, to }: SyntaxNode): Span {
  return { start: from, end: to };
}

/** A node's children, without comments and brackets. */
export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (!PUNCTUATION.has(child.name)) children.push(child);
  }
  return children;
}

/** The runs of nodes between separators, without empty ones. */
export function splitAt(nodes: readonly SyntaxNode[], separator: string): SyntaxNode[][] {
  const runs: SyntaxNode[][] = [[]];
  for (const node of nodes) {
    if (node.name === separator) runs.push([]);
    else runs.at(-1)!.push(node);
  }
  return runs.filter((run) => run.length > 0);
}
