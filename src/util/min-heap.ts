/** A binary heap. Among equal keys, the entry pushed first comes out first. */
export class MinHeap<Value> {
  private readonly entries: { key: number; age: number; value: Value }[] = [];
  private pushed = 0;

  get isEmpty(): boolean {
    return this.entries.length === 0;
  }

  push(key: number, value: Value): void {
    const { entries } = this;
    const entry = { key, age: this.pushed++, value };
    let at = entries.length;
    for (; at > 0 && key < entries[(at - 1) >> 1]!.key; at = (at - 1) >> 1) entries[at] = entries[(at - 1) >> 1]!;
    entries[at] = entry;
  }

  pop(): Value | undefined {
    const { entries } = this;
    const [first, last] = [entries[0], entries.pop()];
    if (!last || first === last) return last?.value;
    const precedes = (a: typeof last, b: typeof last): boolean => a.key < b.key || (a.key === b.key && a.age < b.age);
    let at = 0;
    for (let child = 1; child < entries.length; child = 2 * at + 1) {
      if (child + 1 < entries.length && precedes(entries[child + 1]!, entries[child]!)) child++;
      if (!precedes(entries[child]!, last)) break;
      entries[at] = entries[child]!;
      at = child;
    }
    entries[at] = last;
    return first!.value;
  }
}
