import type { Rule } from '../rule.js';

/** Found by the readers. */
export const duplicateKey: Rule = {
  meta: {
    id: 'duplicate-key',
    severity: 'error',
    summary: 'A room, exit or field is written twice.',
  },
};
