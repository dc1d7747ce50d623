import type { Range } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { MARK } from '../formats/encoding.js';
import type { Span } from '../model/finding.js';

/** mapkit counts offsets from after a byte-order mark, which some editors leave in the text. */
export function rangeIn(document: TextDocument, { start, end }: Span): Range {
  const shift = document.getText().startsWith(MARK) ? MARK.length : 0;
  return { start: document.positionAt(start + shift), end: document.positionAt(end + shift) };
}

/** Whether two ranges overlap or touch. */
export function meet(a: Range, b: Range): boolean {
  const isBefore = ({ end }: Range, { start }: Range): boolean =>
    (end.line - start.line || end.character - start.character) < 0;
  return !isBefore(a, b) && !isBefore(b, a);
}
