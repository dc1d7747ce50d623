import { type Diagnostic, type ExtensionContext, Uri } from 'vscode';
import {
  DocumentFormattingRequest,
  type DynamicFeature,
  LanguageClient,
  RevealOutputChannelOn,
  type StaticFeature,
  TransportKind,
} from 'vscode-languageclient/node';
import { MAP_LANGUAGE, MAY_BE_MAPS, MAY_BE_PARTS } from './documents.js';

export const SHOW_MAP = 'mapkit.showMap';
export const SHOW_RULE = 'mapkit.showRule';

class MapClient extends LanguageClient {
  /** As a second formatter for all JSON or Python, mapkit would have VS Code ask which to use in each such file. */
  override registerFeature(feature: StaticFeature | DynamicFeature<unknown>): void {
    if ('registrationType' in feature && feature.registrationType.method === DocumentFormattingRequest.method) {
      const initialize = feature.initialize.bind(feature);
      feature.initialize = (capabilities) => initialize(capabilities, [{ language: MAP_LANGUAGE }]);
    }
    super.registerFeature(feature);
  }
}

/** A link to a rule's page would open its Markdown source. */
function previewRulePage(diagnostic: Diagnostic): void {
  const { code } = diagnostic;
  if (typeof code !== 'object') return;
  code.target = Uri.from({ scheme: 'command', path: SHOW_RULE, query: JSON.stringify([code.value]) });
}

/** It is yet to be started. */
export function createClient(extension: ExtensionContext): LanguageClient {
  const server = { module: extension.asAbsolutePath('dist/server.js'), transport: TransportKind.stdio };
  return new MapClient('mapkit', server, {
    documentSelector: [...MAY_BE_MAPS, MAY_BE_PARTS],
    initializationOptions: { verdictCommand: SHOW_MAP },
    revealOutputChannelOn: RevealOutputChannelOn.Never,
    middleware: {
      handleDiagnostics(uri, diagnostics, next) {
        diagnostics.forEach(previewRulePage);
        next(uri, diagnostics);
      },
    },
  });
}
