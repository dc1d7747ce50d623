// Parsing moves keys that are numbers to the front and rounds long numbers. Both are put back from the text,
// and only on request, since checking a native map needs neither.
import { type JsonObject, type JsonPath, valueAt } from '../model/document.js';
import type { Place } from '../model/finding.js';
import { digitsOf, Numeral } from '../model/numeral.js';
import { isIndexKey, orderedTable } from '../model/ordered-table.js';
import type { Reading } from './source.js';

/** What is to be put back in a value, and in the values inside it. */
interface Repair {
  /** Of a table: its keys, each with a number to sort it by. */
  ranks?: Map<string, number>;
  numeral?: Numeral;
  inner?: Map<string, Repair>;
}

interface Query extends Place {
  answer(start: number, written: () => string): void;
}

class Survey {
  readonly queries: Query[] = [];
  readonly #path: string[] = [];

  constructor(
    private readonly reading: Reading,
    private readonly wantsDigits: (value: number) => boolean,
  ) {}

  repairOf(value: unknown): Repair | undefined {
    if (typeof value === 'number') return this.wantsDigits(value) ? this.#ofNumber(value) : undefined;
    if (typeof value !== 'object' || value === null) return undefined;
    const keys = Object.keys(value);
    const mayHaveMoved = !Array.isArray(value) && keys.length > 1 && keys.some(isIndexKey);
    let repair: Repair | undefined = mayHaveMoved ? { ranks: this.#ranksOf(keys) } : undefined;
    for (const key of keys) {
      this.#path.push(key);
      const inner = this.repairOf((value as JsonObject)[key]);
      this.#path.pop();
      if (!inner) continue;
      repair ??= {};
      repair.inner ??= new Map();
      repair.inner.set(key, inner);
    }
    return repair;
  }

  #ofNumber(value: number): Repair {
    const repair: Repair = {};
    const answer: Query['answer'] = (_, written) => {
      const digits = digitsOf(written());
      // A program may have worked the number out, and then what stands there is not its digits.
      if (digits && digits !== String(value) && Number(digits) === value) repair.numeral = new Numeral(digits);
    };
    this.queries.push({ path: [...this.#path], answer });
    return repair;
  }

  #ranksOf(keys: readonly string[]): Map<string, number> {
    const { orderOf, document } = this.reading;
    const known = orderOf?.(valueAt(document, this.#path));
    if (known) return new Map([...known].map((key, rank) => [key, rank]));
    const ranks = new Map<string, number>();
    for (const key of keys) {
      const path: JsonPath = [...this.#path, key];
      this.queries.push({ path, on: 'key', answer: (start) => ranks.set(key, start) });
    }
    return ranks;
  }
}

function repaired(value: unknown, repair: Repair | undefined): unknown {
  if (!repair || typeof value !== 'object') return repair?.numeral ?? value;
  const { ranks, inner } = repair;
  const table = value as JsonObject;
  const keys = Object.keys(table);
  const sorted = ranks ? keys.toSorted((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0)) : keys;
  const entries = sorted.map((key) => [key, repaired(table[key], inner?.get(key))] as const);
  if (entries.every(([key, entry], at) => key === keys[at] && entry === table[key])) return value;
  return Array.isArray(value) ? entries.map(([, entry]) => entry) : orderedTable(entries);
}

/**
 * A reading's document, or a draft of it, with every table in its written order. Each number that `wantsDigits`
 * picks becomes a `Numeral` if it would be printed otherwise. What needs no repair is the same object as before.
 */
export function asWritten(
  document: unknown,
  reading: Reading & { readonly text: string },
  wantsDigits: (value: number) => boolean,
): unknown {
  const survey = new Survey(reading, wantsDigits);
  const repair = survey.repairOf(document);
  const { queries } = survey;
  const spans = queries.length > 0 ? reading.locate(queries) : [];
  for (const [at, { start, end }] of spans.entries()) queries[at]!.answer(start, () => reading.text.slice(start, end));
  return repaired(document, repair);
}
