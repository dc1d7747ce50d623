import { isNative } from '../../edit/editable.js';
import { saveEdit } from '../../edit/save.js';
import { countOf } from '../../model/text.js';
import { UserError } from '../../model/user-error.js';
import type { MapSource } from '../../read/source.js';
import { defuse, inert, inertName } from '../../report/escape.js';
import { type FixOptions, fixMap } from '../../validate/fix.js';
import { type Validation, validate } from '../../validate/validate.js';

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

/** Repairs a map, and saves it unless it came from standard input. */
export async function mend(path: string, source: MapSource, options: FixOptions): Promise<Mended> {
  try {
    const { done, content, validation } = await fixMap(source, options);
    if (done.length > 0 && path !== '-') await saveEdit(path, source, content);
    return { validation, message: done.length > 0 ? listOf(source.file, done) : undefined, hasFailed: false };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const message = defuse(`mapkit: ${error.message}`);
    return { validation: validate(source, options), message, hasFailed: isNative(source) };
  }
}
