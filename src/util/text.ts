// Controls, line separators and direction overrides: each can make a terminal show something other than the text.
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const SHORT_ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
const LONGEST_QUOTE = 80;

/** One UTF-16 unit as JSON, JavaScript and Python escape it: `\u001b`. */
export function unicodeEscape(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Makes a user's text safe for one line of a terminal, by showing control characters as escapes. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (found) => SHORT_ESCAPES[found] ?? unicodeEscape(found));
}

/** As `printable`, for prose: line breaks and tabs stay. */
export function printableLines(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(/[^\n\t]+/g, printable);
}

/** JSON on one line, without the raw characters that JSON allows but a terminal obeys or takes for a line break. */
export function printableJson(value: unknown): string {
  return printable(JSON.stringify(value));
}

/** The first `most` UTF-16 units of a longer text, and an ellipsis. It never ends in half a character. */
export function abridge(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

/** A user's name for something, in quotes, printable, and cut if it is very long. */
export function quote(name: string): string {
  const kept = name.length > LONGEST_QUOTE ? `${[...name.slice(0, LONGEST_QUOTE)].slice(0, -1).join('')}…` : name;
  return `"${printable(kept)}"`;
}

/** `12,345`. By hand, because loading Intl costs more than validating a small map. */
export function formatNumber(count: number): string {
  return String(count).replace(/\d+/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** `1 room`, `1,000 rooms`. */
export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** `a, b and c`. */
export function listOf(parts: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  return parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')} ${joiner} ${parts.at(-1)}`;
}

/** `a, b, c and 7 more`, where `some` are the first of `total`. */
export function listOfSome(some: readonly string[], total: number, joiner: 'and' | 'or' = 'and'): string {
  return listOf(total > some.length ? [...some, `${formatNumber(total - some.length)} more`] : some, joiner);
}

/** `"a", "b", "c" and 7 more`. */
export function quoteList(names: readonly string[], joiner: 'and' | 'or' = 'and', most = 4): string {
  const shown = names.length <= most ? names : names.slice(0, most - 1);
  return listOfSome(shown.map(quote), names.length, joiner);
}

/** A pattern that matches just this text. */
export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Text as it is compared: whatever its letter case, Unicode normal form and spacing. */
export function comparable(text: string): string {
  // Through upper case, so that "ß" meets "SS".
  return text.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().normalize('NFKC').replace(/\s+/g, ' ').trim();
}
