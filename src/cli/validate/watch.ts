import { dirname, resolve } from 'node:path';
import { isFullMap } from '../../model/document.js';
import { causeOf, statOf } from '../../node/files.js';
import { CONFIG_NAME, findConfig } from '../../node/find-config.js';
import { inputsOf } from '../../node/read-map.js';
import { isPassedOver } from '../../node/walk-folder.js';
import { FileWatcher, stampOf } from '../../node/watch.js';
import { UserError } from '../../util/user-error.js';
import type { Validation } from '../../validate/validate.js';
import { findMaps, isGlob, splitGlob } from '../find-maps.js';
import { say } from '../output.js';
import { checkAll } from './run.js';
import { settingsFor, type ValidateFlags } from './settings.js';

const CLEAR_SCREEN = '\x1b[2J\x1b[H';

/** The folder to search for a pattern's maps: itself, or the part before the first wildcard. None for a file. */
function treeOf(pattern: string): string | undefined {
  const stats = statOf(pattern);
  if (stats) return stats.isDirectory() ? resolve(pattern) : undefined;
  return resolve(isGlob(pattern) ? splitGlob(pattern).base : pattern);
}

/** The files that a map brings in. */
function extrasOf(path: string, { document, source }: Validation): string[] {
  const puzzles = document && isFullMap(document) ? Object.values(document.puzzles ?? {}) : [];
  const banks = puzzles.flatMap((puzzle) => ('bank' in puzzle && puzzle.bank ? [puzzle.bank] : []));
  return banks.map((bank) => resolve(dirname(path), bank)).concat(inputsOf(path, source).slice(1));
}

class Watch {
  private readonly watcher = new FileWatcher({
    onChange: () => this.wake?.(),
    onError: (error) => say(`mapkit: Some changes may be missed: ${causeOf(error)}.`),
  });
  private extras: string[] = [];
  private stamp: string | undefined;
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
    // Stamped before the check, so that a save during it brings another. Extras are known only after one.
    const [stamp, extraStamp] = [stampOf(await this.inputs()), stampOf(this.extras)];
    if (stamp + extraStamp === this.stamp) return;
    const extrasBefore = this.extras.join();
    await this.check();
    this.stamp = stamp + (this.extras.join() === extrasBefore ? extraStamp : stampOf(this.extras));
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
    // The working folder is where a new config file would appear.
    const files = (await this.inputs()).concat(this.extras, CONFIG_NAME);
    await this.watcher.follow({ files, trees, isPassedOver });
  }

  private async check(): Promise<void> {
    const { flags } = this;
    // A fix is itself a change, and clearing for it would wipe the list of what was done.
    const mayClear = process.stdout.isTTY && process.env.TERM !== 'dumb' && !flags.fix && !flags.fixUnsafe;
    if (this.stamp !== undefined) process.stderr.write(mayClear ? CLEAR_SCREEN : '\n');
    process.exitCode = 0;
    const extras: string[] = [];
    try {
      const settings = await settingsFor(flags);
      if (settings.baseline !== undefined) extras.push(resolve(settings.baseline));
      // The output file was free at the start, so from now on it is this command's own.
      await checkAll(this.patterns, { ...flags, force: true }, settings, (path, validation) => {
        extras.push(...extrasOf(path, validation));
      });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      say(`mapkit: ${error.message}`);
    }
    this.extras = extras;
  }
}

/** Checks the maps, and again whenever one of them, a file that it brings in or the config file changes, until the user stops it. */
export function watchAll(patterns: readonly string[], flags: ValidateFlags): Promise<never> {
  return new Watch(patterns, flags).loop();
}
