import type { Command } from 'commander';
import { findConfig } from '../node/find-config.js';

/** Checks `--encoding` before any file is read, or gives it the value of the setting. */
export async function settleEncoding(command: Command): Promise<void> {
  const { encoding } = command.opts<{ encoding?: string }>();
  if (encoding !== undefined) {
    (await import('../formats/encoding-labels.js')).requireEncoding(encoding);
    return;
  }
  // `validate` reads all the settings itself, and again as it watches.
  if (command.name() === 'validate' || !command.options.some(({ long }) => long === '--encoding')) return;
  const path = findConfig();
  if (path === undefined) return;
  command.setOptionValue('encoding', await (await import('../node/config.js')).readEncodingSetting(path));
}
