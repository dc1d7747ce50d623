import { LimitReached } from '../planner/quota.js';
import type { PackedState } from './variables.js';

// With what a search keeps beside each state, these hold one table to about 200 MB.
const MAX_STATES = 4_000_000;
const MAX_WORDS = 16_000_000;

export const ABSENT = -1;

/** Numbers states in the order in which they are added. A hash table with linear probing. */
export class StateTable {
  size = 0;
  private words: Int32Array;
  private slots = new Int32Array(64).fill(ABSENT);

  constructor(private readonly width: number) {
    this.words = new Int32Array(32 * width);
  }

  has(state: PackedState): boolean {
    return this.slots[this.slotOf(state, 0)] !== ABSENT;
  }

  /** The state's number, which is the `size` before the call if the state is new. */
  add(state: PackedState): number {
    const { width, size } = this;
    const slot = this.slotOf(state, 0);
    if (this.slots[slot] !== ABSENT) return this.slots[slot]!;
    if (size >= MAX_STATES || size * width >= MAX_WORDS) throw new LimitReached('memory');
    for (let word = 0; word < width; word++) this.words[size * width + word] = state[word]!;
    this.slots[slot] = this.size++;
    if (2 * this.size === this.slots.length) this.grow();
    return size;
  }

  load(id: number, into: PackedState = new Int32Array(this.width)): PackedState {
    for (let word = 0; word < this.width; word++) into[word] = this.words[id * this.width + word]!;
    return into;
  }

  private slotOf(source: Int32Array, offset: number): number {
    const { width, words, slots } = this;
    let hash = 0;
    for (let word = 0; word < width; word++) {
      hash = Math.imul(hash ^ source[offset + word]!, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    hash = Math.imul(hash, 0x85ebca6b);
    for (let slot = (hash ^ (hash >>> 16)) & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const id = slots[slot]!;
      if (id === ABSENT) return slot;
      let word = 0;
      while (word < width && words[id * width + word] === source[offset + word]) word++;
      if (word === width) return slot;
    }
  }

  private grow(): void {
    const words = new Int32Array(2 * this.words.length);
    words.set(this.words);
    this.words = words;
    this.slots = new Int32Array(2 * this.slots.length).fill(ABSENT);
    for (let id = 0; id < this.size; id++) this.slots[this.slotOf(words, id * this.width)] = id;
  }
}
