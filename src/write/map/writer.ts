import type { JsonObject } from '../../model/document.js';
import type { World } from '../../model/world.js';
import type { Feature } from './features.js';

const BLOCK_LENGTH = 65_536;

export interface MapToWrite {
  /** In one of the two native forms, with any faults and unknown fields that the file has. */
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

/** Joins small pieces, since each one that is written costs a system call. */
export function* inBlocks(pieces: Iterable<string>): Generator<string> {
  let block = '';
  for (const piece of pieces) {
    block += piece;
    if (block.length < BLOCK_LENGTH) continue;
    yield block;
    block = '';
  }
  yield block;
}
