// What a file's name says of it.

import { posix } from 'node:path';
import { suggest } from '../../util/suggest.js';
import { escapeRegExp } from '../../util/text.js';

const SOURCE_CODE = /\.(py|ipynb|[cm]?[jt]s|java|cs|c|cc|cpp|go|rs|rb|kt|swift|php|lua|pl|sh|jar|exe)$/i;
const ARCHIVE = /\.(zip|7z|rar|tgz|tar(\.\w+)?)$/i;

export const isSourceCode = (path: string): boolean => SOURCE_CODE.test(path);
export const isArchive = (path: string): boolean => ARCHIVE.test(path);
export const withoutArchiveEnding = (path: string): string => path.replace(ARCHIVE, '');
export const stemOf = (path: string): string => posix.parse(path).name;
export const depthOf = (path: string): number => path.split('/').length;

/** Whether a path ends in what a rubric's pattern names. With a `*` in it, the case of letters does not count. */
export function matches(pattern: string, path: string): boolean {
  const parts = posix.normalize(pattern.normalize()).split('*');
  const source = parts.map(escapeRegExp).join('[^/]*');
  return new RegExp(`(^|/)${source}$`, parts.length > 1 ? 'iu' : 'u').test(path.normalize());
}

/** A file of the same kind as the pattern's, even if an editor has put `.txt` after its name. */
export function hasEndingOf(pattern: string, path: string): boolean {
  const ending = posix.extname(pattern).toLowerCase();
  return ending === ''
    ? matches(pattern, path)
    : posix.extname(path.toLowerCase().replace(/(?<=\..+)\.txt$/, '')) === ending;
}

/** Whether it is plainly meant to be the file: `Adventure.py`, `adventure (1).py`, `ann_adventure.py`, `adventrue.py`. */
export function isSlipFor(pattern: string, path: string): boolean {
  if (!hasEndingOf(pattern, path)) return false;
  const [wanted, found] = [stemOf(pattern).replaceAll('*', ''), stemOf(path)];
  return found.toLowerCase().includes(wanted.toLowerCase()) || suggest(found, [wanted]) !== undefined;
}
