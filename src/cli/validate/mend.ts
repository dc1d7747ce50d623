import { setImmediate } from 'node:timers/promises';
import { isNative } from '../../edit/editable.js';
import { bytesToSave, encodingNotes, saveEdit } from '../../edit/save.js';
import { countOf } from '../../model/text.js';
import { UserError } from '../../model/user-error.js';
import type { MapSource, ReadOptions } from '../../read/source.js';
import { defuse, inert, inertName } from '../../report/escape.js';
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

function listOf(file: string, done: readonly string[]): string {
  const rows = done.map((repair) => `  - ${inert(repair)}\n`);
  return `${inertName(file)}: made ${countOf(done.length, 'change')}:\n${rows.join('')}`;
}

/** Prints a map that came from standard input. */
export function printMended({ source }: Validation): Promise<void> {
  return emit(bytesToSave(source));
}

/** Repairs a map, and saves it unless it came from standard input. */
export async function mend(path: string, source: MapSource, options: FixOptions & ReadOptions): Promise<Mended> {
  // Once a file has been written, Ctrl+C is heard only between tasks.
  await setImmediate();
  try {
    const { made, notes } =
      path === '-'
        ? await fixMap(source, options).then((fixed) => ({ made: fixed, notes: encodingNotes(fixed.content) }))
        : await saveEdit(path, source, options, (latest) => fixMap(latest, options));
    const done = [...made.done, ...notes];
    const message = done.length > 0 ? listOf(source.file, done) : undefined;
    return { validation: made.validation, message, hasFailed: false };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const message = defuse(`mapkit: ${error.message}`);
    return { validation: validate(source, options), message, hasFailed: isNative(source) };
  }
}
