// What a reader did not understand. The map is judged twice: with these parts against the player, and in their favour.
import type { Span, Verdict } from '../model/finding.js';

/** Something in a foreign file that could bear on winning, and was not understood. */
export interface OpaquePart {
  /** A phrase that names it, without its line: `the fight`, `the lock on exit "north" of "hall"`. */
  readonly what: string;
  /** What a win asks of it, to follow `what` in "winnable if …": `can be passed`. */
  readonly hope: string;
  readonly span: Span;
  /** Verdicts that cannot be claimed while it stands, because no pair of readings brackets it. */
  readonly unsettles?: readonly Verdict[] | undefined;
  /** It only guards against the verdicts that it unsettles. With any other, it hides no finding and is not told of. */
  readonly isSafeguard?: boolean | undefined;
  /** What the author can do about it, starting with a verb, where there is better advice than to play it by hand. */
  readonly help?: string | undefined;
}

/** A win with every part against the player is a real one, and every real win is one with all in their favour. */
export interface Opacity {
  readonly parts: readonly OpaquePart[];
  /**
   * The document with these parts against the player, and the rest in their favour. It has the rooms, exits and items
   * of the reading's own document, at the same paths.
   */
  documentAgainst(parts: ReadonlySet<OpaquePart>): unknown;
}
