// What a player types in an Inform game, whose parser sees a short line in lower case.

import { type Item, roomsOf, type World } from '../../../model/world.js';
import { exitsIn } from '../../../semantics/exit-rules.js';
import { printable, quote, quoteList } from '../../../util/text.js';
import { UniqueNames } from '../unique-names.js';

/** The library reads 120 characters, which must also hold a verb or a number. */
export const LONGEST_NAME = 100;

export interface Typing {
  /** By the index of a room, and then by the name of an exit. */
  readonly exits: readonly ReadonlyMap<string, string>[];
  readonly items: ReadonlyMap<string, string>;
  readonly notes: readonly string[];
}

/** As `mapkit solve` prints a name, and the parser gets it. */
export function typedForm(name: string): string {
  return printable(name).toLowerCase().replace(/ +/g, ' ').replace(/^ | $/g, '');
}

/** `fit` replaces the characters that the machine lacks. Names that would then be typed alike are numbered. */
export function typingOf(world: World, fit: (text: string) => string): Typing {
  const changed = new Map<string, string>();
  const namesFor = (names: readonly string[], fallback: string): Map<string, string> => {
    const wanted = names.map((name) => fit(typedForm(name)));
    const unique = new UniqueNames(new Set(wanted));
    const pairs = wanted.map((typed, index): [string, string] => {
      const name = unique.claim(typed.slice(0, LONGEST_NAME).trimEnd() || fallback);
      if (name !== typed) changed.set(names[index]!, name);
      return [names[index]!, name];
    });
    return new Map(pairs);
  };
  const exits = [...roomsOf(world)].map((room) =>
    namesFor([...new Set(exitsIn(world, room).map(({ name }) => name))], 'onward'),
  );
  const items = namesFor([...world.items.keys()], 'thing');
  const [[, example] = []] = changed;
  const note = `Inform cannot tell ${quoteList([...changed.keys()])} from another name, or cannot read it whole, so the game has names such as ${quote(example ?? '')} that a walkthrough lacks.`;
  return { exits, items, notes: changed.size > 0 ? [note] : [] };
}

/** The words that Inform's own parser knows an item by. */
export function nounsOf({ id, title, aliases }: Item): string[] {
  const words = [id, title, ...aliases].flatMap((name) => name.toLowerCase().split(/[\s_-]+/));
  return [...new Set(words.filter((word) => /^[a-z\d]+$/.test(word) && !/^(the|a|an|and|then|all|but)$/.test(word)))];
}

/** An item lies in one place in Inform. */
export function describeTwins({ items }: World): string[] {
  const twins = [...items.values()]
    .filter(({ homes, homeHolders }) => homes.length + homeHolders.length > 1)
    .map(({ id }) => id);
  return twins.length > 0
    ? [`The game changes: of the rooms that list ${quoteList(twins)}, only the first has it.`]
    : [];
}
