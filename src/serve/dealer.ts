import { randomInt } from 'node:crypto';
import { createRng } from '../util/rng.js';
import { MAX_SEED } from '../util/seed.js';

function shareAFactor(first: number, second: number): boolean {
  let [a, b] = [first, second];
  while (b > 0) [a, b] = [b, a % b];
  return a > 1;
}

/** Gives the way to start a deal: a player's own endless order of phrases, with every one before any repeats. */
export function createDealer(phrases: readonly string[]): () => Iterator<string, never> {
  const deck = createRng(randomInt(MAX_SEED)).shuffle([...phrases]);
  const size = deck.length;
  // Striding round one shared deck spares each player a copy of a bank that may be huge.
  return function* deal() {
    for (;;) {
      const start = randomInt(size);
      let stride = 1 + randomInt(size);
      while (shareAFactor(stride, size)) stride++;
      for (let dealt = 0; dealt < size; dealt++) yield deck[(start + dealt * stride) % size]!;
    }
  };
}
