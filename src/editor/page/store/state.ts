import type { Walkthrough } from '../../../analyze/walkthrough.js';
import type { GameState } from '../../../engine/state.js';
import type { FileReport } from '../../../validate/report.js';
import type { MapContext } from '../../protocol.js';
import type { OpenMap } from './open-map.js';

export type Selection =
  /** Nothing in particular, and so the game as a whole. */
  | { readonly kind: 'game' }
  /** Never empty. */
  | { readonly kind: 'rooms'; readonly ids: readonly string[] }
  | { readonly kind: 'exit'; readonly room: string; readonly name: string }
  | { readonly kind: 'item' | 'flag' | 'counter' | 'puzzle' | 'action'; readonly id: string };

export const NO_SELECTION: Selection = { kind: 'game' };

/** What other panes ask the map to show. Rooms go by id, since an edit changes their indexes. */
export interface Overlays {
  /** The rooms of a play in order, and the position in them that it has been stepped to. */
  readonly route?: { readonly rooms: readonly string[]; readonly at?: number | undefined } | undefined;
  /** Visits by room. */
  readonly heat?: ReadonlyMap<string, number> | undefined;
  readonly player?: string | undefined;
  /** The game under way, as it stood when an item last moved. */
  readonly itemsInPlay?: GameState | undefined;
  /** Rooms to bring into view, each time that this is a new list. */
  readonly reveal?: readonly string[] | undefined;
}

export interface Proof {
  /** The text that the report's lines, pointers and fixes refer to. */
  readonly text: string;
  readonly report: FileReport;
  /** Comes after the report, and only for a map that may be won. */
  readonly walkthrough?: Walkthrough | undefined;
}

export interface Notice {
  readonly id: number;
  readonly message: string;
  readonly tone: 'info' | 'error';
}

export interface Confirmation {
  readonly title: string;
  readonly message: string;
  /** The label of the button that agrees. */
  readonly action: string;
}

/** A classic map's change into a full one. */
export interface PendingConversion {
  /** The last text that was a classic map. */
  readonly classicText: string;
  /** The fields that count only in a full map. */
  readonly dormantFields: readonly string[];
}

export interface EditorState {
  readonly context: MapContext;
  /** The truth. All else is worked out from it. */
  readonly text: string;
  /** The last text that could be read as a map. */
  readonly map: OpenMap | undefined;
  /** `text` holds no map, so `map` is an earlier one. */
  readonly isBroken: boolean;
  /** Counts the files opened, and is 0 before the first. */
  readonly opening: number;
  /** The labels of the steps that can be undone and redone. */
  readonly undoable: string | undefined;
  readonly redoable: string | undefined;
  readonly selection: Selection;
  readonly overlays: Overlays;
  readonly proof: Proof | undefined;
  /** `proof` is of an earlier version. */
  readonly isStale: boolean;
  /** Why this version has no proof. */
  readonly proofFailure: string | undefined;
  readonly tab: string | undefined;
  readonly notices: readonly Notice[];
  /** `text` has become a full map, and must not be saved until the author accepts that. */
  readonly conversion: PendingConversion | undefined;
  readonly question: (Confirmation & { answer(isAgreed: boolean): void }) | undefined;
}
