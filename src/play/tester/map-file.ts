import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Paragraph, paragraph } from '../../engine/output.js';
import type { MapSource, ReadOptions } from '../../formats/source.js';
import type { World } from '../../model/world.js';
import { UNDEFINED_ROOM } from '../../model/world.js';
import { causeOf } from '../../node/files.js';
import { inputsOf, readMapFile } from '../../node/read-map.js';
import { saveEdit } from '../../node/save-edit.js';
import { FileWatcher, stampOf } from '../../node/watch.js';
import type { ServedMap } from '../../service/service.js';
import type { Session } from '../../session/session.js';
import { printable } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import { loadDraft } from '../../validate/draft.js';
import type { FileReport } from '../../validate/report.js';
import { validate } from '../../validate/validate.js';
import { Forecast } from './forecast.js';
import { summarise } from './issues.js';

const KEPT = 'You are still playing the last good version.';

type Author = 'editor' | 'tester';

interface Surroundings {
  readonly session: Session;
  readonly spoilers: boolean;
  readonly forecast: Forecast;
  serve(source: MapSource, world: World): ServedMap;
  adopt(forecast: Forecast): Paragraph[];
  changed(): void;
}

/** Keeps the game in step with its file, whether an editor changes that or the tester does. */
export class MapFile {
  /** Why the file as it now stands cannot be played. */
  problem: string | undefined;
  #watcher: FileWatcher | undefined;
  #stamp: string | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(
    private readonly tester: Surroundings,
    private readonly path: string,
    private readonly readOptions: ReadOptions,
  ) {
    const stats = statSync(path, { throwIfNoEntry: false });
    // A pipe can be read only once.
    if (!stats?.isFile() && !stats?.isDirectory()) return;
    this.#watcher = new FileWatcher({
      isPolling: true,
      onChange: () => void this.#reloadIfChanged(),
      onError: (error) =>
        tester.session.announce([paragraph('warning', `Some changes may be missed: ${causeOf(error)}.`)]),
    });
    // A file that was saved since the program began may be newer than what was read.
    if (stats.ctimeMs <= performance.timeOrigin) this.#stamp = stampOf(this.#files());
    this.#watch();
  }

  #files(): string[] {
    const banks = [...this.tester.session.world.banks.keys()].map((bank) => resolve(dirname(this.path), bank));
    return [
      ...inputsOf(this.path, this.tester.session.validation.source),
      ...banks.filter((bank) => !bank.includes('\0')),
    ];
  }

  #watch(): void {
    void this.#watcher?.follow({ files: this.#files() });
  }

  async #reloadIfChanged(): Promise<void> {
    this.#watch();
    const stamp = stampOf(this.#files());
    if (stamp === this.#stamp) return;
    this.#stamp = stamp;
    const paragraphs = await this.#inTurn(() => this.#reload());
    if (paragraphs.length > 0 && !this.#isClosed) this.tester.session.announce(paragraphs);
    this.tester.changed();
  }

  #inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  #complain(problem: string): Paragraph[] {
    const isNew = problem !== this.problem;
    this.problem = problem;
    return isNew ? [paragraph('warning', `${problem} ${KEPT}`)] : [];
  }

  /** The tester knows of their own edit, and needs to hear only what it did to the verdict and the findings. */
  #newsOf(report: FileReport, author: Author): Paragraph[] {
    const { spoilers, session } = this.tester;
    if (author === 'editor')
      return [spoilers ? summarise(report, 'Reloaded ') : paragraph('notice', 'Reloaded the map.')];
    const gist = ({ verdict, diagnostics }: FileReport): string =>
      [verdict, ...diagnostics.map(({ rule }) => rule)].join();
    return spoilers && gist(report) !== gist(session.validation.report) ? [summarise(report)] : [];
  }

  async #take(source: MapSource, author: Author): Promise<Paragraph[]> {
    const { document, world } = loadDraft(source) ?? {};
    if (
      !document ||
      !world ||
      world.start === UNDEFINED_ROOM ||
      source.findings.some(({ rule }) => rule === 'syntax')
    ) {
      const {
        file = source.file,
        line,
        column,
        message,
        help,
      } = validate(source).report.diagnostics.find(({ severity }) => severity === 'error')!;
      return this.#complain(`${printable(file)}:${line}:${column}: ${message} ${help}`);
    }
    // Searches in the old version would hold up the check of the new.
    this.tester.forecast.cancelSearches();
    const served = this.tester.serve(source, world);
    const report = await served.ask('validate', {});
    if (this.#isClosed) return [];
    this.problem = undefined;
    const news = this.#newsOf(report, author);
    const remarks = this.tester.adopt(new Forecast({ source, document, world, report }, served));
    this.#watch();
    return [...news, ...remarks];
  }

  async #reload(author: Author = 'editor'): Promise<Paragraph[]> {
    try {
      const source = await readMapFile(this.path, this.readOptions);
      const { files, banks } = this.tester.session.validation.source;
      if (isDeepStrictEqual([source.files.all, source.banks], [files.all, banks]) && this.problem === undefined)
        return [];
      return await this.#take(source, author);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return this.#complain(error.message);
    }
  }

  /** Replaces the file's text with what `rewrite` makes of the latest version, and plays on in the result. It may be called twice. */
  change(rewrite: (source: MapSource) => string): Promise<Paragraph[]> {
    return this.#inTurn(async () => {
      const news = await this.#reload();
      if (this.problem !== undefined) throw new UserError(`Mend the file first. ${this.problem}`);
      const { source } = this.tester.session.validation;
      const { notes } = await saveEdit(this.path, source, this.readOptions, (latest) => ({
        content: { ...latest, text: rewrite(latest) },
      }));
      return [...news, ...notes.map((note) => paragraph('notice', note)), ...(await this.#reload('tester'))];
    });
  }

  close(): void {
    this.#isClosed = true;
    void this.#watcher?.close();
  }
}
