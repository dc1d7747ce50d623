// The side panel of the play view. The rules and the words are all the engine's.
import {
  type Game,
  type Passage,
  promptOf,
  type Recall,
  type Reply,
  respond,
  startGame,
} from '../../../engine/dialogue.js';
import type { OfferedLine } from '../../../engine/offers.js';
import { currentExit } from '../../../engine/sight.js';
import { shownCounters } from '../../../engine/view.js';
import { DIFFICULTIES, difficultyOf } from '../../../model/puzzles.js';
import type { World } from '../../../model/world.js';
import type { PageCamera } from './camera.js';
import { choicesOf } from './choices.js';
import { button, byId, element } from './dom.js';
import { Fog } from './fog.js';

const SEEDS = 2 ** 31;

export class Player {
  private readonly log = byId('log');
  private readonly line = byId<HTMLInputElement>('line');
  private readonly difficulty = byId<HTMLSelectElement>('difficulty');
  private readonly fog: Fog;
  private readonly history: string[] = [];
  private recalled = 0;
  private game: Game | undefined;
  private lastRecall: Recall | undefined;

  constructor(
    private readonly world: World,
    private readonly rooms: readonly SVGGElement[],
    private readonly camera: PageCamera,
  ) {
    this.fog = new Fog(world, rooms);
    this.difficulty.append(...DIFFICULTIES.map((name) => new Option(name)));
    this.difficulty.hidden = ![...world.puzzles.values()].some(({ kind }) => kind === 'quiz');
    this.difficulty.addEventListener('change', () => {
      this.game &&= { ...this.game, difficulty: difficultyOf(this.difficulty.value)! };
    });
    byId('restart').addEventListener('click', () => this.begin());
    byId('prompt').addEventListener('submit', (event) => {
      event.preventDefault();
      if (this.line.value.trim() !== '') this.history.push(this.line.value);
      this.recalled = this.history.length;
      this.play(this.line.value, this.line.value);
      this.line.value = '';
    });
    this.line.addEventListener('keydown', (event) => this.recall(event));
  }

  /** Begins a game, or goes back to the one under way. */
  resume(): void {
    if (!this.game) this.begin();
    this.camera.visit([this.rooms[this.game!.state.room]!], false);
    // On a phone the keyboard would cover the story.
    if (matchMedia('(pointer: fine)').matches) this.line.focus();
  }

  private begin(): void {
    this.log.replaceChildren();
    const seed = Math.floor(Math.random() * SEEDS);
    this.show(startGame(this.world, { seed, difficulty: difficultyOf(this.difficulty.value) }), []);
  }

  private play(label: string, line: string): void {
    const { world } = this;
    const { state } = this.game!;
    const reply = respond(world, this.game!, line, this.lastRecall);
    const [command] = reply.played ?? [];
    if (command?.verb === 'go') this.fog.noteTaken(currentExit(world, state, command.exit)!, state);
    this.show(reply, [element('p', 'typed', promptOf(world, state) + label)]);
  }

  private show({ game, passages, recall }: Reply, echo: readonly HTMLElement[]): void {
    const hasMoved = game.state.room !== this.game?.state.room;
    this.game = game;
    this.lastRecall = recall;
    const told = [...echo, ...passages.map(({ kind, text }: Passage) => element('p', kind, text))];
    this.log.append(...told);
    const counters = shownCounters(this.world, game.state);
    byId('counters').replaceChildren(
      ...counters.map(({ title, value }) => element('li', '', `${title} `, element('b', '', String(value)))),
    );
    this.offer(choicesOf(this.world, game));
    // Last, since the choices take some of the log's height. A long reply is shown from its beginning.
    this.log.scrollTop += (told[0]?.getBoundingClientRect().top ?? 0) - this.log.getBoundingClientRect().top - 4;
    if (game.moves === 0) this.fog.reset();
    this.fog.update(game.state);
    if (hasMoved) this.camera.visit([this.rooms[game.state.room]!]);
  }

  private offer(choices: readonly OfferedLine[]): void {
    const group = byId('choices');
    const hadFocus = group.contains(document.activeElement);
    const buttons = choices.map(({ label, line }) => button(() => this.play(label, line), label));
    group.replaceChildren(...buttons);
    group.scrollTo(0, 0);
    if (hadFocus) buttons[0]?.focus();
  }

  private recall(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    this.recalled = Math.max(0, Math.min(this.history.length, this.recalled + (event.key === 'ArrowUp' ? -1 : 1)));
    this.line.value = this.history[this.recalled] ?? '';
  }
}
