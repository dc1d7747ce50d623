// What a server's answer means. Nothing in it is trusted.
import { isObject } from '../../model/document.js';
import { quote } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import { type HangmanReply, type Score, STATUSES } from '../protocol.js';
import type { Answer } from './exchange.js';

export function notTheProtocol(why: string): UserError {
  return new UserError(`The server does not speak the hangman protocol: ${why}.`);
}

function refusalOf({ status, headers, body }: Answer): UserError {
  if (status < 400 && headers.location !== undefined) {
    return new UserError(`The server redirects to ${quote(headers.location)}. Give that URL if you trust it.`);
  }
  const said = isObject(body) && typeof body.error === 'string' ? ` It says: ${quote(body.error)}` : '';
  const isAboutToken = [401, 403, 404].includes(status);
  const fault = isAboutToken ? 'has no hangman for that URL and token' : 'refused the request';
  return new UserError(`The server ${fault} (${status}).${said}`);
}

function numberOf(value: unknown): number | undefined {
  return typeof value === 'number' && Number.isFinite(value) && value >= 0 ? value : undefined;
}

/** Throws a `UserError` for anything but a game of hangman. */
export function replyIn(answer: Answer): HangmanReply {
  const { body } = answer;
  if (answer.status >= 300) throw refusalOf(answer);
  if (!isObject(body)) throw notTheProtocol('its reply is not a short JSON object');
  const status = STATUSES.find((known) => known === body.status);
  if (typeof body.state !== 'string') throw notTheProtocol('its reply has no "state" text');
  if (status === undefined) throw notTheProtocol('its "status" is not ALIVE, DEAD or FREE');
  if (typeof body.remaining_guesses !== 'number') throw notTheProtocol('its reply has no "remaining_guesses" number');
  return {
    state: body.state,
    status,
    remaining_guesses: body.remaining_guesses,
    win_rate: numberOf(body.win_rate),
    games: numberOf(body.games),
    lyrics: typeof body.lyrics === 'string' ? body.lyrics : undefined,
  };
}

/** The token's score by the server's count, if the reply gives it. */
export function tallyIn({ win_rate, games }: HangmanReply): Score | undefined {
  if (win_rate === undefined || games === undefined || win_rate > 1) return undefined;
  const won = Math.round(win_rate * games);
  return { won, lost: games - won };
}
