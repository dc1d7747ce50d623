// Who has passed, for the server's owner. These have addresses, so no route may serve them.
import { gamesIn, hasPassed, type Score, shownRateOf } from '../hangman/protocol.js';
import type { Player } from '../model/generated/scores.js';
import { scoreOf } from './players.js';

export interface Result {
  readonly email: string;
  readonly games: number;
  readonly wins: number;
  /** From 0 to 1. */
  readonly rate: number;
  readonly passed: boolean;
}

function resultOf(email: string, score: Score): Result {
  return { email, games: gamesIn(score), wins: score.won, rate: shownRateOf(score), passed: hasPassed(score) };
}

/** Everyone who has registered, in order of address. */
export function resultsOf(players: readonly Player[], puzzle: string): Result[] {
  const results = players.map((player) => resultOf(player.email, scoreOf(player, puzzle)));
  return results.sort((a, b) => (a.email < b.email ? -1 : 1));
}
