// A map's files as the service takes them.
import { dirname, resolve } from 'node:path';
import { languageOf } from '../formats/detect.js';
import type { NamedDecoding } from '../formats/read-map.js';
import { bankPathOf } from '../node/bank-path.js';
import { isInside } from '../node/files.js';
import type { MapPaths } from '../node/stories.js';
import type { Identity } from '../service/check.js';
import type { MapFiles } from '../service/map-files.js';
import { type Files, isOnDisk } from './files.js';
import type { FileSettings } from './settings.js';

/** An editor hides a byte-order mark and the encoding, but `not-portable` is about them. */
export async function savedFormOf(
  files: Files,
  file: string,
  { config }: FileSettings,
): Promise<Partial<NamedDecoding>> {
  if (!files.documentOf(file) || !isOnDisk(file) || languageOf(undefined, file, '') !== 'json') return {};
  const { encoding, byteOrderMark } = await files.saved(file, config.encoding);
  return { encoding, ...(byteOrderMark && { byteOrderMark }) };
}

/** The open files that a map could bring in. */
export function openFilesBeside(files: Files, { paths }: MapPaths): string[] {
  if (!isOnDisk(paths[0]!)) return [];
  return files
    .present()
    .filter((file) => isOnDisk(file) && isInside(dirname(paths[0]!), file) && !paths.includes(file));
}

export async function loadMap(files: Files, map: MapPaths, settings: FileSettings): Promise<MapFiles> {
  const { encoding } = settings.config;
  const members: NamedDecoding[] = [];
  for (const path of map.paths)
    members.push({ ...(await files.read(path, encoding)), ...(await savedFormOf(files, path, settings)) });
  return {
    file: map.name,
    // The members have it.
    text: '',
    members,
    encoding,
    isFound: true,
    folder: isOnDisk(map.paths[0]!) ? dirname(map.paths[0]!) : undefined,
    unsaved: new Map(openFilesBeside(files, map).map((file) => [file, files.documentOf(file)!.getText()])),
  };
}

export function pathsSoughtBy({ folder }: MapFiles, { sought }: Identity): string[] {
  if (folder === undefined) return [];
  return sought.filter((name) => !name.includes('\0')).map((name) => resolve(bankPathOf(folder, name)));
}
