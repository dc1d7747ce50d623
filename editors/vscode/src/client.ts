import { type Diagnostic, type ExtensionContext, Uri, window } from 'vscode';
import { LanguageClient, RevealOutputChannelOn, TransportKind } from 'vscode-languageclient/node';
import { MAY_BE_MAPS, MAY_BE_PARTS } from './documents.js';

export const SHOW_MAP = 'mapkit.showMap';
export const SHOW_RULE = 'mapkit.showRule';

/** A link to a rule's page would open its Markdown source. */
function previewRulePage(diagnostic: Diagnostic): void {
  const { code } = diagnostic;
  if (typeof code !== 'object') return;
  code.target = Uri.from({ scheme: 'command', path: SHOW_RULE, query: JSON.stringify([code.value]) });
}

/** It is yet to be started. */
export function createClient(extension: ExtensionContext): LanguageClient {
  const server = { module: extension.asAbsolutePath('dist/server.js'), transport: TransportKind.stdio };
  return new LanguageClient('mapkit', server, {
    documentSelector: [...MAY_BE_MAPS, MAY_BE_PARTS],
    initializationOptions: { verdictCommand: SHOW_MAP },
    // The client would discard a log of its own each time that it stops.
    outputChannel: window.createOutputChannel('mapkit', { log: true }),
    revealOutputChannelOn: RevealOutputChannelOn.Never,
    middleware: {
      handleDiagnostics(uri, diagnostics, next) {
        diagnostics.forEach(previewRulePage);
        next(uri, diagnostics);
      },
    },
  });
}
