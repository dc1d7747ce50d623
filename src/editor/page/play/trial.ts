import { jump } from '../../../engine/assist.js';
import { describeGame, restartGame } from '../../../engine/dialogue.js';
import { after, type Game } from '../../../engine/game.js';
import { paragraph } from '../../../engine/output.js';
import { restore } from '../../../engine/snapshot.js';
import { copyState, type GameState } from '../../../engine/state.js';
import { UNDEFINED_ROOM, type World } from '../../../model/world.js';
import type { RouteLines } from '../../../service/trace.js';
import { memoised } from '../../../util/memo.js';
import { countOf } from '../../../util/text.js';
import { UserError } from '../../../util/user-error.js';
import type { Editor } from '../store/editor.js';
import { Observable } from '../store/observable.js';
import type { EditorState } from '../store/state.js';
import { TrialGame } from './trial-game.js';
import { TrialSaves } from './trial-saves.js';

interface TrialState {
  readonly played: TrialGame | undefined;
  /** Where `played` stands, which is another object after each move and each edit. */
  readonly game: Game | undefined;
  /** Counts the times that another pane has sent the author here to play. */
  readonly arrivals: number;
}

export function playableWorldOf({ map, isBroken }: EditorState): World | undefined {
  return map && !isBroken && map.world.start !== UNDEFINED_ROOM ? map.world : undefined;
}

const itemPlacesOf = (state: GameState | undefined): string | undefined =>
  state && JSON.stringify([[...state.carried], [...state.gone], [...state.placed]]);

/** The game beside the map, if one has been begun. It follows every edit, whichever tab is shown. */
class Trial extends Observable<TrialState> {
  #saves = new TrialSaves();

  constructor(private readonly editor: Editor) {
    super({ played: undefined, game: undefined, arrivals: 0 });
    let { opening } = editor.state;
    editor.subscribe(() => {
      if (editor.state.opening !== opening) {
        opening = editor.state.opening;
        this.#saves = new TrialSaves();
        this.stop();
      }
      this.#followEdit();
    });
  }

  /** The game under way, or else a new one. Undefined if the map has never had a start. */
  begin(): TrialGame | undefined {
    const world = playableWorldOf(this.editor.state);
    if (this.state.played || !world) return this.state.played;
    this.#saves.adopt(world);
    const played = new TrialGame(world, this.#saves);
    played.onChange(() => this.state.played === played && this.#show(played));
    this.#show(played);
    return played;
  }

  stop(): void {
    this.#show(undefined);
  }

  playFromStart(): void {
    this.stop();
    this.#arrive();
  }

  /** Puts the player in a room: in a new game, or with all that they carry and have done. */
  playFrom(room: string, { keepsProgress = false } = {}): void {
    const played = this.#arrive();
    const index = played?.world.indexOf(room) ?? UNDEFINED_ROOM;
    if (!played || index === UNDEFINED_ROOM) return;
    const { world, game } = played;
    const notice = keepsProgress ? 'You jump here.' : 'A new game begins here, with only what the player starts with.';
    const jumped = jump(world, keepsProgress ? game : restartGame(world, game).game, index);
    played.takeUp(after([paragraph('notice', notice)], jumped));
  }

  /** Plays on from the end of a route. */
  async playAfter(route: RouteLines): Promise<void> {
    try {
      const saved = await this.editor.ask('gameAfter', route);
      const played = this.#arrive();
      if (!played) return;
      const game = restore(played.world, saved);
      const notice = paragraph('notice', `Played for you from the start: ${countOf(route.moves.length, 'move')}.`);
      played.takeUp({ game, paragraphs: [notice, ...describeGame(played.world, game)] });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.editor.notify(error.message, 'error');
    }
  }

  #arrive(): TrialGame | undefined {
    const played = this.begin();
    this.editor.showTab('play');
    this.update({ arrivals: this.state.arrivals + 1 });
    return played;
  }

  #followEdit(): void {
    const { played } = this.state;
    const world = playableWorldOf(this.editor.state);
    if (world) this.#saves.adopt(world);
    if (!played || !world || world === played.world) return;
    played.adopt(world);
    this.#show(played);
  }

  #show(played: TrialGame | undefined): void {
    this.update({ played, game: played?.game });
    const player = played?.world.roomIds[played.game.state.room];
    if (player !== this.editor.state.overlays.player) this.editor.overlay({ player });
    const state = played?.game.state;
    // The floor is drawn again for this, so most moves must leave it alone.
    if (itemPlacesOf(state) !== itemPlacesOf(this.editor.state.overlays.itemsInPlay))
      this.editor.overlay({ itemsInPlay: state && copyState(state) });
  }
}

export const trialOf = memoised((editor: Editor) => new Trial(editor));
