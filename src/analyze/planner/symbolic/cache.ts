// The computed table of a decision diagram package: a new result overwrites whichever had its slot.
export const MISS = -1;

export function hash(a: number, b: number, c: number): number {
  const mixed = (Math.imul(a, 0x9e3779b1) + Math.imul(b, 0x85ebca6b) + Math.imul(c, 0xc2b2ae35)) | 0;
  return mixed ^ (mixed >>> 15);
}

const FIRST_SLOTS = 2 ** 10;
/** At 16 bytes a slot, this is 64 MB. */
const MAX_SLOTS = 2 ** 22;

/** Results by three numbers, of which the first is never 0. It grows as it fills. */
export class OperationCache {
  private slots = new Int32Array(4 * FIRST_SLOTS);
  private room = FIRST_SLOTS;

  get(a: number, b: number, c: number): number {
    const { slots } = this;
    const at = (hash(a, b, c) << 2) & (slots.length - 1);
    return slots[at] === a && slots[at + 1] === b && slots[at + 2] === c ? slots[at + 3]! : MISS;
  }

  set(a: number, b: number, c: number, result: number): number {
    if (--this.room === 0 && this.slots.length < 4 * MAX_SLOTS) this.grow();
    const { slots } = this;
    const at = (hash(a, b, c) << 2) & (slots.length - 1);
    slots[at] = a;
    slots[at + 1] = b;
    slots[at + 2] = c;
    slots[at + 3] = result;
    return result;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(4 * old.length);
    this.room = old.length;
    for (let at = 0; at < old.length; at += 4)
      if (old[at] !== 0) this.set(old[at]!, old[at + 1]!, old[at + 2]!, old[at + 3]!);
  }
}
