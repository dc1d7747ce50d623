import type { Game } from '../engine/game.js';
import { takeSnapshot } from '../engine/snapshot.js';
import type { SavedGame } from '../model/generated/save.js';
import type { World } from '../model/world.js';
import {
  type Changes,
  type Header,
  type TranscriptEntry,
  type TranscriptStep,
  writeEntry,
  writeTranscript,
} from './format.js';
import { Playback } from './playback.js';

export interface RecordingFile {
  append(text: string): void;
  replace(text: string): void;
}

function changesBetween(from: SavedGame, to: SavedGame): Changes {
  const fields = Object.keys({ ...from, ...to }) as (keyof SavedGame)[];
  const differing = fields.filter((field) => JSON.stringify(from[field]) !== JSON.stringify(to[field]));
  return Object.fromEntries(differing.map((field) => [field, to[field] ?? null]));
}

const isEmpty = (changes: Changes): boolean => Object.keys(changes).length === 0;

/** Writes a transcript turn by turn. It plays a game of its own beside the player's, and writes what that says. */
export class Recorder {
  #playback: Playback;
  #entries: TranscriptEntry[] = [];

  constructor(
    world: World,
    header: Header,
    private readonly file: RecordingFile,
  ) {
    this.#playback = this.#rewrite(world, header, [{ kind: 'opening' }]);
  }

  get game(): Game {
    return this.#playback.game;
  }

  type(command: string): void {
    this.#add({ kind: 'command', command });
  }

  /** Catches up with a game that was changed from outside its rules: by `cause`, if that is a typed line. */
  follow(world: World, game: Game, cause?: string): void {
    const { header } = this.#playback;
    const { seed, difficulty } = game;
    // A campaign settles these after its opening.
    const isResettled = this.#entries.length === 1 && (seed !== header.seed || difficulty !== header.difficulty);
    if (isResettled || world !== this.#playback.world) {
      const steps = this.#entries.map(({ step }) => step);
      this.#playback = this.#rewrite(world, isResettled ? { ...header, seed, difficulty } : header, steps);
    }

    const wanted = takeSnapshot(world, game);
    const changes = changesBetween(takeSnapshot(world, this.game), wanted);
    if (isEmpty(changes)) return;
    const { previous } = this.#playback;
    if (previous && isEmpty(changesBetween(takeSnapshot(world, previous), wanted))) {
      this.#add({ kind: 'undo' });
      return;
    }
    if (cause !== undefined) this.#add({ kind: 'comment', comment: ` ${cause.trim()}` });
    this.#add({ kind: 'set', changes });
  }

  #add(step: TranscriptStep): void {
    const entry = { step, text: this.#playback.play(step) };
    this.file.append(writeEntry(entry, this.#entries.at(-1)));
    this.#entries.push(entry);
  }

  /** A transcript is replayed on the map as it is at the end, so an edit to the map rewrites all of it. */
  #rewrite(world: World, header: Header, steps: readonly TranscriptStep[]): Playback {
    const playback = new Playback(world, header);
    this.#entries = steps.map((step) => ({ step, text: playback.play(step) }));
    this.file.replace(writeTranscript(header, this.#entries));
    return playback;
  }
}
