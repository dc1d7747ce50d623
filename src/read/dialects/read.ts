import type { Reading, ReadOptions } from '../source.js';

/** Reads parsed data that is in neither native form. Undefined if it has the shape of no map. */
export function readDialect(_parsed: Reading, _options: ReadOptions): Reading | undefined {
  return undefined;
}
