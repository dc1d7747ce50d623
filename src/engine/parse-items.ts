// Reads a verb and its nouns.
import type { Item, World } from '../model/world.js';
import { groupBy } from '../util/groups.js';
import { memoised } from '../util/memo.js';
import { comparable } from '../util/text.js';
import type { ItemRequest, ItemVerb } from './game.js';
import { matchItems, type NounScope } from './match-items.js';
import { holdersMeant, idsOf, likeliest, MAX_SPLITS, matchObject, type Split, splitsOf } from './noun-phrases.js';
import { parseSeveral, type SeveralIntent } from './parse-several.js';
import { holderOf } from './sight.js';
import { verbWordsOf } from './words.js';

export type ItemIntent =
  | { readonly kind: 'item'; readonly request: ItemRequest }
  | SeveralIntent
  | { readonly kind: 'no-object'; readonly verb: string }
  /** A verb that the item does not have, with any word that comes after "that" in the refusal. */
  | { readonly kind: 'wrong-verb'; readonly verb: string; readonly ending?: string }
  | { readonly kind: 'unwanted'; readonly verb: string; readonly item: string; readonly other: string }
  | { readonly kind: 'not-in-holder'; readonly holder: string }
  | { readonly kind: 'self' | 'no-dropping' };

export const LEADING_LINK = /^(to|with|at|on|in) /i;
const SELF = /^(me|myself|self)$/i;

export const asking = (request: ItemRequest): ItemIntent => ({ kind: 'item', request });

export const hasSecondNouns = ({ uses }: Item): boolean => uses.some(({ on }) => on !== undefined);

/** Whether a word stands for "use" with this item, and is not itself the verb of one of its uses. */
export function meansUse({ verbs, uses }: Item, word: string): boolean {
  return word === 'use' || (verbs.includes(word) && !uses.some((use) => use.verbs.includes(word)));
}

/** The item's own spelling of a verb, if it has that verb. */
export function ownVerbOf(item: Item, word: string): string | undefined {
  const verbs = [...item.uses.flatMap((use) => use.verbs), ...item.verbs];
  return verbs.includes(word) ? word : verbs.find((verb) => comparable(verb) === comparable(word));
}

function hasUseOn(item: Item, typed: string, others: readonly Item[]): boolean {
  const word = ownVerbOf(item, typed) ?? typed;
  const isAnyVerb = meansUse(item, word);
  return item.uses.some(({ verbs, on }) => (isAnyVerb || verbs.includes(word)) && others.some(({ id }) => id === on));
}

const verbsOf = ({ verbs, uses }: Item): string[] => [
  ...uses.flatMap((use) => use.verbs).filter((verb) => verb !== 'use'),
  ...verbs,
];

/** Each of the author's verbs, with the items that it is used on. */
export const targetsByVerb = memoised(({ items }: World): ReadonlyMap<string, ReadonlySet<string | undefined>> => {
  const uses = groupBy(
    [...items.values()].flatMap((item) => item.uses),
    ({ verbs }) => verbs,
  );
  const verbs = [...items.values()].flatMap(verbsOf);
  return new Map([...new Set(verbs)].map((verb) => [verb, new Set(uses.get(verb)?.map(({ on }) => on))]));
});

/** Whether a use names it, and not only an item's `verbs`. */
export const isVerbOfUse = (world: World, verb: string): boolean => targetsByVerb(world).get(verb)!.size > 0;

/** What follows a verb in a line, as it was typed; undefined if the line does not begin with that verb. */
export function objectOf(words: readonly string[], verb: string): string | undefined {
  const wanted = comparable(verb);
  const length = wanted.split(' ').length;
  return comparable(words.slice(0, length).join(' ')) === wanted ? words.slice(length).join(' ') : undefined;
}

/** The same for a verb of two words that stand around their object, as in "turn lamp on". */
function objectWithin(words: readonly string[], verb: string): string | undefined {
  const isAround = words.length > 2 && comparable(`${words[0]} ${words.at(-1)}`) === comparable(verb);
  return isAround ? words.slice(1, -1).join(' ') : undefined;
}

/** `VERB ITEM on OTHER`, or `VERB OTHER with ITEM`, where the item has such a use. */
function parsePair(scope: NounScope, owners: readonly Item[], word: string, split: Split): ItemRequest | undefined {
  for (const isSwapped of split.link === 'with' ? [false, true] : [false]) {
    const [own, other] = isSwapped ? [split.second, split.first] : [split.first, split.second];
    const others = matchItems(scope, scope.known, other);
    const items = matchItems(scope, owners, own).filter((item) => hasUseOn(item, word, others));
    if (items.length === 0) continue;
    const targets = others.filter((target) => items.some((item) => hasUseOn(item, word, [target])));
    return { verb: 'use', word, items: likeliest(scope, 'use', items), others: idsOf(targets), isSwapped };
  }
  return undefined;
}

