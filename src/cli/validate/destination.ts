import { inBlocks } from '../../util/blocks.js';
import { quote } from '../../util/text.js';
import { emit, say } from '../output.js';
import { wantsColor } from '../terminal.js';
import type { ValidateFlags } from './settings.js';

/** Where the report goes. */
export interface Destination {
  readonly color: boolean;
  readonly columns?: number | undefined;
  write(pieces: Iterable<string>): Promise<void>;
  /** `found` is the count of findings in words, for a user who will not see the report go by. */
  close(found: string): Promise<void>;
}

/** The file of `-o`, written whole at the end; else standard output, or standard error if a map has taken that. */
export function destinationFor(flags: ValidateFlags, isOutputTaken: boolean): Destination {
  const { output } = flags;
  if (output !== undefined && output !== '-') {
    const kept: string[] = [];
    return {
      color: false,
      async write(pieces) {
        for (const batch of inBlocks(pieces)) kept.push(batch);
      },
      async close(found) {
        await emit(kept, flags);
        if (found) say(`Found ${found}. The report is in ${quote(output)}.`);
      },
    };
  }
  const stream = isOutputTaken ? process.stderr : process.stdout;
  return {
    color: wantsColor(stream),
    columns: stream.columns,
    async write(pieces) {
      if (!isOutputTaken) return emit(inBlocks(pieces));
      for (const batch of inBlocks(pieces)) process.stderr.write(batch);
    },
    close: async () => {},
  };
}
