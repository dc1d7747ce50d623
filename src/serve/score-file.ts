// The file of players and scores. It is the only copy, so several servers can share it and a kill loses nothing.
import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Player, ScoresFile } from '../model/generated/scores.js';
import { validate } from '../model/generated/scores-validator.js';
import { causeOf } from '../node/files.js';
import { JsonFile } from '../play/store/json-file.js';
import { PRIVATE_FOLDER } from '../play/store/private.js';
import type { Stored } from '../session/stored.js';
import { printable } from '../util/text.js';
import { UserError } from '../util/user-error.js';

const FORMAT = { version: 1, validate } as const;

interface Change {
  apply(players: Player[]): void;
  done(): void;
  fail(error: unknown): void;
}

export interface Roster {
  readonly players: readonly Player[];
  readonly byTokenHash: ReadonlyMap<string | undefined, Player>;
}

/** Differs whenever the file does. */
function stampOf(path: string): string | undefined {
  try {
    const { ino, size, ctimeNs } = statSync(path, { bigint: true });
    return `${ino} ${size} ${ctimeNs}`;
  } catch {
    // Reading it will say what is wrong.
    return undefined;
  }
}

export class ScoreFile {
  readonly path: string;
  readonly #file: JsonFile<ScoresFile>;
  #known: { stamp: string | undefined; roster: Roster } | undefined;
  #waiting: Change[] = [];
  #isWriting = false;

  private constructor(folder: string) {
    this.path = join(folder, 'scores.json');
    this.#file = new JsonFile(this.path, FORMAT);
  }

  /** Throws a `UserError` now, not at the first request, if the file cannot be read or written. */
  static async open(folder: string): Promise<ScoreFile> {
    try {
      mkdirSync(folder, { recursive: true, mode: PRIVATE_FOLDER });
    } catch (error) {
      const cause = (error as NodeJS.ErrnoException).code === 'EEXIST' ? 'it is a file' : causeOf(error);
      throw new UserError(`Cannot use ${printable(folder)} as the data folder: ${cause}.`);
    }
    const file = new ScoreFile(folder);
    await file.change(() => undefined);
    return file;
  }

  /** The file that a server has made in a folder, if one has, to read. */
  static find(folder: string): ScoreFile | undefined {
    const file = new ScoreFile(folder);
    return file.#file.read().state === 'missing' ? undefined : file;
  }

  /** What is on disk now, whoever wrote it. */
  read(): Roster {
    const stamp = stampOf(this.path);
    if (stamp === undefined || stamp !== this.#known?.stamp) {
      const { players } = this.#contentOf(this.#file.read());
      const byTokenHash = new Map(players.map((player) => [player.tokenHash, player]));
      this.#known = { stamp, roster: { players, byTokenHash } };
    }
    return this.#known!.roster;
  }

  /** Resolves once the change is on disk. Changes that wait together share one write, so `apply` must not throw. */
  change<Result>(apply: (players: Player[]) => Result): Promise<Result> {
    return new Promise((resolve, fail) => {
      let result: Result;
      const keepResult = (players: Player[]): void => {
        result = apply(players);
      };
      this.#waiting.push({ apply: keepResult, done: () => resolve(result), fail });
      if (!this.#isWriting) void this.#writeAll();
    });
  }

  async #writeAll(): Promise<void> {
    this.#isWriting = true;
    while (this.#waiting.length > 0) {
      let batch: Change[] | undefined;
      try {
        await this.#file.update((stored) => {
          batch = this.#waiting.splice(0);
          return this.#changed(stored, batch);
        });
        this.#known = undefined;
        for (const change of batch!) change.done();
      } catch (error) {
        for (const change of batch ?? this.#waiting.splice(0)) change.fail(error);
      }
    }
    this.#isWriting = false;
  }

  #changed(stored: Stored<ScoresFile>, batch: readonly Change[]): ScoresFile {
    const content = this.#contentOf(stored);
    for (const change of batch) change.apply(content.players);
    return content;
  }

  #contentOf(stored: Stored<ScoresFile>): ScoresFile {
    if (stored.state === 'sound') return stored.content;
    if (stored.state === 'missing') return { version: FORMAT.version, players: [] };
    throw new UserError(
      `The file of scores ${stored.reason}, and has been left as it is. Mend or move ${printable(this.path)}`,
    );
  }
}
