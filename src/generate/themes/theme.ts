/** A room that ends the game, and the sign of it that shows next door. */
export interface Finale {
  /** No other room's name may begin with it. */
  readonly name: string;
  /** Completed by a direction, as in `A trail of bones leads` and `east`. */
  readonly sign: string;
  readonly description: string;
}

/** The words of a map. None may name a direction, since any of them can land in any room. */
export interface Theme {
  readonly title: string;
  /** Any adjective goes with any noun, to name a room that the player can be "in". */
  readonly adjectives: readonly string[];
  readonly nouns: readonly string[];
  readonly details: readonly string[];
  /** What one level exit is called, and several. Completed by directions. */
  readonly passages: readonly (readonly [one: string, many: string])[];
  /** Completed by `up`, `down` or both. */
  readonly stairs: string;
  readonly opening: string;
  /** What the required rooms hold, as one and as many. */
  readonly token: readonly [one: string, many: string];
  /** The player's task, after any search for tokens: `reach the surface`. */
  readonly aim: string;
  readonly finds: readonly string[];
  readonly door: string;
  readonly key: readonly [one: string, many: string];
  readonly win: Finale;
  readonly losses: readonly Finale[];
}

export function words(text: string): string[] {
  return text.trim().split(/\s+/);
}
