// A validation for a text editor: offsets in place of lines, routes with their places, and what the map was read from.
import { type ReportedFormat, reportedFormat } from '../formats/formats.js';
import { type MapSource, mapsIn } from '../formats/source.js';
import type { SourceFile } from '../formats/source-files.js';
import type { Span } from '../model/finding.js';
import type { BaselineMap } from '../model/generated/baseline.js';
import type { Diagnostic, FileReport } from '../validate/report.js';
import { type ValidateOptions, type Validation, validate } from '../validate/validate.js';
import { locateRoutes, type RouteStep } from './route-places.js';

/** An editor slows down with more, and nobody reads them. */
const MAX_PLACED = 2000;

export interface CheckOptions extends Pick<ValidateOptions, 'rules' | 'verbose' | 'budget'> {
  /** Parts of a baseline: those of this file, one for each of its stories, and those whose maps have moved. */
  readonly known?: { readonly own: readonly BaselineMap[]; readonly strays: readonly BaselineMap[] };
}

/** What a file turned out to be, without a proof. */
export interface Identity {
  readonly format: ReportedFormat;
  /** `unparsed` is text with a fault that hides what it is. `other` is sound, and holds no map that can be read. */
  readonly kind: 'map' | 'unparsed' | 'other';
  /** The reader's own view of a text that is `unparsed`. */
  readonly isNotAMap: boolean;
  /** The banks, modules and data that it asked for, found or not, by their paths from its folder. */
  readonly sought: readonly string[];
}

/** Its spans are in the one space of offsets that the map's files share. */
export interface PlacedFinding extends Diagnostic {
  readonly span: Span;
  readonly steps: readonly RouteStep[];
}

export interface MapCheck extends Identity {
  /** Those files. Each has its text only if a finding may lie in it. */
  readonly files: readonly SourceFile[];
  /** One for each story of a Twine archive, and else just one. */
  readonly reports: readonly FileReport[];
  readonly findings: readonly PlacedFinding[];
}

function kindOf({ document, archived, findings, isNotAMap }: MapSource): Identity['kind'] {
  if (document !== undefined || archived) return 'map';
  if (findings.some(({ rule }) => rule === 'syntax' || rule === 'limit')) return 'unparsed';
  return isNotAMap || findings.some(({ rule }) => rule === 'not-read') ? 'other' : 'map';
}

export function identify(source: MapSource): Identity {
  const { format, isNotAMap = false, files, banks } = source;
  return {
    format: reportedFormat(format),
    kind: kindOf(source),
    isNotAMap,
    sought: [...files.sought, ...banks.keys()],
  };
}

/** Errors are the last to be left out. */
function mostTelling(diagnostics: readonly Diagnostic[]): readonly Diagnostic[] {
  if (diagnostics.length <= MAX_PLACED) return diagnostics;
  const isError = ({ severity }: Diagnostic): number => Number(severity === 'error');
  return diagnostics.toSorted((a, b) => isError(b) - isError(a)).slice(0, MAX_PLACED);
}

function placeFindings({ source, report, world }: Validation): PlacedFinding[] {
  const { files } = source;
  const diagnostics = mostTelling(report.diagnostics);
  const routes = diagnostics.map(({ moves = [] }) => moves);
  const steps = world ? locateRoutes(source, world, routes) : [];
  return diagnostics.map((diagnostic, at) => {
    const { file = report.file, line, column, endLine, endColumn, fix } = diagnostic;
    const lines = files.linesNamed(file);
    const base = files.all.find((each) => each.file === file)?.start ?? 0;
    const start = base + lines.offsetAt({ line, column });
    const end = base + lines.offsetAt({ line: endLine, column: endColumn });
    return { ...diagnostic, ...(fix && { fix }), span: { start, end }, steps: steps[at] ?? [] };
  });
}

function validateWith(source: MapSource, { known, ...options }: CheckOptions): Validation {
  const baseline = known && { ...known, own: known.own.find(({ story }) => story === source.titleInArchive) };
  return validate(source, { ...options, baseline });
}

export function check(source: MapSource, options: CheckOptions): MapCheck {
  const identity = identify(source);
  const validations = mapsIn(source).map((read) => validateWith(read(), options));
  const findings = validations.flatMap(placeFindings);
  const files = source.files.all.map(({ file, start, text }) => ({
    file,
    start,
    text: findings.length > 0 ? text : '',
  }));
  return { ...identity, files, reports: validations.map(({ report }) => report), findings };
}
