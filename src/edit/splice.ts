import type { Span } from '../model/finding.js';

export interface Splice extends Span {
  readonly text: string;
}

/** Applies replacements that do not overlap. Insertions at one place keep their order. */
export function spliceAll(text: string, splices: readonly Splice[]): string {
  const pieces: string[] = [];
  let at = 0;
  for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    pieces.push(text.slice(at, splice.start), splice.text);
    at = Math.max(at, splice.end);
  }
  pieces.push(text.slice(at));
  return pieces.join('');
}
