import { dirname, isAbsolute, join, normalize } from 'node:path';
import type { Config } from '../model/generated/config.js';
import { validate } from '../model/generated/config-validator.js';
import { unknownLevel, unknownRule } from '../model/rule-names.js';
import { type JsonFileKind, parseJsonFile, readJsonFile } from './json-file.js';
import { loadText } from './load.js';

const SETTINGS: JsonFileKind<Config> = {
  name: 'the settings',
  keyName: 'setting',
  megabytes: 1,
  validate,
  blank: {},
  messageOf({ keyword, params, data }) {
    if (keyword === 'propertyNames') return unknownRule(params.propertyName);
    return keyword === 'enum' ? unknownLevel(typeof data === 'string' ? data : JSON.stringify(data)) : undefined;
  },
  async check({ encoding }) {
    if (encoding === undefined) return [];
    const { encodingOf, unknownEncoding } = await import('../formats/encoding-labels.js');
    return encodingOf(encoding) === undefined ? [{ path: ['encoding'], message: unknownEncoding(encoding) }] : [];
  },
};

export function readConfig(path: string, encoding?: string): Promise<Config> {
  return readJsonFile(path, SETTINGS, encoding);
}

export function parseConfig(path: string, text: string): Promise<Config> {
  return parseJsonFile(path, SETTINGS, text);
}

/** The baseline that the settings in `path` name. */
export function baselineOf({ baseline }: Config, path: string): string | undefined {
  return baseline === undefined || isAbsolute(baseline) ? baseline : join(dirname(path), baseline);
}

/** The absolute paths of the files that the settings in `path` leave out of a search. */
export async function ignoredBy({ ignore }: Config, path: string): Promise<string[]> {
  if (!ignore) return [];
  const { glob } = await import('tinyglobby');
  const paths = await glob(ignore, { cwd: dirname(path), absolute: true, ignore: ['**/node_modules/**'] });
  return paths.map(normalize);
}

/** The one setting that every command obeys. A file without it is not checked, since its faults stop only `validate`. */
export async function readEncodingSetting(path: string): Promise<string | undefined> {
  const decoded = await loadText(path, SETTINGS.megabytes * 2 ** 20).catch(() => undefined);
  return /["']encoding["']/.test(decoded?.text ?? '') ? (await readConfig(path)).encoding : undefined;
}
