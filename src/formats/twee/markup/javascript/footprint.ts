type Trait =
  | 'mutates'
  | 'jumps'
  | 'jumps-anywhere'
  | 'forces'
  | 'sets-by-name'
  | 'renders'
  | 'looks-up'
  | 'evaluates'
  | 'interprets'
  | 'chance'
  | 'input';

/** What a piece of JavaScript touches, without regard to the order in which it runs. */
export class Footprint {
  /** `*` is any variable. */
  readonly writes = new Set<string>();
  readonly reads = new Set<string>();
  /** Variables whose values are handed on, so that code may change them under another name. */
  readonly escapes = new Set<string>();
  readonly strings = new Set<string>();
  /** Names that may be those of functions. */
  readonly mentions = new Set<string>();
  /** Those of them that it may call without waiting for the player. */
  readonly unasked = new Set<string>();
  /** The functions of the story that it calls, which had better be defined. */
  readonly calls = new Set<string>();
  readonly traits = new Set<Trait>();

  /** Gives the number of entries. */
  absorb(other: Footprint): number {
    let count = 0;
    for (const field of ['writes', 'reads', 'escapes', 'strings', 'mentions', 'calls', 'traits'] as const) {
      count += other[field].size;
      for (const entry of other[field]) (this[field] as Set<string>).add(entry);
    }
    return count;
  }
}
