import { editWith } from '../../../edit/editable.js';
import { dormantFieldsOf, toFullText } from '../../../edit/to-full.js';
import { type JsonObject, valueAt } from '../../../model/document.js';
import type { Fix } from '../../../model/finding.js';
import { loadMapFiles, type MapFiles } from '../../../service/map-files.js';
import type { ParamsOf, RequestName, ResultOf } from '../../../service/requests.js';
import type { Service } from '../../../service/service.js';
import { UserError } from '../../../util/user-error.js';
import type { MapContext } from '../../protocol.js';
import { editOf, type MapChange } from './change.js';
import { EditHistory, type Version } from './history.js';
import { Observable } from './observable.js';
import { filesOf, type OpenMap, openJson, openSource } from './open-map.js';
import { Prover } from './prover.js';
import {
  type Confirmation,
  type EditorState,
  NO_SELECTION,
  type Notice,
  type Overlays,
  type PendingConversion,
  type Selection,
} from './state.js';

export interface StepOptions {
  /** Follows "Undo": `add a room`. */
  readonly label: string;
  /** Changes that follow one another closely with the same key, such as keystrokes in a field, are one step. */
  readonly coalesce?: string | undefined;
  /** What is selected afterwards. */
  readonly select?: Selection | undefined;
}

const MAX_NOTICES = 3;

const UNPROVED = { proof: undefined, isStale: true, proofFailure: undefined };

/** Without the rooms or the exit that the map no longer has. */
function surviving(selection: Selection, { document }: OpenMap): Selection {
  const has = (...path: string[]): boolean => valueAt(document, ['rooms', ...path]) !== undefined;
  if (selection.kind === 'exit') return has(selection.room, 'exits', selection.name) ? selection : NO_SELECTION;
  if (selection.kind !== 'rooms') return selection;
  const ids = selection.ids.filter((id) => has(id));
  if (ids.length === 0) return NO_SELECTION;
  return ids.length === selection.ids.length ? selection : { kind: 'rooms', ids };
}

function conversionOf({ source }: OpenMap): PendingConversion {
  return { classicText: source.text, dormantFields: dormantFieldsOf(source.document as JsonObject) };
}

/** The store that every pane reads and changes. It knows nothing of React, or of where the text is kept. */
export class Editor extends Observable<EditorState> {
  readonly #prover: Prover;
  readonly #service: Service;
  #history = new EditHistory();
  #files: MapFiles = { file: '', text: '' };
  #noticeCount = 0;
  /** It outlasts an undo of the conversion, so that a redo asks again. */
  #unaccepted: PendingConversion | undefined;

