// The one stateful object behind every way of playing but --classic.
import { asksForAnswer, describeGame, isClaimedByMap, promptOf, respond, startGame } from '../engine/dialogue.js';
import type { Game, GameOptions, Recall } from '../engine/game.js';
import { type Paragraph, paragraph } from '../engine/output.js';
import { carryOver } from '../engine/snapshot.js';
import type { GameState } from '../engine/state.js';
import { builtInCommands, type CommandHelp } from '../engine/words.js';
import { keepingWrongAnswers } from '../engine/wrong-answers.js';
import { UNDEFINED_ROOM, type World } from '../model/world.js';
import type { Command } from '../semantics/command.js';
import { quote } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import type { PlayableMap } from '../validate/validate.js';
import { History, type PlayedLine, type Said, type UndoStep } from './history.js';
import { helpInStory } from './story-help.js';

export interface SessionCommand extends CommandHelp {
  /**
   * `argument` is the rest of the line, trimmed; a command takes one only if its `usage` shows one.
   * A `UserError` that it throws is shown as a refusal.
   */
  run(argument: string): Said;
}

export interface SessionTurn {
  readonly line: string;
  /** What took the line: the game, a registered command such as `undo`, or a question put with `ask`. */
  readonly by: 'game' | 'command' | 'question';
  readonly before: Game;
  readonly game: Game;
  /** The commands that the game accepted, a turn each: several for `take all`, which one `undo` takes back. */
  readonly played: readonly Command[];
  readonly paragraphs: readonly Paragraph[];
}

/** What it returns is shown after the turn's own paragraphs. */
export type TurnListener = (turn: SessionTurn) => Said | void | Promise<void>;

type Taker = [by: SessionTurn['by'], act: () => Said];

const MAX_UNDO_STEPS = 10_000;
/** A step may hold a byte for each room. */
const MAX_UNDO_BYTES = 2 ** 28;

/** All that a session needs of a map. */
export interface HasWorld {
  readonly world: World;
}

export class Session<Loaded extends HasWorld = PlayableMap> {
  /** What to show before the first line is read. */
  opening: readonly Paragraph[];
  /** Whose saves these are, once that is known. */
  player: string | undefined;
  /** True once a campaign's player has been told an answer. Nothing in this session ends that. */
  hasBeenTold = false;
  /** Whatever tells an answer does so through this, so that a campaign can ask first and take note. */
  tellAnswer = (tell: () => Said): Said => tell();

  #validation: Loaded;
  #game: Game;
  #recall: Recall | undefined;
  /** What the line being played has played. */
  #played: readonly Command[] = [];
  #isAssisted = false;
  #question: ((line: string) => Said) | undefined;
  /** The changes of the line being played, which one `undo` takes back together. */
  #steps: UndoStep[] | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #history: History;
  readonly #commands = new Map<string, SessionCommand>();
  readonly #turnListeners = new Set<TurnListener>();
  readonly #reloadListeners = new Set<() => readonly Paragraph[]>();
  readonly #noticeListeners = new Set<(paragraphs: readonly Paragraph[]) => void>();

