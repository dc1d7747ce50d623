// Comparing two sets of maps: which is which, and which need no second look.
import type { MapSource } from '../formats/source.js';
import { loadDraft } from '../validate/draft.js';
import type { ValidateOptions } from '../validate/validate.js';
import { compareAdded, compareMaps, compareRemoved, type MapDiff } from './compare.js';
import { pairBestFirst } from './pairing.js';
import { type FolderDiff, isUnchanged } from './report/wording.js';

/** By a name that a map keeps from one version to the next, unless it is moved. */
export type NamedMaps = ReadonlyMap<string, MapSource>;

export interface MapSets {
  readonly old: NamedMaps;
  readonly now: NamedMaps;
  /** Old maps from outside what is compared. They count only if they have been moved into it. */
  readonly elsewhere: NamedMaps;
  /** The files of old maps that are still there, but no longer look like maps. */
  readonly spoilt: NamedMaps;
}

function isSameText(old: MapSource, now: MapSource): boolean {
  const textsOf = ({ files, banks }: MapSource): string[] => [
    ...files.all.map(({ text }) => text),
    JSON.stringify([...banks]),
  ];
  const [before, after] = [textsOf(old), textsOf(now)];
  return before.length === after.length && before.every((text, at) => text === after[at]);
}

/** By its new name, the old name of each map that has moved and kept most of its rooms. */
function findMoves(old: NamedMaps, now: NamedMaps): Map<string, string> {
  const only = (maps: NamedMaps, others: NamedMaps): [string, Set<string>][] =>
    [...maps]
      .filter(([name]) => !others.has(name))
      .map(([name, source]) => [name, new Set(loadDraft(source).world?.roomIds)]);
  const gone = only(old, now);
  const pairs = (gone.length > 0 ? only(now, old) : []).flatMap(([to, rooms]) =>
    gone.flatMap(([from, earlier]) => {
      const shared = [...rooms].filter((room) => earlier.has(room)).length;
      const likeness = isSameText(old.get(from)!, now.get(to)!) ? 2 : shared / Math.max(1, rooms.size, earlier.size);
      return likeness > 0.5 ? { from, to, likeness } : [];
    }),
  );
  return new Map([...pairBestFirst(pairs)].map(([from, to]) => [to, from]));
}

export function compareAll(sets: MapSets, options: ValidateOptions): FolderDiff {
  const old = new Map([...sets.elsewhere, ...sets.old]);
  const moves = findMoves(old, sets.now);
  const moved = new Set(moves.values());
  const now = new Map([...sets.now, ...[...sets.spoilt].filter(([name]) => !moved.has(name))]);
  const kept = [...now].flatMap(([name, source]): MapDiff[] => {
    const earlier = old.get(moves.get(name) ?? name);
    if (!earlier) return [compareAdded(source, options)];
    return isSameText(earlier, source)
      ? []
      : [compareMaps(earlier, source, options)].filter((map) => !isUnchanged(map));
  });
  const removed = [...sets.old].filter(([name]) => !now.has(name) && !moved.has(name));
  return {
    maps: kept.concat(removed.map(([, source]) => compareRemoved(source, options))),
    unchanged: now.size - kept.length,
  };
}
