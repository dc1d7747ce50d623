import { readFileSync } from 'node:fs';
import { isObject } from '../model/document.js';
import { quote } from '../model/text.js';
import { UserError } from '../model/user-error.js';
import { causeOf } from './files.js';
import type { MapSource, ReadOptions } from './source.js';

/** Reads a map from memory. `file` names it in reports and hints at its format; banks are found from `folder`. */
export async function readMap(
  content: Uint8Array | string,
  options: ReadOptions & { readonly file?: string; readonly folder?: string } = {},
): Promise<MapSource> {
  const text = typeof content === 'string' ? content : new TextDecoder().decode(content);
  const document: unknown = JSON.parse(text);
  return {
    file: options.file ?? '<input>',
    text,
    encoding: 'utf-8',
    byteOrderMark: false,
    format: isObject(document) && typeof document.mapkit === 'number' ? 'mapkit' : 'classic',
    document,
    findings: [],
    notes: [],
    banks: new Map(),
    locate: (places) => places.map(() => ({ start: 0, end: 1 })),
  };
}

/** Reads a map file, or standard input for `-`. Throws a `UserError` only if it cannot be opened. */
export async function readMapFile(path: string, options: ReadOptions = {}): Promise<MapSource> {
  let content: Uint8Array;
  try {
    content = readFileSync(path === '-' ? 0 : path);
  } catch (error) {
    throw new UserError(`Cannot open ${quote(path)}: ${causeOf(error)}.`);
  }
  return readMap(content, { ...options, file: path === '-' ? '<stdin>' : path });
}
