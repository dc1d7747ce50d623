import type { Reading, ReadOptions } from '../source.js';

/** Reads parsed JSON as a Trizbort.io map. Undefined if it is not one. */
export function readTrizbortIo(_parsed: Reading, _options: ReadOptions): Reading | undefined {
  return undefined;
}
