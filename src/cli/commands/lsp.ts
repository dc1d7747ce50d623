import { type Command, Option } from 'commander';
import { addExamples } from '../flags.js';

export function define(command: Command): void {
  command
    .description('run the language server, for a text editor to start')
    .option('--stdio', 'talk on standard input and output (the default, and the only way)')
    // VS Code adds this, and the protocol's library reads it.
    .addOption(new Option('--clientProcessId <id>', 'end when this process does').hideHelp())
    .action(async () => (await import('../../lsp/server.js')).startServer());
  addExamples(command, 'mapkit lsp --stdio');
}
