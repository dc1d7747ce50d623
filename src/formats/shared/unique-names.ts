/** Hands out names that differ: the first `Maze` stays `Maze`, and the next becomes `Maze 2`. */
export class UniqueNames {
  readonly #given = new Set<string>();
  readonly #lastNumber = new Map<string, number>();

  /** `reserved` are names that a numbered one must not take, because something else has or means them. */
  constructor(private readonly reserved: ReadonlySet<string> = new Set()) {}

  claim(name: string): string {
    let unique = name;
    if (this.#given.has(name)) {
      let number = this.#lastNumber.get(name) ?? 1;
      do unique = `${name} ${++number}`;
      while (this.#given.has(unique) || this.reserved.has(unique));
      this.#lastNumber.set(name, number);
    }
    this.#given.add(unique);
    return unique;
  }
}
