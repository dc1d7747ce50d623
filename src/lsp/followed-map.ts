// One map, checked again whenever anything that it was read from changes.
import { setTimeout as sleep } from 'node:timers/promises';
import type { RuleId } from '../model/rule-ids.js';
import { statOf } from '../node/files.js';
import type { MapPaths } from '../node/stories.js';
import type { CheckOptions, MapCheck } from '../service/check.js';
import type { MapFiles } from '../service/map-files.js';
import type { ServedMap, Service } from '../service/service.js';
import { lazy } from '../util/memo.js';
import { SEARCHED_RULES } from '../validate/searched-rules.js';
import { carriedOver } from './carry-over.js';
import type { FileDiagnostic } from './diagnostics.js';
import type { Files } from './files.js';
import { Likeness } from './likeness.js';
import { loadMap, openFilesBeside, pathsSoughtBy } from './load-map.js';
import { type FileSettings, optionsFor } from './settings.js';

/** After this, a proof is slow, and the findings that need no search are shown ahead of it. */
const PATIENCE_MILLISECONDS = 250;
/** After a proof that has run for this long, the next preview does not wait. */
const SLOW_PROOF_MILLISECONDS = 1000;
/** Following the variables of so many passages is slow, so their links are checked first. */
const LONG_STORY_PASSAGES = 200;
/** The wait for another keystroke is a share of what the last check took, so that a quick map has next to none. */
const [PAUSE_SHARE, MAX_PAUSE_MILLISECONDS] = [0.1, 150];

/** What is known of one version of a map. */
export interface CheckedMap {
  readonly check: MapCheck;
  readonly diagnostics: readonly FileDiagnostic[];
  /** False while the search goes on. */
  readonly isFinal: boolean;
  readonly served: ServedMap;
  readonly options: CheckOptions;
  /** Aborted when there is a newer version. */
  readonly signal: AbortSignal;
}

export interface MapHost {
  readonly files: Files;
  readonly service: Service;
  diagnosticsOf(check: MapCheck): FileDiagnostic[];
  /** Undefined is for what has turned out to be no map. */
  onOutcome(map: FollowedMap, outcome: CheckedMap | undefined): void;
  onFailure(map: FollowedMap, error: Error): void;
}

/** How far a check has gone: a story's links alone, all that needs no search, or everything. */
type CheckStage = 'links' | 'preview' | 'proof';

const LINK_RULES: readonly RuleId[] = ['dangling-exit', 'missing-start', 'duplicate-key'];

interface Version {
  readonly settings: FileSettings;
  readonly key: string;
  readonly controller: AbortController;
  /** Of each file that it is known to be read from. */
  stamps: ReadonlyMap<string, string>;
  readonly load: () => Promise<MapFiles>;
  /** Null once it is known to have none. */
  outcome?: CheckedMap | null;
}

export class FollowedMap {
  readonly likeness = new Likeness();
  /** The last that was final, which may be of an older text. */
  proved: CheckedMap | undefined;
  #version: Version | undefined;
  /** The check that is under way, or is still giving up. */
  #work = Promise.resolve();
  #linkWork = Promise.resolve();
  #milliseconds = { proof: 0, preview: 0 };
  #isProofSlow = false;
  readonly #waiting = new Set<() => void>();

  constructor(
    readonly map: MapPaths,
    private readonly host: MapHost,
  ) {}

