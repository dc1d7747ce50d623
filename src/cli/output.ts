import { once } from 'node:events';
import { closeSync, fchmodSync, openSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { printable, printableLines, quote } from '../model/text.js';
import { UserError } from '../model/user-error.js';
import { causeOf } from '../read/files.js';

export interface OutputFlags {
  readonly output?: string | undefined;
  readonly force?: boolean | undefined;
}

/** A result, whole or in pieces. Pieces keep a huge one out of memory. */
export type Content = string | Uint8Array | Iterable<string>;

/** Prints a message, which is not part of the result, on standard error. */
export function say(message: string): void {
  process.stderr.write(`${printableLines(message)}\n`);
}

/** JSON for a result. Characters that JSON allows raw but a terminal would obey are escaped too. */
export function toJson(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2).replace(/[\u007f-\uffff]+/g, printable)}\n`;
}

function attempt<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof Error && 'syscall' in error)
      throw new UserError(`Cannot write ${quote(path)}: ${causeOf(error)}.`);
    throw error;
  }
}

/** Refuses an `-o` that would replace a file. Call it before long work, so that the refusal comes at once. */
export function checkOutput({ output, force }: OutputFlags): void {
  if (output === undefined || output === '-' || force) return;
  if (attempt(output, () => statSync(output, { throwIfNoEntry: false }))?.isFile()) {
    throw new UserError(`${quote(output)} already exists. Add --force to replace it.`);
  }
}

function writePieces(path: string, pieces: Iterable<string | Uint8Array>, mode?: number): void {
  const file = openSync(path, 'w');
  try {
    if (mode !== undefined) fchmodSync(file, mode);
    for (const piece of pieces) writeFileSync(file, piece);
  } finally {
    closeSync(file);
  }
}

/** Writes beside the file and then renames, so that a failure leaves the old one whole. */
function replaceFile(path: string, pieces: Iterable<string | Uint8Array>): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe, such as /dev/null, must be written to and not replaced.
  if (existing && !existing.isFile()) {
    writePieces(path, pieces);
    return;
  }
  const target = existing ? realpathSync(path) : path;
  const temporary = `${target}.${process.pid}.tmp`;
  try {
    writePieces(temporary, pieces, existing?.mode);
    renameSync(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** Sends a command's result to `-o`, or to standard output. */
export async function emit(content: Content, flags: OutputFlags = {}): Promise<void> {
  const pieces = typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
  const { output } = flags;
  if (output === undefined || output === '-') {
    for (const piece of pieces) if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
    return;
  }
  checkOutput(flags);
  attempt(output, () => replaceFile(output, pieces));
}
