import type { Rule } from '../rule.js';

/** Found by the JSON reader. */
export const notPortable: Rule = {
  meta: {
    id: 'not-portable',
    severity: 'warning',
    summary: 'A strict JSON reader would refuse this classic map.',
  },
};
