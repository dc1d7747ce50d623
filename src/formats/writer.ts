import type { JsonObject } from '../model/document.js';
import type { World } from '../model/world.js';
import type { Feature } from './features.js';

export interface MapToWrite {
  /** In one of the two native forms, with any faults and unknown fields that the file has. It may hold `Numeral`s. */
  readonly written: JsonObject;
  readonly world: World;
}

export interface Written {
  readonly pieces: Iterable<string>;
  /** What the writer had to change or leave out, beyond the features that its format lacks. */
  readonly notes?: readonly string[];
}

export type Writer = (map: MapToWrite) => Written;

/** What no generated game plays by. */
export const BEYOND_GAMES: readonly Feature[] = ['puzzles', 'campaign', 'prompt', 'excuses', 'expectations'];

export function* asLines(lines: Iterable<string>): Generator<string> {
  for (const line of lines) yield `${line}\n`;
}
