import type { Coverage } from '../analyze/play-coverage.js';
import { type ClassicTurn, classicTurn, startClassic } from '../engine/classic.js';
import { type Game, type Recall, respond, startGame } from '../engine/dialogue.js';
import type { Paragraph } from '../engine/output.js';
import { refusalOf } from '../engine/reducer.js';
import { restore, takeSnapshot } from '../engine/snapshot.js';
import type { SavedGame } from '../model/generated/save.js';
import type { World } from '../model/world.js';
import { printableLines } from '../util/text.js';
import type { Changes, Header, TranscriptStep } from './format.js';
import { beforePrompt, splitLines, withoutBlankEnds } from './lines.js';

/** An earlier game may hold a byte for each room. */
const MAX_UNDO_BYTES = 2 ** 28;

function textOf(paragraphs: readonly Paragraph[]): string {
  return paragraphs.map(({ kind, text }) => (kind === 'room' ? `[${text}]` : text)).join('\n');
}

/** Classic play says nothing at an ending, so a transcript must. */
function classicTextOf(turn: ClassicTurn): string {
  const { status } = turn.state;
  return beforePrompt(turn) + (status === 'playing' ? '' : `[${status}]`);
}

/** A saved game with some fields changed. It is sound only if the changes are. */
export function changed(saved: SavedGame, changes: Changes): SavedGame {
  const fields = Object.entries({ ...saved, ...changes }).filter(([, value]) => value !== null);
  return Object.fromEntries(fields) as unknown as SavedGame;
}

/** Plays the steps of a transcript. Recording goes through it too, so what is recorded replays. */
export class Playback {
  game: Game;
  #recall: Recall | undefined;
  readonly #opening: string;
  readonly #earlier: Game[] = [];

  constructor(
    readonly world: World,
    readonly header: Header,
    readonly coverage?: Coverage,
  ) {
    const { game, paragraphs } = startGame(world, header);
    this.game = game;
    this.#opening = header.mode === 'classic' ? classicTextOf(startClassic(world)) : textOf(paragraphs);
    coverage?.record(world, game, game);
  }

  /** The game that an `undo` step would bring back. */
  get previous(): Game | undefined {
    return this.#earlier.at(-1);
  }

  /** Returns what the game says, in lines that an editor will leave alone. */
  play(step: TranscriptStep): string[] {
    const said = printableLines(this.#take(step)).replace(/\p{Cs}/gu, '\ufffd');
    return withoutBlankEnds(splitLines(said));
  }

  /** Plays a line by the classic rules, and returns exactly what they print. */
  typeClassic(line: string): ClassicTurn {
    const { world, game: before } = this;
    const command = { verb: 'go', exit: line } as const;
    const turn = classicTurn(world, before.state, line);
    if (!refusalOf(world, before.state, command)) {
      this.#become({ ...before, state: turn.state });
      this.coverage?.record(world, before, this.game, command);
    }
    return turn;
  }

  #take(step: TranscriptStep): string {
    if (step.kind === 'opening') return this.#opening;
    if (step.kind === 'command') return this.#type(step.command);
    if (step.kind === 'undo') this.game = this.#earlier.pop() ?? this.game;
    if (step.kind === 'set')
      this.#become(restore(this.world, changed(takeSnapshot(this.world, this.game), step.changes)));
    return '';
  }

  #type(line: string): string {
    const { world, game: before } = this;
    if (this.header.mode === 'classic') {
      return before.state.status === 'playing' ? classicTextOf(this.typeClassic(line)) : '';
    }
    const { game, paragraphs, played = [], recall } = respond(world, before, line, this.#recall);
    this.#recall = recall;
    this.#become(game);
    for (const command of played) this.coverage?.record(world, before, game, command);
    return textOf(paragraphs);
  }

  #become(game: Game): void {
    if (game === this.game) return;
    if (this.#earlier.push(this.game) > MAX_UNDO_BYTES / this.world.roomIds.length) this.#earlier.shift();
    this.game = game;
  }
}
