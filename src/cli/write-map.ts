// Writing a map somewhere other than where it was read.
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { MapSource } from '../formats/source.js';
import { bankPathOf } from '../node/bank-path.js';
import { isInside, isSameFile, realPathOf, statOf } from '../node/files.js';
import { withFileLock } from '../node/replace-file.js';
import { quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { attempt, type Content, emit, type OutputFlags, say, withOutput } from './output.js';

interface NewMap {
  readonly content: Content;
  /** Those that it names, as they were found from the old map. */
  readonly banks: MapSource['banks'];
}

/** These may lead to an ordinary file, but not to one in that folder. */
const OPEN_STREAM = /^\/(dev\/(std|fd\/)|proc\/)/;

/** Where a file would really be, with the links above it followed. */
function placeOf(path: string): string {
  return statOf(path) || dirname(path) === path ? realPathOf(path) : placeOf(dirname(path));
}

/** The bytes of a bank that is still to be copied. Refuses if the new map could not have it under this name. */
function bankToCopy(name: string, from: string, to: string, output: string): Buffer | undefined {
  const refusal = (why: string): UserError =>
    new UserError(`${quote(output)} needs the bank ${quote(name)} in its own folder, but ${why}.`);
  if (!isInside(resolve(dirname(output)), resolve(to)) || !isInside(realPathOf(dirname(output)), placeOf(to))) {
    throw refusal('that path leads out of it. Choose another folder, or give the bank another path');
  }
  if (resolve(to) === resolve(output)) throw refusal('would take its place. Give -o another name');
  const bytes = readFileSync(from);
  const found = statOf(to);
  if (!found) return bytes;
  if (found.isFile() && found.size === bytes.length && readFileSync(to).equals(bytes)) return undefined;
  throw refusal(`${quote(to)} holds something else. Move that away, or choose another folder`);
}

/** A map may only use banks in or below its own folder, so they go with it. */
async function copyBanks(path: string, output: string, banks: NewMap['banks']): Promise<void> {
  if (OPEN_STREAM.test(resolve(output)) || statOf(output)?.isFile() === false) return;
  // All are checked before any is copied.
  const copies = [...banks].flatMap(([name, bank]) => {
    if (!('text' in bank)) return [];
    const [from, to] = [bankPathOf(dirname(path), name), bankPathOf(dirname(output), name)];
    const bytes = attempt(to, () => bankToCopy(name, from, to, output));
    return bytes ? [{ name, from, to, bytes }] : [];
  });
  for (const { name, from, to, bytes } of copies) {
    attempt(to, () => mkdirSync(dirname(to), { recursive: true }));
    await withFileLock(to, async (replace) => {
      if (!bankToCopy(name, from, to, output)) return;
      // It holds answers, which its owner may have hidden.
      await replace([bytes], (statOf(from)?.mode ?? 0) & 0o777);
      say(`Copied the bank ${quote(name)} to ${quote(to)}.`);
    });
  }
}

/** Sends the map that `make` makes of the one at `path` to `-o`, with its banks, or to standard output. */
export async function writeMap<Made extends NewMap>(
  path: string,
  flags: OutputFlags,
  make: () => Promise<Made>,
): Promise<Made> {
  const { output = '-' } = flags;
  const work = async (write: (content: Content) => Promise<void>): Promise<Made> => {
    const made = await make();
    if (output !== '-') await copyBanks(path, output, made.banks);
    await write(made.content);
    return made;
  };
  // A map that replaces itself is read under the lock, or another's edit could fall between.
  const isInPlace = output !== '-' && isSameFile(path, output);
  return isInPlace ? withOutput({ ...flags, output }, work) : work((content) => emit(content, flags));
}
