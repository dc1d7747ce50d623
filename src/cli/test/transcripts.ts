import { hasMapEnding } from '../../formats/detect.js';
import type { ReadOptions } from '../../formats/source.js';
import { statOf } from '../../node/files.js';
import { findTranscripts } from '../../transcript/files.js';
import {
  hasFailed,
  type TranscriptRun,
  transcriptsRecord,
  transcriptsSuite,
  transcriptsText,
} from '../../transcript/report.js';
import { runTranscripts } from '../../transcript/run.js';
import { UserError } from '../../util/user-error.js';
import type { PlayableMap } from '../../validate/validate.js';
import { checkNotInput } from '../check-inputs.js';
import { isGlob } from '../find-maps.js';
import { openMap } from '../open-map.js';
import { type OutputFlags, say } from '../output.js';
import type { TestResult } from './result.js';

export interface TranscriptFlags extends ReadOptions, OutputFlags {
  readonly update?: boolean;
  readonly budget?: number;
}

export async function replay(
  { world, report }: PlayableMap,
  files: readonly string[],
  flags: TranscriptFlags,
): Promise<TranscriptRun> {
  checkNotInput(flags, files, 'a transcript');
  const { notes, ...replayed } = await runTranscripts(world, files, flags);
  notes.forEach(say);
  return { map: report.file, ...replayed };
}

/** A folder is one map if it holds one story, and that has transcripts under the folder's name. */
async function isStoryWithTranscripts(folder: string, given: readonly string[], encoding?: string): Promise<boolean> {
  try {
    await (await import('../../node/stories.js')).storyInFolder(folder, encoding);
    await findTranscripts(folder, given, encoding);
    return true;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return false;
  }
}

/** Whether the call is about one map, and not a folder, a glob or a list of them. */
export async function isOneMap(path: string, given: readonly string[], encoding?: string): Promise<boolean> {
  if (given.length > 0 && given.every(hasMapEnding)) return false;
  const stats = statOf(path);
  if (!stats) return !isGlob(path);
  return !stats.isDirectory() || isStoryWithTranscripts(path, given, encoding);
}

export async function testOneMap(path: string, given: readonly string[], flags: TranscriptFlags): Promise<TestResult> {
  const map = await openMap(path, flags);
  const run = await replay(map, await findTranscripts(path, given, flags.encoding), flags);
  return {
    status: hasFailed(run) ? 1 : 0,
    text: (palette) => transcriptsText(run, palette),
    record: () => transcriptsRecord(run),
    suites: () => [transcriptsSuite(run)],
  };
}
