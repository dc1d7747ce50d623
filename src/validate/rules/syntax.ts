import type { Rule } from '../rule.js';

/** Found by the readers. */
export const syntax: Rule = {
  meta: {
    id: 'syntax',
    severity: 'error',
    summary: 'The text cannot be parsed.',
  },
};
