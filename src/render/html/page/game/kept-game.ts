// A game that the browser keeps as it is played. It draws nothing. The rules and the words are the engine's.
import { describeOpening, isClaimedByMap, restartGame, startGame } from '../../../../engine/dialogue.js';
import type { Game } from '../../../../engine/game.js';
import { type Paragraph, paragraph } from '../../../../engine/output.js';
import { plainWordOf } from '../../../../engine/parse.js';
import { restore } from '../../../../engine/snapshot.js';
import type { SaveFile, StoryTurn } from '../../../../model/generated/save.js';
import { DIFFICULTIES, type Difficulty, difficultyOf, passMarkOf } from '../../../../model/puzzles.js';
import type { World } from '../../../../model/world.js';
import { addSaveCommands } from '../../../../session/save-commands.js';
import { describeLosses, fitting, saveOf } from '../../../../session/saves.js';
import { type HasWorld, Session, type SessionTurn } from '../../../../session/session.js';
import type { Explored } from '../map/fog.js';
import type { BrowserStore } from './browser-store.js';
import { FoundExits } from './found-exits.js';
import { KeptProgress } from './progress.js';
import { latestTurns, restoreUndoable, saveUndoable, turnOf } from './recent.js';

/** A game may begin by asking for a difficulty, and is `left` from `quit` until the player carries on. */
export type PlayPhase = 'choosing' | 'playing' | 'left';

const SEEDS = 2 ** 31;
const WHICH_DIFFICULTY = paragraph('question', 'Choose a difficulty. It sets how many right answers a quiz needs.');

const randomSeed = (): number => Math.floor(Math.random() * SEEDS);

export function hasDifficulties({ puzzles }: World): boolean {
  return [...puzzles.values()].some(
    (puzzle) => puzzle.kind === 'quiz' && new Set(DIFFICULTIES.map((level) => passMarkOf(puzzle, level))).size > 1,
  );
}

export class KeptGame {
  phase: PlayPhase = 'playing';
  /** It only grows. Another story is another array. */
  story: StoryTurn[] = [];
  private readonly session: Session<HasWorld>;
  private readonly progress: KeptProgress;
  private readonly listeners = new Set<() => void>();
  private found: FoundExits;

  /** Takes up the game that the store has, or else begins one. */
  constructor(
    readonly world: World,
    readonly store: BrowserStore,
  ) {
    this.session = new Session<HasWorld>({ world }, { seed: randomSeed() });
    this.progress = new KeptProgress(store);
    this.found = new FoundExits(world);
    addSaveCommands(this.session, store);
    this.session.onTurn((turn) => this.noteExits(turn));
    const stored = fitting(world, this.progress.read());
    if (stored.state === 'sound') this.resume(stored.content);
    else if (stored.state === 'missing') this.begin([]);
    else this.begin([paragraph('warning', `Your last game ${stored.reason}. ${this.progress.setAside()}`)]);
  }

  get game(): Game {
    return this.session.game;
  }

  get explored(): Explored {
    return this.found.explored(this.game.state);
  }

  get canUndo(): boolean {
    return this.session.undoable.length > 0;
  }

  /** Why the game is not being kept, if it is not. */
  get trouble(): string | undefined {
    return this.progress.trouble;
  }

  onChange(listener: () => void): void {
    this.listeners.add(listener);
  }

  meansRestart(line: string): boolean {
    return this.phase === 'playing' && plainWordOf(line) === 'restart' && !isClaimedByMap(this.world, this.game, line);
  }

  /** Plays a line. The story shows `label` for it. */
  async play(line: string, label = line): Promise<void> {
    if (this.catchUp()) return;
    const typed = this.session.prompt + label;
    if (this.phase === 'choosing') return this.choose(typed, difficultyOf(line));
    this.phase = 'playing';
    const paragraphs = await this.session.submit(line);
    if (this.session.isOver) this.leave(typed, paragraphs);
    else this.tell(paragraphs, typed);
  }

  /** For a button, which means the command even where the map has an exit or an answer of that name. */
  async run(command: 'undo' | 'save' | 'load', argument = ''): Promise<void> {
    if (this.catchUp()) return;
    const typed = `${this.session.prompt}${command} ${argument}`.trimEnd();
    this.phase = 'playing';
    this.tell(await this.session.run(command, argument), typed);
  }

