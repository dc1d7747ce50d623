import type { Finding, Span } from '../../model/finding.js';
import type { FormatName, Reading } from '../source.js';

/** The reading of a file that gave no map. `fault` says why. */
export function noMap(
  format: FormatName,
  fault: Pick<Finding, 'rule' | 'message' | 'help'> & { readonly span?: Span },
  { isNotAMap = false } = {},
): Reading {
  const span = fault.span ?? { start: 0, end: 0 };
  return {
    format,
    document: undefined,
    findings: [{ ...fault, path: [], span }],
    notes: [],
    isNotAMap,
    locate: (places) => places.map(() => span),
  };
}
