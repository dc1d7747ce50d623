import { namesIn } from '../../semantics/references.js';
import { quote } from '../../util/text.js';
import type { Check } from '../context.js';
import { placeOfItem } from '../explain/phrases.js';

// A fixed item that does nothing is scenery.
export const unusedItem: Check = ({ world }) => {
  const needed = namesIn(world, 'items');
  return [...world.items.values()]
    .filter(({ id, fixed, uses }) => !fixed && uses.length === 0 && !needed.has(id))
    .map(({ id }) => ({
      rule: 'unused-item',
      ...placeOfItem(world, id),
      message: `Item ${quote(id)} has no use, and no condition asks for it.`,
      help: 'Give it "uses", name it in a "when", or remove it.',
    }));
};