  constructor(validation: Loaded, options: GameOptions = {}) {
    const { game, paragraphs } = startGame(validation.world, options);
    this.#validation = validation;
    this.#game = game;
    this.opening = paragraphs;
    this.#history = new History(Math.min(MAX_UNDO_STEPS, MAX_UNDO_BYTES / validation.world.roomIds.length));
    this.register({ name: 'undo', help: 'take back the last change', run: () => this.#travel('undo') });
    this.register({ name: 'redo', help: 'make it again', run: () => this.#travel('redo') });
  }

  get validation(): Loaded {
    return this.#validation;
  }

  get world(): World {
    return this.#validation.world;
  }

  get game(): Game {
    return this.#game;
  }

  get seed(): number {
    return this.#game.seed;
  }

  /** The author's text, not escaped. */
  get prompt(): string {
    return promptOf(this.world, this.#game.state);
  }

  /** True once the player has left. A game that is won or lost can still be undone or restarted. */
  get isOver(): boolean {
    return this.#game.hasQuit;
  }

  /** True while a question from outside the game, such as a campaign's for a name, waits for its answer. */
  get isAsking(): boolean {
    return this.#question !== undefined;
  }

  /** True if a tester's command, such as `/goto`, had a part in this game. `undo`, `load` and `restart` can end that. */
  get isAssisted(): boolean {
    return this.#isAssisted;
  }

  /** What `undo` can take back, oldest first. */
  get undoable(): readonly PlayedLine[] {
    return this.#history.done;
  }

  /** Every command, as `help` lists them. */
  get commands(): CommandHelp[] {
    return [...builtInCommands(this.world), ...this.#extras];
  }

  get #extras(): CommandHelp[] {
    const registered = [...this.#commands.values()];
    return this.world.links ? helpInStory(registered) : registered;
  }

  register(command: SessionCommand): void {
    this.#commands.set(command.name, command);
  }

  /** Gives the next line to `answer` and not to the game. */
  ask(answer: (line: string) => Said): void {
    this.#question = answer;
  }

  /** Tells of each line once it has been played. Returns the way to stop listening. */
  onTurn(listener: TurnListener): () => void {
    this.#turnListeners.add(listener);
    return () => this.#turnListeners.delete(listener);
  }

  /** Tells of what is announced between turns. Returns the way to stop listening. */
  onNotice(listener: (paragraphs: readonly Paragraph[]) => void): () => void {
    this.#noticeListeners.add(listener);
    return () => this.#noticeListeners.delete(listener);
  }

  /** Tells of each new version of the map. What the listener returns is shown. */
  onReload(listener: () => readonly Paragraph[]): void {
    this.#reloadListeners.add(listener);
  }

  /** Shows something that no line asked for, such as that the map was reloaded. */
  announce(paragraphs: readonly Paragraph[]): void {
    for (const listener of this.#noticeListeners) listener(paragraphs);
  }

  /** Plays a line. Lines are played in the order given, each after the last has finished, so `run` must not await this. */
  submit(line: string): Promise<readonly Paragraph[]> {
    return this.#enqueue(line, () => this.#takerOf(line));
  }

  /** As `submit`, for a registered command that was not typed, and so cannot be meant for the map. */
  run(name: string, argument = ''): Promise<readonly Paragraph[]> {
    return this.#enqueue(`${name} ${argument}`, () => ['command', () => this.#commands.get(name)!.run(argument)]);
  }

  /** The room, and the ending or the open question. */
  look(): Paragraph[] {
    return describeGame(this.world, this.#game);
  }

  /** Replaces the game, in a way that can be undone. */
  setGame(game: Game, { isAssisted }: { isAssisted: boolean }): void {
    if (game === this.#game) return;
    this.pushUndo({ undo: this.#becoming(this.#game, this.#isAssisted), redo: this.#becoming(game, isAssisted) });
    this.#game = game;
    this.#isAssisted = isAssisted;
  }

  /** As `setGame`, for the rules' state alone. It must be a copy. A puzzle under way is stepped back from. */
  setState(state: GameState): void {
    this.setGame({ ...this.#game, state, pending: undefined }, { isAssisted: true });
  }

  /** Replaces the game before play has begun, so that there is nothing to undo. */
  beginWith(game: Game): void {
    this.#game = game;
  }

  /** Takes up a game that was played elsewhere, in place of this one and its history. */
  resume(game: Game, undoable: readonly PlayedLine[]): void {
    this.#game = game;
    this.#question = undefined;
    this.#history.clear();
    undoable.forEach(({ line, before }, at) => {
      const after = undoable[at + 1]?.before ?? game;
      const step = { undo: this.#becoming(before, false), redo: this.#becoming(after, false) };
      this.#history.push({ line, before, steps: [step] });
    });
  }

  /** Adds a change of the caller's own, already made, to what `undo` takes back. */
  pushUndo(step: UndoStep): void {
    if (this.#steps) this.#steps.push(step);
    else this.#history.push({ line: '', before: this.#game, steps: [step] });
  }

  /** Carries the game over to a new version of the map. Says so if the player could not stay where they were. */
  reload(validation: Loaded): Paragraph[] {
    const room = this.world.roomIds[this.#game.state.room]!;
    this.#game = carryOver(this.world, this.#game, validation.world);
    this.#validation = validation;
    const remarks = [...this.#reloadListeners].flatMap((listener) => listener());
    if (validation.world.indexOf(room) !== UNDEFINED_ROOM) return remarks;
    const [kind, whole] = validation.world.links ? ['Passage', 'story'] : ['Room', 'map'];
    return [
      ...remarks,
      paragraph('warning', `${kind} ${quote(room)} is no longer in the ${whole}, so you are at the start.`),
      ...this.look(),
    ];
  }

  #becoming(game: Game, isAssisted: boolean): () => readonly Paragraph[] {
    const { world } = this;
    return () => {
      const next = keepingWrongAnswers(this.world, this.#game, carryOver(world, game, this.world));
      this.#game = next.game;
      this.#isAssisted = isAssisted;
      return next.paragraphs;
    };
  }

  #enqueue(line: string, takerOf: () => Taker): Promise<readonly Paragraph[]> {
    const played = this.#queue.then(() => this.#takeTurn(line, takerOf()));
    this.#queue = played.catch(() => undefined);
    return played;
  }

  async #takeTurn(line: string, [by, act]: Taker): Promise<readonly Paragraph[]> {
    const before = this.#game;
    const steps: UndoStep[] = [];
    this.#steps = steps;
    this.#played = [];
    let paragraphs = await refusingOnError(act).finally(() => {
      this.#steps = undefined;
      if (steps.length > 0) this.#history.push({ line: line.trim(), before, steps });
    });
    const turn: SessionTurn = { line, by, before, game: this.#game, played: this.#played, paragraphs };
    for (const listener of this.#turnListeners) paragraphs = paragraphs.concat((await listener(turn)) ?? []);
    return paragraphs;
  }

  #takerOf(line: string): Taker {
    const question = this.#question;
    if (question) return ['question', () => this.#answer(question, line)];
    const [, name = '', argument = ''] = /^(\S+)\s*(.*)$/s.exec(line.trim()) ?? [];
    const command = this.#commands.get(name.toLowerCase());
    const fits = command !== undefined && (argument === '' || command.usage?.includes(' '));
    if (fits && !isClaimedByMap(this.world, this.#game, line, this.#recall))
      return ['command', () => command.run(argument)];
    const play = (): Said => this.#play(line);
    return ['game', asksForAnswer(this.world, this.#game, line) ? () => this.tellAnswer(play) : play];
  }

  async #answer(question: (line: string) => Said, line: string): Promise<readonly Paragraph[]> {
    this.#question = undefined;
    try {
      return await question(line);
    } catch (error) {
      // The answer could not be acted on, so the question stands.
      this.#question = question;
      throw error;
    }
  }

  #play(line: string): readonly Paragraph[] {
    const { game, paragraphs, played = [], recall } = respond(this.world, this.#game, line, this.#recall, this.#extras);
    this.#recall = recall;
    this.#played = played;
    // Only a restart replaces the state with neither a move nor a loss.
    const isRestart = game.moves === 0 && game.state !== this.#game.state && game.state.status !== 'lost';
    this.setGame(game, { isAssisted: this.#isAssisted && !isRestart });
    return paragraphs;
  }

  async #travel(way: keyof UndoStep): Promise<Paragraph[]> {
    const travelled = await this.#history.travel(way);
    if (travelled === undefined) return [paragraph('refusal', `There is nothing to ${way}.`)];
    const what = travelled.line === '' ? '' : `: ${quote(travelled.line)}`;
    return [
      paragraph('notice', `${way === 'undo' ? 'Undone' : 'Redone'}${what}.`),
      ...travelled.paragraphs,
      ...this.look(),
    ];
  }
}

async function refusingOnError(act: () => Said): Promise<readonly Paragraph[]> {
  try {
    return await act();
  } catch (error) {
    if (error instanceof UserError) return [paragraph('refusal', error.message)];
    throw error;
  }
}
