// From the paths of a call to the maps that they stand for, each read once.
import { resolve } from 'node:path';
import { isTweeFile, languageOf } from '../formats/detect.js';
import type { MapSource, ReadOptions } from '../formats/source.js';
import { isSameFile, statOf } from '../node/files.js';
import type { FoundPrograms } from '../node/programs.js';
import { readMapFile, readMapPaths } from '../node/read-map.js';
import type { MapPaths } from '../node/stories.js';
import type { OnProgress } from '../util/progress.js';
import { countOf, quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import { checkNotInput } from './check-inputs.js';
import { findMaps } from './find-maps.js';

export interface FoundMap extends MapPaths {
  readonly source: MapSource;
  /** The user named the file, so it is given even if it is not a map. */
  readonly isNamed: boolean;
  /** For the work on this map: among many, it counts maps instead. */
  readonly onProgress: OnProgress;
}

export interface Search {
  readonly options: ReadOptions;
  /** The absolute paths of the files that a folder or glob leaves out. */
  readonly ignored: ReadonlySet<string>;
  /** The file of `-o`. */
  readonly output?: string | undefined;
  readonly onProgress: OnProgress;
  /** Something could not be opened. The search goes on. */
  onFailure(error: UserError): void;
  /** A folder or glob has no map. By default that is a failure. */
  onNone?(pattern: string): void;
}

class Searcher {
  /** Whether each file that has been read was a map, by absolute path. */
  private readonly seen = new Map<string, boolean>();
  /** By absolute path: the story that a Twee file is part of. */
  private readonly stories = new Map<string, MapPaths>();

  constructor(private readonly search: Search) {}

  /** Finds which of these files are to be read together. `root` is the folder in which they were sought. */
  async joinStories(paths: readonly string[], root?: string): Promise<void> {
    const { from = 'twee', encoding } = this.search.options;
    const twee = from === 'twee' ? paths.filter(isTweeFile) : [];
    if (twee.length < (root === undefined ? 2 : 1)) return;
    for (const story of await (await import('../node/stories.js')).findStories(twee, encoding, root))
      for (const path of story.paths) this.stories.set(resolve(path), story);
  }

  async *mapsOf(pattern: string): AsyncIterable<FoundMap> {
    const { search } = this;
    const { paths, isNamed, failures } = await findMaps(pattern);
    failures.forEach(search.onFailure);
    const outputs = await this.outputsAmong(paths);
    const isWanted = (path: string): boolean => !search.ignored.has(resolve(path)) && !outputs.includes(path);
    const wanted = isNamed ? paths : paths.filter(isWanted);
    if (!isNamed) await this.joinStories(wanted, statOf(pattern) ? pattern : undefined);
    const programs = isNamed ? undefined : await this.findPrograms(wanted);
    for (const [done, path] of wanted.entries()) {
      const key = resolve(path);
      if (this.seen.get(key) || programs?.skipped.has(key)) continue;
      const onProgress: OnProgress =
        wanted.length > 1 ? () => search.onProgress('Checking maps', done, wanted.length) : search.onProgress;
      const map = this.stories.get(key) ?? { name: path, paths: [path] };
      onProgress('Reading');
      const source = programs?.games.get(key) ?? (await this.read(map));
      const isMap = isNamed || !source?.isNotAMap;
      for (const member of map.paths) this.seen.set(resolve(member), isMap);
      if (source && isMap) yield { ...map, source, isNamed, onProgress };
    }
    if (failures.length === 0 && !wanted.some((path) => this.seen.get(resolve(path)))) this.none(pattern, paths);
  }

  private none(pattern: string, paths: readonly string[]): void {
    const { onNone, onFailure } = this.search;
    const skipped = paths.length > 0 ? ` It has only ${countOf(paths.length, 'file')} ignored or of another kind.` : '';
    if (onNone) onNone(pattern);
    else onFailure(new UserError(`No map was found in ${quote(pattern)}.${skipped}`));
  }

  private async read(map: MapPaths): Promise<MapSource | undefined> {
    try {
      return await readMapPaths(map, this.search.options);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.search.onFailure(error);
      return undefined;
    }
  }

  private async findPrograms(paths: readonly string[]): Promise<FoundPrograms | undefined> {
    const { options, onProgress } = this.search;
    const python = paths.filter((path) => languageOf(options.from, path, '') === 'python');
    if (python.length === 0) return undefined;
    const onRead = (done: number): void => onProgress('Reading programs', done, python.length);
    return (await import('../node/programs.js')).findPrograms(python, options, onRead);
  }

  /** A search may find the last run's report where this one's is to go, but it must not be a map, even a broken one. */
  private async outputsAmong(paths: readonly string[]): Promise<string[]> {
    const { output = '-', options } = this.search;
    const outputs = output === '-' ? [] : paths.filter((path) => isSameFile(path, output));
    for (const path of outputs) {
      const { isNotAMap, document, text } = await readMapFile(path, options);
      const isReport = isNotAMap || (document === undefined && !/^\s*(\{|\/[/*])/.test(text));
      if (!isReport) checkNotInput({ output }, [path], 'one of the maps to check');
    }
    return outputs;
  }
}

/** Reads, one at a time, the maps that files, folders and globs stand for. */
export async function* searchMaps(patterns: readonly string[], search: Search): AsyncIterable<FoundMap> {
  const searcher = new Searcher(search);
  await searcher.joinStories(patterns.filter((pattern) => statOf(pattern)?.isFile()));
  for (const pattern of patterns) yield* searcher.mapsOf(pattern);
}
