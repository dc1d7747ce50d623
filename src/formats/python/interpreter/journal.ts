// How far each running statement and expression has got. A copy of it lets a later turn go on from a prompt: the
// program is entered again from the top, and whatever is finished is read back in place of being done twice.

const UNFINISHED = Symbol();

export class Journal {
  #entries: unknown[] = [];
  #cursor = 0;

  get length(): number {
    return this.#cursor;
  }

  copy(): readonly unknown[] {
    return [...this.#entries];
  }

  rewind(entries: readonly unknown[]): void {
    this.#entries = [...entries];
    this.#cursor = 0;
  }

  /** Claims the next entry, which keeps its value if this point was passed before the prompt. */
  claim(first: unknown = UNFINISHED): number {
    if (this.#cursor === this.#entries.length) this.#entries.push(first);
    return this.#cursor++;
  }

  isFinished(slot: number): boolean {
    return this.#entries[slot] !== UNFINISHED;
  }

  read<Entry>(slot: number): Entry {
    return this.#entries[slot] as Entry;
  }

  /** Writes an entry, and forgets those after it. */
  write<Entry>(slot: number, entry: Entry): Entry {
    while (this.#entries.length > slot + 1) this.#entries.pop();
    this.#entries[slot] = entry;
    this.#cursor = slot + 1;
    return entry;
  }

  once<Result>(compute: () => Result): Result {
    const slot = this.claim();
    return this.isFinished(slot) ? this.read(slot) : this.write(slot, compute());
  }
}