  /** Every file whose change may change the map. */
  get inputs(): string[] {
    return [...(this.#version?.stamps.keys() ?? this.map.paths)];
  }

  /** Begins a new check, unless the files and `key`, which stands for all else, are as they were. */
  follow(settings: FileSettings, key: string): void {
    if (this.#version?.key !== key || this.#isStale(this.#version)) this.#begin(settings, key);
  }

  stop(): void {
    this.#version?.controller.abort();
    this.#version = undefined;
    this.#wake();
  }

  async served(): Promise<ServedMap | undefined> {
    return this.#version && this.host.service.open(await this.#version.load());
  }

  /** Waits for that of the newest text. Undefined for what is no map. */
  async outcome(mustBeFinal = false): Promise<CheckedMap | undefined> {
    while (this.#version) {
      const { outcome, settings, key } = this.#version;
      if (this.#isStale(this.#version)) this.#begin(settings, key);
      else if (outcome === null || outcome?.isFinal || (outcome && !mustBeFinal)) return outcome ?? undefined;
      await new Promise<void>((resolve) => this.#waiting.add(resolve));
    }
    return undefined;
  }

  #wake(): void {
    for (const resolve of this.#waiting) resolve();
    this.#waiting.clear();
  }

  #stampsOf(paths: readonly string[]): Map<string, string> {
    return new Map(paths.map((path) => [path, this.host.files.stampOf(path)]));
  }

  #isStale({ stamps }: Version): boolean {
    return [...stamps].some(([path, stamp]) => this.host.files.stampOf(path) !== stamp);
  }

  #begin(settings: FileSettings, key: string): void {
    this.#version?.controller.abort();
    const version: Version = {
      settings,
      key,
      controller: new AbortController(),
      stamps: this.#stampsOf(this.inputs),
      load: lazy(() => loadMap(this.host.files, this.map, settings)),
    };
    this.#version = version;
    const learnInputs = this.#inputLearner(version);
    // One after another, or steady typing would take up every worker.
    this.#work = this.#work.then(() => this.#check(version, learnInputs).catch((error) => this.#fail(version, error)));
    const [last] = this.proved?.check.reports ?? [];
    // If this fails, so will the proof, and that says why.
    if (last?.format === 'twee' && last.rooms >= LONG_STORY_PASSAGES)
      this.#linkWork = this.#linkWork.then(() => this.#checkLinks(version).catch(() => {}));
  }

  /** It has a turn of its own, since the reading of the last version cannot be interrupted. */
  async #checkLinks(version: Version): Promise<void> {
    const { signal } = version.controller;
    const { service } = this.host;
    const [loaded, options] = [await version.load(), optionsFor(this.map, version.settings)];
    const check = await service.open({ ...loaded, linksOnly: true }).ask('check', options, signal);
    if (signal.aborted || version.outcome !== undefined || this.#isStale(version)) return;
    this.#conclude(version, loaded, { check, isFinal: false, served: service.open(loaded), options, signal }, 'links');
  }

  /** Only a reading tells which files a map brings in. One that has changed since this call gets a stamp that is stale. */
  #inputLearner(version: Version): (sought: readonly string[]) => void {
    const { files } = this.host;
    const began = Date.now();
    const open = this.#stampsOf(openFilesBeside(files, this.map));
    const stampThen = (path: string): string => {
      const known = version.stamps.get(path) ?? open.get(path);
      const isNewer = (): boolean => (statOf(path)?.ctimeMs ?? 0) >= began;
      return known ?? (isNewer() ? '' : files.stampOf(path));
    };
    return (sought) => {
      version.stamps = new Map([...this.map.paths, ...sought].map((path) => [path, stampThen(path)]));
    };
  }

  async #check(version: Version, learnInputs: (sought: readonly string[]) => void): Promise<void> {
    const { signal } = version.controller;
    await sleep(Math.min(this.#milliseconds.proof * PAUSE_SHARE, MAX_PAUSE_MILLISECONDS), undefined, { signal });
    const loaded = await version.load();
    const options = optionsFor(this.map, version.settings);
    const served = this.host.service.open(loaded);
    const conclude = (check: MapCheck, stage: CheckStage): void => {
      signal.throwIfAborted();
      learnInputs(pathsSoughtBy(loaded, check));
      if (this.#isStale(version)) this.#begin(version.settings, version.key);
      else this.#conclude(version, loaded, { check, isFinal: stage === 'proof', served, options, signal }, stage);
    };

    const began = performance.now();
    const proved = new AbortController();
    signal.addEventListener('abort', () => proved.abort());
    const preview = this.#preview(loaded, options, proved.signal);
    // If the preview fails, so will the proof, and that says why.
    const previewed = preview.then((check) => proved.signal.aborted || conclude(check, 'preview')).catch(() => {});
    try {
      const check = await served.ask('check', options, signal);
      this.#milliseconds.proof = performance.now() - began;
      this.#isProofSlow &&= this.#milliseconds.proof > PATIENCE_MILLISECONDS;
      conclude(check, 'proof');
    } finally {
      this.#isProofSlow ||= version.outcome?.isFinal === false && performance.now() - began > SLOW_PROOF_MILLISECONDS;
      proved.abort();
      await previewed;
    }
  }

  /** The findings that need no search. Where reading is the slow part a preview gains nothing, so it waits longer. */
  async #preview(loaded: MapFiles, options: CheckOptions, signal: AbortSignal): Promise<MapCheck> {
    await sleep(this.#isProofSlow ? 0 : PATIENCE_MILLISECONDS + this.#milliseconds.preview, undefined, { signal });
    const rules = { ...options.rules, undecided: 'off', 'partly-checked': 'off' } as const;
    const began = performance.now();
    try {
      // A copy, so that the proof shares nothing with a search that had no time.
      return await this.host.service.open({ ...loaded }).ask('check', { ...options, rules, budget: 0 }, signal);
    } finally {
      this.#milliseconds.preview = performance.now() - began;
    }
  }

  #conclude(version: Version, { members }: MapFiles, result: Omit<CheckedMap, 'diagnostics'>, stage: CheckStage): void {
    const { file, text } = members![0]!;
    const isMap = this.likeness.accepts(file, text, result.check);
    const outcome = isMap ? { ...result, diagnostics: this.#diagnosticsOf(result.check, stage) } : undefined;
    version.outcome = outcome ?? null;
    if (result.isFinal || !isMap) this.proved = outcome;
    this.host.onOutcome(this, outcome);
    this.#wake();
  }

  #diagnosticsOf(check: MapCheck, stage: CheckStage): FileDiagnostic[] {
    const found = this.host.diagnosticsOf(check);
    if (stage === 'proof' || !this.proved) return found;
    const isUnsought = (rule: RuleId): boolean =>
      stage === 'links' ? !LINK_RULES.includes(rule) : SEARCHED_RULES.has(rule);
    const unsought = this.proved.diagnostics.filter(({ finding }) => finding && isUnsought(finding.rule));
    return found.concat(carriedOver(unsought, this.proved.check.files, found, this.host.files));
  }

  #fail(version: Version, error: Error): void {
    if (version.controller.signal.aborted) return;
    version.outcome = null;
    this.host.onFailure(this, error);
    this.#wake();
  }
}
