import type { Rule } from '../rule.js';

/** Found by the schema check and the readers. */
export const schema: Rule = {
  meta: {
    id: 'schema',
    severity: 'error',
    summary: 'A field is missing, or has a wrong type or value.',
    causedBy: ['unknown-field'],
  },
};
