// The mapkit.config.json that each file follows.
import type { Config } from '../model/generated/config.js';
import { ignoredBy, parseConfig, readConfig } from '../node/config.js';
import { UserError } from '../util/user-error.js';
import { type Files, StampedCache } from './files.js';

export interface FileSettings {
  /** While the file is broken, these are its last sound settings. */
  readonly config: Config;
  readonly path?: string;
  readonly fault?: UserError;
}

export const DEFAULT_SETTINGS: FileSettings = { config: {} };

export class SettingsFiles {
  readonly #settings = new StampedCache<Promise<FileSettings>>();
  readonly #ignored = new StampedCache<Promise<ReadonlySet<string>>>();
  readonly #lastSound = new Map<string, Config>();

  constructor(private readonly files: Files) {}

  /** The same object, until the file changes. */
  at(path: string): Promise<FileSettings> {
    return this.#settings.get(path, this.files.stampOf(path), () => this.#read(path));
  }

  /** The globs are matched against the disk, and so again whenever `stamp` says that `scope` has other files. */
  async ignoredBy({ config, path }: FileSettings, scope: string, stamp: string): Promise<ReadonlySet<string>> {
    if (path === undefined) return new Set();
    return this.#ignored.get(
      `${path}\0${scope}`,
      JSON.stringify([config.ignore, stamp]),
      async () => new Set(await ignoredBy(config, path)),
    );
  }

  sweep(): void {
    this.#settings.sweep();
    this.#ignored.sweep();
  }

  async #read(path: string): Promise<FileSettings> {
    try {
      const config = this.files.documentOf(path)
        ? await parseConfig(path, (await this.files.read(path, undefined)).text)
        : await readConfig(path);
      this.#lastSound.set(path, config);
      return { config, path };
    } catch (fault) {
      if (!(fault instanceof UserError)) throw fault;
      return { config: this.#lastSound.get(path) ?? {}, path, fault };
    }
  }
}
