// Refusals of what a command is to read. Above all, an output must never replace it, with `--force` or without.
import { dirname } from 'node:path';
import type { MapSource } from '../formats/source.js';
import { bankPathOf } from '../node/bank-path.js';
import { isSameFile } from '../node/files.js';
import { printable, quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';

export interface WrittenFlags {
  readonly output?: string | undefined;
  readonly record?: string | undefined;
}

/** Refuses if the output is one of these files, by any path to it. `what` follows "is" in a sentence. */
export function checkNotInput({ output, record }: WrittenFlags, inputs: readonly string[], what: string): void {
  const written = output ?? record;
  if (written === undefined || written === '-') return;
  if (!inputs.some((input) => isSameFile(input === '-' ? '/dev/stdin' : input, written))) return;
  throw new UserError(`${quote(written)} is ${what}. Give ${output === undefined ? '--record' : '-o'} another file.`);
}

export function checkNotPartOfMap(flags: WrittenFlags, path: string, { banks, files }: MapSource): void {
  const bankPaths = [...banks.keys()].map((name) => bankPathOf(dirname(path), name));
  checkNotInput(flags, bankPaths, 'a bank of the map');
  const parts = files.all.length > 1 ? files.all.map(({ file }) => file) : [];
  checkNotInput(flags, parts, 'one of the files that the map is read from');
}

/** Refuses a Twine archive from which no story was picked. */
export function checkIsOneMap(source: MapSource): void {
  const fault = source.archived && source.findings[0];
  if (fault) throw new UserError(`${printable(source.file)}: ${fault.message} ${fault.help}`);
}
