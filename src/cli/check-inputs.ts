// An output must never replace what its command reads, with `--force` or without.
import { dirname } from 'node:path';
import type { MapSource } from '../formats/source.js';
import { bankPathOf } from '../node/bank-path.js';
import { isSameFile } from '../node/files.js';
import { quote } from '../util/text.js';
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

export function checkNotBank(flags: WrittenFlags, path: string, { banks }: MapSource): void {
  const files = [...banks.keys()].map((name) => bankPathOf(dirname(path), name));
  checkNotInput(flags, files, 'a bank of the map');
}
