import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { foldersUpFrom } from './files.js';

export const CONFIG_NAME = 'mapkit.config.json';

/** The absolute path of the first settings file from a folder upwards. */
export function nearestConfig(start: string): string | undefined {
  return [...foldersUpFrom(resolve(start))].map((folder) => join(folder, CONFIG_NAME)).find((path) => existsSync(path));
}

/** The file that `--config` names, else the nearest one to the working folder. */
export function findConfig({ config }: { readonly config?: string | undefined } = {}): string | undefined {
  if (config !== undefined) return config;
  const nearest = nearestConfig('.');
  return nearest && relative('.', nearest);
}
