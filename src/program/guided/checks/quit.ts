import { quote, quoteList } from '../../../util/text.js';
import type { GuidedPlayer } from '../player.js';
import { answerTo, asksQuestion, asksYesOrNo, linesIn, NONSENSE, offersRestart, saySame } from '../replies.js';
import { breakdownOf, failed, inconclusive, type Observation, passed, replayed } from '../results.js';
import type { ProgramTurn } from '../run/running-program.js';
import type { GuidedSession } from '../run/session.js';

const USUAL_WORDS = ['quit', 'exit', 'Quit', 'Exit', 'q', 'QUIT', 'EXIT', 'quit game', 'exit game', 'Exit Game'];
const MAX_QUESTIONS = 3;
const HELP = 'Give the word that ends it with --quit.';

/** "Find the exit" and "you can't quit now" offer nothing. A word in quotes, or after "type", does. */
const OFFERS = [
  /\b(?:type|enter|input|say|write)\s+['"`[(<]?(quit|exit)\b(?! (?:name|number|direction))/i,
  /['"`](quit|exit)['"`]/i,
  /\bcommands?\b.*[,:|/] *(?:or |and )?(quit|exit)\b *(?:$|[,.|/)])/i,
  /^\W*(quit)\s*(?:$|[-:=(])/i,
];

function offerIn(turns: readonly ProgramTurn[]): string | undefined {
  const offers = turns.flatMap(linesIn).flatMap((line) => OFFERS.flatMap((offer) => offer.exec(line)?.[1] ?? []));
  return offers[0];
}

/** Types the word, and says yes to "Are you sure?" and no to "Play again?". */
async function leave(session: GuidedSession, word: string): Promise<void> {
  const { opening } = session;
  let reply = await session.command(word);
  for (let count = 0; count < MAX_QUESTIONS; count++) {
    const isAsked = asksQuestion(reply, opening) || offersRestart(reply, opening);
    if (!isAsked || !(asksYesOrNo(reply) || /\b(sure|really|again)\b/i.test(reply.text))) return;
    reply = await session.command(answerTo(reply, !offersRestart(reply, opening) && !/\bsave\b/i.test(reply.text)));
  }
}

async function tryWords(player: GuidedPlayer): Promise<Observation> {
  const { told, routes, move } = player;
  const control = await player.play(async (session) => {
    await session.command(NONSENSE);
    return session.turns;
  });
  const offered = told.quit ?? offerIn(control);
  const moves = move.before ? [`${move.before}exit`, `${move.before}Exit`] : [];
  const words = [...new Set(told.quit ? [told.quit] : [offered ?? [], routes.quits, USUAL_WORDS, moves].flat())];
  const left = [...words];
  const tried: Observation[] = [];
  while (left.length > 0) {
    await player.play(async (session) => {
      for (let isIgnored = true; isIgnored && left.length > 0; ) {
        const word = left.shift()!;
        const count = session.turns.length;
        await leave(session, word);
        const { turns, last } = session;
        isIgnored = session.isWaiting && turns.length === count + 1 && !asksQuestion(last, session.opening);
        const isEnded = last.outcome === 'ended';
        const isHeard =
          !isIgnored || (!saySame(last, control.at(-1)!) && /\b(bye|goodbye|thank|menu)/i.test(last.text));
        const still = `The game goes on after ${quote(word)}${told.quit ? '' : ', which it offers'}.`;
        tried.push(
          breakdownOf(turns) ??
            (isEnded
              ? passed(`${quote(word)} ends the game.`, turns)
              : isHeard && !isIgnored
                ? inconclusive(`After ${quote(word)} it asks for something more.`, turns)
                : failed(still, turns)),
        );
        if (isEnded) left.length = 0;
      }
    });
  }
  const last = tried.at(-1)!;
  if (last.status === 'passed') {
    const endsOnAnything = control.at(-1)!.outcome === 'ended' && saySame(last.turns.at(-1)!, control.at(-1)!);
    return endsOnAnything ? inconclusive(`${last.message} So does nonsense.`, last.turns) : last;
  }
  if (offered !== undefined) return tried[0]!.status === 'failed' ? (tried.find(isOpen) ?? tried[0]!) : tried[0]!;
  const message = `It offers no word to leave by, and goes on after ${quoteList(words.slice(0, 2), 'and')}.`;
  return inconclusive(message, tried[0]!.turns, HELP);
}

const isOpen = ({ status }: Observation): boolean => status === 'inconclusive';

export const checkQuit = (player: GuidedPlayer): Promise<Observation> =>
  replayed(() => tryWords(player), { isForeseen: true });
