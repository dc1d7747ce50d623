import { setImmediate } from 'node:timers/promises';
import { isNative } from '../../edit/editable.js';
import type { MapSource, ReadOptions } from '../../formats/source.js';
import { encode } from '../../node/encode.js';
import { createReadHost } from '../../node/read-map.js';
import { saveBanksAsUtf8 } from '../../node/save-banks.js';
import { encodingNotes, saveEdit } from '../../node/save-edit.js';
import { defuse, inert, inertName } from '../../report/escape.js';
import { countOf } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import { type FixOptions, fixMap } from '../../validate/fix.js';
import { type Validation, validate } from '../../validate/validate.js';
import { emit } from '../output.js';

export interface Mended {
  /** Of the map as it now stands. */
  readonly validation: Validation;
  /** What was done, or why it could not be. */
  readonly message: string | undefined;
  /** True if the file could not be written. A format that mapkit does not edit is no failure: its findings remain. */
  readonly hasFailed: boolean;
}

interface MendedBanks {
  readonly done: readonly string[];
  readonly failure?: string;
}

function listOf(file: string, done: readonly string[]): string {
  const rows = done.map((repair) => `  - ${inert(repair)}\n`);
  return `${inertName(file)}: made ${countOf(done.length, 'change')}:\n${rows.join('')}`;
}

/** Prints a map that came from standard input. */
export function printMended({ source }: Validation): Promise<void> {
  return emit(encode(source));
}

/** A map that now opens without a label would still need it for its banks. */
async function mendBanks(path: string, source: MapSource, { encoding }: ReadOptions): Promise<MendedBanks> {
  const done: string[] = [];
  if (path === '-' || encoding === undefined) return { done };
  try {
    for await (const change of saveBanksAsUtf8(path, source, encoding)) done.push(change);
    return { done };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { done, failure: defuse(`mapkit: ${error.message}`) };
  }
}

/** Repairs a map, and saves it unless it came from standard input. */
export async function mend(path: string, source: MapSource, options: FixOptions & ReadOptions): Promise<Mended> {
  // Once a file has been written, Ctrl+C is heard only between tasks.
  await setImmediate();
  try {
    const { made, notes } =
      path === '-'
        ? await fixMap(source, options, createReadHost()).then((fixed) => ({
            made: fixed,
            notes: encodingNotes(fixed.content),
          }))
        : await saveEdit(path, source, options, (latest) => fixMap(latest, options, createReadHost()));
    const done = [...made.done, ...notes];
    const banks = await mendBanks(path, made.validation.source, options);
    done.push(...banks.done);
    const list = done.length > 0 ? listOf(source.file, done) : undefined;
    const message = banks.failure === undefined ? list : (list ?? '') + banks.failure;
    return { validation: made.validation, message, hasFailed: banks.failure !== undefined };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const message = defuse(`mapkit: ${error.message}`);
    return { validation: validate(source, options), message, hasFailed: isNative(source) };
  }
}
