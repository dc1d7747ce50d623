// The simplest test that tells the circumstances in which something happened from those in which it did not.
import type { Span } from '../../../model/finding.js';
import { getOrInsert } from '../../../util/memo.js';
import { ANYTHING, type Holding, type ImportedTest, type Need } from '../../shared/imported-map.js';
import { FILLER } from '../play/trials.js';
import type { Circumstances } from './situations.js';

const MAX_ALTERNATIVES = 4;
const MAX_STATE_CLAUSES = 6;

type Clause =
  | { readonly kind: 'has' | 'lacks'; readonly name: string }
  | { readonly kind: 'least' | 'most'; readonly count: number }
  | { readonly kind: 'is' | 'is not'; readonly cell: string; readonly text: string }
  | { readonly kind: 'from' | 'up to'; readonly cell: string; readonly count: number };

/** The kinds of clause that are tried together, the plainest first. */
const TIERS: readonly (readonly Clause['kind'][])[] = [
  ['has'],
  ['has', 'least'],
  ['has', 'least', 'lacks', 'most'],
  ['has', 'is'],
  ['has', 'least', 'is', 'is not', 'lacks', 'most'],
  ['has', 'least', 'is', 'is not', 'lacks', 'most', 'from', 'up to'],
];

/** What the fitter needs to know of the program. */
export interface FitContext {
  /** The items in the order that the rooms list them. */
  readonly names: readonly string[];
  /** The first value of a cell that holds a number. */
  startOf(cell: string): number;
  /** Where the code looks for an item, or compares the count of items with a number. */
  placeOf(wanted: string | number): Span | undefined;
}

export const flagOf = (cell: string, text: string): string =>
  `${cell.replace(/^[^.]*\(\)\.|@/g, '')}${text === 'True' || text === '1' ? '' : text === '0' ? ' no more' : ` is ${text.replace('@', '').slice(0, 40)}`}`;
export const counterOf = (cell: string): string => cell.replace(/^[^.]*\(\)\./, '');

const signatureOf = ({ items, traits }: Circumstances): string => JSON.stringify([items, [...traits].sort()]);

export class Fitter {
  /** The cells that some test reads, with the values that it asks about. */
  readonly used = new Map<string, Set<string>>();

  constructor(private readonly context: FitContext) {}

  /** Undefined if no plain test fits, and true if none is needed. Where both happened, it is taken to happen. */
  fit(
    yes: readonly Circumstances[],
    no: readonly Circumstances[],
    at: Span,
    tiers = TIERS.length,
  ): ImportedTest | true | undefined {
    const passing = new Map(yes.map((one) => [signatureOf(one), one]));
    const failing = [...new Map(no.map((one) => [signatureOf(one), one]))].flatMap(([key, one]) =>
      passing.has(key) ? [] : [one],
    );
    if (failing.length === 0) return true;
    const samples = [...passing.values()].sort(
      (a, b) => a.items.length + a.traits.size - b.items.length - b.traits.size,
    );
    const allowed = TIERS.slice(0, tiers);
    const whole = this.#term(samples, failing, allowed);
    if (whole) return this.#testOf([whole], at);
    const terms: Clause[][] = [];
    for (let left = samples; left.length > 0; left = left.filter((one) => !this.#passes(terms.at(-1)!, one))) {
      const term = terms.length < MAX_ALTERNATIVES && this.#term(left.slice(0, 1), failing, allowed);
      if (!term) return undefined;
      terms.push(term);
    }
    return this.#testOf(terms, at);
  }

  numberIn({ traits }: Circumstances, cell: string): number {
    return Number(traits.get(cell) ?? this.context.startOf(cell));
  }

  /** Whether the code compares the count of items with about this number. */
  isCounted(count: number): boolean {
    return this.#placeOfCount(count) !== undefined;
  }

  #holds(clause: Clause, one: Circumstances): boolean {
    if ('name' in clause) return one.items.includes(clause.name) === (clause.kind === 'has');
    if ('text' in clause) return (one.traits.get(clause.cell) === clause.text) === (clause.kind === 'is');
    const number = 'cell' in clause ? this.numberIn(one, clause.cell) : one.items.length;
    return clause.kind === 'least' || clause.kind === 'from' ? number >= clause.count : number <= clause.count;
  }

  #passes(term: readonly Clause[], one: Circumstances): boolean {
    return term.every((clause) => this.#holds(clause, one));
  }