  /** Begins again with other questions. It can be undone. */
  restart(difficulty: Difficulty): void {
    this.catchUp();
    const { game, paragraphs } = startGame(this.world, { seed: randomSeed(), difficulty });
    this.session.setGame(game, { isAssisted: false });
    this.found = new FoundExits(this.world);
    this.phase = 'playing';
    this.story = [];
    this.tell(paragraphs);
  }

  carryOn(): void {
    this.phase = 'playing';
    this.tell(this.session.look());
  }

  /** Takes up what has been played in another tab. True if there was any: a line typed here was not meant for that. */
  catchUp(): boolean {
    const save = this.progress.readNews();
    if (!save) return false;
    this.takeUp(save);
    if (this.story.length === 0) this.story.push(turnOf(this.world, this.game, this.session.look()));
    this.announce();
    return true;
  }

  private begin(warnings: readonly Paragraph[]): void {
    this.phase = hasDifficulties(this.world) ? 'choosing' : 'playing';
    const question = [...describeOpening(this.world, this.game.state), WHICH_DIFFICULTY];
    this.tell([...warnings, ...(this.phase === 'choosing' ? question : this.session.opening)]);
  }

  private choose(typed: string, difficulty: Difficulty | undefined): void {
    if (difficulty) {
      const { game, paragraphs } = restartGame(this.world, { seed: this.game.seed, difficulty });
      this.session.beginWith(game);
      this.phase = 'playing';
      this.tell(paragraphs, typed);
    } else this.tell([paragraph('refusal', 'Please type beginner, intermediate or expert.'), WHICH_DIFFICULTY], typed);
  }

  private takeUp({ game, page }: SaveFile): void {
    this.session.resume(restore(this.world, game), restoreUndoable(this.world, page?.undoable ?? []));
    this.found = new FoundExits(this.world, page?.found);
    this.story = page?.story ?? [];
    this.phase = 'playing';
  }

  private resume(save: SaveFile): void {
    this.takeUp(save);
    const losses = describeLosses(this.world, save.game);
    const look = this.session.look();
    if (losses) this.tell([paragraph('warning', `${losses} ${this.progress.setAside()}`), ...look]);
    else if (save.page?.edition !== this.store.edition)
      this.tell([paragraph('notice', 'The map has changed since you last played. Your game goes on.'), ...look]);
    else if (this.story.length === 0) this.tell(look);
  }

  /** A page cannot exit, so the game waits as it was before `quit`. */
  private leave(typed: string, paragraphs: readonly Paragraph[]): void {
    const { undoable } = this.session;
    this.session.resume(undoable.at(-1)!.before, undoable.slice(0, -1));
    this.phase = 'left';
    const fate = this.trouble
      ? 'Closing this tab will lose the game.'
      : 'Your game is kept, so you can close this tab.';
    this.tell([...paragraphs, paragraph('notice', fate)], typed);
  }

  private noteExits({ by, before, game, played }: SessionTurn): void {
    const hasRestarted = by === 'game' && game.moves < before.moves;
    if (hasRestarted) this.found = new FoundExits(this.world);
    for (const command of played) if (command.verb === 'go') this.found.noteTaken(before.state, command.exit);
  }

  private tell(paragraphs: readonly Paragraph[], typed?: string): void {
    this.story.push(turnOf(this.world, this.game, paragraphs, typed));
    this.found.noteListed(this.game.state);
    // A save cannot hold a question such as "Which do you mean?", so a reload goes back to before it was asked.
    if (this.phase === 'playing' && this.game.pending?.kind !== 'which') this.keep();
    this.announce();
  }

  private keep(): void {
    const { world, store } = this;
    const page = {
      edition: store.edition,
      story: latestTurns(this.story),
      undoable: saveUndoable(world, this.session.undoable),
      found: this.found.list(),
    };
    this.progress.write({ ...saveOf(store.map, 'progress', world, this.game), page });
  }

  private announce(): void {
    for (const listener of this.listeners) listener();
  }
}
