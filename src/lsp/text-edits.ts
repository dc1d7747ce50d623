import { diffLines } from 'diff';
import type { TextEdit } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Splice } from '../edit/splice.js';
import { withoutMark } from '../formats/encoding.js';
import { rangeIn } from './positions.js';

/** Comparing takes time with the square of this. Past it, one edit replaces all from the first change to the last. */
const MAX_CHANGED_LINES = 1000;
/** An edit may not begin or end inside CRLF, or inside a character of two code units. */
const INSEPARABLE = /^(\r\n|[\ud800-\udbff][\udc00-\udfff])$/;

const cuts = (text: string, at: number): boolean => INSEPARABLE.test(text.slice(Math.max(0, at - 1), at + 1));

/** The same splice, without what it leaves as it was at either end. */
export function narrow(old: string, { start, end, text }: Splice): Splice {
  const most = Math.min(end - start, text.length);
  let head = 0;
  while (head < most && old[start + head] === text[head]) head++;
  if (head > 0 && cuts(old, start + head)) head--;
  let tail = 0;
  while (tail < most - head && old[end - tail - 1] === text[text.length - tail - 1]) tail++;
  if (tail > 0 && cuts(old, end - tail)) tail--;
  return { start: start + head, end: end - tail, text: text.slice(head, text.length - tail) };
}

export function splicesBetween(old: string, text: string): Splice[] {
  const whole = narrow(old, { start: 0, end: old.length, text });
  const changes = diffLines(old.slice(whole.start, whole.end), whole.text, { maxEditLength: MAX_CHANGED_LINES });
  if (!changes) return [whole];
  const splices: Splice[] = [];
  let at = whole.start;
  for (const { value, added, removed } of changes) {
    const end = added ? at : at + value.length;
    if (added || removed) {
      const joined = splices.at(-1)?.end === at ? splices.pop() : undefined;
      splices.push({ start: joined?.start ?? at, end, text: (joined?.text ?? '') + (added ? value : '') });
    }
    at = end;
  }
  return splices.map((splice) => narrow(old, splice));
}

/** Small edits that give a document a new text, so that the cursor, marks and folds stay. A byte-order mark stays too. */
export function editsTo(document: TextDocument, text: string): TextEdit[] {
  return splicesBetween(withoutMark(document.getText()).text, text).map((splice) => ({
    range: rangeIn(document, splice),
    newText: splice.text,
  }));
}
