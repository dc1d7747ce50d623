import type { Difficulty } from '../model/puzzles.js';
import type { Command } from '../semantics/command.js';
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

export type ItemVerb = 'take' | 'use' | 'drop' | 'put' | 'examine';

/** A command on items as it was typed. Each noun is every item that it may mean, or undefined if it was left out. */
export interface ItemRequest {
  readonly verb: ItemVerb;
  /** For a use, the verb as the map spells it. */
  readonly word?: string | undefined;
  readonly items: readonly string[] | undefined;
  readonly others?: readonly string[] | undefined;
  /** The second noun was named first, as in "unlock door with key". */
  readonly isSwapped?: boolean;
}

/** A request that waits for one of its parts. */
export interface RequestQuestion {
  readonly kind: 'which';
  readonly question: string;
  readonly request: ItemRequest;
  readonly slot: 'items' | 'others' | 'word';
  /** Ids, or for `word` verbs. */
  readonly choices: readonly string[];
}

/** A puzzle, at the exit of this room that it guards. */
export interface PuzzleGate {
  readonly puzzle: string;
  readonly exit: string;
}

/** What the next line is taken to answer. */
export type Pending = ({ readonly kind: 'puzzle' | 'retry' } & PuzzleGate) | RequestQuestion;

export interface GameOptions {
  readonly seed?: number | undefined;
  readonly difficulty?: Difficulty | undefined;
}

/** A game as a player meets it. It is never changed, `state` included: each turn makes a new one. */
export interface Game {
  readonly state: GameState;
  readonly seed: number;
  readonly difficulty: Difficulty;
  /** Accepted commands. */
  readonly moves: number;
  /** By id, for each puzzle that has been tried. */
  readonly puzzles: ReadonlyMap<string, PuzzleProgress>;
  readonly pending: Pending | undefined;
  readonly hasQuit: boolean;
}

/** What "it" and "again" refer to. It is no part of a game, so it is neither saved nor undone. */
export interface Recall {
  readonly it?: string | undefined;
  readonly line?: string | undefined;
}

/** What a line led to. If it changed nothing, `game` is the same object as before. */
export interface Reply {
  readonly game: Game;
  readonly paragraphs: readonly Paragraph[];
  /** The commands that were accepted, a turn each. `take all` may play several. */
  readonly played?: readonly Command[];
  /** To be given to `respond` with the next line. */
  readonly recall?: Recall | undefined;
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

export function reply(game: Game, ...paragraphs: Paragraph[]): Reply {
  return { game, paragraphs };
}

/** A reply, with something said first. */
export function after(first: readonly Paragraph[], next: Reply): Reply {
  return { ...next, paragraphs: first.concat(next.paragraphs) };
}
