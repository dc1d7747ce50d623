// Findings as the protocol has them.
import { normalize } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Diagnostic, type DiagnosticRelatedInformation, DiagnosticSeverity, Range } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { SourceFile } from '../formats/source-files.js';
import type { Span } from '../model/finding.js';
import type { Severity } from '../model/rule-ids.js';
import { packageFile } from '../node/files.js';
import { JsonFileError } from '../node/json-file.js';
import { formatRoute } from '../report/wording.js';
import type { MapCheck, PlacedFinding } from '../service/check.js';
import { lazy, memoised } from '../util/memo.js';
import { lastAtMost } from '../util/search.js';
import { formatNumber, printable, quote } from '../util/text.js';
import { type Files, isOnDisk } from './files.js';
import { rangeIn } from './positions.js';

const SEVERITIES: Record<Severity, DiagnosticSeverity> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
};

const rulesFolder = lazy(() => pathToFileURL(packageFile('docs/rules')).href);

export interface FileDiagnostic {
  readonly file: string;
  readonly diagnostic: Diagnostic;
  readonly finding?: PlacedFinding;
}

type Locate = (span: Span) => { readonly file: string; readonly range: Range };

/** A module's name is put together from its importer's and its own, and may have the wrong slashes. */
export const tidyName = (file: string): string => (isOnDisk(file) ? normalize(file) : file);

function locatorFor(files: Files, sources: readonly SourceFile[]): Locate {
  const starts = sources.map(({ start }) => start);
  const documentOf = memoised(
    ({ file, text }: SourceFile) => files.documentOf(tidyName(file)) ?? TextDocument.create(file, '', 0, text),
  );
  return ({ start, end }) => {
    const source = sources[lastAtMost(starts, start)]!;
    const range = rangeIn(documentOf(source), { start: start - source.start, end: end - source.start });
    return { file: tidyName(source.file), range };
  };
}

function routeOf({ steps, moves = [] }: PlacedFinding, files: Files, locate: Locate): DiagnosticRelatedInformation[] {
  return steps.map(({ number, move, room, span }) => {
    const { file, range } = locate(span);
    const message = `step ${formatNumber(number)} of ${formatNumber(moves.length)}, in ${quote(room)}: ${printable(move)}`;
    return { location: { uri: files.uriOf(file), range }, message };
  });
}

/** The open documents must still have the text that was checked. `showsPlaces` is whether the editor lists related ones. */
export function diagnosticsOf(check: MapCheck, files: Files, showsPlaces: boolean): FileDiagnostic[] {
  const locate = locatorFor(files, check.files);
  return check.findings.map((finding) => {
    const { rule, severity, message, help, span, moves = [] } = finding;
    const { file, range } = locate(span);
    const places = showsPlaces ? routeOf(finding, files, locate) : [];
    const route = places.length === 0 && moves.length > 0 ? [`route: ${formatRoute(moves)}`] : [];
    const diagnostic: Diagnostic = {
      range,
      severity: SEVERITIES[severity],
      code: rule,
      codeDescription: { href: `${rulesFolder()}/${rule}.md` },
      source: 'mapkit',
      message: [printable(message), ...route, `help: ${printable(help)}`].join('\n'),
      ...(places.length > 0 && { relatedInformation: places }),
    };
    return { file, diagnostic, finding };
  });
}

/** What is wrong with a whole file, such as one of settings. */
export function diagnosticsOfError(file: string, document: TextDocument, error: Error): FileDiagnostic[] {
  const faults =
    error instanceof JsonFileError
      ? error.faults.map(({ message, span }) => ({ message, range: rangeIn(document, span) }))
      : [{ message: error.message, range: Range.create(0, 0, 0, 0) }];
  return faults.map((fault) => ({
    file,
    diagnostic: { ...fault, severity: DiagnosticSeverity.Error, source: 'mapkit' },
  }));
}
