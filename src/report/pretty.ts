import { isNativeFormat } from '../formats/source.js';
import type { SourceFiles } from '../formats/source-files.js';
import type { RuleId } from '../model/rule-ids.js';
import { countOf, formatNumber } from '../util/text.js';
import type { Diagnostic, FileReport } from '../validate/report.js';
import { codeFrame } from './code-frame.js';
import { inert, inertName } from './escape.js';
import { createPalette, type Palette } from './palette.js';
import type { Reporter, ReportOptions } from './reporter.js';
import { countSeverities, describeTally } from './tally.js';
import { formatLocation, formatRoute, summariseReport } from './wording.js';

const MAX_OF_A_RULE = 5;
const MAX_NOTES = 12;
const NARROWEST_WRAPPED = 40;

/** Breaks a row between words, and indents what follows. */
type Wrap = (row: string, indent: number) => string;

async function wrapperFor(columns = 0): Promise<Wrap> {
  if (columns < NARROWEST_WRAPPED) return (row) => row;
  const { default: wrapAnsi } = await import('wrap-ansi');
  // A CI job may have a terminal too, and its runner obeys a line that begins with "::".
  return (row, indent) =>
    wrapAnsi(row, columns - indent)
      .replace(/\n(?=\s*::)/g, ' ')
      .replaceAll('\n', `\n${' '.repeat(indent)}`);
}

interface Page {
  readonly file: string;
  readonly files: SourceFiles;
  readonly palette: Palette;
  readonly wrap: Wrap;
  readonly all: boolean;
  /** Fixes are made only in mapkit's own formats. */
  readonly canFix: boolean;
}

/** The first few findings of each rule, and how many more each has. */
function select(diagnostics: readonly Diagnostic[], most: number): { shown: Diagnostic[]; hidden: [RuleId, number][] } {
  const counts = new Map<RuleId, number>();
  const shown = diagnostics.filter(({ rule }) => {
    const count = (counts.get(rule) ?? 0) + 1;
    counts.set(rule, count);
    return count <= most;
  });
  return { shown, hidden: [...counts].flatMap(([rule, count]) => (count > most ? [[rule, count - most]] : [])) };
}

async function blockOf(diagnostic: Diagnostic, { file, files, palette, wrap, all, canFix }: Page): Promise<string> {
  const lines = files.linesNamed(diagnostic.file ?? file);
  const { rule, severity, message, help, moves, fix, line } = diagnostic;
  const paint = palette[severity];
  const gutter = String(line + 1).length + 1;
  const aside = (label: string, text: string): string =>
    `${' '.repeat(gutter)} ${palette.faint('=')} ${wrap(`${palette.accent(`${label}:`)} ${text}`, gutter + 3)}`;
  const isBlank = lines.count === 1 && lines.textOf(1) === '';
  const rows = [
    wrap(`${formatLocation(file, diagnostic)} ${paint(`${severity} ${rule}`)}: ${palette.strong(inert(message))}`, 2),
    ...(isBlank ? [] : await codeFrame(lines, diagnostic, { gutter, palette, paint })),
  ];
  if (moves?.length) rows.push(aside('route', formatRoute(moves, all)));
  rows.push(aside('help', inert(help)));
  if (fix && canFix) rows.push(aside('fix', fix.safe ? '--fix mends this.' : '--fix-unsafe makes the likely repair.'));
  return `${rows.join('\n')}\n\n`;
}

function fixesOf(diagnostics: readonly Diagnostic[]): string | undefined {
  const safe = diagnostics.filter(({ fix }) => fix?.safe).length;
  const likely = diagnostics.filter(({ fix }) => fix?.safe === false).length;
  if (safe === 0) return likely > 0 ? `--fix-unsafe would mend ${countOf(likely, 'finding')}.` : undefined;
  const more = likely > 0 ? `, and --fix-unsafe ${formatNumber(likely)} more` : '';
  return `--fix would mend ${countOf(safe, 'finding')}${more}.`;
}

async function findingsOf(diagnostics: readonly Diagnostic[], page: Page): Promise<string[]> {
  const { shown, hidden } = select(diagnostics, page.all ? Number.POSITIVE_INFINITY : MAX_OF_A_RULE);
  const pieces: string[] = [];
  for (const diagnostic of shown) pieces.push(await blockOf(diagnostic, page));
  if (hidden.length === 0) return pieces;
  for (const [rule, count] of hidden) pieces.push(`… and ${countOf(count, `more ${rule} finding`)}.\n`);
  const advice = ['"mapkit validate --all" shows every finding.', (page.canFix && fixesOf(diagnostics)) || []].flat();
  pieces.push(`${advice.join(' ')}\n\n`);
  return pieces;
}

function notesOf({ notes }: FileReport, { file, palette, wrap, all }: Page): string[] {
  const shown = all ? notes : notes.slice(0, MAX_NOTES);
  const hidden = notes.length - shown.length;
  const more = hidden > 0 ? [`… and ${countOf(hidden, 'more note')}, which "mapkit validate --all" shows.`] : [];
  return shown
    .concat(more)
    .map((note) => `${wrap(`${inertName(file)}: ${palette.accent('note:')} ${inert(note)}`, 2)}\n`);
}

/** One file's report for a person, in pieces to print or join. `files` are for the code frames. */
export async function prettyReport(
  report: FileReport,
  files: SourceFiles,
  options: Omit<ReportOptions, 'paths'>,
): Promise<string[]> {
  const { file, diagnostics } = report;
  const palette = createPalette(options.color);
  const all = options.all ?? false;
  const canFix = isNativeFormat(report.format);
  // A clean map is not kept waiting for the wrapper to load.
  const wrap = await wrapperFor(diagnostics.length + report.notes.length > 0 ? options.columns : undefined);
  const page = { file, files, palette, wrap, all, canFix };
  const findings = diagnostics.length > 0 ? await findingsOf(diagnostics, page) : [];
  return findings.concat(notesOf(report, page), `${summariseReport(report, palette)}\n`);
}

export function createReporter(options: ReportOptions): Reporter {
  const palette = createPalette(options.color);
  let tally = countSeverities([]);
  let files = 0;
  let faulty = 0;
  let wasLong = false;
  return {
    async add(report, sourceFiles) {
      const isLong = report.diagnostics.length > 0;
      const gap = files > 0 && (isLong || wasLong) ? ['\n'] : [];
      tally = countSeverities(report.diagnostics, tally);
      files++;
      if (isLong) faulty++;
      wasLong = isLong;
      return gap.concat(await prettyReport(report, sourceFiles, options));
    },
    finish() {
      if (files < 2 || faulty === 0) return [];
      const found = describeTally(tally, (text, severity) => palette[severity](text));
      return [`\nFound ${found} in ${formatNumber(faulty)} of ${countOf(files, 'map')}.\n`];
    },
  };
}
