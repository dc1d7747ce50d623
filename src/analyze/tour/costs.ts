/** The cost of a leg that cannot be walked. Finite, so that sums and differences stay numbers. */
export const IMPOSSIBLE = 1e9;

/** Distances between stops. A tour begins at stop 0, visits every stop, and ends at the last. */
export interface Costs {
  readonly stops: number;
  /** The leg from a to b is at `a * stops + b`. It need not equal the leg from b to a. */
  readonly legs: Int32Array;
}

export function lengthOf({ stops, legs }: Costs, tour: ArrayLike<number>): number {
  let length = 0;
  for (let at = 1; at < tour.length; at++) length += legs[tour[at - 1]! * stops + tour[at]!]!;
  return length;
}
