import { isClaimedByMap, startGame } from '../../../engine/dialogue.js';
import type { Game, Reply } from '../../../engine/game.js';
import { type Paragraph, paragraph } from '../../../engine/output.js';
import { plainWordOf } from '../../../engine/parse.js';
import { restore, takeSnapshot } from '../../../engine/snapshot.js';
import type { StoryTurn } from '../../../model/generated/save.js';
import type { Difficulty } from '../../../model/puzzles.js';
import type { World } from '../../../model/world.js';
import { turnOf } from '../../../render/html/page/game/recent.js';
import type { PlayerGame } from '../../../render/html/page/player/player.js';
import { addSaveCommands, type SaveSlots } from '../../../session/save-commands.js';
import { type HasWorld, Session } from '../../../session/session.js';
import { followRenames } from './renames.js';

/** An author's game, which goes on while its map changes. Its seed is the walkthrough's, so those answers fit. */
export class TrialGame implements PlayerGame {
  readonly phase = 'playing';
  readonly trouble = undefined;
  story: StoryTurn[] = [];
  /** The game before the last line, if that line was a move in this version of the map. */
  beforeMove: Game | undefined;
  readonly #session: Session<HasWorld>;
  readonly #listeners = new Set<() => void>();
  /** How the room looked before the edits that have not been told of, and what else they did. */
  #untold: { readonly look: ReadonlySet<string>; remarks: readonly Paragraph[] } | undefined;

  constructor(
    world: World,
    readonly store: SaveSlots,
  ) {
    this.#session = new Session<HasWorld>({ world });
    addSaveCommands(this.#session, this.store);
    this.#tell(this.#session.opening);
  }

  get world(): World {
    return this.#session.world;
  }

  get game(): Game {
    return this.#session.game;
  }

  get canUndo(): boolean {
    return this.#session.undoable.length > 0;
  }

  onChange(listener: () => void): void {
    this.#listeners.add(listener);
  }

  meansRestart(line: string): boolean {
    return plainWordOf(line) === 'restart' && !isClaimedByMap(this.world, this.game, line);
  }

  async play(line: string, label = line): Promise<void> {
    this.tellOfEdits();
    const [before, typed] = [this.game, this.#session.prompt + label];
    const paragraphs = await this.#session.submit(line);
    // There is nothing to quit to.
    if (this.#session.isOver) this.#session.beginWith({ ...this.game, hasQuit: false });
    if (this.game.state !== before.state) this.beforeMove = this.game.moves > before.moves ? before : undefined;
    this.#tell(paragraphs, typed);
  }

  async run(command: 'undo' | 'save' | 'load', argument = ''): Promise<void> {
    const typed = `${this.#session.prompt}${command} ${argument}`.trimEnd();
    if (command !== 'save') this.beforeMove = undefined;
    this.#tell(await this.#session.run(command, argument), typed);
  }

  restart(difficulty: Difficulty): void {
    this.takeUp(startGame(this.world, { difficulty }));
  }

  carryOn(): void {
    this.#tell(this.#session.look());
  }

  /** Begins a new story with another game. It can be undone. */
  takeUp({ game, paragraphs }: Reply): void {
    this.#session.setGame(game, { isAssisted: true });
    this.beforeMove = undefined;
    this.#untold = undefined;
    this.story = [];
    this.#tell(paragraphs);
  }

  /** Carries the game over to a new version of the map. Nothing is said until `tellOfEdits`. */
  adopt(world: World): void {
    const session = this.#session;
    this.#untold ??= { look: new Set(session.look().map(({ text }) => text)), remarks: [] };
    const snapshot = takeSnapshot(this.world, this.game);
    const saved = followRenames(snapshot, this.world, world);
    const remarks = session.reload({ world });
    // The undo history has the old name, and going back to it would lose the thing.
    if (saved !== snapshot) session.resume(restore(world, saved), []);
    if (world.indexOf(saved.room) < 0) this.#untold.remarks = remarks.filter(({ kind }) => kind === 'warning');
    this.beforeMove = undefined;
  }

  /** Shows the room again, if edits have changed how it looks from where the player stands. */
  tellOfEdits(): void {
    const untold = this.#untold;
    if (!untold) return;
    this.#untold = undefined;
    const look = this.#session.look();
    const isSame = look.length === untold.look.size && look.every(({ text }) => untold.look.has(text));
    if (untold.remarks.length > 0) this.#tell([...untold.remarks, ...look]);
    else if (isSame) this.#announce();
    else this.#tell([paragraph('notice', 'The map has changed. Your game goes on.'), ...look]);
  }

  #tell(paragraphs: readonly Paragraph[], typed?: string): void {
    this.story.push(turnOf(this.world, this.game, paragraphs, typed));
    this.#announce();
  }

  #announce(): void {
    for (const listener of this.#listeners) listener();
  }
}
