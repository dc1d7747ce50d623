// Divides what follows a verb into its nouns.
import type { Item } from '../model/world.js';
import type { ItemVerb } from './game.js';
import { matchItems, type NounScope } from './match-items.js';

/** Two noun phrases, and the word between them. */
export interface Split {
  readonly first: string;
  readonly link: string;
  readonly second: string;
}

const LINK = / (on|with|in|to|at|from|into|onto|inside|off|out of|about)(?= )/gi;
/** Each is tried against every item, so a line of nothing but such words must not have them all tried. */
export const MAX_SPLITS = 8;

export const idsOf = (items: readonly Item[]): string[] => items.map(({ id }) => id);

export function splitsOf(object: string): Split[] {
  return [...object.matchAll(LINK)].slice(0, MAX_SPLITS).map(({ 0: found, 1: link, index }) => ({
    first: object.slice(0, index),
    link: link!.toLowerCase(),
    second: object.slice(index + found.length + 1),
  }));
}

/** The items that a phrase means, and any second phrase that is left over. */
export function matchObject(
  scope: NounScope,
  items: readonly Item[],
  object: string,
  needsSecond = false,
): { found: Item[]; split?: Split } {
  const whole = matchItems(scope, items, object);
  if (whole.length > 0) return { found: whole };
  const splits = splitsOf(object).map((split) => ({ found: matchItems(scope, items, split.first), split }));
  const fitting = splits.filter(({ found }) => found.length > 0);
  const both = fitting.find(({ split }) => needsSecond && matchItems(scope, scope.known, split.second).length > 0);
  return both ?? fitting[0] ?? { found: [] };
}

/** Of several items, those that the player can see and that suit the verb. */
export function likeliest({ state, known }: NounScope, verb: ItemVerb, items: readonly Item[]): string[] {
  const needsCarried = verb === 'take' ? false : verb === 'drop' || verb === 'put' ? true : undefined;
  const seen = new Set(known);
  const likely = items.filter(
    (item) => seen.has(item) && state.carried.has(item.id) === (needsCarried ?? state.carried.has(item.id)),
  );
  return idsOf(likely.length > 0 ? likely : items.slice(0, 1));
}

/** The holders that a phrase means, or else the other things that it does. */
export function holdersMeant(scope: NounScope, phrase: string): string[] {
  const holders = matchItems(
    scope,
    scope.known.filter(({ holds }) => holds),
    phrase,
  );
  return idsOf(holders.length > 0 ? holders : matchItems(scope, scope.known, phrase));
}
