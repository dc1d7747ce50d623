// The folder of feedback, with a page for each student.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { statOf } from '../../node/files.js';
import { groupBy } from '../../util/groups.js';
import { sha256Hex } from '../../util/sha256.js';
import { comparable } from '../../util/text.js';
import { PAGE_OPENING } from './feedback-page.js';

/** In characters, which may take four bytes each. */
const MAX_NAME_LENGTH = 50;
const MAX_PAGE_BYTES = 5e6;
const RESERVED_BY_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

function safeName(name: string): string {
  const kept = [...name.normalize()].slice(0, MAX_NAME_LENGTH).join('');
  const safe = kept.replace(/^[\s.-]|[^\p{L}\p{M}\p{N} ,.@_-]/gu, '_');
  return RESERVED_BY_WINDOWS.test(safe) ? `_${safe}` : safe;
}

/** A file's name for each student. Those that a disk could take for one another get an ending with a `~`. */
export function pageNamesFor(names: readonly string[]): string[] {
  const keyOf = (name: string): string => comparable(safeName(name));
  const alike = groupBy(names, (name) => [keyOf(name)]);
  return names.map((name, at) => {
    const isAlone = alike.get(keyOf(name))!.length === 1;
    const ending = names.indexOf(name) === at ? sha256Hex(name).slice(0, 8) : at + 1;
    return `${safeName(name)}${isAlone ? '' : `~${ending}`}.html`;
  });
}

function isFeedbackPage(path: string): boolean {
  const stats = path.endsWith('.html') ? statOf(path) : undefined;
  return stats?.isFile() === true && stats.size < MAX_PAGE_BYTES && readFileSync(path, 'utf8').startsWith(PAGE_OPENING);
}

/** Whether it holds pages from an earlier run and nothing else, and so is no student's. */
export function isFeedbackFolder(folder: string): boolean {
  try {
    const names = readdirSync(folder).filter((name) => !name.startsWith('.'));
    return names.length > 0 && names.every((name) => isFeedbackPage(join(folder, name)));
  } catch {
    return false;
  }
}
