import { EventEmitter } from 'node:events';
import type { Size } from './story.js';

export type Terminal = Pick<NodeJS.WriteStream, 'columns' | 'rows' | 'write'>;

// The alternate screen; pastes marked as such; and no wrapping, or a character wider than expected would shift rows.
const ENTER = '\x1b[?1049h\x1b[?2004h\x1b[?7l\x1b[2J';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?2004l\x1b[?25h\x1b[?1049l';
const [HIDE_CURSOR, SHOW_CURSOR] = ['\x1b[?25l', '\x1b[?25h'];

const moveTo = (column: number, row: number): string => `\x1b[${row + 1};${column + 1}H`;

/**
 * Stands in for standard output, where Ink writes whole frames. Only the rows that changed go on to the terminal.
 * Left to itself, Ink rewrites every row for each key, and at full height wipes the user's scroll-back too.
 */
export class Display extends EventEmitter {
  #frame: readonly string[] = [];
  #shown: readonly string[] = [];

  constructor(private readonly terminal: Terminal) {
    super();
  }

  get size(): Size {
    return { width: this.terminal.columns || 80, height: this.terminal.rows || 24 };
  }

  get columns(): number {
    return this.size.width;
  }

  write(frame: string, done?: () => void): boolean {
    this.#frame = frame.split('\n');
    done?.();
    return true;
  }

  open(): void {
    this.terminal.write(ENTER);
  }

  /** After a resize, nothing that was on the terminal can be relied on. */
  forget(): void {
    this.#shown = [];
  }

  /** Shows the last frame, with the cursor at the prompt. */
  show(column: number, row: number): void {
    const rows = Array.from({ length: this.size.height }, (_, at) => this.#frame[at] ?? '');
    const changes = rows.map((text, at) => (text === this.#shown[at] ? '' : `${moveTo(0, at)}\x1b[2K${text}`));
    this.#shown = rows;
    this.terminal.write(HIDE_CURSOR + changes.join('') + moveTo(column, row) + SHOW_CURSOR);
  }

  close(): void {
    this.terminal.write(LEAVE);
  }
}
