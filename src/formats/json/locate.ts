import type { Place, Span } from '../../model/finding.js';
import { eachEntry, isOpener, type JsonEntry, skipBlank, valueEnd } from './scan.js';

/** A step of some wanted path, and where it was last seen: of a key written twice, the last counts. */
interface Wanted {
  steps?: Map<string, Wanted>;
  seen?: JsonEntry & { readonly end: number };
}

function want(root: Wanted, { path }: Place): void {
  let wanted = root;
  for (const step of path) {
    wanted.steps ??= new Map();
    const next = wanted.steps.get(String(step)) ?? {};
    wanted.steps.set(String(step), next);
    wanted = next;
  }
}

function search(text: string, start: number, { steps }: Wanted): number {
  if (!steps || !isOpener(text.charCodeAt(start))) return valueEnd(text, start);
  return eachEntry(text, start, (entry) => {
    const wanted = steps.get(entry.key);
    if (!wanted) return valueEnd(text, entry.valueStart);
    const end = search(text, entry.valueStart, wanted);
    wanted.seen = { ...entry, end };
    return end;
  });
}

function spanOf(root: Wanted, top: number, { path, on }: Place): Span {
  // The whole document is too much to point at, so it goes by its first character.
  let span: Span = { start: top, end: top + 1 };
  let wanted = root;
  for (const [depth, step] of path.entries()) {
    wanted = wanted.steps!.get(String(step))!;
    const { seen } = wanted;
    if (!seen || seen.start < span.start) break;
    const isOnKey = on === 'key' && depth === path.length - 1 && seen.keyEnd > seen.start;
    span = isOnKey ? { start: seen.start, end: seen.keyEnd } : { start: seen.valueStart, end: seen.end };
  }
  return span;
}

/** Finds all the places in one pass over a text that parses, passing over whatever none of them lies in. */
export function locateInJson(text: string, places: readonly Place[]): Span[] {
  const root: Wanted = {};
  for (const place of places) want(root, place);
  const top = skipBlank(text, 0);
  if (root.steps) search(text, top, root);
  return places.map((place) => spanOf(root, top, place));
}
