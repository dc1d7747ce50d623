import type { Severity } from '../model/rule-ids.js';
import type { Diagnostic } from '../validate/report.js';
import { inert, inertName } from './escape.js';
import { createPalette } from './palette.js';
import type { Reporter, ReportOptions } from './reporter.js';
import { SEVERITIES } from './tally.js';
import { describeDetails, formatLocation, summariseReport } from './wording.js';

const COMMANDS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'notice' };

const escapeMessage = (text: string): string => text.replaceAll('%', '%25').replaceAll('\n', '%0A');

const escapeProperty = (text: string): string => escapeMessage(inert(text)).replace(/[:,]/g, encodeURIComponent);

function annotationOf(file: string, diagnostic: Diagnostic): string {
  const { rule, severity, line, column, endLine, endColumn } = diagnostic;
  // GitHub takes columns only within one line.
  const range = endLine === line ? { line, endLine, col: column, endColumn } : { line, endLine };
  const properties = Object.entries({ file, ...range, title: `mapkit (${rule})` })
    .map(([name, value]) => `${name}=${escapeProperty(String(value))}`)
    .join(',');
  // The log shows the message without its properties, so the message repeats the place.
  const message = `${formatLocation(file, { line, column })} ${rule}: ${describeDetails(diagnostic).join('\n')}`;
  return `::${COMMANDS[severity]} ${properties}::${escapeMessage(message)}\n`;
}

export function createReporter({ paths }: ReportOptions): Reporter {
  return {
    *add(report) {
      for (const severity of SEVERITIES) {
        for (const each of report.diagnostics)
          if (each.severity === severity) yield annotationOf(paths.inRepository(each.file ?? report.file), each);
      }
      for (const note of report.notes) yield `${inertName(report.file)}: note: ${inert(note)}\n`;
      yield `${summariseReport(report, createPalette(false))}\n`;
    },
    finish: () => [],
  };
}
