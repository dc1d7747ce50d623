// The record of the game under way, which is written after every line.
import type { SaveFile } from '../../../../model/generated/save.js';
import type { Stored } from '../../../../session/stored.js';
import { UserError } from '../../../../util/user-error.js';
import { type BrowserStore, readSave } from './browser-store.js';

const NAME = 'progress';
const OVERTAKEN = 'It has been played in another tab since. Reload to go on from there, or save this one first.';

export class KeptProgress {
  /** Why the game is not being kept, if it is not. */
  trouble: string | undefined;
  /** The record as it was last read or written here. Anything else in it is another tab's, and must stay. */
  private expected: string | null = null;
  /** The record holds something that writing would lose, and no copy of it could be made. */
  private isHeld = false;

  constructor(private readonly store: BrowserStore) {}

  read(): Stored<SaveFile> {
    this.expected = this.store.get(NAME);
    return readSave(this.expected);
  }

  /** What another tab has played since, if this one can take it up and lose nothing. */
  readNews(): SaveFile | undefined {
    const text = this.store.get(NAME);
    if (text === null || text === this.expected || this.trouble !== undefined) return undefined;
    const stored = readSave(text);
    if (stored.state !== 'sound' || stored.content.page?.edition !== this.store.edition) return undefined;
    this.expected = text;
    return stored.content;
  }

  /** Makes a save of the record, before it is written over. Says what became of it. */
  setAside(): string {
    try {
      return `It is kept as ${this.store.keepCopy(NAME)}`;
    } catch (error) {
      this.noteTrouble(error);
      this.isHeld = true;
      return 'It has been left as it is.';
    }
  }

  write(save: SaveFile & Required<Pick<SaveFile, 'page'>>): void {
    if (this.isHeld) return;
    const text = this.store.get(NAME);
    if (text !== null && text !== this.expected) {
      this.trouble = OVERTAKEN;
      return;
    }
    // Where room is short, the game matters more than its story and its history.
    if (!this.tryWriting(save)) this.tryWriting({ ...save, page: { ...save.page, story: [], undoable: [] } });
  }

  private tryWriting(save: SaveFile): boolean {
    const text = JSON.stringify(save);
    try {
      this.store.set(NAME, text);
    } catch (error) {
      this.noteTrouble(error);
      return false;
    }
    this.expected = text;
    this.trouble = undefined;
    return true;
  }

  private noteTrouble(error: unknown): void {
    if (!(error instanceof UserError)) throw error;
    this.trouble = error.message;
  }
}
