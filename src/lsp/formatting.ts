// Lays out a classic or full map as `mapkit fmt` does.
import { DocumentFormattingRequest } from 'vscode-languageserver';
import { isNativeFormat } from '../formats/source.js';
import type { ServerContext, ServerFeature } from './context.js';
import { editsTo } from './text-edits.js';

const registersLater = (context: ServerContext): boolean =>
  context.clientCapabilities().textDocument?.formatting?.dynamicRegistration ?? false;

/** Globs differ among editors in how they escape, but all have `?`. */
function patternOf(uri: string): string {
  const name = decodeURIComponent(/[^/:]*$/.exec(uri)![0]);
  return `**/${name.replace(/[[\]{}*\\,]/g, '?')}`;
}

export const formatting: ServerFeature = (context) => {
  const { connection } = context;
  // Offered for every document, it would contend with the formatter that the user has for JSON or Python.
  const offered = new Set<string>();
  context.onChecked(([uri], report) => {
    if (!registersLater(context) || !isNativeFormat(report?.format) || offered.has(patternOf(uri!))) return;
    offered.add(patternOf(uri!));
    const documentSelector = [{ pattern: patternOf(uri!) }];
    // The library logs a refusal.
    connection.client.register(DocumentFormattingRequest.type, { documentSelector }).catch(() => {});
  });

  connection.onDocumentFormatting(async ({ textDocument: { uri } }) => {
    const document = context.documentOf(uri);
    const version = document?.version;
    const outcome = await context.outcomeOf(uri);
    if (!document || !isNativeFormat(outcome?.check.format) || outcome.check.kind !== 'map') return null;
    const text = await outcome.served.ask('format', {});
    return document.version === version ? editsTo(document, text) : null;
  });
  return {};
};
