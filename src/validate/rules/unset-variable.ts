import type { Rule } from '../rule.js';

/** Only a story has variables, so its findings are made in `story/never-shown.ts`. */
export const unsetVariable: Rule = {
  meta: { id: 'unset-variable', severity: 'warning', summary: 'A story reads a variable that it never sets.' },
};
