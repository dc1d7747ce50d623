import { realpathSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';

function real(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    // Standard input has a name but no place on the disk.
    return resolve(path);
  }
}

/** A file's path as CI services want it: from the root of the checkout (else the working folder), with `/`. */
export function repositoryPath(file: string): string {
  const checkout = process.env.GITHUB_WORKSPACE || process.env.CI_PROJECT_DIR;
  const pathFrom = (root: string): string => relative(real(root), real(file));
  const isInside = (path: string): boolean => !isAbsolute(path) && path.split(sep)[0] !== '..';
  const path = [...(checkout ? [checkout] : []), '.'].map(pathFrom).find(isInside) ?? file;
  return path.split(sep).join('/');
}
