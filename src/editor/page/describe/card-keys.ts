import { useState } from 'react';

export interface CardKeys {
  /** One for each stored part, and then one for the new part, if there is one. */
  readonly keys: readonly number[];
  readonly hasNew: boolean;
  addNew(): void;
  /** The new part is being stored. */
  keepNew(): void;
  dropNew(): void;
  /** Does to the keys what is being done to the stored parts. */
  rearrange(change: (keys: readonly number[]) => number[]): void;
}

interface KnownKeys {
  readonly ofStored: readonly number[];
  readonly ofNew: number | undefined;
  /** No key from this up has been used. */
  readonly free: number;
}

/** React keys that follow the parts of a list as they move. A card whose key changed would lose what is not saved. */
export function useCardKeys(count: number): CardKeys {
  const [known, setKnown] = useState<KnownKeys>({ ofStored: [], ofNew: undefined, free: 0 });
  const { ofNew } = known;
  const ofStored = Array.from({ length: count }, (_, at) => known.ofStored[at] ?? known.free + at);
  const keys = ofNew === undefined ? ofStored : [...ofStored, ofNew];
  const unused = known.free + count;
  const change = (changed: Partial<KnownKeys>): void => setKnown({ ofStored, ofNew, free: unused + 1, ...changed });
  return {
    keys,
    hasNew: ofNew !== undefined,
    addNew: () => change({ ofNew: unused }),
    keepNew: () => change({ ofStored: keys, ofNew: undefined }),
    dropNew: () => change({ ofNew: undefined }),
    rearrange: (reorder) => change({ ofStored: reorder(ofStored) }),
  };
}
