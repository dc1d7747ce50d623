import { relative, sep } from 'node:path';
import { isInside, realPathOf } from '../node/files.js';

/** A file's path as CI services want it: from the root of the checkout (else the working folder), with `/`. */
export function repositoryPath(file: string): string {
  const checkout = process.env.GITHUB_WORKSPACE || process.env.CI_PROJECT_DIR;
  const real = realPathOf(file);
  const root = [...(checkout ? [checkout] : []), '.'].map(realPathOf).find((folder) => isInside(folder, real));
  const path = root === undefined ? file : relative(root, real);
  return path.split(sep).join('/');
}
