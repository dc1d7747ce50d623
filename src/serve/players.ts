// Tokens and scores.
import { createHash, randomBytes } from 'node:crypto';
import { NO_GAMES, type Score } from '../hangman/protocol.js';
import type { Player } from '../model/generated/scores.js';
import { countOf } from '../util/text.js';
import { normaliseAddress } from './addresses.js';
import { HttpError } from './http-error.js';
import type { ScoreFile } from './score-file.js';

/** With the length of an address, this bounds the file and all that is kept for each player. */
export const MAX_PLAYERS = 10_000;
const TOKEN_BYTES = 16;

function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

export function unknownToken(): HttpError {
  return new HttpError(404, 'That token is unknown. Check it, or get one with POST /register.');
}

export function playerNameOf({ number }: Player): string {
  return `Player ${number}`;
}

export function scoreOf(player: Player, puzzle: string): Score {
  return player.scores.find((score) => score.puzzle === puzzle) ?? NO_GAMES;
}

function enrol(players: Player[], email: string, tokenHash: string): Player | HttpError {
  const earlier = players.find((player) => normaliseAddress(player.email) === email);
  if (earlier?.tokenHash !== undefined) {
    return new HttpError(409, 'That address already has a token. If it is lost, ask whoever runs this server.');
  }
  if (earlier) return Object.assign(earlier, { tokenHash });
  if (players.length >= MAX_PLAYERS) {
    return new HttpError(403, `This server is full: it has ${countOf(players.length, 'player')}.`);
  }
  const number = players.reduce((highest, player) => Math.max(highest, player.number), 0) + 1;
  players.push({ number, email, tokenHash, scores: [] });
  return players.at(-1)!;
}

export class Players {
  /** `allowed` holds the addresses that may register, if not all may. */
  constructor(
    readonly file: ScoreFile,
    readonly allowed?: ReadonlySet<string>,
  ) {}

  get all(): readonly Player[] {
    return this.file.read().players;
  }

  withToken(token: string): Player | undefined {
    return this.file.read().byTokenHash.get(hashOf(token));
  }

  async register(given: unknown): Promise<{ player: Player; token: string }> {
    const email = normaliseAddress(given);
    if (email === undefined) throw new HttpError(400, 'Send an email address, as in {"email": "ada@example.org"}.');
    if (this.allowed?.has(email) === false) throw new HttpError(403, "That address is not on this server's list.");
    const token = randomBytes(TOKEN_BYTES).toString('hex');
    const player = await this.file.change((players) => enrol(players, email, hashOf(token)));
    if (player instanceof HttpError) throw player;
    return { player, token };
  }

  /** Changes a score as it stands on disk, where another server may have added to it. */
  async rescore({ tokenHash }: Player, puzzle: string, change: (tally: Score) => Score): Promise<Score> {
    const tally = await this.file.change((players) => {
      const player = players.find((other) => other.tokenHash === tokenHash);
      if (player === undefined) return undefined;
      const { won, lost } = change(scoreOf(player, puzzle));
      player.scores = [...player.scores.filter((score) => score.puzzle !== puzzle), { puzzle, won, lost }];
      return { won, lost };
    });
    if (tally === undefined) throw unknownToken();
    return tally;
  }
}
