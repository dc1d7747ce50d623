// Guessers see the map read-only, and only `decide` hands out the means to change it, so no guess goes without its note.
import type { ReadOptions } from '../source.js';
import type {
  ExitView,
  GuessRecord,
  ImportedExit,
  ImportedItem,
  ImportedMap,
  ImportedRoom,
  MapView,
  RoomView,
} from './imported-map.js';

/** Opens a part of the map for change. */
export interface GuessChange {
  (part: MapView): ImportedMap;
  (part: RoomView): ImportedRoom;
  (part: ExitView): ImportedExit;
  (part: Readonly<ImportedItem>): ImportedItem;
}

export interface Guess extends GuessRecord {
  /** Left out where the guess is how the file was parsed, or is to change nothing. */
  readonly apply?: (edit: GuessChange) => void;
}

/** Each guess is applied before the guesser goes on. Text is a note on something that was left out. */
export type Guesses = Iterable<Guess | string>;

export interface WithOptions {
  readonly options: ReadOptions;
}

/** `context` is what the reader knows of the file beyond the map. */
export type Guesser<Context = WithOptions> = (map: MapView, context: Context) => Guesses;

/** The notes of guesses that later ones may overrule, which are therefore told from the finished map. */
export const START_SUMMARY = { summary: 'start' } as const;
export const ENDINGS_SUMMARY = { summary: 'endings' } as const;

const edit = ((part: unknown) => part) as GuessChange;

export function decide(map: ImportedMap, { apply, ...record }: Guess): void {
  apply?.(edit);
  map.notes.push(record);
  if (typeof record.note === 'object' && 'rule' in record.note) map.faults.push(record.note);
}
