import type { Finding, Span } from '../../model/finding.js';
import type { Reading } from '../source.js';
import { unreadable } from '../unreadable.js';

/** The reading of a file that gave no map. `fault` says why. */
export function noMap(
  format: string,
  fault: Pick<Finding, 'rule' | 'message' | 'help'> & { readonly span?: Span },
  { isNotAMap = false } = {},
): Reading {
  const { start, end } = fault.span ?? { start: 0, end: 0 };
  return { ...unreadable(format, { ...fault, path: [], span: { start, end } }), isNotAMap };
}
