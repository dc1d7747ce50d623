// The library's two ways to read a map in Node.
import type { MemoryReadOptions } from '../formats/source.js';
import { type AdventureMap, asFileContent, type LibraryReadOptions, wrap } from '../library/adventure-map.js';
import type { MapDocument } from '../model/generated/map.js';
import * as read from './read-map.js';

/**
 * Reads a map from a file's text or bytes, or from a document. It does not throw for a faulty one: `validate` says
 * what is wrong. A puzzle bank that is not among `banks` is looked for in `folder`.
 */
export async function readMap(
  content: string | Uint8Array | MapDocument,
  options: MemoryReadOptions & LibraryReadOptions & { readonly folder?: string } = {},
): Promise<AdventureMap> {
  return wrap(await read.readMap(asFileContent(content), options));
}

/** Reads a map in any format that mapkit knows. Throws a `UserError` if the file cannot be opened, or `encoding` is unknown. */
export async function readMapFile(path: string, options: LibraryReadOptions = {}): Promise<AdventureMap> {
  return wrap(await read.readMapFile(path, options));
}
