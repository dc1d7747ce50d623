// `test` on many maps: each with its own transcripts.
import { basename, dirname, resolve } from 'node:path';
import { hasMapEnding } from '../../formats/detect.js';
import { isFolder } from '../../node/files.js';
import { isTranscriptName, TranscriptFinder, transcriptsUnder } from '../../transcript/files.js';
import { type FolderRun, folderRecord, folderSuites, folderText } from '../../transcript/folder-report.js';
import { hasFailed, type TranscriptRun } from '../../transcript/report.js';
import { quote, quoteList } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import { findMaps } from '../find-maps.js';
import { searchMaps } from '../map-search.js';
import { openSource } from '../open-map.js';
import { say } from '../output.js';
import { startProgress } from '../terminal.js';
import { readSettings } from '../validate/settings.js';
import type { TestResult } from './result.js';
import { replay, type TranscriptFlags } from './transcripts.js';

export async function testFolders(paths: readonly string[], flags: TranscriptFlags): Promise<TestResult> {
  const named = paths.find(isTranscriptName);
  if (named !== undefined) {
    throw new UserError(`${quote(named)} is a transcript, so give just its map: mapkit test <map> [transcripts...]`);
  }
  const progress = startProgress();
  const errors: UserError[] = [];
  const onFailure = (error: UserError): void => {
    progress.clear();
    say(`mapkit: ${error.message}`);
    errors.push(error);
  };
  const ignored = new Set((await readSettings({ encoding: flags.encoding })).ignored);
  const finder = new TranscriptFinder(flags.encoding);
  const found = paths.filter(isFolder).flatMap((folder) => transcriptsUnder(folder, onFailure));
  const strays = new Map(found.map((path) => [resolve(path), path]));
  const commonFolders = [...new Set(found.map(dirname))].filter((folder) => !finder.hasMaps(folder));
  const mapNames = (await Promise.all(paths.map(findMaps))).flatMap((matches) =>
    matches.paths.map((map) => basename(map)),
  );
  const claim = async (map: string): Promise<string[]> => {
    const files = await finder.find(map, dirname(map));
    for (const folder of commonFolders) files.push(...(await finder.find(map, folder, mapNames)));
    for (const file of files) strays.delete(resolve(file));
    return files;
  };

  const runs: TranscriptRun[] = [];
  const untested: string[] = [];
  const onNone = (pattern: string): void => {
    const isOfTranscripts = isFolder(pattern) && transcriptsUnder(pattern, () => {}).length > 0;
    if (!isOfTranscripts) onFailure(new UserError(`No map was found in ${quote(pattern)}.`));
  };
  const search = { options: flags, ignored, output: flags.output, onProgress: progress.update, onFailure, onNone };
  for await (const { name, paths: members, source } of searchMaps(paths, search)) {
    progress.clear();
    try {
      const files = await claim(name);
      if (files.length === 0) untested.push(name);
      else runs.push(await replay(openSource(members[0]!, source, flags), files, flags));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      onFailure(error);
    }
  }
  progress.clear();

  for (const path of ignored) {
    strays.delete(path);
    if (strays.size > 0 && hasMapEnding(path)) await claim(path);
  }
  // Passing over these would hide that a renamed map is no longer tested.
  for (const path of strays.values()) {
    onFailure(new UserError(`${quote(path)} belongs to no map that was found. Rename it, or mend its "map:" line.`));
  }
  if (runs.length === 0 && errors.length === 0) {
    throw new UserError(
      `No map in ${quoteList(paths, 'or')} has a transcript. Record one with "mapkit play --record".`,
    );
  }
  const run: FolderRun = { runs, untested, errors: errors.map(({ message }) => message) };
  return {
    status: errors.some(({ status }) => status === 2) ? 2 : errors.length > 0 || runs.some(hasFailed) ? 1 : 0,
    text: (palette) => folderText(run, palette),
    record: () => folderRecord(run),
    suites: () => folderSuites(run),
  };
}
