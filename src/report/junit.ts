import type { Diagnostic } from '../validate/report.js';
import { inert } from './escape.js';
import { junitXml, type TestCase, type TestSuite } from './junit-xml.js';
import { createPalette } from './palette.js';
import type { Reporter, ReportOptions } from './reporter.js';
import { describeDetails, formatLocation, summariseReport } from './wording.js';

function caseOf(file: string, diagnostic: Diagnostic): TestCase {
  const { rule, severity, pointer, message, line, column } = diagnostic;
  const name = `${rule} ${pointer}`.trimEnd();
  const details = `${formatLocation(file, { line, column })} ${severity} ${rule}: ${describeDetails(diagnostic).join('\n')}`;
  return severity === 'info' ? { name, output: details } : { name, failure: { message, details } };
}

export function createReporter({ paths }: ReportOptions): Reporter {
  const suites: TestSuite[] = [];
  return {
    add(report) {
      const file = paths.inRepository(report.file);
      const cases = report.diagnostics.map((diagnostic) =>
        caseOf(paths.inRepository(diagnostic.file ?? report.file), diagnostic),
      );
      if (cases.length === 0)
        cases.push({ name: 'no findings', output: summariseReport(report, createPalette(false)) });
      if (report.notes.length > 0)
        cases.push({ name: 'notes', output: report.notes.map((note) => inert(note)).join('\n') });
      suites.push({ file, cases });
      return [];
    },
    finish: () => junitXml('mapkit', suites),
  };
}
