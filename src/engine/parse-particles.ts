// Reads a line with a small word that the map's verbs lack: "hang up cloak", "look behind barrel".
import { matchItems, type NounScope } from './match-items.js';
import { matchObject } from './noun-phrases.js';
import { hasSecondNouns, type ItemIntent, parseItemVerb, parseOwnVerb, wordsOf } from './parse-items.js';
import { theTitleOf } from './view.js';

/** These may follow their object: "take that off", but "get under that". */
const ADVERBS = ['up', 'down', 'on', 'off', 'out', 'away', 'back', 'over'];
const PREPOSITIONS = [
  'in',
  'into',
  'inside',
  'onto',
  'behind',
  'under',
  'underneath',
  'beneath',
  'through',
  'across',
  'around',
  'round',
  'beside',
  'against',
];
const PARTICLES = [...ADVERBS, ...PREPOSITIONS];

/** The verbs that an author may have written for the same act. */
const SYNONYMS: ReadonlyMap<string, readonly string[]> = new Map([
  ['put on', ['wear', 'don']],
  ['take off', ['remove', 'doff']],
  ['put out', ['extinguish', 'douse']],
  ['look behind', ['search']],
  ['look under', ['search']],
]);

/** A built-in verb that means the same without its particle. */
const PLAIN_PHRASE = /^((look|examine|x) \w+|take (up|down|out|away|back)|get back|drop off)$/;

/** "put key under mat", "throw rope over wall". */
function parseBetween(
  scope: NounScope,
  verb: string,
  first: string,
  particle: string,
  second: string,
): ItemIntent | undefined {
  const [item] = matchItems(scope, scope.known, first);
  const [other] = matchItems(scope, scope.known, second);
  if (!item || !other) return undefined;
  const use = hasSecondNouns(item) ? parseOwnVerb(scope, wordsOf(`${verb} ${first} on ${second}`)) : undefined;
  return use ?? { kind: 'wrong-verb', verb, ending: `${particle} ${theTitleOf(scope.world, other.id, scope.state)}` };
}

/** "take off cloak", "take cloak off", "hang cloak up on hook". */
function parsePhrasal(scope: NounScope, verb: string, particle: string, object: string): ItemIntent | undefined {
  if (matchObject(scope, scope.known, object).found.length === 0) return undefined;
  const phrase = `${verb} ${particle}`;
  // "up" seldom changes what a verb means, as "off" does.
  for (const word of [phrase, ...(SYNONYMS.get(phrase) ?? []), ...(particle === 'up' ? [verb] : [])]) {
    const use = parseOwnVerb(scope, wordsOf(`${word} ${object}`));
    if (use) return use;
  }
  if (PLAIN_PHRASE.test(phrase)) return parseItemVerb(scope, `${verb} ${object}`);
  const isAdverb = ADVERBS.includes(particle) && verb !== 'get';
  return isAdverb ? { kind: 'wrong-verb', verb, ending: particle } : { kind: 'wrong-verb', verb: phrase };
}

/** For a line whose verb is known, but whose noun was not found as it stands. */
export function parseAroundParticle(scope: NounScope, line: string): ItemIntent | undefined {
  const [typed = '', ...words] = wordsOf(line);
  const verb = typed.toLowerCase();
  const at = words.findIndex((word) => PARTICLES.includes(word.toLowerCase()));
  if (at < 0) return undefined;
  const particle = words[at]!.toLowerCase();
  const [first, second] = [words.slice(0, at).join(' '), words.slice(at + 1).join(' ')];
  const between = first && second ? parseBetween(scope, verb, first, particle, second) : undefined;
  return between ?? parsePhrasal(scope, verb, particle, words.toSpliced(at, 1).join(' '));
}
