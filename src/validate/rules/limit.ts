import type { Rule } from '../rule.js';

/** Found by the readers and the schema check. */
export const limit: Rule = {
  meta: {
    id: 'limit',
    severity: 'error',
    summary: 'The file is past a limit of size or nesting.',
  },
};
