import type { Item, World } from '../model/world.js';
import { comparable } from '../util/text.js';
import type { GameState } from './state.js';
import { itemsHere, visibleItems } from './view.js';

/** What the player can name. A hidden item gives itself away only if the author wrote it a `blocked` message. */
export function itemsInReach(world: World, state: GameState): Item[] {
  const visible = new Set(visibleItems(world, state));
  const here = itemsHere(world, state).filter((id) => visible.has(id) || world.items.get(id)!.blocked !== undefined);
  return [...here, ...state.carried].flatMap((id) => world.items.get(id) ?? []);
}

/** A name without its article, and with spaces for the hyphens and underscores of an id. */
function bare(name: string): string {
  return comparable(name.replace(/[_-]+/g, ' ')).replace(/^(the|an?|some) /, '');
}

const namesOf = ({ id, title, aliases }: Item): string[] => [id, title, ...aliases].map(bare);

/** The items that a phrase fits best: by id, else by any whole name, else by some of the words of a name. */
export function matchItems(items: readonly Item[], phrase: string): Item[] {
  const wanted = bare(phrase);
  const words = wanted.split(' ');
  const tests: ((item: Item) => boolean)[] = [
    ({ id }) => id === phrase,
    ({ id }) => comparable(id) === comparable(phrase),
    ({ id }) => bare(id) === wanted,
    (item) => namesOf(item).includes(wanted),
    (item) => namesOf(item).some((name) => words.every((word) => name.split(' ').includes(word))),
  ];
  for (const test of tests) {
    const found = items.filter(test);
    if (found.length > 0) return found;
  }
  return [];
}
