import type { Expression, Statement } from './ast.js';

type SyntaxPart = Expression | Statement;

/** Every statement and expression in some code, in order. The inside of one that fails `isEntered` is left out. */
export function* nodesIn(
  code: readonly SyntaxPart[],
  isEntered: (node: SyntaxPart) => boolean = () => true,
): Iterable<SyntaxPart> {
  const pending: object[] = [code];
  for (let part = pending.pop(); part; part = pending.pop()) {
    if ('type' in part) {
      yield part as SyntaxPart;
      if (!isEntered(part as SyntaxPart)) continue;
    }
    for (const child of Object.values(part).reverse())
      if (typeof child === 'object' && child !== null && !('start' in child)) pending.push(child);
  }
}
