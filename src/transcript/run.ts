import { Coverage } from '../analyze/play-coverage.js';
import { changeToUtf8 } from '../edit/to-utf8.js';
import { needsLabel } from '../formats/encoding.js';
import type { World } from '../model/world.js';
import { printable } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { loadTranscript, rewriteTranscript } from './files.js';
import { TranscriptError } from './format.js';
import { replayTranscript } from './replay.js';
import type { Replayed } from './replayed.js';
import type { TranscriptResult, TranscriptRun } from './report.js';

function replayFile(world: World, file: string, text: string, coverage: Coverage): Replayed {
  try {
    return replayTranscript(world, text, coverage);
  } catch (error) {
    if (!(error instanceof TranscriptError)) throw error;
    throw new UserError(`${printable(file)}:${error.line}: ${error.message}`);
  }
}

/** Replays transcript files. With `update`, those that differ or need a label are rewritten, but only once all have been read. */
export async function runTranscripts(
  world: World,
  files: readonly string[],
  { update, encoding }: { readonly update?: boolean; readonly encoding?: string | undefined },
): Promise<Omit<TranscriptRun, 'map'> & { readonly notes: readonly string[] }> {
  if (update && files.includes('-')) throw new UserError('--update needs a file, not standard input.');
  const coverage = new Coverage();
  const results: TranscriptResult[] = [];
  const rewrites: (() => Promise<void>)[] = [];
  const notes: string[] = [];
  for (const file of files) {
    const decoded = await loadTranscript(file, encoding);
    const replayed = replayFile(world, file, decoded.text, coverage);
    const status = replayed.difference === undefined ? 'passed' : update ? 'updated' : 'failed';
    const isRecoded = update && needsLabel(decoded);
    if (status === 'updated' || isRecoded) {
      const text = status === 'updated' ? replayed.updated : decoded.text;
      rewrites.push(() =>
        rewriteTranscript(file, isRecoded ? { ...decoded, encoding: 'utf-8' } : decoded, text, encoding),
      );
    }
    if (isRecoded) notes.push(`${printable(file)}: Changed the encoding ${changeToUtf8(decoded)}.`);
    results.push({ ...replayed, file, status });
  }
  for (const rewrite of rewrites) await rewrite();
  return { results, coverage: coverage.summary(world), notes };
}
