import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { isInside } from './files.js';

/**
 * The way from a folder to a path in it, even if either is reached through a link, as `$PWD` often is.
 * Links inside the folder are not followed, and the path need not exist. Undefined for a path outside it.
 */
export function pathWithin(folder: string, path: string): string | undefined {
  if (isInside(folder, path)) return relative(folder, path);
  if (!existsSync(folder)) return undefined;
  const realFolder = realpathSync(folder);
  let found: string | undefined;
  for (let above = resolve(path); dirname(above) !== above; above = dirname(above)) {
    const real = existsSync(above) ? realpathSync(above) : undefined;
    if (real !== undefined && isInside(realFolder, real))
      found = join(relative(realFolder, real), relative(above, path));
  }
  return found;
}
