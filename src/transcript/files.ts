// Finding, reading and rewriting transcript files.

import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { hasMapEnding } from '../formats/detect.js';
import type { DecodedText } from '../formats/source.js';
import { encode } from '../node/encode.js';
import { causeOf, statOf } from '../node/files.js';
import { loadSoundText } from '../node/load.js';
import { changedSinceRead, withFileLock } from '../node/replace-file.js';
import { printable, quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { mapNamedIn } from './format.js';

const MAX_BYTES = 200_000_000;
const TRANSCRIPT_NAME = /\.transcript$/i;

export async function loadTranscript(path: string, encoding?: string): Promise<DecodedText> {
  const loaded = await loadSoundText(path, MAX_BYTES, encoding);
  if ('problem' in loaded) throw new UserError(`Cannot read the transcript ${quote(path)}: ${loaded.problem}.`);
  return loaded;
}

/** Keeps the file's line endings. Refuses if it no longer holds `old`, nor the new text already. */
export function rewriteTranscript(path: string, old: DecodedText, updated: string, encoding?: string): Promise<void> {
  const text = old.text.includes('\r\n') ? updated.replace(/\r?\n/g, '\r\n') : updated;
  return withFileLock(path, async (replace) => {
    const current = await loadTranscript(path, encoding);
    if (current.text !== old.text && current.text !== text) throw changedSinceRead(path);
    await replace([encode({ ...old, text })]);
  });
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    throw new UserError(`Cannot look for transcripts in ${quote(folder)}: ${causeOf(error)}.`);
  }
}

const isNamedAfter = (name: string, stem: string): boolean =>
  name.startsWith(stem) && /[-_. ]/.test(name.charAt(stem.length));

/**
 * The transcripts in a folder that belong to a map. One that names a map which is still there belongs to that map;
 * any other, to the map with the longest name that begins its own.
 */
async function transcriptsOf(map: string, folder: string, encoding: string | undefined): Promise<string[]> {
  const stem = parse(map).name;
  const rivals = namesIn(dirname(map))
    .filter(hasMapEnding)
    .map((name) => parse(name).name)
    .filter((other) => other.length > stem.length);
  const found: string[] = [];
  for (const name of namesIn(folder).filter((each) => TRANSCRIPT_NAME.test(each))) {
    const path = join(folder, name);
    // A file that cannot be read goes by its name, and is complained of only if it is this map's.
    const named = await loadTranscript(path, encoding).then(
      ({ text }) => mapNamedIn(text),
      () => undefined,
    );
    const belongs =
      named !== undefined && existsSync(join(dirname(map), named))
        ? named === basename(map)
        : isNamedAfter(name, stem) && !rivals.some((rival) => isNamedAfter(name, rival));
    if (belongs) found.push(path);
  }
  return found;
}

function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory() ?? false;
}

/** The files given, with the map's transcripts in place of a folder; or else those beside the map. Never none. */
export async function findTranscripts(map: string, given: readonly string[], encoding?: string): Promise<string[]> {
  if (map === '-' && (given.length === 0 || given.some(isFolder))) {
    throw new UserError('The map comes from standard input, so name the files of its transcripts.');
  }
  const files: string[] = [];
  for (const path of given.length > 0 ? given : [dirname(map)]) {
    const found = isFolder(path) ? await transcriptsOf(map, path, encoding) : [path];
    if (found.length === 0) {
      const example = join(path, `${parse(map).name}-win.transcript`);
      throw new UserError(
        `There is no transcript of ${quote(basename(map))} in ${quote(path)}. Record one with "mapkit play" and --record ${printable(example)}`,
      );
    }
    for (const file of found) files.push(file);
  }
  return [...new Set(files)];
}
