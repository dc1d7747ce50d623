import { accessSync, constants, statSync } from 'node:fs';
import { quote } from '../model/text.js';
import { UserError } from '../model/user-error.js';
import { encode } from '../read/encoding.js';
import { causeOf } from '../read/files.js';
import { MOST_BYTES } from '../read/limits.js';
import { loadText } from '../read/load.js';
import type { DecodedText } from '../read/source.js';
import { replaceFile } from './replace-file.js';

/** Replaces the file that held `original`, atomically. Refuses if it is read-only or holds something else by now. */
export async function saveEdit(path: string, original: DecodedText, content: DecodedText): Promise<void> {
  try {
    if (!statSync(path).isFile()) throw new Error('it is not an ordinary file');
    accessSync(path, constants.W_OK);
    const current = await loadText(path, MOST_BYTES);
    // Compared as bytes, since a character that the encoding lacks is read back as its escape.
    const isUnchanged = current && (current.text === original.text || encode(current).equals(encode(original)));
    if (!isUnchanged) throw new Error('it has changed since mapkit read it, so it is left as it is');
    replaceFile(path, [encode(content)]);
  } catch (error) {
    throw new UserError(`Cannot write ${quote(path)}: ${causeOf(error)}.`);
  }
}
