import { SourceFiles } from '../../src/formats/source-files.js';
import { REPORT_PATHS } from '../../src/node/report-paths.js';
import { loadReporter } from '../../src/report/formats.js';

export function diagnosticOf(fields = {}) {
  const place = { pointer: '/hall', line: 1, column: 1, endLine: 1, endColumn: 2 };
  return {
    rule: 'dangling-exit',
    severity: 'error',
    message: 'Wrong.',
    help: 'Mend it.',
    rooms: [],
    ...place,
    ...fields,
  };
}

export function fileOf(diagnostics = [], fields = {}) {
  const facts = { file: 'cave.json', format: 'classic', rooms: 3, exits: 1, verdict: 'winnable', notes: [] };
  return { ...facts, diagnostics, ...fields };
}

/** What a format prints for these reports, each of a file with this text. */
export async function printed(format, reports, { text = '{}', ...options } = {}) {
  const reporter = await loadReporter(format, { paths: REPORT_PATHS, color: false, ...options });
  let output = '';
  for (const report of reports)
    output += [...(await reporter.add(report, new SourceFiles([{ file: report.file, text }])))].join('');
  return output + [...reporter.finish()].join('');
}
