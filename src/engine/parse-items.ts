// Reads a verb and its nouns.
import type { Item, World } from '../model/world.js';
import { groupBy } from '../util/groups.js';
import { memoised } from '../util/memo.js';
import { comparable } from '../util/text.js';
import type { ItemRequest, ItemVerb } from './game.js';
import { matchItems, type NounScope } from './match-items.js';
import { holderOf } from './sight.js';
import { verbWordsOf } from './words.js';

export type ItemIntent =
  | { readonly kind: 'item'; readonly request: ItemRequest }
  /** `take all`, `drop all` or `put all`, with the holders that "from" or "in" may mean. */
  | { readonly kind: 'all'; readonly verb: 'take' | 'drop' | 'put'; readonly others?: readonly string[] | undefined }
  /** A verb with nothing after it, or one item's own verb tried on another. */
  | { readonly kind: 'no-object' | 'wrong-verb'; readonly verb: string }
  | { readonly kind: 'not-in-holder'; readonly holder: string }
  | { readonly kind: 'everything' | 'self' | 'no-dropping' };

/** Two noun phrases, and the word between them. */
interface Split {
  readonly first: string;
  readonly link: string;
  readonly second: string;
}

const LINK = / (on|with|in|to|at|from|into|onto|inside|off|out of|about)(?= )/gi;
const LEADING_LINK = /^(to|with|at|on|in) /i;
/** Each is tried against every item, so a line of nothing but such words must not have them all tried. */
const MAX_SPLITS = 8;
const EVERYTHING = /^(all|everything)$/i;
const ALL_BUT = /^(all|everything) (but|except) /i;
const SELF = /^(me|myself|self)$/i;

const idsOf = (items: readonly Item[]): string[] => items.map(({ id }) => id);
const asking = (request: ItemRequest): ItemIntent => ({ kind: 'item', request });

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
const targetsByVerb = memoised(({ items }: World): ReadonlyMap<string, ReadonlySet<string | undefined>> => {
  const uses = groupBy(
    [...items.values()].flatMap((item) => item.uses),
    ({ verbs }) => verbs,
  );
  const verbs = [...items.values()].flatMap(verbsOf);
  return new Map([...new Set(verbs)].map((verb) => [verb, new Set(uses.get(verb)?.map(({ on }) => on))]));
});

/** Whether a use names it, and not only an item's `verbs`. */
const isVerbOfUse = (world: World, verb: string): boolean => targetsByVerb(world).get(verb)!.size > 0;

/** What follows a verb in a line, as it was typed; undefined if the line does not begin with that verb. */
function objectOf(words: readonly string[], verb: string): string | undefined {
  const wanted = comparable(verb);
  const length = wanted.split(' ').length;
  return comparable(words.slice(0, length).join(' ')) === wanted ? words.slice(length).join(' ') : undefined;
}

/** The same for a verb of two words that stand around their object, as in "turn lamp on". */
function objectWithin(words: readonly string[], verb: string): string | undefined {
  const isAround = words.length > 2 && comparable(`${words[0]} ${words.at(-1)}`) === comparable(verb);
  return isAround ? words.slice(1, -1).join(' ') : undefined;
}

function splitsOf(object: string): Split[] {
  return [...object.matchAll(LINK)].slice(0, MAX_SPLITS).map(({ 0: found, 1: link, index }) => ({
    first: object.slice(0, index),
    link: link!.toLowerCase(),
    second: object.slice(index + found.length + 1),
  }));
}

