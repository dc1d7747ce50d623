// Which items a player's words may mean.
import type { Item, World } from '../model/world.js';
import { comparable } from '../util/text.js';
import { fillIn } from './fill-in.js';
import { isHidden, itemsHere } from './sight.js';
import type { GameState } from './state.js';

/** What the words of a line are matched against. */
export interface NounScope {
  readonly world: World;
  readonly state: GameState;
  /** What can be named. A hidden item gives itself away only if the author wrote it a `blocked` message. */
  readonly nameable: readonly Item[];
  /** Those of them that are carried or in sight. */
  readonly known: readonly Item[];
  /** The item that "it" means. */
  readonly it: string | undefined;
}

export const PRONOUNS: readonly string[] = ['it', 'them', 'him', 'her'];

export function scopeOf(world: World, state: GameState, it?: string): NounScope {
  const items = [...itemsHere(world, state), ...state.carried].flatMap((id) => world.items.get(id) ?? []);
  const isKnown = (item: Item): boolean => !isHidden(world, state, item);
  const nameable = items.filter((item) => isKnown(item) || item.blocked !== undefined);
  return { world, state, nameable, known: items.filter(isKnown), it };
}

/** A name without its article, and with spaces for the hyphens and underscores of an id. */
function bare(name: string): string {
  return comparable(name.replace(/[_-]+/g, ' ')).replace(/^(the|an?|some) /, '');
}

/** The items that a phrase fits best: by id, else by any whole name, else by some of the words of a name. */
export function matchItems({ world, state, it }: NounScope, items: readonly Item[], phrase: string): Item[] {
  const typed = comparable(phrase);
  const wanted = bare(phrase);
  const words = wanted.split(' ');
  const namesOf = ({ id, title, aliases }: Item): string[] => [id, fillIn(world, state, title), ...aliases].map(bare);
  const tests: ((item: Item) => boolean)[] = [
    ({ id }) => id === phrase,
    ({ id }) => comparable(id) === typed,
    ({ id }) => bare(id) === wanted,
    (item) => namesOf(item).includes(wanted),
    (item) => namesOf(item).some((name) => words.every((word) => name.split(' ').includes(word))),
    ({ id }) => id === it && PRONOUNS.includes(typed),
  ];
  for (const test of tests) {
    const found = items.filter(test);
    if (found.length > 0) return found;
  }
  return [];
}
