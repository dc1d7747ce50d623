// Keeps the editor's text and its file in step. One request is under way at a time, so saves arrive in order.

import { BLANK_GAME } from '../../../edit/starter.js';
import { copyNameOf, type FileSnapshot, type MapContext, NO_FILE } from '../../protocol.js';
import type { Editor } from '../store/editor.js';
import { Observable } from '../store/observable.js';
import { type Home, Unreachable } from './home.js';
import type { UnsavedWork } from './unsaved-work.js';

export type Trouble =
  | { readonly kind: 'unreachable' | 'refused'; readonly message: string }
  /** The file and the editor have both changed, or the file is gone. Nothing is saved until the author chooses. */
  | { readonly kind: 'conflict'; readonly theirs: FileSnapshot };

export interface KeeperState {
  /** The file may not hold the editor's text. */
  readonly isDirty: boolean;
  /** What is not in the file would outlast this page. */
  readonly isWorkKept: boolean;
  /** A new game, which has no file until it is first changed. */
  readonly isNew: boolean;
  readonly trouble: Trouble | undefined;
}

/** The version of the file that the editor's text was made from, and the text that needs no saving over it. */
type Base = Pick<FileSnapshot, 'version' | 'text'>;

const BETWEEN_SAVES_MS = 100;
const POLL_MS = 700;

