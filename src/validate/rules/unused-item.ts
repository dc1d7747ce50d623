import { namesIn } from '../../semantics/mentions.js';
import { quote } from '../../util/text.js';
import { placeOfItem } from '../explain/phrases.js';
import type { Check, Rule } from '../rule.js';

// A fixed item that does nothing is scenery.
const check: Check = ({ world }) => {
  const needed = namesIn(world, 'items', 'lying');
  for (const { uses } of world.items.values()) for (const { on } of uses) if (on !== undefined) needed.add(on);
  return [...world.items.values()]
    .filter(({ id, fixed, uses }) => !fixed && uses.length === 0 && !needed.has(id))
    .map(({ id }) => ({
      rule: 'unused-item',
      ...placeOfItem(world, id),
      message: `Item ${quote(id)} has no use, and no condition asks for it.`,
      help: 'Give it "uses", name it in a "when", or remove it.',
    }));
};

export const unusedItem: Rule = {
  meta: {
    id: 'unused-item',
    severity: 'info',
    summary: 'Nothing needs or uses an item.',
    sees: 'as-written',
    misledByLost: ['names'],
    misledByOpaque: 'always',
  },
  check,
};
