// The story that a Twee file is part of, as `validate` finds it in the project's folder.
import { dirname } from 'node:path';
import { isTweeFile } from '../formats/detect.js';
import { foldersUpFrom } from '../node/files.js';
import { inTweegoOrder, isStoryScript, type MapPaths, storiesOf } from '../node/stories.js';
import { type Files, StampedCache, stampOf } from './files.js';
import type { Projects } from './projects.js';
import type { FileSettings, SettingsFiles } from './settings.js';

/** An editor may have a whole home folder open. The search then starts further down. */
const MAX_FOLDERS = 1000;
/** All that decides which story a file joins. */
const HEADERS_AND_LINKS = /^::.*|\[\[[^\]\n]{0,200}/gm;

export class Stories {
  readonly #stories = new StampedCache<Promise<MapPaths[]>>();
  readonly #tooLarge = new Set<string>();

  constructor(
    private readonly files: Files,
    private readonly projects: Projects,
    private readonly settingsFiles: SettingsFiles,
  ) {}

  /** `present` are the open files, some of which may never have been saved. */
  async storyOf(file: string, settings: FileSettings, present: readonly string[]): Promise<MapPaths | undefined> {
    const [root, folders] = this.#searchedFor(file);
    const listed = folders.flatMap((folder) => this.files.list(folder).files);
    const unlisted = present.filter((path) => folders.includes(dirname(path)));
    const twee = inTweegoOrder([...new Set([...listed, ...unlisted, file].filter(isTweeFile))]);
    const stamp = JSON.stringify([
      settings.config,
      listed.filter(isStoryScript),
      twee.map((path) => this.#stampOf(path)),
    ]);
    const stories = await this.#stories.get(root, stamp, async () => {
      const ignored = await this.settingsFiles.ignoredBy(settings, root, twee.join());
      const wanted = twee.filter((path) => !ignored.has(path));
      const texts = [];
      for (const path of wanted) texts.push(await this.files.read(path, settings.config.encoding));
      return storiesOf(texts, root);
    });
    return stories.find(({ paths }) => paths.includes(file));
  }

  sweep(): void {
    this.#stories.sweep();
  }

  #stampOf(path: string): unknown {
    return [path, stampOf(path), this.files.documentOf(path)?.getText().match(HEADERS_AND_LINKS)];
  }

  /** Outside a project: the file's own folder, and each one above that has Twee files too. */
  #wayUpFrom(file: string): string[] {
    const folders = [...foldersUpFrom(dirname(file))];
    const isBare = (folder: string, at: number): boolean => at > 0 && !this.files.list(folder).files.some(isTweeFile);
    return this.projects.wayUpFrom(file) ?? folders.slice(0, Math.max(1, folders.findIndex(isBare)));
  }

  #searchedFor(file: string): [root: string, folders: string[]] {
    for (const root of this.#wayUpFrom(file).reverse()) {
      const folders = this.#tooLarge.has(root) ? undefined : this.#foldersIn(root);
      // A search never enters a hidden folder.
      if (folders?.includes(dirname(file))) return [root, folders];
    }
    return [dirname(file), [dirname(file)]];
  }

  #foldersIn(root: string): string[] | undefined {
    const folders = [root];
    for (const folder of folders) {
      for (const inner of this.files.list(folder).folders) if (!this.projects.isRoot(inner)) folders.push(inner);
      if (folders.length <= MAX_FOLDERS) continue;
      this.#tooLarge.add(root);
      return undefined;
    }
    return folders;
  }
}
