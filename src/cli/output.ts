import { once } from 'node:events';
import { type Stats, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { languageOf } from '../formats/detect.js';
import { causeOf } from '../node/files.js';
import { defuse, jsonAt } from '../report/escape.js';
import { printableLines, quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';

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

/** Turns the system's errors in writing a file into a `UserError`. */
export function attempt<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof Error && 'syscall' in error)
      throw new UserError(`Cannot write ${quote(path)}: ${causeOf(error)}.`);
    throw error;
  }
}

/** Refuses an `-o` that would replace a file, or has no place. Call it before long work, so that the refusal comes at once. */
export function checkOutput({ output, force }: OutputFlags): void {
  if (output === undefined || output === '-') return;
  const statusOf = (path: string): Stats | undefined =>
    attempt(output, () => statSync(path, { throwIfNoEntry: false }));
  const found = statusOf(output);
  if (found?.isDirectory()) throw new UserError(`Cannot write ${quote(output)}: it is a folder.`);
  if (found?.isFile() && !force) throw new UserError(`${quote(output)} already exists. Add --force to replace it.`);
  if (!found && !statusOf(dirname(output))) {
    throw new UserError(`Cannot write ${quote(output)}: there is no folder ${quote(dirname(output))}.`);
  }
}

/** For a command that writes only JSON: under another format's ending, its map would be read as that format. */
export function checkJsonName(output: string): void {
  if (languageOf(undefined, output, '{}') === 'json') return;
  throw new UserError(`The new map is JSON, which ${quote(output)} is not. End it in .json; "convert" makes others.`);
}

function piecesOf(content: Content): Iterable<string | Uint8Array> {
  return typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
}

/** Runs a task that writes the file of `-o`, while no other mapkit can. */
export async function withOutput<Result>(
  flags: OutputFlags & { readonly output: string },
  task: (write: (content: Content) => Promise<void>) => Promise<Result>,
): Promise<Result> {
  checkOutput(flags);
  const { withFileLock } = await import('../node/replace-file.js');
  return withFileLock(flags.output, (replace) => {
    // Another may have made the file while this one waited.
    checkOutput(flags);
    return task((content) => replace(piecesOf(content)));
  });
}

/** Sends a command's result to `-o`, or to standard output. */
export async function emit(content: Content, flags: OutputFlags = {}): Promise<void> {
  const { output = '-' } = flags;
  if (output !== '-') return withOutput({ ...flags, output }, (write) => write(content));
  for (const piece of piecesOf(content)) if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
}

export function sayNotes(notes: readonly string[]): void {
  for (const note of notes) say(`note: ${note}`);
}
