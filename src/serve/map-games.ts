// Each player's game of the whole map. It uses the engine and not a session, whose commands reach the disk.
import { type GameOptions, type Reply, respond, startGame } from '../engine/dialogue.js';
import { recordTurn, type TurnRecord } from '../engine/turn-record.js';
import type { Player } from '../model/generated/scores.js';
import { difficultyOf } from '../model/puzzles.js';
import type { World } from '../model/world.js';
import { MAX_SEED } from '../util/seed.js';
import { formatNumber } from '../util/text.js';
import type { Fields } from './fields.js';
import { HttpError } from './http-error.js';
import { MAX_PLAYERS } from './players.js';
import { RecentMap } from './recent-map.js';

/** A game holds a byte for each room. */
const MAX_BYTES = 2 ** 28;

/** A form has only text, so a number and its digits are alike. */
function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

function optionsOf({ seed = 0, difficulty }: Fields): GameOptions {
  if (!/^\d+$/.test(textOf(seed)) || Number(seed) > MAX_SEED) {
    throw new HttpError(400, `"seed" must be a whole number from 0 to ${formatNumber(MAX_SEED)}.`);
  }
  const level = difficultyOf(textOf(difficulty));
  if (difficulty !== undefined && level === undefined) {
    throw new HttpError(400, '"difficulty" must be beginner, intermediate or expert, or 1, 2 or 3.');
  }
  return { seed: Number(seed), difficulty: level };
}

export class MapGames {
  readonly #games: RecentMap<Player['tokenHash'], Pick<Reply, 'game' | 'recall'>>;

  constructor(readonly world: World) {
    this.#games = new RecentMap(Math.min(MAX_PLAYERS, MAX_BYTES / world.roomIds.length));
  }

  start(player: Player, fields: Fields): TurnRecord {
    return this.#keep(player, startGame(this.world, optionsOf(fields)));
  }

  play(player: Player, command: unknown): TurnRecord {
    const line = typeof command === 'string' ? command.replace(/\r?\n$/, '') : undefined;
    if (line === undefined || line.includes('\n')) {
      throw new HttpError(400, 'Send one line of text, as in {"command": "north"}.');
    }
    const last = this.#games.get(player.tokenHash);
    if (last === undefined) throw new HttpError(409, 'No game is under way. Start one with POST /TOKEN/game.');
    return this.#keep(player, respond(this.world, last.game, line, last.recall));
  }

  #keep({ tokenHash }: Player, { game, paragraphs, recall }: Reply): TurnRecord {
    const record = recordTurn(this.world, game, paragraphs);
    if (record.status === 'playing') this.#games.set(tokenHash, { game, recall });
    else this.#games.delete(tokenHash);
    return record;
  }
}
