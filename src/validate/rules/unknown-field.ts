import type { Rule } from '../rule.js';

/** Found by the schema check. */
export const unknownField: Rule = {
  meta: {
    id: 'unknown-field',
    severity: 'warning',
    summary: 'A field means nothing to mapkit.',
  },
};
