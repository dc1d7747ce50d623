// Reads nouns that mean several items: "all", "all but the key", "key, lamp and rope".
import type { ItemVerb } from './game.js';
import { matchItems, type NounScope } from './match-items.js';
import { holdersMeant, idsOf, likeliest, splitsOf } from './noun-phrases.js';

/** The items `listed`, in that order, or else all but those `excepted`. */
export interface ItemSelection {
  readonly listed?: readonly string[];
  readonly excepted?: readonly string[];
}

export type SeveralIntent =
  /** `others` are the holders that "from" or "in" may mean. */
  | {
      readonly kind: 'several';
      readonly verb: 'take' | 'drop' | 'put';
      readonly selection: ItemSelection;
      readonly others: readonly string[] | undefined;
    }
  /** A name in a list that fits no item, or more than one. */
  | { readonly kind: 'unknown-name' | 'vague-name'; readonly name: string }
  | { readonly kind: 'one-at-a-time' };

const EVERYTHING = /^(all|everything)$/i;
const BUT = / (?:but|except for|except|apart from) /i;
const AND = / ?, ?(?:and )?| and /i;

const namesIn = (list: string): string[] => [...new Set(list.split(AND))].filter((name) => name !== '');

/** The words before a second noun, and the holders that it may mean. */
function withoutHolder(scope: NounScope, phrase: string): { nouns: string; others?: string[] } {
  const splits = splitsOf(phrase).map(({ first, second }) => ({ nouns: first, others: holdersMeant(scope, second) }));
  const isName = (name: string): boolean => matchItems(scope, scope.nameable, name).length > 0;
  // A name may have a link of its own, as "ship in a bottle" has.
  if (splits.length === 0 || namesIn(phrase).every(isName)) return { nouns: phrase };
  return splits.find(({ others }) => others.length > 0) ?? splits[0]!;
}

/** Nothing is done unless every name is clear, since a slip in "drop all but lamp" would drop the lamp. */
export function parseSeveral(scope: NounScope, verb: ItemVerb, object: string): SeveralIntent | undefined {
  const [before = '', ...rest] = object.split(BUT);
  const main = withoutHolder(scope, before);
  const exception = rest.length > 0 ? withoutHolder(scope, rest.join(', ')) : undefined;
  const isAll = EVERYTHING.test(main.nouns);
  if (!isAll && (exception || !AND.test(main.nouns))) return undefined;
  const names = namesIn(isAll ? (exception?.nouns ?? '') : main.nouns);
  const items: string[] = [];
  for (const name of names) {
    const found = matchItems(scope, scope.nameable, name);
    if (found.length === 0) return { kind: 'unknown-name', name };
    const meant = isAll ? idsOf(found) : likeliest(scope, verb, found);
    if (!isAll && meant.length > 1) return { kind: 'vague-name', name };
    items.push(...meant);
  }
  if (!isAll && items.length === 0) return undefined;
  if (verb === 'use' || verb === 'examine') return { kind: 'one-at-a-time' };
  const selection = isAll ? { excepted: items } : { listed: [...new Set(items)] };
  const others = main.others ?? exception?.others;
  if (verb !== 'drop') return { kind: 'several', verb, selection, others };
  // "drop all on floor" names nothing that the map has.
  return others?.length
    ? { kind: 'several', verb: 'put', selection, others }
    : { kind: 'several', verb, selection, others: undefined };
}