/** The items that a phrase means, and any second phrase that is left over. */
function matchObject(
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
function likeliest({ state, known }: NounScope, verb: ItemVerb, items: readonly Item[]): string[] {
  const needsCarried = verb === 'take' ? false : verb === 'drop' || verb === 'put' ? true : undefined;
  const seen = new Set(known);
  const likely = items.filter(
    (item) => seen.has(item) && state.carried.has(item.id) === (needsCarried ?? state.carried.has(item.id)),
  );
  return idsOf(likely.length > 0 ? likely : items.slice(0, 1));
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

/** A verb aimed at what it is used on, with the wrong item or none: "unlock door", "unlock door with fish". */
function parseAimedVerb(scope: NounScope, word: string, object: string): ItemRequest | undefined {
  const aims = targetsByVerb(scope.world).get(word)!;
  const { found, split } = matchObject(
    scope,
    scope.known.filter(({ id }) => aims.has(id)),
    object,
  );
  if (found.length === 0 || (split && split.link !== 'with')) return undefined;
  const items = split && likeliest(scope, 'use', matchItems(scope, scope.nameable, split.second));
  return { verb: 'use', word, items, others: idsOf(found), isSwapped: true };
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

function parseOwnVerb(scope: NounScope, words: readonly string[]): ItemIntent | undefined {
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

/** The holders that a phrase means, or else the other things that it does. */
function holdersMeant(scope: NounScope, phrase: string): string[] {
  const holders = matchItems(
    scope,
    scope.known.filter(({ holds }) => holds),
    phrase,
  );
  return idsOf(holders.length > 0 ? holders : matchItems(scope, scope.known, phrase));
}

function parseTakeFrom(scope: NounScope, { first, link, second }: Split): ItemIntent | undefined {
  const { world, state, known } = scope;
  const holders = holdersMeant(scope, second).filter((id) => world.items.get(id)!.holds);
  if (holders.length === 0 || ['with', 'to', 'at'].includes(link)) return undefined;
  const inside = known.filter(({ id }) => holders.includes(holderOf(world, state, id)!));
  const items = idsOf(matchItems(scope, inside, first));
  if (items.length > 0) return asking({ verb: 'take', items });
  if (EVERYTHING.test(first)) return { kind: 'all', verb: 'take', others: holders };
  return { kind: 'not-in-holder', holder: holders[0]! };
}

function parseEverything(scope: NounScope, verb: ItemVerb, object: string): ItemIntent | undefined {
  if (ALL_BUT.test(object)) return { kind: 'everything' };
  const split = splitsOf(object)[0];
  if (!EVERYTHING.test(split?.first ?? object)) return undefined;
  if (verb === 'use' || verb === 'examine') return split ? undefined : { kind: 'everything' };
  const others = split && holdersMeant(scope, split.second);
  return { kind: 'all', verb: verb === 'drop' && others ? 'put' : verb, others };
}

function parseObject(scope: NounScope, verb: ItemVerb, object: string): ItemIntent {
  if (object === '') return { kind: 'no-object', verb };
  const use = verb === 'use' ? parseUse(scope, scope.nameable, 'use', object) : undefined;
  if (use) return asking(use);
  const { found, split } = matchObject(scope, scope.nameable, object, verb === 'put');
  if (verb === 'take' && (found.length === 0 || split)) {
    for (const each of splitsOf(object)) {
      const intent = parseTakeFrom(scope, each);
      if (intent) return intent;
    }
  }
  if (found.length === 0 && verb === 'examine' && SELF.test(object)) return { kind: 'self' };
  const everything = found.length === 0 ? parseEverything(scope, verb, object) : undefined;
  if (everything) return everything;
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

const wordsOf = (line: string): string[] => line.trim().split(/\s+/);

/** A verb that is built in, or that an item in reach has. */
export function parseItemVerb(scope: NounScope, line: string): ItemIntent | undefined {
  const words = wordsOf(line);
  return parseOwnVerb(scope, words) ?? parseBuiltInVerb(scope, words);
}

/** A verb that the map knows, but that the item named does not have. */
export function parseStrayVerb(scope: NounScope, line: string): ItemIntent | undefined {
  const { world } = scope;
  const words = wordsOf(line);
  const failures: ItemIntent[] = [];
  for (const verb of targetsByVerb(world).keys()) {
    const object = objectOf(words, verb);
    if (object === undefined) continue;
    const aimed = object === '' ? undefined : parseAimedVerb(scope, verb, object);
    if (aimed) return asking(aimed);
    const link = (isVerbOfUse(world, verb) && LEADING_LINK.exec(object)?.[0].toLowerCase()) || '';
    const isInReach = matchObject(scope, scope.nameable, object.slice(link.length)).found.length > 0;
    if (object === '') failures.push({ kind: 'no-object', verb });
    else if (isInReach) failures.push({ kind: 'wrong-verb', verb: link ? `${verb} ${link.trim()}` : verb });
    else failures.push(asking({ verb: 'use', items: [] }));
  }
  if (failures.length > 0 || world.items.size === 0) return failures[0];
  if (objectOf(words, 'drop') !== undefined) return { kind: 'no-dropping' };
  // Where nothing can be dropped, "put coin in slot" may still mean a use.
  const object = objectOf(words, 'put');
  return object ? parseObject(scope, 'put', object) : undefined;
}