  /** The clauses that hold of all of `yes`. */
  #clausesOf(yes: readonly Circumstances[], no: readonly Circumstances[]): Clause[] {
    const all = [...yes, ...no];
    const names = [...new Set(all.flatMap(({ items }) => items))].filter((name) => !name.startsWith(FILLER));
    const values = new Map(
      all.flatMap(({ traits }) =>
        [...traits].map(
          ([cell, text]) => [typeof text === 'number' ? cell : `${cell}\n${text}`, { cell, text }] as const,
        ),
      ),
    );
    const bounds = (numbers: number[]): [number, number] => [
      numbers.reduce((a, b) => Math.min(a, b)),
      numbers.reduce((a, b) => Math.max(a, b)),
    ];
    const [least, most] = bounds(yes.map(({ items }) => items.length));
    const clauses: Clause[] = [
      ...names.flatMap((name): Clause[] => [
        { kind: 'has', name },
        { kind: 'lacks', name },
      ]),
      { kind: 'least', count: least },
      { kind: 'most', count: most },
      ...[...values.values()].flatMap(({ cell, text }): Clause[] => {
        if (typeof text === 'string')
          return text === '?'
            ? []
            : [
                { kind: 'is', cell, text },
                { kind: 'is not', cell, text },
              ];
        const [low, high] = bounds(yes.map((one) => this.numberIn(one, cell)));
        return Number.isInteger(low) && Number.isInteger(high)
          ? [
              { kind: 'from', cell, count: low },
              { kind: 'up to', cell, count: high },
            ]
          : [];
      }),
    ];
    return clauses.filter((clause) => yes.every((one) => this.#holds(clause, one)));
  }

  /** A few clauses that all of `yes` pass, and of which each of `no` fails one. */
  #term(yes: readonly Circumstances[], no: readonly Circumstances[], tiers: typeof TIERS): Clause[] | undefined {
    const clauses = this.#clausesOf(yes, no);
    const isWritten = (clause: Clause): boolean =>
      'name' in clause
        ? !!this.context.placeOf(clause.name)
        : clause.kind === 'least' && !!this.#placeOfCount(clause.count);
    const count = clauses.filter((clause) => clause.kind === 'least' && isWritten(clause));
    const named = clauses.filter((clause) => clause.kind === 'has' && isWritten(clause));
    const isFewer = count.some((clause) => 'count' in clause && clause.count > named.length);
    for (const offered of [
      isFewer ? named : [],
      count,
      ...tiers.map((kinds) => clauses.filter(({ kind }) => kinds.includes(kind))),
    ]) {
      if (no.some((one) => this.#passes(offered, one))) continue;
      // The last are the first to go: flags before items, and what the code never names before what it does.
      const order = offered.toSorted(
        (a, b) => this.#rankOf(a, no) - this.#rankOf(b, no) || Number(isWritten(b)) - Number(isWritten(a)),
      );
      const term = order.reduceRight((kept, clause) => {
        const rest = kept.filter((other) => other !== clause);
        return no.some((one) => this.#passes(rest, one)) ? kept : rest;
      }, order);
      if (term.filter((clause) => 'cell' in clause).length <= MAX_STATE_CLAUSES) return term;
    }
    return undefined;
  }

  /** A clause that rules out more is kept longer. */
  #rankOf(clause: Clause, no: readonly Circumstances[]): number {
    return (
      no.filter((one) => this.#holds(clause, one)).length +
      (clause.kind === 'least' || clause.kind === 'most' ? no.length : 0)
    );
  }

  #placeOfCount(count: number): Span | undefined {
    return this.context.placeOf(count) ?? (count > 1 ? this.context.placeOf(count - 1) : undefined);
  }

  #needOf(terms: readonly (readonly Clause[])[], fallback: Span): Need {
    const { names, placeOf } = this.context;
    const rankOf = (name: string): number => (names.includes(name) ? names.indexOf(name) : names.length);
    const holdings = terms.map((term): Holding => {
      const named = (kind: Clause['kind']): string[] =>
        term
          .flatMap((clause) => (clause.kind === kind && 'name' in clause ? clause.name : []))
          .sort((a, b) => rankOf(a) - rankOf(b));
      const bound = (kind: 'least' | 'most'): number =>
        term.flatMap((clause) => (clause.kind === kind ? clause.count : []))[0] ?? ANYTHING[kind];
      return { least: bound('least'), most: bound('most'), has: named('has'), lacks: named('lacks') };
    });
    const places = terms
      .flat()
      .map((clause) =>
        'cell' in clause ? undefined : 'name' in clause ? placeOf(clause.name) : this.#placeOfCount(clause.count),
      );
    return { holdings, at: places.find((at) => at) ?? fallback };
  }

  #testOf(terms: readonly (readonly Clause[])[], at: Span): ImportedTest {
    if (!terms.flat().some((clause) => 'cell' in clause)) return this.#needOf(terms, at);
    const any = terms.map((term): ImportedTest => {
      const tests = term.flatMap((clause): ImportedTest[] => {
        if (!('cell' in clause)) return [];
        const asked = getOrInsert(this.used, clause.cell, () => new Set());
        if (!('text' in clause))
          return [{ counter: counterOf(clause.cell), [clause.kind === 'from' ? 'atLeast' : 'atMost']: clause.count }];
        asked.add(clause.text);
        const flag = { flag: flagOf(clause.cell, clause.text) };
        return [clause.kind === 'is' ? flag : { not: flag }];
      });
      return { all: [this.#needOf([term], at), ...tests] };
    });
    return any.length === 1 ? any[0]! : { any };
  }
}
