import type { Finding } from '../model/finding.js';
import type { Reading } from './source.js';

export function syntaxFault(message: string, help: string, start = 0, end = start + 1): Finding {
  return { rule: 'syntax', message, help, path: [], span: { start, end } };
}

/** The reading of a text that holds no map, with the finding that says why. */
export function unreadable(format: string, finding: Finding): Reading {
  return {
    format,
    document: undefined,
    findings: [finding],
    notes: [],
    locate: (places) => places.map(() => ({ start: 0, end: 0 })),
  };
}

/** Help for a game in a form that mapkit does not read. */
export const LIST_THE_PLACES =
  'List its places in a JSON file, like {"Hall": {"north": "Attic"}, "Attic": {"south": "Hall"}}, and check that.';
