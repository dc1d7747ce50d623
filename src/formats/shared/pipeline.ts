// The one way from a foreign file's imported map to a reading: guesses and overrides, the document, and the notes.

import type { Span } from '../../model/finding.js';
import { indexLines } from '../../util/line-index.js';
import type { Opacity } from '../opaque.js';
import type { Reading } from '../source.js';
import { Assembly, type RoomField } from './assemble.js';
import { decide, type Guesser } from './guess.js';
import type { GuessRecord, ImportedMap, MapView } from './imported-map.js';
import { type Summary, summarise } from './summary.js';
import type { Origin } from './value.js';

export interface ForeignFile {
  readonly format: string;
  readonly text: string;
  /** Turns origins into spans, in one pass. */
  readonly spansOf: (origins: readonly Origin[]) => readonly Span[];
  /** `line 12 of place.py`, where the map is read from several files. */
  readonly lineOf?: (offset: number) => string;
}

export interface Importer<Context> {
  /** In the order that they run, which is that of their notes. */
  readonly guessers: readonly Guesser<Context>[];
  /** Whether the start and endings are always told, as even those that the file marks were found by their shape. */
  readonly isSummarised?: boolean;
  /** The fields of a room that its document has last, in this order. */
  readonly lastFields?: readonly RoomField[];
  /** Rooms and exits as the file has them. */
  readonly countWritten?: (map: MapView, context: Context) => NonNullable<Reading['written']>;
}

/** For a file whose origins are spans already. */
export const asSpans: ForeignFile['spansOf'] = (origins) => origins as readonly Span[];

const has = ({ note }: GuessRecord, field: 'summary' | 'rule'): boolean => typeof note === 'object' && field in note;

/** The sentences of each guess. Lines are looked up only for the notes that cite one. */
function wordNotes(guesses: readonly GuessRecord[], summary: Summary, file: ForeignFile): Map<GuessRecord, string[]> {
  const citing = guesses.filter(({ note }) => typeof note === 'function');
  const spans = citing.length > 0 ? file.spansOf(citing.map(({ at }) => at)) : [];
  const lines = indexLines(citing.length > 0 ? file.text : '');
  const sentencesOf = (guess: GuessRecord): string[] => {
    const { note, evidence } = guess;
    if (typeof note === 'string') return [note];
    if (Array.isArray(note)) return note;
    if (typeof note === 'object') return 'summary' in note ? summary[note.summary] : [note.message];
    const { start } = spans[citing.indexOf(guess)]!;
    return [note(`${evidence} (${file.lineOf?.(start) ?? `line ${lines.positionAt(start).line}`})`)];
  };
  return new Map(guesses.map((guess) => [guess, sentencesOf(guess)]));
}

function opacityOf(map: ImportedMap, file: ForeignFile, { use }: Assembly): Opacity | undefined {
  const found = [...use.parts];
  if (found.length === 0) return undefined;
  const spans = file.spansOf(found.map(({ at }) => at));
  const parts = found.map(({ at: _, ...part }, index) => ({ ...part, span: spans[index]! }));
  return {
    parts,
    documentAgainst(chosen) {
      const against = new Set(found.filter((_, index) => chosen.has(parts[index]!)));
      return new Assembly(map, { ...file, spansOf: () => [] }, against, use).finish([]).document;
    },
  };
}

export function importMap<Context>(
  map: ImportedMap,
  file: ForeignFile,
  importer: Importer<Context>,
  context: Context,
): Reading {
  for (const guesser of importer.guessers) {
    for (const guess of guesser(map, context)) {
      if (typeof guess === 'string') map.notes.push(guess);
      else decide(map, guess);
    }
  }

  const assembly = new Assembly(map, file);
  const guesses = map.notes.filter((entry) => typeof entry !== 'string');
  const summary = summarise(map, assembly.stock);
  const worded = wordNotes(guesses, summary, file);
  const isSummarised = importer.isSummarised || guesses.some((guess) => has(guess, 'summary'));
  const notes = [
    ...(isSummarised ? [...summary.start, ...summary.endings] : []),
    // The summary is told above, and a fault among the findings.
    ...map.notes.flatMap((entry) =>
      typeof entry === 'string' ? entry : has(entry, 'summary') || has(entry, 'rule') ? [] : worded.get(entry)!,
    ),
  ];
  const reading = assembly.finish(notes, importer.lastFields, importer.countWritten?.(map, context));
  const opaque = opacityOf(map, file, assembly);
  return { ...reading, ...(opaque && { opaque }) };
}
