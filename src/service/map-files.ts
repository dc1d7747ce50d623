import { withoutMark } from '../formats/encoding.js';
import type { ReadHost } from '../formats/host.js';
import { type NamedDecoding, readDecoded, readMap } from '../formats/read-map.js';
import type { MapSource, ReadOptions } from '../formats/source.js';
import type { NamedText } from '../formats/source-files.js';
import type { Bank, World } from '../model/world.js';
import { lazy } from '../util/memo.js';
import { loadDraft } from '../validate/draft.js';

/** One version of a map, as a host gives it. It is text, since that is far cheaper to copy than a document. */
export interface MapFiles extends ReadOptions {
  /** Names it in reports, and hints at its format. */
  readonly file: string;
  readonly text: string;
  /** For a map in several files, or one whose saved form matters: all of them, the first included. */
  readonly members?: readonly (NamedText & Partial<NamedDecoding>)[] | undefined;
  /** Where a worker that has a disk looks for the banks and modules that the map names. */
  readonly folder?: string | undefined;
  /** Texts that stand in for files in that folder, by their whole paths. */
  readonly unsaved?: ReadonlyMap<string, string> | undefined;
  /** By the names that its puzzles give them. */
  readonly banks?: ReadonlyMap<string, Bank> | undefined;
}

export interface LoadedMap {
  readonly source: MapSource;
  world(): World | undefined;
}

export async function loadMapFiles(
  { text, members, banks = new Map(), folder: _folder, unsaved: _unsaved, ...options }: MapFiles,
  host: ReadHost = {},
): Promise<LoadedMap> {
  const read = members
    ? await readDecoded(
        members.map(({ text, ...member }) => ({ ...withoutMark(text), ...member })),
        options,
        host,
      )
    : await readMap(text, options, host);
  const source = { ...read, banks: new Map([...read.banks, ...banks]) };
  return { source, world: lazy(() => loadDraft(source).world) };
}
