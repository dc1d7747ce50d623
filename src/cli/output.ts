import { once } from 'node:events';
import { statSync } from 'node:fs';
import { replaceFile } from '../edit/replace-file.js';
import { printableLines, quote } from '../model/text.js';
import { UserError } from '../model/user-error.js';
import { causeOf } from '../read/files.js';
import { defuse, jsonAt } from '../report/escape.js';

export interface OutputFlags {
  readonly output?: string | undefined;
  readonly force?: boolean | undefined;
}

/** A result, whole or in pieces. Pieces keep a huge one out of memory. */
export type Content = string | Uint8Array | Iterable<string>;

/** Prints a message, which is not part of the result, on standard error. */
export function say(message: string): void {
  process.stderr.write(`${defuse(printableLines(message))}\n`);
}

/** JSON for a result. Characters that JSON allows raw but a terminal would obey are escaped too. */
export function toJson(value: unknown): string {
  return `${jsonAt(0, value)}\n`;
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
