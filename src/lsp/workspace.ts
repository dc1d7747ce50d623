// Which map each open document belongs to, and under what settings.
import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { ClientCapabilities, Connection } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { endingOf, isTweeFile } from '../formats/detect.js';
import { isNativeFormat } from '../formats/source.js';
import type { NamedText } from '../formats/source-files.js';
import { CONFIG_NAME, nearestConfig } from '../node/find-config.js';
import { createWarmThreadService } from '../node/service.js';
import type { MapPaths } from '../node/stories.js';
import { ServicePool } from '../service/pool.js';
import { memoised } from '../util/memo.js';
import type { FileReport } from '../validate/report.js';
import type { DocumentMap } from './context.js';
import { diagnosticsOf, diagnosticsOfError, tidyName } from './diagnostics.js';
import { Files, fileOf, isOnDisk, NAMELESS } from './files.js';
import { type CheckedMap, FollowedMap, type MapHost } from './followed-map.js';
import { mayBeMap, signOf } from './likeness.js';
import { savedFormOf } from './load-map.js';
import { isPython, Programs } from './programs.js';
import { Projects } from './projects.js';
import { Publisher } from './publisher.js';
import { DEFAULT_SETTINGS, type FileSettings, type SettingsFault, SettingsFiles } from './settings.js';
import { Stories } from './stories.js';

/** Not every editor watches files, and none watches all that a map may be read from. */
const POLL_MILLISECONDS = 500;

type CheckListener = (uris: readonly string[], report: FileReport | undefined) => void;

interface Wanted {
  readonly map: MapPaths;
  readonly settings: FileSettings;
  readonly documents: string[];
}

export class Workspace {
  readonly files = new Files();
  readonly projects = new Projects();
  readonly listeners: CheckListener[] = [];
  client: ClientCapabilities = {};

