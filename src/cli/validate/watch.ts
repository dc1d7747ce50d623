import { realpathSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { isFullMap } from '../../model/document.js';
import { causeOf, statOf } from '../../node/files.js';
import { UserError } from '../../util/user-error.js';
import type { Validation } from '../../validate/validate.js';
import { say } from '../output.js';
import { findConfig } from './find-config.js';
import { findMaps, isGlob, isPassedOver, splitGlob } from './find-maps.js';
import { checkAll } from './run.js';
import { settingsFor, type ValidateFlags } from './settings.js';

/** An editor saves in several steps; this is how long to wait for the last. */
const SETTLE_MILLISECONDS = 100;
const CLEAR_SCREEN = '\x1b[2J\x1b[H';

/** The folder to search for a pattern's maps: itself, or the part before the first wildcard. None for a file. */
function treeOf(pattern: string): string | undefined {
  const stats = statOf(pattern);
  if (stats) return stats.isDirectory() ? resolve(pattern) : undefined;
  return resolve(isGlob(pattern) ? splitGlob(pattern).base : pattern);
}

function banksOf(path: string, { document }: Validation): string[] {
  const puzzles = document && isFullMap(document) ? Object.values(document.puzzles ?? {}) : [];
  return puzzles.flatMap((puzzle) => ('bank' in puzzle && puzzle.bank ? [resolve(dirname(path), puzzle.bank)] : []));
}

/** Changes whenever one of the files does, or is replaced, added or removed. */
function stampOf(paths: readonly string[]): string {
  const stamps = paths.map((path) => {
    const stats = statOf(path);
    return [path, stats?.ino, stats?.size, stats?.ctimeMs, stats?.mtimeMs];
  });
  return JSON.stringify(stamps);
}

class Watch {
  /** By folder. Watching folders, not files, follows a save that renames a new file over the old. */
  private readonly watchers = new Map<string, FSWatcher>();
  private banks: string[] = [];
  private stamp: string | undefined;
  private timer: NodeJS.Timeout | undefined;
  private wake: (() => void) | undefined;

  constructor(
    private readonly patterns: readonly string[],
    private readonly flags: ValidateFlags,
  ) {}

  async loop(): Promise<never> {
    for (;;) {
      const changed = new Promise<void>((wake) => {
        this.wake = wake;
      });
      await this.followAll();
      await this.checkIfChanged();
      await changed;
    }
  }

  private async checkIfChanged(): Promise<void> {
    // Stamped before the check, so that a save during it brings another. Banks are known only after one.
    const [stamp, bankStamp] = [stampOf(await this.inputs()), stampOf(this.banks)];
    if (stamp + bankStamp === this.stamp) return;
    const banksBefore = this.banks.join();
    await this.check();
    this.stamp = stamp + (this.banks.join() === banksBefore ? bankStamp : stampOf(this.banks));
    await this.followAll();
    say('Watching for changes. Press Ctrl-C to stop.');
  }

  private async inputs(): Promise<string[]> {
    const { output } = this.flags;
    const matches = await Promise.all(this.patterns.map(findMaps));
    const paths = matches.flatMap(({ paths }) => paths).concat(findConfig(this.flags) ?? []);
    return paths.map((path) => resolve(path)).filter((path) => output === undefined || path !== resolve(output));
  }

  private async followAll(): Promise<void> {
    const trees = this.patterns.flatMap((pattern) => treeOf(pattern) ?? []);
    for (const tree of trees) await this.follow(tree, true);
    const files = (await this.inputs()).concat(this.banks);
    const targets = files.flatMap((path) => (statOf(path) ? [path, realpathSync(path)] : [path]));
    // The working folder is where a new config file would appear, and a tree's parent is where it would come back.
    const folders = new Set([resolve('.'), ...[...trees, ...targets].map((path) => dirname(path))]);
    const isInTree = (folder: string): boolean => trees.some((tree) => `${folder}${sep}`.startsWith(`${tree}${sep}`));
    for (const folder of folders) if (!isInTree(folder)) await this.follow(folder, false);
  }

  private async follow(folder: string, isDeep: boolean): Promise<void> {
    const key = `${isDeep} ${folder}`;
    if (!statOf(folder)) {
      await this.watchers.get(key)?.close();
      this.watchers.delete(key);
    } else if (!this.watchers.has(key)) {
      const ignored = (path: string): boolean => relative(folder, path).split(sep).some(isPassedOver);
      const watcher = watch(folder, {
        ignoreInitial: true,
        ignorePermissionErrors: true,
        followSymlinks: false,
        ...(isDeep ? { ignored } : { depth: 0 }),
      });
      this.watchers.set(key, watcher);
      watcher.on('all', () => {
        this.timer ??= setTimeout(() => {
          this.timer = undefined;
          this.wake?.();
        }, SETTLE_MILLISECONDS);
      });
      watcher.on('error', (error) => say(`mapkit: Some changes may be missed: ${causeOf(error)}.`));
      await new Promise<void>((ready) => watcher.once('ready', ready));
    }
  }

  private async check(): Promise<void> {
    const { flags } = this;
    // A fix is itself a change, and clearing for it would wipe the list of what was done.
    const mayClear = process.stdout.isTTY && process.env.TERM !== 'dumb' && !flags.fix && !flags.fixUnsafe;
    if (this.stamp !== undefined) process.stderr.write(mayClear ? CLEAR_SCREEN : '\n');
    process.exitCode = 0;
    const banks: string[] = [];
    try {
      // The output file was free at the start, so from now on it is this command's own.
      await checkAll(this.patterns, { ...flags, force: true }, await settingsFor(flags), (path, validation) => {
        banks.push(...banksOf(path, validation));
      });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      say(`mapkit: ${error.message}`);
    }
    this.banks = banks;
  }
}

/** Checks the maps, and again whenever one of them, a bank or the config file changes, until the user stops it. */
export function watchAll(patterns: readonly string[], flags: ValidateFlags): Promise<never> {
  return new Watch(patterns, flags).loop();
}
