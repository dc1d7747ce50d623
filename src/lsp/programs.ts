// The Python game that brings a module or a data file in. Read alone, that file would seem to be a broken map.
import { existsSync } from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import { languageOf } from '../formats/detect.js';
import type { NamedText } from '../formats/source-files.js';
import { foldersUpFrom } from '../node/files.js';
import type { Service } from '../service/service.js';
import { type Files, stampOf } from './files.js';
import { loadMap, pathsSoughtBy } from './load-map.js';
import type { Projects } from './projects.js';
import type { FileSettings } from './settings.js';

/** A game's first file is in the module's own folder, or not far above. */
const FOLDERS_SEARCHED = 3;
const MAX_NEIGHBOURS = 200;
/** Each of these is played on paper. */
const MAX_READ = 30;
const IMPORT_LINE = /^[ \t]*(?:from|import)[ \t].*/gm;

export const isPython = (file: string): boolean => languageOf(undefined, file, '') === 'python';

function seemsToBringIn({ text }: NamedText, file: string): boolean {
  if (!isPython(file)) return text.includes(basename(file));
  const name = basename(file, extname(file));
  const module = name === '__init__' ? basename(dirname(file)) : name;
  return text.match(IMPORT_LINE)?.some((line) => line.split(/[\s,.()]+/).includes(module)) ?? false;
}

/** Those that seem to bring a file in, directly or through one another. */
function importersOf(file: string, neighbours: readonly NamedText[]): string[] {
  const found = new Set([file]);
  for (const imported of found)
    for (const neighbour of neighbours) if (seemsToBringIn(neighbour, imported)) found.add(neighbour.file);
  return [...found].slice(1, MAX_READ + 1);
}

interface Search {
  /** Of the files that are searched. */
  readonly stamp: string;
  readonly controller: AbortController;
  /** While it goes on, this is what the one before found. */
  main: string | undefined;
}

export class Programs {
  readonly #searches = new Map<string, Search>();

  constructor(
    private readonly files: Files,
    private readonly projects: Projects,
    private readonly service: Service,
    private readonly onFound: () => void,
  ) {}

  /** The first file of the game, which may be the file itself. Undefined until `onFound`, since reading games is slow. */
  mainOf(file: string, settings: FileSettings): string | undefined {
    const folders = (this.projects.wayUpFrom(file) ?? [...foldersUpFrom(dirname(file))]).slice(0, FOLDERS_SEARCHED);
    const neighbours = folders
      .flatMap((folder) => this.files.list(folder).files)
      .filter((path) => path !== file && isPython(path))
      .slice(0, MAX_NEIGHBOURS);
    if (neighbours.length === 0) return file;
    const stamp = JSON.stringify(neighbours.map((path) => [path, this.#stampOf(path)]));
    const last = this.#searches.get(file);
    if (last?.stamp === stamp) return last.main;
    last?.controller.abort();
    const search: Search = { stamp, controller: new AbortController(), main: last?.main };
    this.#searches.set(file, search);
    void this.#complete(search, file, neighbours, settings);
    return search.main;
  }

  /** Forgets the files that have been closed. */
  sweep(): void {
    for (const [file, { controller }] of this.#searches) {
      if (this.files.documentOf(file)) continue;
      controller.abort();
      this.#searches.delete(file);
    }
  }

  #stampOf(path: string): unknown {
    return [stampOf(path), this.files.documentOf(path)?.getText().match(IMPORT_LINE)];
  }

  async #complete(search: Search, file: string, neighbours: readonly string[], settings: FileSettings): Promise<void> {
    const { signal } = search.controller;
    const texts: NamedText[] = [];
    for (const path of neighbours) texts.push(await this.files.read(path, settings.config.encoding));
    const importers = importersOf(file, texts);
    // As in `validate`, the game with the most files wins, even where two modules import each other.
    let [main, most] = [file, 0];
    for (const path of importers.length > 0 && isPython(file) ? [file, ...importers].sort() : importers) {
      const parts = await this.#partsOf(path, settings, signal);
      if (parts.has(file) && parts.size > most) [main, most] = [path, parts.size];
    }
    search.main = main;
    if (!signal.aborted) this.onFound();
  }

  /** None for a program that is no game. */
  async #partsOf(main: string, settings: FileSettings, signal: AbortSignal): Promise<ReadonlySet<string>> {
    const map = await loadMap(this.files, { name: main, paths: [main] }, settings);
    const identity = await this.service
      .open(map)
      .ask('identify', {}, signal)
      .catch(() => undefined);
    if (!identity || identity.isNotAMap) return new Set();
    const isThere = (path: string): boolean => this.files.documentOf(path) !== undefined || existsSync(path);
    return new Set([main, ...pathsSoughtBy(map, identity).filter(isThere)]);
  }
}
