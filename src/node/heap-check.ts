import { getHeapStatistics } from 'node:v8';
import { weighJson } from '../formats/json/weigh.js';
import { LONGEST_WITHIN_LIMITS, megabytes, pastLimit } from '../formats/limits.js';
import type { Finding } from '../model/finding.js';

/** The most heap that one character can cost, in `[[],[],…]`. */
const WORST_BYTES_PER_CHARACTER = 32;

function pastMemory(needed: number): Finding | undefined {
  const { heap_size_limit: available } = getHeapStatistics();
  if (needed <= available) return undefined;
  return pastLimit(
    `The file needs about ${megabytes(needed)} of memory, and Node may use only ${megabytes(available)}.`,
    `Set NODE_OPTIONS=--max-old-space-size=${Math.ceil(needed / 2 ** 29) * 1024} and run mapkit again.`,
  );
}

/** Weighing costs a tenth as much as parsing, so it is left out where the length alone settles it. */
export function mayBeTooHeavy({ length }: string): boolean {
  return length > LONGEST_WITHIN_LIMITS || length * WORST_BYTES_PER_CHARACTER > getHeapStatistics().heap_size_limit;
}

/** Says whether parsing a long text would pass a limit or run out of memory. */
export function checkHeap(text: string): Finding | undefined {
  const weight = weighJson(text);
  return typeof weight === 'number' ? pastMemory(weight) : weight;
}
