// One side of a comparison: maps in the working tree, or in a git revision.
import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { hasMapEnding } from '../../formats/detect.js';
import { type MapSource, mapsIn, type ReadOptions } from '../../formats/source.js';
import { bankPathOf } from '../../node/bank-path.js';
import { isFolder, statOf } from '../../node/files.js';
import { GitRevision } from '../../node/git-revision.js';
import { pathWithin } from '../../node/path-within.js';
import { inputsOf, readMapFile, readMapPaths } from '../../node/read-map.js';
import type { OnProgress } from '../../util/progress.js';
import { quote } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import { checkIsOneMap, checkNotPartOfMap } from '../check-inputs.js';
import { isGlob, splitGlob } from '../find-maps.js';
import { searchMaps } from '../map-search.js';

export interface SideOptions {
  readonly options: ReadOptions;
  readonly output?: string | undefined;
  readonly onProgress: OnProgress;
  /** The absolute paths that the settings leave out of a search, in the tree where a path lies at `placeOf` it. */
  ignoredIn(placeOf: (path: string) => string | undefined): Promise<ReadonlySet<string>>;
}

/** A colon in braces is part of the revision, as in `main@{2026-01-01 10:00}`. */
const IN_REVISION = /^((?:[^:{]|\{[^}]*\})+):(.*)$/s;

/** What a search reads, or a story or a program in it may. */
const mayBeRead = (path: string): boolean => hasMapEnding(path) || /\.(js|txt|csv)$/i.test(path);

export class Side {
  /** By absolute path: what `readAll` has read as part of a map, or was told to ignore. */
  private readonly accounted = new Set<string>();

  private constructor(
    /** As the search is given them. */
    private readonly patterns: readonly string[],
    /** The folder from which its maps are named, to pair them with the other side's. */
    private readonly root: string,
    private readonly revision?: GitRevision,
  ) {}

  /** A path, or `REVISION:path`. As in git, that path is from the top of the repository; failing that, from here. */
  static at(operand: string): Side {
    const [, name, path] = (!isAbsolute(operand) && !statOf(operand) && IN_REVISION.exec(operand)) || [];
    if (name === undefined || path === undefined) return new Side([operand], operand);
    const revision = new GitRevision(name);
    const fromTop = /^\.\.?([\\/]|$)/.test(path) ? [] : [resolve(revision.folder, `./${path}`)];
    const place = [...fromTop, revision.placeOf(path)].find((each) => each && revision.filesAt(each).length > 0);
    if (place === undefined) throw new UserError(`The revision ${quote(name)} has no file or folder ${quote(path)}.`);
    return new Side([place], place, revision).checkedOut();
  }

  /** The same paths in a revision and in the working tree. Either may lack some. */
  static since(name: string, patterns: readonly string[]): [Side, Side] {
    const revision = new GitRevision(name);
    const places = patterns.map((pattern) => {
      const place = revision.placeOf(pattern);
      if (place === undefined) throw new UserError(`${quote(pattern)} is not in this git repository.`);
      if (!existsSync(pattern) && !isGlob(pattern) && revision.filesAt(place).length === 0)
        throw new UserError(`There is no ${quote(pattern)}, here or in the revision ${quote(name)}.`);
      return place;
    });
    return [new Side(places, revision.placeOf('.')!, revision).checkedOut(), new Side(patterns, '.')];
  }

  get isFolder(): boolean {
    return isFolder(this.patterns[0]!);
  }

  /** Names files as the user would, and not by their scratch copies. */
  label(text: string): string {
    return this.revision?.label(text) ?? text;
  }

  close(): void {
    this.revision?.discard();
  }

  async readOne(reading: SideOptions): Promise<MapSource> {
    const path = this.patterns[0]!;
    const read = (): Promise<MapSource> => readMapFile(path, reading.options);
    const source = await this.completed(path, await read(), read, reading);
    checkIsOneMap(source);
    return source;
  }

  /** By a name that the same map has on the other side. */
  async readAll(reading: SideOptions): Promise<Map<string, MapSource>> {
    const patterns = this.patterns.filter((pattern) => existsSync(pattern) || isGlob(pattern));
    return this.search(patterns, reading, (error) => {
      throw error;
    });
  }

  /** After `readAll`: the maps in the rest of a revision whose files have gone since, and so may have been moved. */
  async readGone(reading: SideOptions): Promise<Map<string, MapSource>> {
    const revision = this.revision!;
    if (!revision.checkOut(revision.filesGone().filter(mayBeRead))) return new Map();
    return this.search([revision.folder], reading, () => {});
  }

  /** After `readAll`: the files of these names that are still there, though the search took them for no maps. */
  async readPassedOver(names: Iterable<string>, { options }: SideOptions): Promise<Map<string, MapSource>> {
    const files = new Map<string, MapSource>();
    for (const name of names) {
      const path = join(this.root, JSON.parse(name)[0]);
      if (!this.accounted.has(resolve(path)) && statOf(path)?.isFile())
        files.set(name, await readMapFile(path, options));
    }
    return files;
  }

  private async search(
    patterns: readonly string[],
    reading: SideOptions,
    onFailure: (error: UserError) => void,
  ): Promise<Map<string, MapSource>> {
    const { revision, accounted } = this;
    for (const path of await reading.ignoredIn((path) => (revision ? revision.placeOf(path) : path)))
      accounted.add(path);
    const search = { ...reading, ignored: new Set(accounted), onFailure, onNone: () => {} };
    const maps = new Map<string, MapSource>();
    for await (const found of searchMaps(patterns, search)) {
      const whole = await this.completed(
        found.paths[0]!,
        found.source,
        () => readMapPaths(found, reading.options),
        reading,
      );
      for (const path of [...found.paths, ...inputsOf(found.paths[0]!, whole)]) accounted.add(resolve(path));
      for (const source of mapsIn(whole).map((read) => read()))
        maps.set(JSON.stringify([this.nameOf(found.name), source.titleInArchive]), source);
    }
    return maps;
  }

  private nameOf(path: string): string {
    return (pathWithin(this.root, path) ?? relative(this.root, path)).replaceAll(sep, '/');
  }

  private checkedOut(): this {
    const revision = this.revision!;
    for (const pattern of this.patterns) {
      const named = revision.filesAt(pattern);
      if (named.includes(pattern)) revision.checkOut([pattern]);
      else
        revision.checkOut(
          (named.length > 0 || !isGlob(pattern) ? named : this.filesForGlob(pattern)).filter(mayBeRead),
        );
    }
    return this;
  }

  /** The files under the steps of a glob that come before its first wildcard. */
  private filesForGlob(pattern: string): string[] {
    const { base, rest } = splitGlob(pattern);
    const steps = rest.split('/');
    return this.revision!.filesAt(join(base, ...steps.slice(0, steps.findIndex(isGlob))));
  }

  /** Only reading a map tells which banks and modules it has, so one from git is read again with those checked out. */
  private async completed(
    path: string,
    first: MapSource,
    read: () => Promise<MapSource>,
    { output }: SideOptions,
  ): Promise<MapSource> {
    const needs = (source: MapSource): string[] =>
      inputsOf(path, source).concat([...source.banks.keys()].map((bank) => resolve(bankPathOf(dirname(path), bank))));
    let source = first;
    while (this.revision?.checkOut(needs(source))) source = await read();
    checkNotPartOfMap({ output }, path, source);
    return source;
  }
}
