import { gamesIn, type HangmanReply, NO_GAMES, type Score, withGame } from '../protocol.js';
import { tallyIn } from './replies.js';

/** The score of one run. A game whose end was not seen is a loss, unless the server's next count shows otherwise. */
export class Scorecard {
  tally = NO_GAMES;
  /** The server's count at its last reply. It includes the token's earlier runs. */
  server: Score | undefined;
  #unseen = 0;

  missEnding(): void {
    this.tally = withGame(this.tally, false);
    this.#unseen++;
  }

  /** Takes in a reply. Says what became of a game whose end was not seen, if that changes the score. */
  note(reply: HangmanReply): 'won' | 'forgotten' | undefined {
    const withReply = (tally: Score): Score =>
      reply.status === 'ALIVE' ? tally : withGame(tally, reply.status === 'FREE');
    const counted = tallyIn(reply);
    this.tally = withReply(this.tally);
    if (counted === undefined) return undefined;
    // With two or more unseen, the count cannot say which was which.
    const expected = this.#unseen === 1 && this.server ? withReply(this.server) : undefined;
    this.server = counted;
    this.#unseen = 0;
    return expected && this.#settle(counted.won - expected.won, gamesIn(counted) - gamesIn(expected));
  }

  #settle(moreWins: number, moreGames: number): 'won' | 'forgotten' | undefined {
    if (moreWins !== moreGames || (moreGames !== 0 && moreGames !== 1)) return undefined;
    this.tally = { won: this.tally.won + moreWins, lost: this.tally.lost - 1 };
    return moreWins === 1 ? 'won' : 'forgotten';
  }
}
