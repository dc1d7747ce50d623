import { quote } from '../../../util/text.js';
import type { GuidedPlayer } from '../player.js';
import { answerTo, asksQuestion, asksYesOrNo, linesIn, NONSENSE, newsIn, offersRestart, saySame } from '../replies.js';
import { breakdownOf, failed, inconclusive, type Observation, passed, replayed } from '../results.js';
import type { ProgramTurn } from '../run/running-program.js';
import type { GuidedSession } from '../run/session.js';

const USUAL_WORDS = ['quit', 'exit', 'Quit', 'Exit', 'q', 'QUIT', 'EXIT', 'quit game', 'exit game', 'Exit Game'];
const MAX_QUESTIONS = 3;
/** "You can't leave yet", or a way back to a menu. */
const HAS_REASON = /\b(yet|until|locked|menu)\b/i;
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

/** It fails if the program is back at its prompt for a command. */
async function tryWord(session: GuidedSession, word: string): Promise<Observation> {
  const count = session.turns.length;
  await leave(session, word);
  const { turns, last, opening } = session;
  if (last.outcome === 'ended') return passed(`${quote(word)} ends the game.`, turns);
  const isAsking = turns.length > count + 1 || asksQuestion(last, opening);
  if (session.isWaiting && (isAsking || HAS_REASON.test(newsIn(last, [opening]).join())))
    return inconclusive(`After ${quote(word)} it wants something more.`, turns);
  return breakdownOf(turns) ?? failed(`The game goes on after ${quote(word)}.`, turns);
}

/** Tries words until one ends the game. A process serves again as long as it ignores them. */
async function tryInTurn(player: GuidedPlayer, words: readonly string[]): Promise<Observation[]> {
  const tried: Observation[] = [];
  const isDone = (): boolean =>
    tried.length === words.length || tried.at(-1)?.status === 'passed' || !!tried.at(-1)?.isTimedOut;
  while (!isDone()) {
    await player.play(async (session) => {
      do tried.push(await tryWord(session, words[tried.length]!));
      while (!isDone() && session.isWaiting && tried.at(-1)!.status === 'failed');
    });
  }
  return tried;
}

async function tryToQuit(player: GuidedPlayer): Promise<Observation> {
  const { told, routes, move } = player;
  const control = await player.play(async (session) => {
    await session.command(NONSENSE);
    return session.turns;
  });
  const offered = offerIn(control);
  const likely = [offered ?? [], routes.quits, USUAL_WORDS, `${move.before}exit`, `${move.before}Exit`].flat();
  const tried = await tryInTurn(player, told.quit === undefined ? [...new Set(likely)] : [told.quit]);
  const [first, last] = [tried[0]!, tried.at(-1)!];
  if (last.status === 'passed') {
    const endsOnAnything = saySame(last.turns.at(-1)!, control.at(-1)!);
    return endsOnAnything ? inconclusive(`${last.message} So does nonsense.`, last.turns) : last;
  }
  if (told.quit !== undefined) return first;
  const open = tried.find(({ status }) => status === 'inconclusive');
  if (offered !== undefined) return open ?? { ...first, message: `It offers ${quote(offered)}. ${first.message}` };
  return inconclusive('It offers no word to leave by, and neither "quit" nor "exit" ends it.', [], HELP);
}

export const checkQuit = (player: GuidedPlayer): Promise<Observation> =>
  replayed(() => tryToQuit(player), { isForeseen: true });
