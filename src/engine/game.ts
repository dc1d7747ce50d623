import type { Difficulty } from '../model/puzzles.js';
import type { Paragraph } from './output.js';
import type { GameState } from './state.js';

/** One answer or guess that counted. */
export interface PuzzleMark {
  /** The question, or in hangman the letter. */
  readonly about: string;
  readonly right: boolean;
}

export interface PuzzleProgress {
  readonly solved: boolean;
  /** How many rounds have been failed. With the seed, it decides what the next round picks. */
  readonly failures: number;
  /** The round under way. It outlasts stepping back, which would otherwise wipe out wrong answers. */
  readonly marks: readonly PuzzleMark[];
  /** The last round that was finished. */
  readonly score: readonly PuzzleMark[];
}

export type ItemVerb = 'take' | 'use' | 'examine';

/** A puzzle, at the exit of this room that it guards. */
export interface PuzzleGate {
  readonly puzzle: string;
  readonly exit: string;
}

/** What the next line is taken to answer. */
export type Pending =
  | ({ readonly kind: 'puzzle' | 'retry' } & PuzzleGate)
  | { readonly kind: 'which'; readonly verb: ItemVerb; readonly items: readonly string[] };

export interface GameOptions {
  readonly seed?: number | undefined;
  readonly difficulty?: Difficulty | undefined;
}

/** A game as a player meets it. It is never changed, `state` included: each turn makes a new one. */
export interface Game {
  readonly state: GameState;
  readonly seed: number;
  readonly difficulty: Difficulty;
  /** Accepted exits, takes and uses. */
  readonly moves: number;
  /** By id, for each puzzle that has been tried. */
  readonly puzzles: ReadonlyMap<string, PuzzleProgress>;
  readonly pending: Pending | undefined;
  readonly hasQuit: boolean;
}

/** What a line led to. If it changed nothing, `game` is the same object as before. */
export interface Reply {
  readonly game: Game;
  readonly passages: readonly Paragraph[];
}

const UNTRIED: PuzzleProgress = { solved: false, failures: 0, marks: [], score: [] };

export function progressOf(game: Game, puzzle: string): PuzzleProgress {
  return game.puzzles.get(puzzle) ?? UNTRIED;
}

export function withProgress(game: Game, puzzle: string, change: Partial<PuzzleProgress>): Game {
  return { ...game, puzzles: new Map(game.puzzles).set(puzzle, { ...progressOf(game, puzzle), ...change }) };
}

export function withPending(game: Game, pending: Pending | undefined): Game {
  return game.pending === pending ? game : { ...game, pending };
}

export function reply(game: Game, ...passages: Paragraph[]): Reply {
  return { game, passages };
}

/** A reply, with something said first. */
export function after(first: readonly Paragraph[], { game, passages }: Reply): Reply {
  return { game, passages: first.concat(passages) };
}
