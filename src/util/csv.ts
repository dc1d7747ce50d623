/** A spreadsheet works out what starts as a formula does, even after spaces. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/;
/** The words that a date or a time may have. */
const DATE_WORDS =
  /jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?|[ap]m/gi;

/** Whether a spreadsheet would turn it into something else: `007`, `1e5`, `3/4`, `(5)`, `Mar 3`, `true`, `#N/A`. */
function looksLikeValue(text: string): boolean {
  const isNumeric = /\d/.test(text) && /^[\d\s.,:/%()+\-\p{Sc}et]+$/iu.test(text.replace(DATE_WORDS, ''));
  return isNumeric || /^(true|false)$|^['#]/i.test(text);
}

function cellOf(value: string | number): string {
  if (typeof value === 'number') return String(value);
  const text = FORMULA.test(value) || looksLikeValue(value) ? `'${value}` : value;
  return text === '' ? '' : `"${text.replaceAll('"', '""')}"`;
}

/**
 * A table for a spreadsheet. Text that one would take for something else gets an apostrophe before it.
 * Excel needs the byte order mark to read UTF-8.
 */
export function toCsv(rows: readonly (readonly (string | number)[])[]): string {
  return `\ufeff${rows.map((row) => `${row.map(cellOf).join(',')}\r\n`).join('')}`;
}
