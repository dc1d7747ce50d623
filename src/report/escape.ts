// A GitHub runner obeys `##[` anywhere in a log line, and `::` at the start of one, whatever the format printed.
import { printable } from '../util/text.js';

/** Hides `##[` behind an escape that also means the same in JSON. */
export function defuse(text: string): string {
  return text.replaceAll('##[', '##\\u005b');
}

/** Text that is safe inside one line of a terminal or a CI log. */
export function inert(text: string): string {
  return defuse(printable(text));
}

/** A file's name, safe at the start of a line. */
export function inertName(file: string): string {
  return inert(/^\s*::/.test(file) ? `./${file}` : file);
}

/** Indented JSON for a value that stands `depth` levels deep in a larger document. */
export function jsonAt(depth: number, value: unknown): string {
  const json = defuse(JSON.stringify(value, undefined, 2).replace(/[\u007f-\uffff]+/g, printable));
  return json.replaceAll('\n', `\n${'  '.repeat(depth)}`);
}
