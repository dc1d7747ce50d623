import type { Rule } from '../rule.js';

/** Found by the readers. */
export const notRead: Rule = {
  meta: {
    id: 'not-read',
    severity: 'error',
    summary: 'The file is in a language or style that mapkit does not read.',
  },
};
