import type { Command } from 'commander';
import { addExamples, addReadFlags } from '../flags.js';
import type { FormatFlags } from '../format-files.js';

export function define(command: Command): void {
  command
    .description('tidy the layout of maps in place, keeping comments and order')
    .argument('<paths...>', 'map files, folders or globs, or - to format standard input to standard output')
    .option('--check', 'change nothing; list the files that would change, and exit 1 if there are any')
    .action(async (paths: string[], flags: FormatFlags) => {
      const { formatFiles } = await import('../format-files.js');
      process.exitCode = await formatFiles(paths, flags);
    });
  addExamples(addReadFlags(command), 'mapkit fmt map.json', 'mapkit fmt --check maps/');
}
