// Questions about the spaces and comments round a place in a JSON text.

import { commentEnd, isOddSpace, tokenEnd } from '../formats/json/scan.js';
import type { Span } from '../model/finding.js';

const isBlank = (code: number): boolean => code === 0x20 || code === 0x09 || isOddSpace(code);

export const isLineBreak = (character: string | undefined): boolean => character === '\n' || character === '\r';

export function newlineOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

/** The start of the spaces that end at `end`, on one line. */
export function spacesBefore(text: string, end: number): number {
  let at = end;
  while (isBlank(text.charCodeAt(at - 1))) at--;
  return at;
}

export function spacesAfter(text: string, start: number): number {
  let at = start;
  while (isBlank(text.charCodeAt(at))) at++;
  return at;
}

/** The indentation before `at`, if nothing else comes before it on its line. */
export function indentAt(text: string, at: number): string | undefined {
  const start = spacesBefore(text, at);
  return start === 0 || isLineBreak(text[start - 1]) ? text.slice(start, at) : undefined;
}

export function indentOfLine(text: string, at: number): string {
  let start = at;
  while (start > 0 && !isLineBreak(text[start - 1])) start--;
  return text.slice(start, spacesAfter(text, start));
}

/** Passes spaces and comments, but no line break outside a comment. */
export function quietEnd(text: string, from: number): number {
  let at = spacesAfter(text, from);
  while (commentEnd(text, at) > at) at = spacesAfter(text, commentEnd(text, at));
  return at;
}

/** The end of the line, if only spaces and comments stand between `from` and it. */
export function quietLineEnd(text: string, from: number): number | undefined {
  const at = quietEnd(text, from);
  return at >= text.length || isLineBreak(text[at]) ? at : undefined;
}

/** A span with the whole of its lines, if it has them to itself. */
export function withItsLines(text: string, span: Span): Span | undefined {
  const end = spacesAfter(text, span.end);
  if (indentAt(text, span.start) === undefined || !(end >= text.length || isLineBreak(text[end]))) return undefined;
  const start = spacesBefore(text, span.start);
  // It takes the line break before it, so that there is still a place to add a line after it.
  return { start: Math.max(0, start - (text.startsWith('\r\n', start - 2) ? 2 : 1)), end };
}

export function commentsIn(text: string, { start, end }: Span): string[] {
  const comments: string[] = [];
  for (let at = start; at < end; at = tokenEnd(text, at)) {
    if (commentEnd(text, at) > at) comments.push(text.slice(at, commentEnd(text, at)));
  }
  return comments;
}