/** A use by one of `owners`, the items that have the verb. */
function parseUse(scope: NounScope, owners: readonly Item[], word: string, object: string): ItemRequest | undefined {
  const { found, split } = matchObject(scope, owners, object);
  if (found.length === 0 || split) {
    for (const each of splitsOf(object)) {
      const pair = parsePair(scope, owners, word, each);
      if (pair) return pair;
    }
  }
  if (found.length === 0) return undefined;
  const others = split && idsOf(matchItems(scope, scope.known, split.second));
  return { verb: 'use', word, items: likeliest(scope, 'use', found), others };
}

/** The looser forms of a use's verb: "talk to troll", "give troll the coin". */
function parseLoosely(
  scope: NounScope,
  owners: readonly Item[],
  word: string,
  object: string,
): ItemRequest | undefined {
  if (LEADING_LINK.test(object)) return parseUse(scope, owners, word, object.replace(LEADING_LINK, ''));
  for (const { index } of [...object.matchAll(/ /g)].slice(0, MAX_SPLITS)) {
    const split = { first: object.slice(0, index), link: 'with', second: object.slice(index + 1) };
    const pair = parsePair(scope, owners, word, split);
    if (pair) return pair;
  }
  return undefined;
}

export function parseOwnVerb(scope: NounScope, words: readonly string[]): ItemIntent | undefined {
  const verbs = [...new Set(scope.nameable.flatMap(verbsOf))];
  const readings = [
    [verbs, objectOf, parseUse],
    [verbs, objectWithin, parseUse],
    [verbs.filter((verb) => isVerbOfUse(scope.world, verb)), objectOf, parseLoosely],
  ] as const;
  for (const [tried, find, read] of readings) {
    for (const verb of tried) {
      const object = find(words, verb);
      if (!object) continue;
      const owners = scope.nameable.filter((item) => ownVerbOf(item, verb) !== undefined);
      const request = read(scope, owners, verb, object);
      if (request) return asking(request);
    }
  }
  return undefined;
}

function parseTakeFrom(scope: NounScope, { first, link, second }: Split): ItemIntent | undefined {
  const { world, state, known } = scope;
  const holders = holdersMeant(scope, second).filter((id) => world.items.get(id)!.holds);
  if (holders.length === 0 || ['with', 'to', 'at'].includes(link)) return undefined;
  const inside = known.filter(({ id }) => holders.includes(holderOf(world, state, id)!));
  const items = idsOf(matchItems(scope, inside, first));
  if (items.length > 0) return asking({ verb: 'take', items });
  return { kind: 'not-in-holder', holder: holders[0]! };
}

export function parseObject(scope: NounScope, verb: ItemVerb, object: string): ItemIntent {
  if (object === '') return { kind: 'no-object', verb };
  const use = verb === 'use' ? parseUse(scope, scope.nameable, 'use', object) : undefined;
  if (use) return asking(use);
  const { found, split } = matchObject(scope, scope.nameable, object, verb === 'put');
  const several = found.length === 0 ? parseSeveral(scope, verb, object) : undefined;
  if (several) return several;
  if (verb === 'take' && (found.length === 0 || split)) {
    for (const each of splitsOf(object)) {
      const intent = parseTakeFrom(scope, each);
      if (intent) return intent;
    }
  }
  if (found.length === 0 && verb === 'examine' && SELF.test(object)) return { kind: 'self' };
  const items = likeliest(scope, verb, found);
  if (!split || (verb !== 'put' && verb !== 'drop')) return asking({ verb, items });
  const others = holdersMeant(scope, split.second);
  // "drop cloak on floor" names nothing that the map has.
  return asking(verb === 'drop' && others.length === 0 ? { verb, items } : { verb: 'put', items, others });
}

function parseBuiltInVerb(scope: NounScope, words: readonly string[]): ItemIntent | undefined {
  for (const [verb, spellings] of verbWordsOf(scope.world)) {
    const objects = spellings.flatMap((word) => objectOf(words, word) ?? objectWithin(words, word) ?? []);
    const intents = objects.map((object) => parseObject(scope, verb, object));
    const intent = intents.find((each) => each.kind !== 'item' || each.request.items?.length) ?? intents[0];
    if (intent) return intent;
  }
  return undefined;
}

export const wordsOf = (line: string): string[] => line.trim().split(/\s+/);

/** A verb that is built in, or that an item in reach has. */
export function parseItemVerb(scope: NounScope, line: string): ItemIntent | undefined {
  const words = wordsOf(line);
  return parseOwnVerb(scope, words) ?? parseBuiltInVerb(scope, words);
}
