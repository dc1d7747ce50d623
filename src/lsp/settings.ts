// The mapkit.config.json that each file follows, and the baseline that it names.
import type { BaselineMap } from '../model/generated/baseline.js';
import type { Config } from '../model/generated/config.js';
import { BaselineFile } from '../node/baseline.js';
import { baselineOf, ignoredBy, parseConfig, readConfig } from '../node/config.js';
import { JsonFileError } from '../node/json-file.js';
import type { MapPaths } from '../node/stories.js';
import type { CheckOptions } from '../service/check.js';
import { UserError } from '../util/user-error.js';
import { type Files, isOnDisk, StampedCache, stampOf } from './files.js';

export interface SettingsFault {
  /** The file to mark it in. */
  readonly file: string;
  readonly error: UserError;
}

export interface FileSettings {
  /** While the file is broken, these are its last sound settings. */
  readonly config: Config;
  readonly path?: string;
  readonly baseline?: BaselineFile | undefined;
  /** The parts of the baseline whose maps have moved or gone. */
  readonly strays: readonly BaselineMap[];
  readonly faults: readonly SettingsFault[];
  /** Changes whenever the findings may. */
  readonly stamp: string;
}

export const DEFAULT_SETTINGS: FileSettings = { config: {}, strays: [], faults: [], stamp: '{}' };

type Read<Value> = { readonly value?: Value; readonly fault?: SettingsFault };

function faultIn(file: string, error: unknown): { readonly fault: SettingsFault } {
  if (error instanceof UserError) return { fault: { file, error } };
  throw error;
}

export function optionsFor({ name, paths }: MapPaths, { config, baseline, strays }: FileSettings): CheckOptions {
  const { rules, verbose, budget } = config;
  if (!baseline || !isOnDisk(name)) return { rules, verbose, budget };
  const { file } = baseline.nameOf({ file: name });
  const own = baseline.content.maps.filter((map) => map.file === file);
  return { rules, verbose, budget, known: { own, strays: [...strays, ...baseline.formerPartsOf(paths)] } };
}

/** One that cannot be opened is the fault of the settings that name it. */
function readBaseline(path: string, namedIn: string): Promise<Read<BaselineFile>> {
  return BaselineFile.read(path).then(
    (value) => ({ value }),
    (error: unknown) => faultIn(error instanceof JsonFileError ? path : namedIn, error),
  );
}

export class SettingsFiles {
  readonly #configs = new StampedCache<Promise<Read<Config>>>();
  readonly #baselines = new StampedCache<Promise<Read<BaselineFile>>>();
  readonly #ignored = new StampedCache<Promise<ReadonlySet<string>>>();
  /** Until the next sweep, since it takes a look at every map of the baseline. */
  readonly #strays = new Map<BaselineFile, readonly BaselineMap[]>();
  readonly #lastSound = new Map<string, Config>();

  constructor(private readonly files: Files) {}

  /** A fault is the same object for as long as its file stays as it is. */
  async at(path: string): Promise<FileSettings> {
    const read = await this.#configs.get(path, this.files.stampOf(path), () => this.#readConfig(path));
    if (read.value) this.#lastSound.set(path, read.value);
    const config = this.#lastSound.get(path) ?? {};
    const named = baselineOf(config, path);
    const stamp = named && `${named} ${stampOf(named)}`;
    const { value: baseline, fault } = stamp
      ? await this.#baselines.get(path, stamp, () => readBaseline(named, path))
      : {};
    const faults = [read.fault, fault].flatMap((each) => each ?? []);
    const strays = baseline ? this.#straysOf(baseline) : [];
    const gone = strays.map(({ file }) => file);
    return { config, path, baseline, strays, faults, stamp: JSON.stringify([config, stamp, gone]) };
  }

  /** The globs are matched against the disk, and so again whenever `stamp` says that `scope` has other files. */
  async ignoredBy({ config, path }: FileSettings, scope: string, stamp: string): Promise<ReadonlySet<string>> {
    if (path === undefined) return new Set();
    const match = async (): Promise<Set<string>> => new Set(await ignoredBy(config, path));
    return this.#ignored.get(`${path}\0${scope}`, JSON.stringify([config.ignore, stamp]), match);
  }

  sweep(): void {
    for (const cache of [this.#configs, this.#baselines, this.#ignored]) cache.sweep();
    this.#strays.clear();
  }

  #straysOf(baseline: BaselineFile): readonly BaselineMap[] {
    if (!this.#strays.has(baseline)) this.#strays.set(baseline, baseline.findStrays());
    return this.#strays.get(baseline)!;
  }

  async #readConfig(path: string): Promise<Read<Config>> {
    try {
      if (!this.files.documentOf(path)) return { value: await readConfig(path) };
      return { value: await parseConfig(path, (await this.files.read(path, undefined)).text) };
    } catch (error) {
      return faultIn(path, error);
    }
  }
}
