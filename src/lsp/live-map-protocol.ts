// What the server adds to the protocol for the live map of editors/vscode.
import { type Location, NotificationType, RequestType, type TextDocumentIdentifier } from 'vscode-languageserver';
import type { FormatName } from '../formats/formats.js';
import type { Verdict } from '../model/finding.js';
import type { Severity } from '../model/rule-ids.js';

export interface LiveFinding {
  readonly severity: Severity;
  readonly message: string;
  readonly location: Location;
}

/** `markup` and `legend` have the user's text escaped. Every other string here is plain text. */
export interface LiveDrawing {
  readonly markup: string;
  readonly legend: string;
  /** In the order of the markup's `data-room`. */
  readonly rooms: readonly { readonly id: string; readonly location: Location }[];
  readonly start: number;
}

export interface LiveMap {
  readonly name: string;
  /** Its files. */
  readonly uris: readonly string[];
  readonly verdict: Verdict;
  readonly proviso: string | undefined;
  /** As in `12 rooms, 21 exits`. */
  readonly size: string;
  /** In the order of their numbers in the drawing. */
  readonly findings: readonly LiveFinding[];
  readonly drawing?: LiveDrawing;
  /** A sentence, in place of `drawing`. */
  readonly whyUndrawn?: string;
}

/** Gives null for a document that is no map. */
export const FORMAT_REQUEST = new RequestType<TextDocumentIdentifier, FormatName | null, void>('mapkit/format');

/** Gives null for a document that is no map, or whose first proof is yet to end. */
export const LIVE_MAP_REQUEST = new RequestType<TextDocumentIdentifier, LiveMap | null, void>('mapkit/liveMap');

/** The `$/` tells other editors that they may ignore it. */
export const CHECKED_NOTIFICATION = new NotificationType<{ readonly uris: readonly string[] }>('$/mapkit/checked');
