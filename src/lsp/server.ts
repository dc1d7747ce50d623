import { Console } from 'node:console';
import { resolve } from 'node:path';
import {
  createConnection,
  type InitializeParams,
  TextDocumentSyncKind,
  TextDocuments,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import manifest from '../../package.json' with { type: 'json' };
import type { ServerContext } from './context.js';
import { tidyName } from './diagnostics.js';
import { FEATURES } from './features.js';
import { fileOf, isOnDisk } from './files.js';
import { Workspace } from './workspace.js';

const pathsOf = (folders: readonly { readonly uri: string }[]): string[] =>
  folders.map(({ uri }) => fileOf(uri.replace(/\/$/, ''))).filter(isOnDisk);

/** An editor that names no folder has mostly been started in the project's. */
function foldersOf({ workspaceFolders, rootUri }: InitializeParams): string[] {
  const named = pathsOf(workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : []));
  return named.length > 0 ? named : [resolve()];
}

/** Serves one editor on standard input and output, and ends the process when that editor goes. */
export function startServer(): void {
  // Anything else on standard output would break the protocol.
  globalThis.console = new Console(process.stderr);
  const connection = createConnection(process.stdin, process.stdout);
  const documents = new TextDocuments(TextDocument);
  const workspace = new Workspace(connection);
  const { files, projects } = workspace;
  let verdictCommand = '';

  const context: ServerContext = {
    connection,
    clientCapabilities: () => workspace.client,
    verdictCommand: () => verdictCommand,
    documentOf: (uri) => documents.get(uri),
    uriOf: (file) => files.uriOf(tidyName(file)),
    reportOf: (uri) => workspace.followed(uri)?.proved?.check.reports[0],
    mapOf: (uri) => workspace.mapOf(uri),
    outcomeOf: (uri, mustBeFinal) => workspace.outcomeOf(uri, mustBeFinal),
    async ask(uri, name, params) {
      const served = (await workspace.mapOf(uri)) && (await workspace.followed(uri)?.served());
      return served?.ask(name, params);
    },
    onChecked: (listener) => void workspace.listeners.push(listener),
  };
  const offered = FEATURES.map((register) => register(context));

  connection.onInitialize((params) => {
    workspace.client = params.capabilities;
    projects.folders = foldersOf(params);
    verdictCommand = String(params.initializationOptions?.verdictCommand ?? '');
    const capabilities = {
      textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
      workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
      documentFormattingProvider: !params.capabilities.textDocument?.formatting?.dynamicRegistration,
    };
    return {
      serverInfo: { name: 'mapkit', version: manifest.version },
      capabilities: Object.assign(capabilities, ...offered),
    };
  });
  connection.onInitialized(() => {
    if (!workspace.client.workspace?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      projects.folders = [
        ...projects.folders.filter((folder) => !pathsOf(removed).includes(folder)),
        ...pathsOf(added),
      ];
    });
  });
  connection.onShutdown(() => workspace.close());
  documents.onDidChangeContent(({ document }) => {
    files.hold(document);
    void workspace.refresh();
  });
  documents.onDidClose(({ document }) => {
    files.release(document);
    void workspace.refresh();
  });
  documents.listen(connection);
  connection.listen();
}
