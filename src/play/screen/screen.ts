import type { Paragraph } from '../../engine/output.js';
import type { World } from '../../model/world.js';
import { type Glyphs, glyphsFor } from '../../render/terminal/glyphs.js';
import type { TileIndex } from '../../render/terminal/tile-index.js';
import { printable } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import { summarise } from '../tester/issues.js';
import type { Tester } from '../tester/tester.js';
import { drawingSize, type Shot, shotOf } from './camera.js';
import { type Panes, panesFor } from './panes.js';
import { afterEnter, lineOf } from './prompt.js';
import { FIRST_STATE, mapPlaceOf, type ScreenState, tell } from './state.js';
import type { Size } from './story.js';

/** What the screen asks of whatever shows it. */
export interface Host {
  readonly size: Size;
  /** Once it is not, lines that are still waiting are dropped. */
  readonly isOpen: boolean;
  redraw(): void;
  /** A game has just been won or lost. */
  ring(): void;
  leave(lastWords: readonly Paragraph[]): void;
  fail(error: unknown): void;
}

/** Joins a play-tester to what is shown of it. Keys change it at once; lines are played in order, in their own time. */
export class Screen {
  state: ScreenState = FIRST_STATE;
  readonly glyphs: Glyphs;
  /** Lines that have been entered and not yet answered. */
  readonly waiting: string[] = [];

  #drawn: { readonly world: World; atlas?: TileIndex } | undefined;
  #lastReply: Promise<unknown> = Promise.resolve();

  constructor(
    readonly tester: Tester,
    readonly host: Host,
    readonly ascii: boolean,
  ) {
    const { session, spoilers } = tester;
    this.glyphs = glyphsFor(ascii);
    const summary = spoilers ? [summarise(session.validation.report)] : [];
    const opening =
      session.opening[0]?.kind === 'intro' ? [summary, session.opening] : [[...summary, ...session.opening]];
    for (const paragraphs of opening) if (paragraphs.length > 0) this.state = tell(this.state, { paragraphs });
    session.onNotice((paragraphs) => this.update(tell(this.state, { paragraphs })));
    tester.onChange(() => host.redraw());
  }

  get panes(): Panes {
    return panesFor(this.host.size, mapPlaceOf(this.state), this.tester.session.world.items.size > 0);
  }

  /** Undefined until the map has been laid out, which this sets going. */
  get atlas(): TileIndex | undefined {
    const { world } = this.tester.session;
    if (this.#drawn?.world !== world) {
      const drawn: { world: World; atlas?: TileIndex } = { world };
      this.#drawn = drawn;
      const show = (atlas: TileIndex): void => {
        drawn.atlas = atlas;
        this.host.redraw();
      };
      // A layout that was dropped for a newer version of the map is no fault.
      this.tester.atlas().then(show, (error) => error instanceof UserError || this.host.fail(error));
    }
    return this.#drawn.atlas;
  }

  /** What the map shows, or would show if it were in view. */
  get shot(): Shot | undefined {
    const { atlas } = this;
    const size = drawingSize(this.panes.map ?? this.host.size);
    return atlas && shotOf(atlas, this.state.camera, this.tester.session.game.state.room, size, this.ascii);
  }

  update(state: ScreenState): void {
    this.state = state;
    this.host.redraw();
  }

  /** Plays the line at the prompt. */
  enter(): void {
    const line = lineOf(this.state.prompt);
    this.update({ ...this.state, prompt: afterEnter(this.state.prompt) });
    this.play(line);
  }

  play(line: string): void {
    this.waiting.push(line);
    this.#lastReply = this.#lastReply.then(() => this.#answer(line)).catch((error) => this.host.fail(error));
  }

  /** Leaves once every line that has been entered is played. */
  leaveWhenIdle(): void {
    void this.#lastReply.then(() => this.host.leave([]));
  }

  async #answer(line: string): Promise<void> {
    const { session } = this.tester;
    if (session.isOver || !this.host.isOpen) return;
    const { status } = session.game.state;
    const paragraphs = await session.submit(line);
    this.waiting.shift();
    if (session.isOver) return this.host.leave(paragraphs);
    if (status === 'playing' && session.game.state.status !== status) this.host.ring();
    this.update(
      paragraphs.length === 0 ? this.state : tell(this.state, { line: printable(session.prompt + line), paragraphs }),
    );
  }
}
