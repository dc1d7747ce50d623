// A client that drives the built language server over its standard input and output.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';
import { createProtocolConnection } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { CLI, folderWith } from './cli.js';

const CAPABILITIES = {
  workspace: { workspaceEdit: { documentChanges: true }, codeLens: { refreshSupport: true } },
  textDocument: {
    publishDiagnostics: { relatedInformation: true, codeDescriptionSupport: true, versionSupport: true },
    completion: { completionItem: { snippetSupport: true, documentationFormat: ['markdown'] } },
    hover: { contentFormat: ['markdown'] },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
    rename: { prepareSupport: true },
  },
};

/** Starts a server in a new folder with these files. A `name` below is a path in that folder, or a whole URI. */
export async function startLsp(
  files = {},
  {
    capabilities = CAPABILITIES as object,
    flags = ['--stdio'],
    server = [CLI, 'lsp'],
    initializationOptions = {},
  } = {},
) {
  const folder = folderWith(files);
  const child = spawn(process.execPath, [...server, ...flags], { stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = createProtocolConnection(child.stdout, child.stdin);
  onTestFinished(() => {
    connection.dispose();
    child.kill();
  });

  const uriOf = (name) => (/^\w+:/.test(name) ? name : pathToFileURL(join(folder, name)).href);
  const documents = new Map<string, TextDocument>();
  /** All that the server has sent unasked, in order. */
  const heard: { method: string; params }[] = [];
  const events = new EventEmitter();
  const hear = (method, params) => {
    heard.push({ method, params });
    events.emit('heard');
    return null;
  };
  // The overloads that take every method are not in the connection's type.
  (connection.onNotification as (handler: unknown) => void)(hear);
  (connection.onRequest as (handler: unknown) => void)(hear);
  connection.listen();

  const request = (method: string, params?) => connection.sendRequest<ReturnType<typeof JSON.parse>>(method, params);
  const notify = (method: string, params?) => connection.sendNotification(method, params);
  const textOf = (name): string => documents.get(uriOf(name))?.getText() ?? readFileSync(join(folder, name), 'utf8');
  const documentOf = (name) => documents.get(uriOf(name)) ?? TextDocument.create(uriOf(name), '', 0, textOf(name));
  const published = (name) =>
    heard
      .filter(({ method, params }) => method === 'textDocument/publishDiagnostics' && params.uri === uriOf(name))
      .map(({ params }) => params);

  /** Waits until `find` gives something. */
  async function until<Found>(find: () => Found | undefined | false): Promise<Found> {
    const signal = AbortSignal.timeout(60_000);
    for (let found = find(); ; found = find()) {
      if (found) return found;
      await once(events, 'heard', { signal }).catch(() => {
        throw new Error(`Still waiting, after ${JSON.stringify(heard.slice(-3), undefined, 1)}`);
      });
    }
  }

  const initialized = await request('initialize', {
    processId: process.pid,
    rootUri: pathToFileURL(folder).href,
    capabilities,
    initializationOptions,
  });
  await notify('initialized', {});

  function change(name, text: string) {
    const uri = uriOf(name);
    const version = documents.get(uri)!.version + 1;
    documents.set(uri, TextDocument.create(uri, '', version, text));
    return notify('textDocument/didChange', { textDocument: { uri, version }, contentChanges: [{ text }] });
  }

  return {
    folder,
    child,
    capabilities: initialized.capabilities,
    heard,
    uriOf,
    textOf,
    request,
    notify,
    until,
    published,
    change,

    /** With the text on the disk, unless another is given. */
    open(name, text: string = existsSync(join(folder, name)) ? textOf(name) : '', languageId = '') {
      const uri = uriOf(name);
      documents.set(uri, TextDocument.create(uri, languageId, 1, text));
      return notify('textDocument/didOpen', { textDocument: { uri, languageId, version: 1, text } });
    },

    close(name) {
      documents.delete(uriOf(name));
      return notify('textDocument/didClose', { textDocument: { uri: uriOf(name) } });
    },

    /** The latest findings for the file's present text, once `isAwaited` holds of them. */
    async findings(name, isAwaited = (_found) => true) {
      const latest = await until(() => {
        const last = published(name).at(-1);
        return last && last.version === documents.get(uriOf(name))?.version && isAwaited(last.diagnostics) && last;
      });
      return latest.diagnostics;
    },

    /** The titles of the code lenses. They come after the findings, and so also show that there will be none. */
    async verdicts(name) {
      const lenses = await request('textDocument/codeLens', { textDocument: { uri: uriOf(name) } });
      return lenses.map(({ command }) => command.title);
    },

    /** The parameters for a request at the first `needle` in a file, or at the `|` in it. */
    at(name, needle: string) {
      const start = textOf(name).indexOf(needle.replace('|', ''));
      if (start < 0) throw new Error(`${name} has no ${needle}`);
      const position = documentOf(name).positionAt(start + Math.max(0, needle.indexOf('|')));
      return { textDocument: { uri: uriOf(name) }, position };
    },

    textAt: (name, range) => documentOf(name).getText(range),

    /** The text of a file after some text edits, or after its share of a workspace edit. */
    edited(name, edit): string {
      const uri = uriOf(name);
      const edits = Array.isArray(edit)
        ? edit
        : (edit.changes?.[uri] ?? edit.documentChanges?.find((each) => each.textDocument.uri === uri)?.edits ?? []);
      return TextDocument.applyEdits(documentOf(name), edits);
    },
  };
}
