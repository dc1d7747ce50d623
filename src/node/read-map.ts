// Reading a map with what Node adds: files, banks from a folder, and care for very large JSON.
import { dirname, resolve } from 'node:path';
import type { Decoding } from '../formats/encoding.js';
import type { ReadHost } from '../formats/host.js';
import { MAX_BYTES } from '../formats/limits.js';
import { decodeMap, type NamedDecoding, readDecoded, readMap as readMapWith } from '../formats/read-map.js';
import type { MapSource, MemoryReadOptions, ReadOptions } from '../formats/source.js';
import { quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { causeOf, statOf } from './files.js';
import { loadBytes } from './load.js';
import type { MapPaths } from './stories.js';

/** No shorter text gains from being read in slices, or needs more memory than any Node has. */
const LONGEST_SMALL_TEXT = 2_000_000;

/** `folder` is where the files that a map names are looked for. */
export function createReadHost(folder?: string): ReadHost {
  return {
    async loadBank(name, label) {
      if (folder === undefined) return { problem: 'the map was not read from a folder' };
      return (await import('./beside.js')).loadBank(name, folder, label);
    },
    async loadBeside(path, maxBytes) {
      return folder === undefined ? undefined : (await import('./beside.js')).loadBeside(path, folder, maxBytes);
    },
    async readLargeClassic(text) {
      return text.length > LONGEST_SMALL_TEXT ? (await import('./json-slices.js')).readInSlices(text) : undefined;
    },
    async checkJsonSize(text) {
      if (text.length <= LONGEST_SMALL_TEXT) return undefined;
      const { checkHeap, mayBeTooHeavy } = await import('./heap-check.js');
      return mayBeTooHeavy(text) ? checkHeap(text) : undefined;
    },
  };
}

/** Apart from the reading, so that the bytes of a large file are freed before it is parsed. */
async function loadMapText(path: string, options: ReadOptions): Promise<Decoding> {
  // A wrong label is refused before standard input is waited for.
  if (options.encoding !== undefined) (await import('../formats/encoding-labels.js')).requireEncoding(options.encoding);
  const bytes = await loadBytes(path, MAX_BYTES).catch((error: unknown) => {
    throw new UserError(`Cannot open ${quote(path)}: ${causeOf(error)}.`);
  });
  return decodeMap(bytes, { ...options, file: path });
}

/** Reads a map from memory. A bank that is not among `banks` is looked for in `folder`. */
export async function readMap(
  content: Uint8Array | string,
  options: MemoryReadOptions & { readonly folder?: string | undefined } = {},
): Promise<MapSource> {
  return readMapWith(content, options, createReadHost(options.folder));
}

/** Reads one map from its files. `-` is standard input. */
export async function readMapPaths({ name, paths }: MapPaths, options: ReadOptions): Promise<MapSource> {
  const nameOf = (path: string): string => (path === '-' ? '<stdin>' : path);
  const members: NamedDecoding[] = [];
  for (const path of paths) members.push({ ...(await loadMapText(path, options)), file: nameOf(path) });
  return readDecoded(members, { ...options, file: nameOf(name) }, createReadHost(dirname(paths[0]!)));
}

/**
 * Reads a map file, a folder that holds one Twine story, or standard input for `-`. Throws a `UserError` only if it
 * cannot be opened, or for an unknown encoding.
 */
export async function readMapFile(path: string, options: ReadOptions = {}): Promise<MapSource> {
  const isFolder = path !== '-' && statOf(path)?.isDirectory();
  const found = isFolder ? await (await import('./stories.js')).storyInFolder(path, options.encoding) : undefined;
  return readMapPaths(found ?? { name: path, paths: [path] }, options);
}

/** Every file whose change may change a map that was read from `path`, besides its banks. */
export function inputsOf(path: string, { files }: MapSource): string[] {
  const sought = files.sought.filter((name) => !name.includes('\0')).map((name) => resolve(dirname(path), name));
  return [...files.all.map(({ file }) => resolve(file)), ...sought];
}
