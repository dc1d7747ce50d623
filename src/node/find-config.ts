import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';

export const CONFIG_NAME = 'mapkit.config.json';

/** The absolute path of the first settings file from a folder upwards. */
export function nearestConfig(start: string): string | undefined {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    const path = join(folder, CONFIG_NAME);
    if (existsSync(path)) return path;
    if (dirname(folder) === folder) return undefined;
  }
}

/** The file that `--config` names, else the nearest one to the working folder. */
export function findConfig({ config }: { readonly config?: string | undefined } = {}): string | undefined {
  if (config !== undefined) return config;
  const nearest = nearestConfig('.');
  return nearest && relative('.', nearest);
}
