// Data as a JSON or Python literal, laid out as `mapkit fmt` leaves it, and a room at a time.
// Both languages read JSON's escapes.
import { Numeral } from '../../model/numeral.js';
import { printableJson } from '../../util/text.js';

const WIDTH = 100;

export interface Notation {
  readonly indent: string;
  /** Between the braces of a one-line table and its entries. */
  readonly padding: string;
  word(value: boolean | null): string;
}

const JSON_NOTATION: Notation = { indent: '  ', padding: ' ', word: String };

export function numberText(value: number | Numeral): string {
  return String(value).replace('Infinity', '1e999');
}

function entriesOf(value: object): [name: string, value: unknown][] {
  if (Array.isArray(value)) return value.map((entry) => ['', entry]);
  return Object.entries(value)
    .filter(([, entry]) => entry !== undefined)
    .map(([key, entry]) => [`${printableJson(key)}: `, entry]);
}

function oneLine(value: unknown, notation: Notation): string {
  if (typeof value === 'string') return printableJson(value);
  if (typeof value === 'number' || value instanceof Numeral) return numberText(value);
  if (typeof value !== 'object' || value === null) return notation.word(value as boolean | null);
  const inner = entriesOf(value)
    .map(([name, entry]) => name + oneLine(entry, notation))
    .join(', ');
  if (Array.isArray(value)) return `[${inner}]`;
  return inner === '' ? '{}' : `{${notation.padding}${inner}${notation.padding}}`;
}

function* piecesOf(value: unknown, notation: Notation, indent: string, levelsToSpread: number): Generator<string> {
  const entries = typeof value === 'object' && value !== null ? entriesOf(value) : [];
  const mustSpread = entries.length > 0 && levelsToSpread > 0 && !Array.isArray(value);
  const line = mustSpread ? undefined : oneLine(value, notation);
  if (line !== undefined && (entries.length === 0 || indent.length + line.length <= WIDTH)) return yield line;
  const inner = indent + notation.indent;
  let before = Array.isArray(value) ? '[' : '{';
  for (const [name, entry] of entries) {
    yield `${before}\n${inner}${name}`;
    yield* piecesOf(entry, notation, inner, levelsToSpread - 1);
    before = ',';
  }
  yield `\n${indent}${Array.isArray(value) ? ']' : '}'}`;
}

export function* printLiteral(document: object, form: 'classic' | 'full', notation = JSON_NOTATION): Generator<string> {
  yield* piecesOf(document, notation, '', form === 'full' ? 3 : 2);
  yield '\n';
}
