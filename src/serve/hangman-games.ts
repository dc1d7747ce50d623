// Each player's game of hangman. A game under way is only in memory; it reaches the disk when it ends.
import {
  guess,
  type HangmanBoard,
  letterOf,
  masked,
  missesLeft,
  newBoard,
  outcomeOf,
} from '../engine/puzzles/hangman-board.js';
import { gamesIn, type HangmanReply, NO_GAMES, type Score, winRateOf, withGame } from '../hangman/protocol.js';
import type { Player } from '../model/generated/scores.js';
import { normaliseAddress } from './addresses.js';
import { createDealer } from './dealer.js';
import { HttpError } from './http-error.js';
import { MAX_PLAYERS, type Players, scoreOf } from './players.js';
import { RecentMap } from './recent-map.js';
import type { ServedPuzzle } from './served-puzzle.js';

const STATUS_OF = { playing: 'ALIVE', passed: 'FREE', failed: 'DEAD' } as const;

interface Seat {
  readonly deal: Iterator<string, never>;
  board?: HangmanBoard | undefined;
}

function replyOf(board: HangmanBoard): HangmanReply {
  return { state: masked(board), status: STATUS_OF[outcomeOf(board)], remaining_guesses: missesLeft(board) };
}

function scoredReplyOf(board: HangmanBoard, tally: Score): HangmanReply {
  return { ...replyOf(board), win_rate: winRateOf(tally), games: gamesIn(tally) };
}

export class HangmanGames {
  readonly #seats = new RecentMap<Player['tokenHash'], Seat>(MAX_PLAYERS);
  readonly #newDeal: () => Seat['deal'];

  constructor(
    readonly puzzle: ServedPuzzle,
    readonly players: Players,
  ) {
    this.#newDeal = createDealer(puzzle.phrases);
  }

  start({ tokenHash }: Player): HangmanReply {
    const deal = this.#seats.get(tokenHash)?.deal ?? this.#newDeal();
    const board = newBoard(deal.next().value, this.puzzle.misses);
    this.#seats.set(tokenHash, { deal, board });
    return replyOf(board);
  }

  async guess(player: Player, given: unknown): Promise<HangmanReply> {
    const letter = typeof given === 'string' ? letterOf(given) : undefined;
    if (letter === undefined) throw new HttpError(400, 'Guess one letter from A to Z, as in {"guess": "a"}.');
    const seat = this.#seats.get(player.tokenHash);
    const before = seat?.board;
    if (!seat || !before) throw new HttpError(409, 'No game is under way. Start one with GET /TOKEN.');
    const board = guess(before, letter);
    const outcome = outcomeOf(board);
    // Cleared before the wait for the disk, so that two last guesses at once cannot count the game twice.
    seat.board = outcome === 'playing' ? board : undefined;
    if (outcome === 'playing') return scoredReplyOf(board, scoreOf(player, this.puzzle.id));
    try {
      const tally = await this.players.rescore(player, this.puzzle.id, (old) => withGame(old, outcome === 'passed'));
      return { ...scoredReplyOf(board, tally), lyrics: board.phrase };
    } catch (error) {
      // Nothing was counted, so the guess can be sent again.
      seat.board = before;
      throw error;
    }
  }

  /** Zeroes the score if the address is the player's, and says whether it was. */
  async reset(player: Player, given: unknown): Promise<boolean> {
    const address = normaliseAddress(given);
    if (address === undefined || address !== normaliseAddress(player.email)) return false;
    await this.players.rescore(player, this.puzzle.id, () => NO_GAMES);
    return true;
  }
}
