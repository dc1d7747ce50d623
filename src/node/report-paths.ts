import { isAbsolute, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ReportPaths } from '../report/reporter.js';
import { isInside, realPathOf } from './files.js';

/** Outside CI, the working folder stands for the checkout. */
function inRepository(file: string): string {
  const checkout = process.env.GITHUB_WORKSPACE || process.env.CI_PROJECT_DIR;
  const real = realPathOf(file);
  const root = [...(checkout ? [checkout] : []), '.'].map(realPathOf).find((folder) => isInside(folder, real));
  const path = root === undefined ? file : relative(root, real);
  return path.split(sep).join('/');
}

export const REPORT_PATHS: ReportPaths = {
  inRepository,
  urlIfAbsolute: (path) => (isAbsolute(path) ? pathToFileURL(path).href : undefined),
};
