// Makes two entries of a list change places, each with its comments. Patches would move only the values.

import { COMMA, eachEntry, isCloser, skipBlank, valueEnd } from '../formats/json/scan.js';
import { isObject, type JsonPath, valueAt } from '../model/document.js';
import type { Span } from '../model/finding.js';
import { indentOfLine, newlineOf, quietEnd, quietLineEnd, spacesBefore } from './spacing.js';
import { type Splice, spliceAll } from './splice.js';
import { isSameValue } from './values.js';

export interface EntrySwap {
  readonly list: JsonPath;
  readonly positions: readonly [number, number];
}

/** Undefined unless two entries of one list have changed places, and nothing else differs. */
export function swapBetween(before: unknown, after: unknown, path: JsonPath = []): EntrySwap | undefined {
  const areLists = Array.isArray(before) && Array.isArray(after);
  if (!areLists && !(isObject(before) && isObject(after))) return undefined;
  const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
  const [first, second, third] = [...keys]
    .map((key) => (areLists ? Number(key) : key))
    .filter((key) => !isSameValue(valueAt(before, [key]), valueAt(after, [key])));
  if (first === undefined || third !== undefined) return undefined;
  if (second === undefined) return swapBetween(valueAt(before, [first]), valueAt(after, [first]), [...path, first]);
  if (!areLists) return undefined;
  const [a, b] = [Number(first), Number(second)];
  const isSwap = isSameValue(before[a], after[b]) && isSameValue(before[b], after[a]);
  return isSwap ? { list: path, positions: [a, b] } : undefined;
}

function startOf(text: string, path: JsonPath): number {
  let at = skipBlank(text, 0);
  for (const step of path) {
    eachEntry(text, at, ({ key, valueStart }) => {
      if (key === String(step)) at = valueStart;
      return valueEnd(text, valueStart);
    });
  }
  return at;
}

interface CommentedEntry {
  /** The value, with the comments above it and any between it and its comma. */
  readonly body: Span;
  /** The comments that end its line. Empty if there are none. */
  readonly aside: Span;
  readonly endsLine: boolean;
}

function skipSpace(text: string, from: number): number {
  const visible = /\S/g;
  visible.lastIndex = from;
  return visible.exec(text)!.index;
}

function entriesOf(text: string, open: number): CommentedEntry[] {
  const entries: CommentedEntry[] = [];
  let from = quietLineEnd(text, open + 1) ?? open + 1;
  eachEntry(text, open, ({ start }) => {
    const end = valueEnd(text, start);
    const next = quietEnd(text, end);
    const hasComma = text.charCodeAt(next) === COMMA;
    const bodyEnd = hasComma || isCloser(text.charCodeAt(next)) ? spacesBefore(text, next) : end;
    const after = hasComma ? next + 1 : bodyEnd;
    const lineEnd = quietLineEnd(text, after);
    entries.push({
      body: { start: skipSpace(text, from), end: bodyEnd },
      aside: { start: after, end: lineEnd ?? after },
      endsLine: lineEnd !== undefined,
    });
    // The comma may begin a later line.
    const comma = skipBlank(text, end);
    from = Math.max(lineEnd ?? after, comma + 1);
    return end;
  });
  return entries;
}

function moving(text: string, from: CommentedEntry, to: CommentedEntry): Splice[] {
  const aside = text.slice(from.aside.start, from.aside.end);
  const lineBreak = aside.trim() === '' || to.endsLine ? '' : newlineOf(text) + indentOfLine(text, to.body.start);
  return [
    { ...to.body, text: text.slice(from.body.start, from.body.end) },
    { ...to.aside, text: aside + lineBreak },
  ];
}

/** `text` is JSON that parses. */
export function swapEntries(text: string, { list, positions }: EntrySwap): string {
  const entries = entriesOf(text, startOf(text, list));
  const [a, b] = positions.map((at) => entries[at]!) as [CommentedEntry, CommentedEntry];
  return spliceAll(text, [...moving(text, a, b), ...moving(text, b, a)]);
}
