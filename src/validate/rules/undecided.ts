import { wordLimit } from '../explain/limits.js';
import type { Check, Rule } from '../rule.js';

const check: Check = ({ judgement, bounded }) => {
  if (judgement?.verdict !== 'unknown' || bounded?.hopedFor === 'winnable') return [];
  const { cause, help } = wordLimit(judgement);
  const message = `It is not known whether the map can be won, where a player can get stuck, or what no play reaches: ${cause}.`;
  return [{ rule: 'undecided', path: ['rooms'], on: 'key', message, help }];
};

export const undecided: Rule = {
  meta: {
    id: 'undecided',
    severity: 'error',
    summary: 'The budget ran out before there was a verdict.',
    sees: 'as-written',
  },
  check,
};
