import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Seeded randomness: one seed gives the same draws on every platform. */
export interface Rng {
  /** A whole number from 0 up to, but not including, `bound`. */
  int(bound: number): number;
  /** A number from 0 up to, but not including, 1. */
  float(): number;
  pick<T>(choices: ArrayLike<T>): T;
  /** Shuffles in place, and returns the list. */
  shuffle<List extends { length: number; [index: number]: unknown }>(list: List): List;
}

const FLOAT_STEPS = 2 ** 30;

export function createRng(seed: number): Rng {
  const generator = xoroshiro128plus(seed);
  // Without the jump, neighbouring seeds begin with neighbouring draws.
  generator.jump();
  const int = (bound: number): number => uniformInt(generator, 0, bound - 1);
  return {
    int,
    float: () => int(FLOAT_STEPS) / FLOAT_STEPS,
    pick: (choices) => choices[int(choices.length)]!,
    shuffle(list) {
      for (let last = list.length - 1; last > 0; last--) {
        const other = int(last + 1);
        const moved = list[last];
        list[last] = list[other];
        list[other] = moved;
      }
      return list;
    },
  };
}
