// Plays game after game of hangman against a server.
import { abridge, countOf, formatNumber, printable } from '../../util/text.js';
import { nextGuess } from '../guesser/guesser.js';
import { gamesIn, type HangmanReply, percentOf, type Score } from '../protocol.js';
import { Connection, type ConnectionOptions, Interrupted } from './connection.js';
import { notTheProtocol, replyIn } from './replies.js';
import { Scorecard } from './scorecard.js';

export interface ClientOptions extends ConnectionOptions {
  readonly games: number;
  /** Shows the game under way. Like all the text that the bot gives out, it is safe for a terminal. */
  show(board: string): void;
  print(line: string): void;
}

const LONGEST_PHRASE = 200;
const SETTLED = {
  won: "The server's count shows that the last game was won.",
  forgotten: "The server's count shows that it forgot the last game, which therefore does not count.",
};

function shown(phrase: string): string {
  return printable(abridge(phrase, LONGEST_PHRASE));
}

function scoreOf(tally: Score): string {
  return `${formatNumber(tally.won)} of ${countOf(gamesIn(tally), 'game')} (${percentOf(tally)})`;
}

export class HangmanClient {
  readonly #connection: Connection;
  readonly #card = new Scorecard();

  constructor(
    url: URL,
    readonly options: ClientOptions,
  ) {
    this.#connection = new Connection(url, options);
  }

  get summary(): string {
    const { tally, server } = this.#card;
    const inAll = server && gamesIn(server) !== gamesIn(tally) ? ` The server counts ${scoreOf(server)}.` : '';
    return `Won ${scoreOf(tally)}.${inAll}`;
  }

  /** Ends after `games`, or once `stop` is aborted and the game under way is over. */
  async run(): Promise<void> {
    const { games, stop } = this.options;
    try {
      while (gamesIn(this.#card.tally) < games && !stop.aborted) {
        await this.#connection.ready(stop);
        await this.#playGame();
      }
    } catch (error) {
      if (!(error instanceof Interrupted)) throw error;
    }
  }

  async #playGame(): Promise<void> {
    const guessed: string[] = [];
    let reply = replyIn(await this.#connection.send());
    if (reply.status !== 'ALIVE') throw notTheProtocol('a new game is not ALIVE');
    while (reply.status === 'ALIVE') {
      this.options.show(`${shown(reply.state)}  (${countOf(reply.remaining_guesses, 'miss', 'misses')} left)`);
      const guess = nextGuess(reply.state, guessed);
      if (guess === undefined)
        throw notTheProtocol('the game goes on after all 26 letters (or another program is using this token)');
      guessed.push(guess);
      // If the reply is lost, the same letter is sent again. Asking for the board would start a new game.
      const answer = await this.#connection.send({ guess });
      if (answer.status === 409) return this.#missEnding(reply);
      reply = replyIn(answer);
      const settled = this.#card.note(reply);
      if (settled) this.options.warn(SETTLED[settled]);
    }
    this.#printResult(reply.status === 'FREE' ? 'won' : 'lost', reply);
  }

  #missEnding(last: HangmanReply): void {
    this.options.warn('The game is over, but its end was not seen. It is a loss unless the server shows otherwise.');
    this.#card.missEnding();
    this.#printResult('?', last);
  }

  #printResult(result: string, { lyrics, state }: HangmanReply): void {
    const { tally } = this.#card;
    const running = `${tally.won}/${gamesIn(tally)}`.padStart(7);
    this.options.print(`${result.padEnd(4)} ${running} ${percentOf(tally).padStart(6)}  ${shown(lyrics ?? state)}`);
  }
}
