// What each feature of the language server is given.
import type { ClientCapabilities, Connection, ServerCapabilities } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { FormatName } from '../formats/formats.js';
import type { ParamsOf, RequestName, ResultOf } from '../service/requests.js';
import type { FileReport } from '../validate/report.js';
import type { CheckedMap } from './followed-map.js';

/** The map that a document belongs to, with the text that the editor has now. */
export interface DocumentMap {
  /** Known without a proof, and also while the text does not parse. */
  readonly format: FormatName;
  /** The one that was asked about. */
  readonly document: TextDocument;
  /** That document, or all the files of its story. One that is not open is read from the disk, and has version 0. */
  readonly files: readonly TextDocument[];
}

export interface ServerContext {
  readonly connection: Connection;
  clientCapabilities(): ClientCapabilities;
  /** The editor's command for a click on the verdict, or ''. */
  verdictCommand(): string;
  /** Any open document, map or not. */
  documentOf(uri: string): TextDocument | undefined;
  /** The editor's name for a `file` of a report, or of anything else that the service gives. */
  uriOf(file: string): string;
  /** That of the last proof of a document's map, which may be of an older text. */
  reportOf(uri: string): FileReport | undefined;
  /** Undefined for a document that is not open, or is no map. */
  mapOf(uri: string): Promise<DocumentMap | undefined>;
  /** Waits for the findings in the newest text of a document's map. Undefined if it is no map, or is ignored. */
  outcomeOf(uri: string, mustBeFinal?: boolean): Promise<CheckedMap | undefined>;
  /** Asks the service, on another thread, about the map as it is now. Undefined where `mapOf` is. */
  ask<Name extends RequestName>(uri: string, name: Name, params: ParamsOf<Name>): Promise<ResultOf<Name> | undefined>;
  /** Calls back after each proof, with the files of the map. There is no report when they close, or stop being a map. */
  onChecked(listener: (uris: readonly string[], report: FileReport | undefined) => void): void;
}

/** Registers its handlers, and says what the server can then do. */
export type ServerFeature = (context: ServerContext) => ServerCapabilities;
