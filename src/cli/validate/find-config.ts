import { existsSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { CONFIG_NAME } from './find-maps.js';

/** The file that `--config` names, else the nearest one from the working folder upwards. */
export function findConfig({ config }: { readonly config?: string } = {}): string | undefined {
  if (config !== undefined) return config;
  for (let folder = process.cwd(); ; folder = dirname(folder)) {
    const path = join(folder, CONFIG_NAME);
    if (existsSync(path)) return relative('.', path);
    if (dirname(folder) === folder) return undefined;
  }
}
