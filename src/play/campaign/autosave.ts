import type { Game } from '../../engine/game.js';
import { type Paragraph, paragraph } from '../../engine/output.js';
import { keepingWrongAnswers } from '../../engine/wrong-answers.js';
import type { SaveFile } from '../../model/generated/save.js';
import type { World } from '../../model/world.js';
import { saveOf } from '../../session/saves.js';
import type { Stored } from '../../session/stored.js';
import { printable } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import type { MapData } from '../store/data-folder.js';
import { progressFile } from '../store/saves.js';
import { recordWinner } from '../store/winners.js';

const TRIAL_BEGUN = paragraph(
  'notice',
  'This is now a trial run: it is not saved, and a win is not listed. "undo" goes back.',
);
const TRIAL_WON = paragraph('notice', 'This was a trial run, so it does not enter the list of winners.');

const fingerprintOf = (stored: Stored<SaveFile>): string => JSON.stringify(stored);

/** Keeps one player's progress on disk. Trouble with the disk is a warning, given once, and the game goes on. */
export class Autosave {
  /** The file as it was last read or written here. Anything else in it is another process's, and must stay. */
  #expected: string;
  #latest: Game | undefined;
  /** The last game passed over, while a trial run lasts. */
  #trial: Game | undefined;
  #isTold = false;
  readonly #warned = new Set<string>();

  constructor(
    readonly data: MapData,
    readonly player: string,
    found: Stored<SaveFile>,
  ) {
    this.#expected = fingerprintOf(found);
  }

  keep(world: World, game: Game): Promise<Paragraph[]> {
    this.#trial = undefined;
    return this.#save(world, game);
  }

  async #save(world: World, game: Game): Promise<Paragraph[]> {
    if (game === this.#latest) return [];
    const isNewWin = game.state.status === 'won' && this.#latest?.state.status !== 'won';
    this.#latest = game;
    // The list comes first: if the process is killed in between, the winning move can be played again.
    const honours = isNewWin ? await this.#attempt('Your win is not listed.', () => this.#honour(game)) : [];
    return honours.concat(await this.#write(world, game));
  }

  /** Leaves an assisted game off the disk, but for its wrong answers, which leaving would otherwise take back. */
  async passOver(world: World, game: Game): Promise<Paragraph[]> {
    const [isNew, hadWon] = [this.#trial === undefined, this.#trial?.state.status === 'won'];
    this.#trial = game;
    const warnings = this.#latest ? await this.#save(world, keepingWrongAnswers(world, game, this.#latest).game) : [];
    if (game.state.status === 'won') return hadWon ? warnings : [TRIAL_WON, ...warnings];
    return isNew ? [TRIAL_BEGUN, ...warnings] : warnings;
  }

  /** Marks this game, on disk at once if it has been saved, as one whose win is not listed. */
  async markTold(world: World): Promise<Paragraph[]> {
    this.#isTold = true;
    return this.#latest ? this.#write(world, this.#latest) : [];
  }

  /** Lists the win in a finished save, in case it could not be listed at the time. */
  confirmWin({ game, savedAt }: SaveFile): Promise<Paragraph[]> {
    return this.#attempt('Your win is not listed.', async () => {
      await recordWinner(this.data, { name: this.player, difficulty: game.difficulty, finishedAt: savedAt });
      return [];
    });
  }

  async #honour({ difficulty }: Game): Promise<Paragraph[]> {
    if (this.#isTold) return [TRIAL_WON];
    await recordWinner(this.data, { name: this.player, difficulty, finishedAt: new Date().toISOString() });
    return [paragraph('right', `Well done, ${printable(this.player)}. You are on the list of winners.`)];
  }

  #write(world: World, game: Game): Promise<Paragraph[]> {
    const content = { ...saveOf(this.data.map, this.player, world, game), ...(this.#isTold && { told: true }) };
    return this.#attempt('Your progress is not being saved.', async () => {
      await progressFile(this.data, this.player).update((stored) => {
        if (stored.state === 'missing' || fingerprintOf(stored) === this.#expected) return content;
        throw new UserError('Another game under this name has saved since. Type "save" to keep this one apart.');
      });
      this.#expected = fingerprintOf({ state: 'sound', content });
      this.#warned.clear();
      return game.hasQuit ? [paragraph('notice', 'Your progress is saved.')] : [];
    });
  }

  async #attempt(consequence: string, action: () => Promise<Paragraph[]>): Promise<Paragraph[]> {
    try {
      return await action();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const warning = `${consequence} ${error.message}`;
      if (this.#warned.has(warning)) return [];
      this.#warned.add(warning);
      return [paragraph('warning', warning)];
    }
  }
}
