// Finding, reading and rewriting transcript files.

import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { hasMapEnding } from '../formats/detect.js';
import type { DecodedText } from '../formats/source.js';
import { encode } from '../node/encode.js';
import { causeOf, isFolder } from '../node/files.js';
import { loadSoundText } from '../node/load.js';
import { changedSinceRead, withFileLock } from '../node/replace-file.js';
import { sortPaths, walkFolder } from '../node/walk-folder.js';
import { memoisedByName } from '../util/memo.js';
import { printable, quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { mapNamedIn } from './format.js';

const MAX_BYTES = 200_000_000;

export const isTranscriptName = (path: string): boolean => /\.transcript$/i.test(path);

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

/** Says which transcripts belong to which map. It reads each folder and file once. */
export class TranscriptFinder {
  readonly #names = memoisedByName(namesIn);
  /** A file that cannot be read goes by its name, and is complained of only when it is replayed. */
  readonly #mapNamedIn = memoisedByName((path: string) =>
    loadTranscript(path, this.encoding).then(
      ({ text }) => mapNamedIn(text),
      () => undefined,
    ),
  );

  constructor(private readonly encoding: string | undefined) {}

  hasMaps(folder: string): boolean {
    return this.#names(folder).some(hasMapEnding);
  }

  /**
   * A transcript that names a map which is still there belongs to that map; any other, to the map with the longest
   * name that begins its own. `otherMaps` names those of other folders that may claim it too.
   */
  async find(map: string, folder: string, otherMaps: readonly string[] = []): Promise<string[]> {
    const stem = parse(map).name;
    const beside = this.#names(dirname(map)).concat(otherMaps);
    const rivals = beside
      .filter((name) => name.startsWith(stem) && hasMapEnding(name))
      .map((name) => parse(name).name)
      .filter((other) => other.length > stem.length);
    const found: string[] = [];
    for (const name of this.#names(folder).filter(isTranscriptName)) {
      const path = join(folder, name);
      const named = await this.#mapNamedIn(path);
      const belongs =
        named !== undefined && existsSync(join(dirname(map), named))
          ? named === basename(map)
          : isNamedAfter(name, stem) && !rivals.some((rival) => isNamedAfter(name, rival));
      if (belongs) found.push(path);
    }
    return found;
  }
}

export function transcriptsUnder(folder: string, onFailure: (error: UserError) => void): string[] {
  return sortPaths(walkFolder(folder, isTranscriptName, onFailure));
}

/** The files given, with the map's transcripts in place of a folder; or else those beside the map. Never none. */
export async function findTranscripts(map: string, given: readonly string[], encoding?: string): Promise<string[]> {
  if (map === '-' && (given.length === 0 || given.some(isFolder))) {
    throw new UserError('The map comes from standard input, so name the files of its transcripts.');
  }
  const files: string[] = [];
  for (const path of given.length > 0 ? given : [dirname(map)]) {
    const found = isFolder(path) ? await new TranscriptFinder(encoding).find(map, path) : [path];
    if (found.length === 0) {
      const example = join(path, `${parse(map).name}-win.transcript`);
      const orRun = /\.py$/i.test(map) ? ", or test the running program with --engine 'python3 {map}'" : '';
      throw new UserError(
        `There is no transcript of ${quote(basename(map))} in ${quote(path)}. Record one with "mapkit play" and --record ${printable(example)}${orRun}`,
      );
    }
    for (const file of found) files.push(file);
  }
  return [...new Set(files)];
}
