import type { Rule } from '../rule.js';

/** Found by the reader of Python. */
export const crash: Rule = {
  meta: {
    id: 'crash',
    severity: 'error',
    summary: 'A Python game stops with an error on a move that a player will make.',
  },
};
