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

export interface Writer {
  /** As the subject of a sentence. */
  readonly name: string;
  /** `everything` is for a format that holds the document itself, faults and all. */
  readonly holds: readonly Feature[] | 'everything';
  write(map: MapToWrite): Written;
}

export function* asLines(lines: Iterable<string>): Generator<string> {
  for (const line of lines) yield `${line}\n`;
}
