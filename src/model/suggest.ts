import { distance } from 'fastest-levenshtein';

const bare = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The name that `wrong` is most likely a slip for, if any is close. */
export function suggest(wrong: string, names: Iterable<string>): string | undefined {
  const wanted = bare(wrong);
  let best: string | undefined;
  let least = Math.min(2, Math.floor(wanted.length / 3)) + 1;
  for (const name of names) {
    const edits = distance(wanted, bare(name));
    if (edits < least) [best, least] = [name, edits];
  }
  return best;
}
