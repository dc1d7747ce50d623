import { namesIn } from '../../semantics/mentions.js';
import { quote } from '../../util/text.js';
import { placeholdersOf } from '../placeholders.js';
import type { Check, Rule } from '../rule.js';

const check: Check = ({ world, document }) => {
  const asked = namesIn(world, 'counters');
  return world.counters
    .filter(({ id, show }) => !show && !asked.has(id) && !placeholdersOf(document).has(id))
    .map(({ id }) => ({
      rule: 'unused-counter',
      path: ['counters', id],
      on: 'key',
      message: `Counter ${quote(id)} is never shown, and no condition asks for it.`,
      help: 'Give it "show": true, name it in a "when", or remove it.',
    }));
};

export const unusedCounter: Rule = {
  meta: {
    id: 'unused-counter',
    severity: 'info',
    summary: 'Nothing shows or tests a counter.',
    sees: 'as-written',
    misledByLost: ['names'],
    misledByOpaque: 'always',
  },
  check,
};
