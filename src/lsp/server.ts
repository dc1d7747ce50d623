import { Console } from 'node:console';
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import {
  type ClientCapabilities,
  createConnection,
  TextDocumentSyncKind,
  TextDocuments,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import manifest from '../../package.json' with { type: 'json' };
import { isTweeFile, languageOf } from '../formats/detect.js';
import { createThreadService } from '../node/service.js';
import { storyInFolder } from '../node/stories.js';
import type { FileReport } from '../validate/report.js';
import type { OpenMap, ServerContext } from './context.js';
import { FEATURES } from './features.js';

/** Serves one editor on standard input and output, and ends the process when that editor goes. */
export function startServer(): void {
  // Anything else on standard output would break the protocol.
  globalThis.console = new Console(process.stderr);
  const connection = createConnection(process.stdin, process.stdout);
  const documents = new TextDocuments(TextDocument);
  const reports = new Map<string, FileReport>();
  let client: ClientCapabilities = {};
  const service = createThreadService();
  const listeners: ((uris: readonly string[], report: FileReport) => void)[] = [];

  async function filesOf(document: TextDocument): Promise<TextDocument[]> {
    if (!document.uri.startsWith('file:') || !isTweeFile(document.uri)) return [document];
    const story = await storyInFolder(dirname(fileURLToPath(document.uri)), undefined).catch(() => undefined);
    const files = (story?.paths ?? []).map((path) => {
      const uri = pathToFileURL(path).href;
      return documents.get(uri) ?? TextDocument.create(uri, '', 0, readFileSync(path, 'utf8'));
    });
    return files.includes(document) ? files : [document];
  }

  async function mapOf(uri: string): Promise<OpenMap | undefined> {
    const document = documents.get(uri);
    if (!document) return undefined;
    const text = document.getText();
    const language = languageOf(undefined, uri, text);
    if (language !== 'json') return { format: language, document, files: await filesOf(document) };
    if (!/"(mapkit|exits|roomtype|mustvisit)"/.test(text)) return undefined;
    return { format: /"mapkit"\s*:/.test(text) ? 'mapkit' : 'classic', document, files: [document] };
  }

  const context: ServerContext = {
    connection,
    clientCapabilities: () => client,
    documentOf: (uri) => documents.get(uri),
    uriOf: (file) => file,
    reportOf: (uri) => reports.get(uri),
    mapOf,
    async ask(uri, name, params) {
      const members = (await mapOf(uri))?.files.map((file) => ({ file: file.uri, text: file.getText() }));
      return members && service.open({ ...members[0]!, members }).ask(name, params);
    },
    onChecked: (listener) => void listeners.push(listener),
  };

  documents.onDidChangeContent(async ({ document }) => {
    const { uri, version } = document;
    const report = await context.ask(uri, 'validate', {});
    if (!report || documents.get(uri)?.version !== version) return;
    const diagnostics = report.diagnostics
      .filter(({ file = report.file }) => file === uri)
      .map(({ rule, message, line, column, endLine, endColumn }) => ({
        range: {
          start: { line: line - 1, character: column - 1 },
          end: { line: endLine - 1, character: endColumn - 1 },
        },
        code: rule,
        source: 'mapkit',
        message,
      }));
    await connection.sendDiagnostics({ uri, version, diagnostics });
    reports.set(uri, report);
    for (const listener of listeners) listener([uri], report);
  });

  const offered = FEATURES.map((register) => register(context));
  connection.onInitialize(({ capabilities }) => {
    client = capabilities;
    return {
      serverInfo: { name: 'mapkit', version: manifest.version },
      capabilities: Object.assign({ textDocumentSync: TextDocumentSyncKind.Incremental }, ...offered),
    };
  });
  documents.listen(connection);
  connection.listen();
}
