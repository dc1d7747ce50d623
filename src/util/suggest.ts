import { distance } from 'fastest-levenshtein';

/** How like another a name is. Lower is closer. */
const Likeness = { spelling: 0, oneSlip: 1, oneWord: 2, twoSlips: 3, unlike: 4 } as const;

/** A name taken apart once, to be compared with many. */
export interface Spelling {
  /** Without case, accents, spaces and punctuation. */
  readonly bare: string;
  readonly words: readonly string[];
}

const SHORTEST_WITH_ONE_SLIP = 4;
const SHORTEST_WITH_TWO_SLIPS = 7;
const SHORTEST_TELLING_WORD = 3;

export function spellingOf(name: string): Spelling {
  const words = name
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word !== '');
  return { bare: words.join(''), words };
}

function areLettersSwapped(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}

/** One name is the other with a word added, or with its words in another order. */
function differByAWord(a: readonly string[], b: readonly string[]): boolean {
  const [fewer, more] = a.length <= b.length ? [a, b] : [b, a];
  return (
    more.length - fewer.length <= 1 &&
    fewer.every((word) => more.includes(word)) &&
    more.filter((word) => !fewer.includes(word)).length === more.length - fewer.length &&
    fewer.some((word) => word.length >= SHORTEST_TELLING_WORD && word !== 'the' && word !== 'room')
  );
}

function likenessOf(a: Spelling, b: Spelling): number {
  if (a.bare === '' || b.bare === '') return Likeness.unlike;
  if (a.bare === b.bare) return Likeness.spelling;
  const longer = Math.max(a.bare.length, b.bare.length);
  const slips = Math.abs(a.bare.length - b.bare.length) > 2 ? Number.POSITIVE_INFINITY : distance(a.bare, b.bare);
  if (slips === 1 && longer >= SHORTEST_WITH_ONE_SLIP) return Likeness.oneSlip;
  if (slips === 2 && longer > 2 && areLettersSwapped(a.bare, b.bare)) return Likeness.oneSlip;
  if (differByAWord(a.words, b.words)) return Likeness.oneWord;
  return slips === 2 && longer >= SHORTEST_WITH_TWO_SLIPS ? Likeness.twoSlips : Likeness.unlike;
}

/** The candidates that are most like `wrong`, if any is like it at all. */
export function closestTo<T>(wrong: Spelling, candidates: Iterable<T>, spell: (candidate: T) => Spelling): T[] {
  let closest: T[] = [];
  let least: number = Likeness.twoSlips;
  for (const candidate of candidates) {
    const likeness = likenessOf(wrong, spell(candidate));
    if (likeness < least) [closest, least] = [[], likeness];
    if (likeness === least) closest.push(candidate);
  }
  return closest;
}

/** The name that `wrong` is most likely a slip for, if any is close. */
export function suggest(wrong: string, names: Iterable<string>): string | undefined {
  return closestTo(spellingOf(wrong), names, spellingOf)[0];
}
