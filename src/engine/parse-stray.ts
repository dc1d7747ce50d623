// Reads a verb that the item named does not have.

import type { ItemRequest } from './game.js';
import { matchItems, type NounScope } from './match-items.js';
import { idsOf, likeliest, MAX_SPLITS, matchObject, splitsOf } from './noun-phrases.js';
import {
  asking,
  type ItemIntent,
  isVerbOfUse,
  LEADING_LINK,
  objectOf,
  parseObject,
  targetsByVerb,
  wordsOf,
} from './parse-items.js';
import { parseSeveral } from './parse-several.js';
import { GIVING_VERBS, LOOKING_VERBS } from './words.js';

const NOT_HERE = asking({ verb: 'use', items: [] });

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

/** "give lamp to troll" or "give troll the lamp", where the lamp has no such use. */
function parseGift(scope: NounScope, verb: string, object: string): ItemIntent | undefined {
  const words = wordsOf(object);
  const linked = splitsOf(object).filter(({ link }) => link === 'to');
  const readings =
    linked.length > 0
      ? linked
      : words.slice(1, MAX_SPLITS).map((_, at) => ({
          first: words.slice(at + 1).join(' '),
          second: words.slice(0, at + 1).join(' '),
        }));
  for (const { first, second } of readings) {
    const [item] = likeliest(scope, 'drop', matchItems(scope, scope.known, first));
    const other = matchItems(scope, scope.known, second).find(({ id }) => id !== item);
    if (item === undefined || !other) continue;
    const canOffer = scope.state.carried.has(item) || !scope.world.items.get(item)!.fixed;
    return canOffer ? { kind: 'unwanted', verb, item, other: other.id } : { kind: 'wrong-verb', verb };
  }
  return undefined;
}

function parseWrongVerb(scope: NounScope, verb: string, object: string): ItemIntent {
  if (object === '') return { kind: 'no-object', verb };
  const isOfUse = isVerbOfUse(scope.world, verb);
  if (isOfUse && LOOKING_VERBS.includes(verb)) return parseObject(scope, 'examine', object);
  const link = (isOfUse && LEADING_LINK.exec(object)?.[0].toLowerCase()) || '';
  const { found, split } = matchObject(scope, scope.nameable, object.slice(link.length));
  const mayBeGift = isOfUse && GIVING_VERBS.includes(verb) && (found.length === 0 || split);
  const gift = mayBeGift ? parseGift(scope, verb, object) : undefined;
  if (gift) return gift;
  if (found.length > 0) return { kind: 'wrong-verb', verb: link ? `${verb} ${link.trim()}` : verb };
  return (isOfUse && parseSeveral(scope, 'use', object.slice(link.length))) || NOT_HERE;
}

/** A verb that the map knows but the item named lacks, or a common one that the map does not know. */
export function parseStrayVerb(scope: NounScope, line: string): ItemIntent | undefined {
  const { world } = scope;
  const words = wordsOf(line);
  const failures: ItemIntent[] = [];
  for (const verb of targetsByVerb(world).keys()) {
    const object = objectOf(words, verb);
    if (object === undefined) continue;
    const aimed = object === '' ? undefined : parseAimedVerb(scope, verb, object);
    if (aimed) return asking(aimed);
    failures.push(parseWrongVerb(scope, verb, object));
  }
  if (failures.length > 0 || world.items.size === 0) return failures.find((each) => each !== NOT_HERE) ?? failures[0];
  if (objectOf(words, 'drop') !== undefined) return { kind: 'no-dropping' };
  const lookedAt = LOOKING_VERBS.map((verb) => objectOf(words, verb)).find(Boolean);
  if (lookedAt) return parseObject(scope, 'examine', lookedAt);
  // Where nothing can be dropped, "put coin in slot" may still mean a use.
  const object = objectOf(words, 'put');
  return object ? parseObject(scope, 'put', object) : undefined;
}
