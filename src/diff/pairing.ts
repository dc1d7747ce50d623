interface Candidate {
  readonly from: string;
  readonly to: string;
  readonly likeness: number;
}

/** Pairs old names with new ones, the most alike first, and each name once. By the old name. */
export function pairBestFirst(candidates: readonly Candidate[]): Map<string, string> {
  const pairs = new Map<string, string>();
  const taken = new Set<string>();
  for (const { from, to } of candidates.toSorted((a, b) => b.likeness - a.likeness)) {
    if (pairs.has(from) || taken.has(to)) continue;
    pairs.set(from, to);
    taken.add(to);
  }
  return pairs;
}
