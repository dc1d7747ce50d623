import type { LineIndex } from '../../../util/line-index.js';
import type { SyntaxFault } from './faults.js';
import type { Token } from './tokens.js';

const widthOf = (indent: string): number =>
  [...indent].reduce((width, char) => (char === '\t' ? width + 8 - (width % 8) : char === '\f' ? 0 : width + 1), 0);

/** The first line that is indented as no block is. The parser lets these pass, but Python does not. */
export function indentationFault(tokens: readonly Token[], text: string, lines: LineIndex): SyntaxFault | undefined {
  const levels: number[] = [];
  let depth = 0;
  for (const [index, token] of tokens.entries()) {
    const before = tokens[index - 1];
    const beginsLine =
      depth === 0 && before?.text !== '\\' && (!before || /[\r\n]/.test(text.slice(before.end, token.start)));
    if (token.kind === 'symbol') depth += Number('([{'.includes(token.text)) - Number(')]}'.includes(token.text));
    if (!beginsLine) continue;
    const width = widthOf(text.slice(token.start - lines.positionAt(token.start).column + 1, token.start));
    if (!before || (before.text === ':' && width > levels.at(-1)!)) levels.push(width);
    while (levels.length > 1 && width < levels.at(-1)!) levels.pop();
    if (width === levels.at(-1)) continue;
    const message = "This line's indentation does not fit the lines above it.";
    return { rule: 'syntax', span: token, message, help: 'Line it up with the rest of its block.' };
  }
  return undefined;
}