  readonly #service = new ServicePool(createWarmThreadService);
  readonly #settingsFiles = new SettingsFiles(this.files);
  readonly #stories = new Stories(this.files, this.projects, this.#settingsFiles);
  readonly #programs = new Programs(this.files, this.projects, this.#service, () => void this.refresh());
  readonly #publisher: Publisher;
  readonly #host: MapHost;
  readonly #poll = setInterval(() => void this.refresh().then(() => this.#sweep()), POLL_MILLISECONDS);
  /** By all their paths. */
  #maps = new Map<string, FollowedMap>();
  /** By open file. */
  #mapsOfFiles = new Map<string, FollowedMap>();
  readonly #mapsShown = new WeakSet<FollowedMap>();
  #faultsShown: ReadonlySet<SettingsFault> = new Set();
  #lastRefresh = Promise.resolve();
  #isRefreshWaiting = false;
  #isClosed = false;
  readonly #documentOfSaved = memoised(({ file, text }: NamedText) =>
    TextDocument.create(this.files.uriOf(file), '', 0, text),
  );

  constructor(private readonly connection: Connection) {
    this.#publisher = new Publisher(connection, this.files);
    this.#host = {
      files: this.files,
      service: this.#service,
      diagnosticsOf: (check) =>
        diagnosticsOf(check, this.files, this.client.textDocument?.publishDiagnostics?.relatedInformation ?? false),
      onOutcome: (map, outcome) => this.#show(map, outcome),
      onFailure: (map, error) => this.#showFailure(map, error),
    };
  }

  /** Brings everything into line with the documents and the disk. It does not wait for any check. */
  refresh(): Promise<void> {
    if (this.#isRefreshWaiting) return this.#lastRefresh;
    this.#isRefreshWaiting = true;
    this.#lastRefresh = this.#lastRefresh.then(async () => {
      this.#isRefreshWaiting = false;
      await this.#followMaps().catch((error: Error) => this.connection.console.error(error.stack ?? error.message));
    });
    return this.#lastRefresh;
  }

  /** As of the last refresh. */
  followed(uri: string): FollowedMap | undefined {
    return this.#mapsOfFiles.get(fileOf(uri));
  }

  /** Waits for the findings in the newest text of a document's map. */
  async outcomeOf(uri: string, mustBeFinal = false): Promise<CheckedMap | undefined> {
    await this.refresh();
    return this.followed(uri)?.outcome(mustBeFinal);
  }

  async mapOf(uri: string): Promise<DocumentMap | undefined> {
    await this.refresh();
    const file = fileOf(uri);
    const followed = this.followed(uri);
    const { paths } = followed?.map ?? { paths: [file] };
    const { encoding } = (await this.#settingsOf(file)).config;
    const members: TextDocument[] = [];
    for (const path of paths)
      members.push(this.files.documentOf(path) ?? this.#documentOfSaved(await this.files.saved(path, encoding)));
    const document = this.files.documentOf(file);
    if (!document) return undefined;
    const [first, text] = [paths[0]!, members[0]!.getText()];
    const format = followed ? followed.likeness.formatOf(first, text) : signOf(first, text);
    return format && { format, document, files: members.includes(document) ? members : [document] };
  }

  close(): void {
    this.#isClosed = true;
    clearInterval(this.#poll);
    for (const map of this.#maps.values()) map.stop();
    this.#service.close();
  }

  #isShown(file: string): boolean {
    const map = this.#mapsOfFiles.get(file);
    return map !== undefined && this.#mapsShown.has(map);
  }

  #sweep(): void {
    for (const cache of [this.files, this.#settingsFiles, this.#stories, this.#programs]) cache.sweep();
  }

  /** A document that is not on a disk follows the settings of the editor's first folder. */
  async #settingsOf(file: string): Promise<FileSettings> {
    const folder = isOnDisk(file) ? dirname(file) : this.projects.folders[0];
    const path = basename(file) === CONFIG_NAME ? file : folder && nearestConfig(folder);
    return path ? this.#settingsFiles.at(path) : DEFAULT_SETTINGS;
  }

  /** Undefined for a file that is not to be checked. */
  async #pathsOf(file: string, settings: FileSettings, present: readonly string[]): Promise<MapPaths | undefined> {
    const text = this.files.documentOf(file)?.getText();
    const isOfSettings = file === settings.path || file === settings.baseline?.path;
    if (text === undefined || file === NAMELESS || isOfSettings || !mayBeMap(file, text)) return undefined;
    if (!isOnDisk(file)) return { name: file, paths: [file] };
    if (isTweeFile(file)) return this.#stories.storyOf(file, settings, present);
    const ignored = await this.#settingsFiles.ignoredBy(settings, file, String(existsSync(file)));
    if (ignored.has(file)) return undefined;
    // A map in mapkit's own form stands alone, whatever program loads it.
    const mayBePart = isPython(file) || (endingOf(file) === '.json' && !isNativeFormat(signOf(file, text)));
    const main = mayBePart ? this.#programs.mainOf(file, settings) : file;
    return main === undefined ? undefined : { name: main, paths: [main] };
  }

  async #followMaps(): Promise<void> {
    const present = this.files.present();
    const wanted = new Map<string, Wanted>();
    const faults = new Set<SettingsFault>();
    for (const file of present) {
      const settings = await this.#settingsOf(file);
      const map = await this.#pathsOf(file, settings, present);
      // Somebody who is editing other files need not hear of them.
      const isInForce = file === settings.path || this.#isShown(file);
      for (const fault of isInForce ? settings.faults : []) faults.add(fault);
      if (!map) continue;
      const key = map.paths.join('\0');
      if (!wanted.has(key)) wanted.set(key, { map, settings, documents: [] });
      wanted.get(key)!.documents.push(file);
    }
    this.#replaceMaps(wanted);
    for (const [key, { map, settings }] of wanted) {
      const form = await savedFormOf(this.files, map.paths[0]!, settings);
      if (this.#isClosed) return;
      this.#maps.get(key)!.follow(settings, JSON.stringify([settings.stamp, form]));
    }
    await this.#showFaults(faults);
  }

  #replaceMaps(wanted: ReadonlyMap<string, Wanted>): void {
    const dropped = [...this.#maps].filter(([key]) => !wanted.has(key));
    for (const [, map] of dropped) {
      map.stop();
      this.#show(map, undefined);
    }
    const mapFor = (key: string, map: MapPaths): FollowedMap => this.#maps.get(key) ?? new FollowedMap(map, this.#host);
    this.#maps = new Map([...wanted].map(([key, { map }]) => [key, mapFor(key, map)]));
    this.#mapsOfFiles = new Map(
      [...wanted].flatMap(([key, { documents }]) => documents.map((file) => [file, this.#maps.get(key)!])),
    );
  }

  async #showFaults(faults: ReadonlySet<SettingsFault>): Promise<void> {
    for (const fault of faults) {
      if (this.#faultsShown.has(fault)) continue;
      const { file, error } = fault;
      const document = this.files.documentOf(file) ?? this.#documentOfSaved(await this.files.saved(file, undefined));
      this.#publisher.show(fault, diagnosticsOfError(file, document, error));
    }
    for (const fault of this.#faultsShown) if (!faults.has(fault)) this.#publisher.show(fault, []);
    this.#faultsShown = faults;
  }

  #show(map: FollowedMap, outcome: CheckedMap | undefined): void {
    if (outcome) this.#mapsShown.add(map);
    else if (!this.#mapsShown.delete(map)) return;
    const read = outcome?.check.files.map(({ file }) => tidyName(file)) ?? map.map.paths;
    const open = read.filter((file) => this.files.documentOf(file));
    this.#publisher.show(map, outcome?.diagnostics ?? [], outcome ? open : []);
    if (outcome?.isFinal === false) return;
    const uris = read.map((file) => this.files.uriOf(file));
    for (const listener of this.listeners) listener(uris, outcome?.check.reports[0]);
  }

  /** Such as running out of memory. Findings that were left standing would seem to be up to date. */
  #showFailure(map: FollowedMap, error: Error): void {
    this.connection.console.error(`${map.map.name}: ${error.stack ?? error.message}`);
    const file = map.map.paths.find((path) => this.files.documentOf(path)) ?? map.map.paths[0]!;
    const document = this.files.documentOf(file) ?? TextDocument.create(file, '', 0, '');
    if (!map.likeness.formatOf(file, document.getText())) return;
    this.#mapsShown.add(map);
    this.#publisher.show(map, diagnosticsOfError(file, document, error));
  }
}
