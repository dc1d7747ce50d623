import { accessSync, constants } from 'node:fs';
import { changeToUtf8 } from '../edit/to-utf8.js';
import { MAX_BYTES } from '../formats/limits.js';
import type { DecodedText, MapSource, ReadOptions } from '../formats/source.js';
import { quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { encode } from './encode.js';
import { statOf } from './files.js';
import { loadText } from './load.js';
import { readMapFile } from './read-map.js';
import { withFileLock } from './replace-file.js';

/** What an edit makes of a map. */
interface Revision {
  readonly content: DecodedText;
}

export interface Saved<Made> {
  /** The map that the edit was made to. */
  readonly source: MapSource;
  readonly made: Made;
  /** Anything else that saving did to the file, a sentence each. */
  readonly notes: readonly string[];
}

/** Tells that a text in a legacy encoding is saved as UTF-8. */
export function encodingNotes(content: DecodedText): string[] {
  return content.encoding.startsWith('utf-') ? [] : [`Changed the encoding ${changeToUtf8(content)}.`];
}

export function isSameText(a: DecodedText, b: DecodedText): boolean {
  return a.text === b.text && a.encoding === b.encoding && a.byteOrderMark === b.byteOrderMark;
}

/**
 * Edits a map's file, which was read as `source`. An edit that changes nothing needs no lock, and no right to write.
 * Otherwise the file is read again under the lock, and if it has changed, `edit` is called again on what it now holds.
 */
export async function saveEdit<Made extends Revision>(
  path: string,
  source: MapSource,
  options: ReadOptions,
  edit: (source: MapSource) => Made | Promise<Made>,
): Promise<Saved<Made>> {
  let made = await edit(source);
  if (isSameText(made.content, source)) return { source, made, notes: [] };
  if (statOf(path)?.isFile() === false) throw new UserError(`Cannot write ${quote(path)}: it is not an ordinary file.`);
  return withFileLock(path, async (replace) => {
    accessSync(path, constants.W_OK);
    const current = await loadText(path, MAX_BYTES, options.encoding);
    const latest = current && !current.fault && isSameText(current, source) ? source : await readMapFile(path, options);
    if (latest !== source) made = await edit(latest);
    if (isSameText(made.content, latest)) return { source: latest, made, notes: [] };
    await replace([encode(made.content)]);
    return { source: latest, made, notes: encodingNotes(made.content) };
  });
}
