import type { Check } from '../context.js';
import { wordLimit } from '../explain/limits.js';

export const undecided: Check = ({ judgement }) => {
  if (judgement?.kind !== 'items' || judgement.verdict !== 'unknown') return [];
  const { cause, help } = wordLimit(judgement);
  const message = `It is not known whether the map can be won, where a player can get stuck, or what no play reaches: ${cause}.`;
  return [{ rule: 'undecided', path: ['rooms'], on: 'key', message, help }];
};
