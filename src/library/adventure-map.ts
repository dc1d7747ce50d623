import * as read from '../formats/read-map.js';
import type { FormatName, MapSource, ReadOptions } from '../formats/source.js';
import type { MapDocument } from '../model/generated/map.js';
import type { World } from '../model/world.js';
import { lazy } from '../util/memo.js';
import { loadDraft } from '../validate/draft.js';

/** A map that has been read, faults and all. Only `readMap` and `readMapFile` make one. */
export interface AdventureMap {
  readonly file: string;
  readonly format: FormatName;
}

interface Contents {
  readonly source: MapSource;
  world(): World | undefined;
}

// Kept out of the object, so that callers cannot come to depend on how a map is held.
const contents = new WeakMap<AdventureMap, Contents>();

function wrap(source: MapSource): AdventureMap {
  const map = Object.freeze({ file: source.file, format: source.format });
  contents.set(map, { source, world: lazy(() => loadDraft(source).world) });
  return map;
}

/** @internal */
export function contentsOf(map: AdventureMap): Contents {
  const found = contents.get(map);
  if (!found) throw new TypeError('Expected a map from "await readMap(…)" or "await readMapFile(…)".');
  return found;
}

/**
 * Reads a map from a file's text or bytes, or from a document. It does not throw for a faulty one: `validate` says
 * what is wrong. `file` names it in reports and hints at its format; puzzle banks are looked for in `folder`.
 */
export async function readMap(
  content: string | Uint8Array | MapDocument,
  options: ReadOptions & { readonly file?: string; readonly folder?: string } = {},
): Promise<AdventureMap> {
  const isFileContent = typeof content === 'string' || content instanceof Uint8Array;
  return wrap(await read.readMap(isFileContent ? content : JSON.stringify(content, undefined, 2), options));
}

/** Reads a map in any format that mapkit knows. Throws a `UserError` if the file cannot be opened, or `encoding` is unknown. */
export async function readMapFile(path: string, options: ReadOptions = {}): Promise<AdventureMap> {
  return wrap(await read.readMapFile(path, options));
}
