import type { Finding, Span } from '../../model/finding.js';
import { formatNumber } from '../../util/text.js';
import { pastLimit } from '../limits.js';

export const MAX_IFM_STATEMENTS = 200_000;
export const MAX_REPEAT = 10_000;
export const MAX_IFM_FAULTS = 100;
const MAX_PARTS = 1_000_000;
/** An event weighs as much as several names. */
export const PARTS_OF_AN_EVENT = 5;

/** Ends the reading of a file that is past a limit. */
export class IfmLimitFault extends Error {
  constructor(readonly finding: Finding) {
    super(finding.message);
  }
}

/** Counts the parts of the map that is being made. `all`, `them`, `do` and `in any` can make far more than are written. */
export class PartCounter {
  #count = 0;

  add(parts: number, at: Span): void {
    this.#count += parts;
    if (this.#count <= MAX_PARTS) return;
    const message = `Spelt out, the map has more than ${formatNumber(MAX_PARTS)} parts, which is the limit.`;
    const help = 'Name the items in place of "all", shorten the chains of "do", or split the map.';
    throw new IfmLimitFault(pastLimit(message, help, at.start));
  }
}