export class Keeper extends Observable<KeeperState> {
  #base: Base | undefined;
  #stamp: string | undefined;
  /** Saves that have had no answer, and may have been made. */
  readonly #unanswered = new Set<string>();
  #queue = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly editor: Editor,
    private readonly home: Home,
    private readonly unsaved?: UnsavedWork,
  ) {
    super({ isDirty: false, isWorkKept: false, isNew: false, trouble: undefined });
  }

  get isOffline(): boolean {
    return !this.home.saveCopy;
  }

  get #hasWorkToSave(): boolean {
    return this.state.isDirty && !this.editor.state.conversion;
  }

  start(): void {
    let { text } = this.editor.state;
    this.editor.subscribe(() => {
      if (text === this.editor.state.text) return;
      text = this.editor.state.text;
      const { isDirty: wasDirty, trouble } = this.state;
      if (trouble?.kind === 'conflict' && trouble.theirs.text === text) this.#rebase(trouble.theirs);
      this.#noteDirt();
      if (this.state.isDirty && !wasDirty) void this.sync();
    });
    void this.sync();
  }

  /** Saves if there is something to save, and otherwise looks for a change in the file. It then repeats by itself. */
  sync(): Promise<void> {
    return this.#inTurn(async () => {
      try {
        if (this.#hasWorkToSave && this.state.trouble?.kind !== 'conflict') await this.#save();
        else await this.#poll();
        if (!this.state.isDirty && !this.state.trouble) this.#recover();
      } catch (error) {
        this.#stamp = undefined;
        const kind = error instanceof Unreachable ? 'unreachable' : 'refused';
        this.update({ trouble: { kind, message: (error as Error).message } });
      }
      clearTimeout(this.#timer);
      this.#timer = setTimeout(
        () => this.sync(),
        this.#hasWorkToSave && !this.state.trouble ? BETWEEN_SAVES_MS : POLL_MS,
      );
    });
  }

  /** Settles a conflict by saving over the version that the author was shown. Undo brings that version back. */
  keepMine({ version, text, context }: FileSnapshot): Promise<void> {
    const mine = this.editor.state.text;
    if (text !== undefined && !context.isForeign) {
      this.editor.setText(text, { label: 'the change made outside' });
      this.editor.setText(mine, { label: 'keeping your version' });
    }
    this.#rebase({ version, text: undefined });
    return this.sync();
  }

  /** Settles a conflict by loading the file. Undo brings the editor's version back. */
  async takeTheirs(theirs: FileSnapshot): Promise<void> {
    // The file may have changed again since it was shown.
    this.#stamp = undefined;
    if (this.isAnotherFile(theirs)) await this.#inTurn(() => this.#open(theirs));
    else this.#load(theirs, 'taking the other version');
  }

  /** Puts another map in the place of the offline page's. */
  async replace(context: MapContext, text: string): Promise<void> {
    await this.#inTurn(async () => {
      await this.editor.open(context, text);
      this.update({ isNew: false });
      this.#rebase({ version: this.#base?.version ?? NO_FILE, text: undefined });
    });
    await this.sync();
  }

  /** Goes on with the text that a foreign file was converted to. */
  async editCopy(text: string): Promise<void> {
    const { file, banks } = this.editor.state.context;
    if (!this.home.saveCopy) return this.replace({ file: copyNameOf(file), isForeign: false, banks }, text);
    await this.home.saveCopy(text);
    await this.sync();
  }

  /** Whether it must be opened afresh, and cannot be a step in this map's history. */
  isAnotherFile({ text, context }: FileSnapshot): boolean {
    const own = this.editor.state.context;
    return text !== undefined && (context.file !== own.file || context.isForeign || own.isForeign);
  }

  #inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  #rebase(base: Base): void {
    this.#base = base;
    this.#unanswered.clear();
    this.update({ trouble: undefined });
    this.#noteDirt();
  }

  #noteDirt(): void {
    if (!this.#base) return;
    const { text, context } = this.editor.state;
    const isDirty = text !== this.#base.text || [...this.#unanswered].some((sent) => sent !== text);
    if (!isDirty) this.unsaved?.forget();
    const isWorkKept = isDirty && (this.unsaved?.keep(context.file, text, this.#base.version) ?? false);
    this.update({ isDirty, isWorkKept });
  }

  async #save(): Promise<void> {
    const { text, context } = this.editor.state;
    const isRetry = this.#unanswered.has(text);
    this.#unanswered.add(text);
    const reply = await this.home.save({ text, base: this.#base!.version }, context).catch((error: unknown) => {
      if (!(error instanceof Unreachable) && !isRetry) this.#unanswered.delete(text);
      throw error;
    });
    if ('changed' in reply) return this.#reconcile(reply.changed);
    this.#stamp = undefined;
    this.update({ isNew: false });
    this.#rebase({ version: reply.saved, text });
    for (const note of reply.notes) this.editor.notify(note);
  }

  async #poll(): Promise<void> {
    const snapshot = await this.home.read(this.#stamp);
    if (snapshot) await this.#reconcile(snapshot);
  }

  /** Saving it then finds out whether the file has changed since. */
  #recover(): void {
    const draft = this.unsaved?.takeLeft();
    if (!draft || draft.text === this.editor.state.text) return;
    this.#base = { version: draft.base ?? NO_FILE, text: this.#base!.text };
    this.#stamp = undefined;
    this.editor.recoverText(draft.text, { label: 'recovering unsaved work' });
    this.editor.notify('Recovered work that had not been saved.');
  }

  async #open({ id, version, text, context }: FileSnapshot): Promise<void> {
    const isNew = !text?.trim() && !context.isForeign;
    const shown = isNew ? BLANK_GAME : text!;
    this.#base = undefined;
    await this.editor.open(context, shown);
    this.unsaved?.open(id);
    this.update({ isNew });
    this.#rebase({ version, text: shown });
  }

  #load({ version, text }: FileSnapshot, label: string): void {
    this.#base = undefined;
    this.editor.setText(text!, { label });
    // If the file itself is a full map, there is nothing left to ask.
    if (this.editor.state.conversion) this.editor.acceptConversion();
    this.update({ isNew: false });
    this.#rebase({ version, text });
  }

  async #reconcile(theirs: FileSnapshot): Promise<void> {
    this.#stamp = theirs.stamp;
    if (!this.#base) return this.#open(theirs);
    const { version, text, context } = theirs;
    const isAnother = this.isAnotherFile(theirs);
    const hasNewContext = text !== undefined && !isSameContext(context, this.editor.state.context);
    if (hasNewContext && !isAnother) this.editor.setContext(context);
    const isOurs = !isAnother && text !== undefined && (text === this.editor.state.text || this.#unanswered.has(text));
    this.#rebase(isOurs ? { version, text } : this.#base);
    if (version === this.#base.version && !(isAnother && hasNewContext && !this.state.isDirty)) return;
    if (this.state.isDirty || text === undefined) this.update({ trouble: { kind: 'conflict', theirs } });
    else if (isAnother) await this.#open(theirs);
    else {
      this.#load(theirs, 'the change made outside');
      this.editor.notify('Loaded a change that was made outside this page.');
    }
  }
}

function isSameContext(a: MapContext, b: MapContext): boolean {
  const partsOf = ({ file, isForeign, members = [], banks = [] }: MapContext): string =>
    JSON.stringify([file, isForeign, members.map(({ text }) => text), banks]);
  return partsOf(a) === partsOf(b);
}
