import type { Game } from '../engine/game.js';
import type { Paragraph } from '../engine/output.js';

export type Said = readonly Paragraph[] | Promise<readonly Paragraph[]>;

/** A change that can be taken back. If either function throws a `UserError`, the step stays where it is. */
export interface UndoStep {
  undo(): Said;
  redo(): Said;
}

/** A line that changed something, and the game that it was typed in. */
export interface PlayedLine {
  readonly line: string;
  readonly before: Game;
}

/** All that one line changed, oldest first. */
export interface HistoryEntry extends PlayedLine {
  readonly steps: readonly UndoStep[];
}

export interface Travelled {
  readonly line: string;
  readonly paragraphs: readonly Paragraph[];
}

export class History {
  readonly #done: HistoryEntry[] = [];
  readonly #undone: HistoryEntry[] = [];

  constructor(readonly limit: number) {}

  /** What can be undone, oldest first. */
  get done(): readonly PlayedLine[] {
    return this.#done;
  }

  clear(): void {
    this.#done.length = 0;
    this.#undone.length = 0;
  }

  push(entry: HistoryEntry): void {
    this.#done.push(entry);
    if (this.#done.length > this.limit) this.#done.shift();
    this.#undone.length = 0;
  }

  /** Undoes or redoes one line. Undefined if there is none. */
  async travel(way: keyof UndoStep): Promise<Travelled | undefined> {
    const [from, to] = way === 'undo' ? [this.#done, this.#undone] : [this.#undone, this.#done];
    const entry = from.at(-1);
    if (entry === undefined) return undefined;
    const paragraphs: Paragraph[] = [];
    for (const step of way === 'undo' ? entry.steps.toReversed() : entry.steps) paragraphs.push(...(await step[way]()));
    to.push(from.pop()!);
    return { line: entry.line, paragraphs };
  }
}
