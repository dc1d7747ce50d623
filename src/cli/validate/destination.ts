import { quote } from '../../model/text.js';
import { emit, say } from '../output.js';
import { wantsColor } from '../terminal.js';
import type { ValidateFlags } from './settings.js';

const BATCH_LENGTH = 1 << 16;

/** Where the report goes. */
export interface Destination {
  readonly color: boolean;
  write(pieces: Iterable<string>): Promise<void>;
  /** `found` is the count of findings in words, for a user who will not see the report go by. */
  close(found: string): Promise<void>;
}

/** Joins small pieces, since a write for each finding is slow. */
function* batched(pieces: Iterable<string>): Iterable<string> {
  let batch = '';
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH_LENGTH) continue;
    yield batch;
    batch = '';
  }
  if (batch) yield batch;
}

/** The file of `-o`, written whole at the end; else standard output, or standard error if a map has taken that. */
export function destinationFor(flags: ValidateFlags, isOutputTaken: boolean): Destination {
  const { output } = flags;
  if (output !== undefined && output !== '-') {
    const kept: string[] = [];
    return {
      color: false,
      async write(pieces) {
        for (const batch of batched(pieces)) kept.push(batch);
      },
      async close(found) {
        await emit(kept, flags);
        if (found) say(`Found ${found}. The report is in ${quote(output)}.`);
      },
    };
  }
  return {
    color: wantsColor(isOutputTaken ? process.stderr : process.stdout),
    async write(pieces) {
      if (!isOutputTaken) return emit(batched(pieces));
      for (const batch of batched(pieces)) process.stderr.write(batch);
    },
    close: async () => {},
  };
}
