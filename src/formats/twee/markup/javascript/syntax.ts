// JavaScript and SugarCube's TwineScript, as acorn's trees.
import { type AnyNode, type Program, parse, parseExpressionAt } from 'acorn';

const OPTIONS = { ecmaVersion: 'latest', allowReturnOutsideFunction: true, allowImportExportEverywhere: true } as const;

/** Each as long as its word, so that offsets stand. The source tells `is` from `eq`, and `def` from a plus. */
const OPERATORS = new Map(
  Object.entries({ to: '=', eq: '==', neq: '!=', is: '==', isnot: '!=', gt: '>', gte: '>=', lt: '<', lte: '<=' })
    .concat(Object.entries({ and: '&&', or: '||', not: '!', def: '+', ndef: '+' }))
    .map(([word, sign]) => [word, sign.padEnd(word.length)]),
);
const TOKEN =
  /\/\*[\s\S]*?(?:\*\/|$)|\/\/.*|"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"?|'[^'\\\n]*(?:\\[\s\S][^'\\\n]*)*'?|`[^`\\]*(?:\\[\s\S][^`\\]*)*`?|is\s{1,9}not\b|[^"'`=+\-*/%<>&|^~!?:,;()[\]{}\s]+/g;
const MAX_PATH_LENGTH = 6;

/** SugarCube took `is not` for `isnot` until version 2.37. */
export function desugar(code: string, joinsIsNot: boolean): string {
  return code.replace(TOKEN, (token) => {
    if (token[0] === '`') return token.replace(/\$\{[^{}]*\}/g, (inner) => desugar(inner, joinsIsNot));
    if (/^is\s/.test(token)) return (joinsIsNot ? '!=' : '==!').padEnd(token.length);
    return OPERATORS.get(token) ?? token;
  });
}

/** A tree, or what is wrong. An overflow of the stack gives no reason, since it is no fault of the code. */
export function parseProgram(code: string): Program | { readonly type: 'fault'; readonly reason: string | undefined } {
  try {
    // acorn is slow to end a name at the very end of its text.
    return parse(`${code}\n`, OPTIONS);
  } catch (error) {
    const isSyntax = error instanceof SyntaxError && !error.message.includes('stack');
    return { type: 'fault', reason: isSyntax ? error.message.replace(/ \(\d+:\d+\)$/, '') : undefined };
  }
}

export function parseExpression(code: string): AnyNode | undefined {
  try {
    const node = parseExpressionAt(`${code}\n`, 0, OPTIONS);
    return /^[\s);]*(?:$|\/[*/])/.test(code.slice(node.end)) ? node : undefined;
  } catch {
    return undefined;
  }
}

const isNode = (value: unknown): value is AnyNode => typeof (value as Partial<AnyNode> | null)?.type === 'string';

export function childrenOf(node: AnyNode): AnyNode[] {
  const children: AnyNode[] = [];
  for (const value of Object.values(node)) {
    if (!Array.isArray(value)) {
      if (isNode(value)) children.push(value);
    } else for (const member of value) if (isNode(member)) children.push(member);
  }
  return children;
}

export function isFunction({ type }: AnyNode): boolean {
  return /^(Function|ArrowFunction|Class)(Expression|Declaration)$/.test(type);
}

export function stringOf(node: AnyNode | null | undefined): string | undefined {
  if (node?.type === 'TemplateLiteral' && node.expressions.length === 0)
    return node.quasis[0]!.value.cooked ?? undefined;
  return node?.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;
}

/** The name of a member or a property, if it is written out. */
export function keyOf(node: AnyNode): string | undefined {
  const isKeyed = node.type === 'Property' || node.type === 'MethodDefinition';
  if (!isKeyed && node.type !== 'MemberExpression') return undefined;
  const key = isKeyed ? node.key : node.property;
  if (key.type === 'Identifier') return node.computed ? undefined : key.name;
  return key.type === 'Literal' ? String(key.value) : undefined;
}

/** As in `State.variables` or `variables()`, without the global objects that may come first. Empty if it is no path. */
export function pathOf(node: AnyNode): string {
  let path = '';
  for (let at = node, length = 0; length < MAX_PATH_LENGTH; length++) {
    if (at.type === 'Identifier') return (at.name + path).replace(/^(?:window\.|globalThis\.)?(?:SugarCube\.)?/, '');
    if (at.type === 'MemberExpression') [path, at] = [`.${keyOf(at) ?? '*'}${path}`, at.object];
    else if (at.type === 'CallExpression') [path, at] = [`()${path}`, at.callee];
    else break;
  }
  return '';
}
