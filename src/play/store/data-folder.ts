// Where saves and winners live. These paths are a stored format: changing one would lose people's games.

import { createHash } from 'node:crypto';
import { basename, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { realPathOf } from '../../node/files.js';
import { makePrivate } from './private.js';

function dataFolder(): string {
  return resolve(process.env.MAPKIT_DATA_DIR || envPaths('mapkit', { suffix: '' }).data);
}

/** A file name for any text. The start is for people; the hash tells apart what a file system might not, such as case. */
export function fileNameFor(text: string, label = text): string {
  const readable =
    label
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-')
      .slice(0, 32) ?? 'x';
  return `${readable}-${createHash('sha256').update(text).digest('hex').slice(0, 16)}`;
}

/** The folder for one map's files. */
export interface MapData {
  /** The map's real path, which is what tells one map from another. */
  readonly map: string;
  readonly folder: string;
}

/** Also closes that folder if it is open to others, since it may hold files that are never read again. */
export function mapDataFor(path: string, root = dataFolder()): MapData {
  const map = realPathOf(path);
  const folder = join(root, 'maps', fileNameFor(map, basename(map)));
  makePrivate(folder);
  return { map, folder };
}
