import { CommanderError } from 'commander';
import { printableLines } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { createProgram } from './program.js';

function statusAfter(error: unknown): number {
  // Commander has already printed the help or its complaint.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof UserError) {
    process.stderr.write(`mapkit: ${printableLines(error.message)}\n`);
    return error.status;
  }
  const details = error instanceof Error ? (error.stack ?? error.message) : String(error);
  process.stderr.write(
    `mapkit: This is a fault in mapkit, not in your map. Please report it.\n${printableLines(details)}\n`,
  );
  return 2;
}

// Messages that nobody is left to read must not end the work, or change its exit status.
process.stderr.on('error', () => {});

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  process.exit(
    error.code === 'EPIPE' ? process.exitCode : statusAfter(new UserError(`Cannot write the output: ${error.message}`)),
  );
});

createProgram(process.argv[2])
  .then((program) => program.parseAsync())
  .catch((error: unknown) => {
    process.exitCode = statusAfter(error);
  });