  /** Each call of `createService` gives a worker of its own. */
  constructor(readonly createService: () => Service) {
    super({
      context: { file: '', isForeign: false },
      text: '',
      map: undefined,
      isBroken: false,
      opening: 0,
      undoable: undefined,
      redoable: undefined,
      selection: NO_SELECTION,
      overlays: {},
      ...UNPROVED,
      tab: undefined,
      notices: [],
      conversion: undefined,
      question: undefined,
    });
    this.#service = createService();
    this.#prover = new Prover(
      createService(),
      (proof) => this.update({ proof, isStale: false }),
      (proofFailure) => this.update({ proofFailure }),
    );
  }

  /** The present version, as a service opens it. */
  get files(): MapFiles {
    return this.#files;
  }

  /** Begins on a file, with no history. */
  async open(context: MapContext, text: string): Promise<void> {
    const map = context.isForeign
      ? openSource((await loadMapFiles(filesOf(context, text))).source)
      : openJson(context, text);
    this.#history = new EditHistory();
    this.#unaccepted = undefined;
    this.state.question?.answer(false);
    const opening = this.state.opening + 1;
    this.#show({ text, selection: NO_SELECTION }, map, { context, map, opening, overlays: {}, ...UNPROVED });
  }

  /** For a change in the banks. */
  setContext(context: MapContext): void {
    this.#show(this.state, openJson(context, this.state.text), { context });
  }

  /**
   * Makes a change as one step, and tells whether it did; if not, the author has been told why. The state changes
   * before this returns. If a classic map cannot hold the change, it becomes a full one, as a `conversion`.
   */
  async apply(change: MapChange, options: StepOptions): Promise<boolean> {
    try {
      const map = this.#editableMap();
      const edit = editOf(map, change);
      if (edit) return this.#commit(edit.text, options);
      const full = openJson(this.state.context, toFullText(map.source.text, map.source.document as JsonObject))!;
      const { text } = editOf(full, change)!;
      this.#unaccepted = conversionOf(map);
      return this.#commit(text, options);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.notify(error.message, 'error');
      return false;
    }
  }

  /** Applies the fix of a finding in the present proof. */
  applyFix({ patches, description }: Fix): Promise<boolean> {
    const change: MapChange = ({ source }) => {
      if (source.text !== this.state.proof?.text) throw new UserError('The map has changed since this was found.');
      return editWith(source, patches, [description]);
    };
    return this.apply(change, { label: 'the fix' });
  }

  /** Replaces the text with any other, sound or not. */
  setText(text: string, options: StepOptions): void {
    if (!this.state.conversion) this.#unaccepted = undefined;
    if (!this.state.context.isForeign) this.#step(text, openJson(this.state.context, text), options);
  }

  /** As `setText`, for a text that may hold a conversion which was never accepted. */
  recoverText(text: string, options: StepOptions): void {
    const { map, context } = this.state;
    if (map?.source.format === 'classic') this.#unaccepted = conversionOf(map);
    if (!context.isForeign) this.#step(text, openJson(context, text), options);
  }

  acceptConversion(): void {
    this.#unaccepted = undefined;
    this.update({ conversion: undefined });
  }

  /** This is a step too, so what was done since the conversion can be had back. */
  undoConversion(): void {
    this.setText(this.state.conversion!.classicText, { label: 'going back to the classic map' });
  }

  undo(): void {
    this.#restore(this.#history.undo(this.state));
  }

  redo(): void {
    this.#restore(this.#history.redo(this.state));
  }

  select(selection: Selection): void {
    this.update({ selection: selection.kind === 'rooms' && selection.ids.length === 0 ? NO_SELECTION : selection });
  }

  /** Sets the overlays that are given, and leaves the others. */
  overlay(overlays: Overlays): void {
    this.update({ overlays: { ...this.state.overlays, ...overlays } });
  }

  showTab(tab: string): void {
    this.update({ tab });
  }

  /** Asks about the present version, in a worker that the live proof does not use. */
  ask<Name extends RequestName>(name: Name, params: ParamsOf<Name>, signal?: AbortSignal): Promise<ResultOf<Name>> {
    return this.#service.open(this.#files).ask(name, params, signal);
  }

  confirm(question: Confirmation): Promise<boolean> {
    this.state.question?.answer(false);
    return new Promise((resolve) => {
      const answer = (isAgreed: boolean): void => {
        this.update({ question: undefined });
        resolve(isAgreed);
      };
      this.update({ question: { ...question, answer } });
    });
  }

  notify(message: string, tone: Notice['tone'] = 'info'): void {
    const others = this.state.notices.filter((notice) => notice.message !== message);
    this.update({ notices: [...others, { id: this.#noticeCount++, message, tone }].slice(-MAX_NOTICES) });
  }

  dismiss(id: number): void {
    this.update({ notices: this.state.notices.filter((notice) => notice.id !== id) });
  }

  #editableMap(): OpenMap {
    const { map, isBroken, context } = this.state;
    if (context.isForeign) throw new UserError('This file is read but not edited. Convert a copy to change it.');
    if (isBroken || !map) throw new UserError('The text has a fault. Mend it in the Text tab, or undo it, first.');
    return map;
  }

  #commit(text: string, options: StepOptions): true {
    const map = openJson(this.state.context, text);
    if (map?.source.format !== 'classic' && map?.source.format !== 'mapkit') {
      throw new UserError('That change would leave no map, so it was not made.');
    }
    this.#step(text, map, options);
    return true;
  }

  #step(text: string, map: OpenMap | undefined, { label, coalesce, select }: StepOptions): void {
    if (text !== this.state.text) {
      this.#history.record(this.state, label, coalesce);
      this.#show({ text, selection: select ?? this.state.selection }, map);
    } else if (select) this.select(select);
  }

  #restore(version: Version | undefined): void {
    if (version) this.#show(version, openJson(this.state.context, version.text));
  }

  #show({ text, selection }: Version, map: OpenMap | undefined, more: Partial<EditorState> = {}): void {
    const context = more.context ?? this.state.context;
    this.#files = filesOf(context, text);
    this.#prover.prove({ files: this.#files, rules: context.rules });
    this.update({
      text,
      map: map ?? this.state.map,
      isBroken: !map,
      conversion: (map ?? this.state.map)?.source.format === 'classic' ? undefined : this.#unaccepted,
      selection: map ? surviving(selection, map) : selection,
      isStale: true,
      proofFailure: undefined,
      ...this.#history.labels,
      ...more,
    });
  }
}
