const ABSENT = -1;
// It changes no result, and keeps any one set of names from always colliding.
const SALT = Math.floor(Math.random() * 2 ** 32);

function hashOf(name: string): number {
  let hash = SALT | 0;
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash ^ name.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}

/**
 * Numbers names in the order in which they are first met. A `Map` does the same, but looks at every string in a
 * bucket, and at a million rooms those cache misses cost as much as parsing the file.
 */
export class NameTable {
  private readonly names: string[] = [];
  /** Pairs of a hash and a number, with open addressing. At most half are in use. */
  private slots = new Int32Array(64).fill(ABSENT);

  /** The number of a name, or -1. */
  find(name: string): number {
    return this.slots[this.slotOf(name, hashOf(name)) + 1]!;
  }

  /** The number of a name, which is added if it is new. */
  numberOf(name: string): number {
    const hash = hashOf(name);
    const slot = this.slotOf(name, hash);
    if (this.slots[slot + 1] !== ABSENT) return this.slots[slot + 1]!;
    const number = this.names.push(name) - 1;
    this.slots[slot] = hash;
    this.slots[slot + 1] = number;
    if (4 * this.names.length > this.slots.length) this.grow();
    return number;
  }

  /** Where a name is, or else where it belongs. */
  private slotOf(name: string | undefined, hash: number): number {
    const { slots, names } = this;
    const mask = slots.length - 1;
    let slot = (hash << 1) & mask;
    while (slots[slot + 1] !== ABSENT && (slots[slot] !== hash || names[slots[slot + 1]!] !== name)) {
      slot = (slot + 2) & mask;
    }
    return slot;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(4 * old.length).fill(ABSENT);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === ABSENT) continue;
      const slot = this.slotOf(undefined, old[from]!);
      this.slots[slot] = old[from]!;
      this.slots[slot + 1] = old[from + 1]!;
    }
  }
}
