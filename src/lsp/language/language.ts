// What the server can say of a map without a proof. Offsets are those of `SourceFiles`, so a span also tells its file.
import type { Splice } from '../../edit/splice.js';
import type { Span } from '../../model/finding.js';

export type SymbolCategory = 'room' | 'item' | 'flag' | 'counter' | 'puzzle' | 'passage' | 'variable';

/** One place where a name is written, without its quotes. */
export interface Occurrence extends Span {
  /** A `definition` of a flag or a variable is any place that sets it. */
  readonly role: 'definition' | 'write' | 'read';
}

/** The thing that is named at the cursor. */
export interface NamedSymbol {
  readonly kind: SymbolCategory;
  readonly name: string;
  readonly span: Span;
  /** In the order of the text. */
  readonly mentions: readonly Occurrence[];
}

export interface CompletionOffer {
  readonly label: string;
  readonly kind: SymbolCategory | 'field' | 'value' | 'exit' | 'map';
  readonly description?: string | undefined;
  readonly splice: Splice;
  /** Where in the splice's text the cursor should go, if not to its end. */
  readonly cursor?: number | undefined;
  /** What the typed text is matched with, if not the label. */
  readonly filter?: string | undefined;
  /** A comma that the text before it lacks. */
  readonly alsoInsert?: Splice | undefined;
}

/** What a hover shows. It is all plain text. */
export interface HoverSummary {
  readonly span: Span;
  readonly title: string;
  readonly text?: string | undefined;
  /** Those that are empty are not shown. */
  readonly lists?: Iterable<readonly [heading: string, lines: readonly string[]]>;
}

export interface OutlineEntry {
  readonly name: string;
  readonly kind: SymbolCategory | 'group' | 'exit';
  readonly detail?: string | undefined;
  readonly span: Span;
  readonly nameSpan: Span;
  readonly children?: readonly OutlineEntry[];
}

export interface Renamed {
  readonly splices: readonly Splice[];
  /** What was done besides changing the name. */
  readonly notes: readonly string[];
}

export interface Language {
  subjectAt(offset: number): NamedSymbol | undefined;
  outline(): OutlineEntry[];
  summaryAt?(offset: number): HoverSummary | undefined;
  /** Throws a `UserError` that says why, unless every use can follow. */
  rename(subject: NamedSymbol, to: string): Promise<Renamed>;
}

/** The cursor may stand at either end. */
export const touches = ({ start, end }: Span, offset: number): boolean => start <= offset && offset <= end;

export const inTextOrder = (a: Span, b: Span): number => a.start - b.start;
