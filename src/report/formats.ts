import type { Reporter, ReportOptions } from './reporter.js';

const REPORTERS = {
  pretty: () => import('./pretty.js'),
  json: () => import('./json.js'),
  github: () => import('./github.js'),
  sarif: () => import('./sarif.js'),
  junit: () => import('./junit.js'),
  gitlab: () => import('./gitlab.js'),
} satisfies Record<string, () => Promise<{ createReporter(options: ReportOptions): Reporter }>>;

export type ReportFormat = keyof typeof REPORTERS;

export const REPORT_FORMATS = Object.keys(REPORTERS) as ReportFormat[];

export async function loadReporter(format: ReportFormat, options: ReportOptions): Promise<Reporter> {
  return (await REPORTERS[format]()).createReporter(options);
}
