// Names for a generated program's variables and objects.
const LONGEST_STEM = 20;

/** Gives each name an identifier of ASCII letters and digits, unlike every other even where case is ignored. */
export class Symbols {
  readonly #byName = new Map<string, string>();
  readonly #taken = new Set<string>();

  constructor(
    private readonly prefix: string,
    private readonly joiner = '_',
  ) {}

  /** Those given out so far. */
  get all(): string[] {
    return [...this.#byName.values()];
  }

  of(name: string): string {
    const known = this.#byName.get(name);
    if (known !== undefined) return known;
    const letters = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().slice(0, LONGEST_STEM);
    const stem = [this.prefix, ...(letters.match(/[a-z\d]+/g) ?? ['x'])].join(this.joiner);
    let symbol = stem;
    for (let number = this.#taken.size; this.#taken.has(symbol); number++) symbol = stem + this.joiner + number;
    this.#taken.add(symbol);
    this.#byName.set(name, symbol);
    return symbol;
  }
}
