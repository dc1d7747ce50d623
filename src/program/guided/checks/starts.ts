import { quoteList } from '../../../util/text.js';
import { BEFORE_HELP, learnOpening } from '../learn/opening.js';
import type { GuidedPlayer } from '../player.js';
import { NONSENSE } from '../replies.js';
import { breakdownOf, failed, inconclusive, type Observation, passed, replayed } from '../results.js';
import type { GuidedSession } from '../run/session.js';

const FLUSH_HELP = 'Make it flush its output, or on Linux put "stdbuf -o0" before the command.';

/** C keeps back what it prints to a pipe. */
async function isMute(session: GuidedSession): Promise<boolean> {
  if (session.opening.text.trim() !== '') return false;
  const { text, outcome } = await session.type(NONSENSE);
  return outcome === 'waiting' && text.trim() === '';
}

function start(player: GuidedPlayer): Promise<Observation> {
  const { told, routes, runner } = player;
  return runner.play(told.before ?? routes.opening ?? [], async (session) => {
    await learnOpening(player, session);
    const { turns, last } = session;
    const typed = turns.flatMap((turn) => turn.typed ?? []);
    const answers = typed.length > 0 ? `, after ${quoteList(typed)}` : '';
    const breakdown = breakdownOf(turns);
    if (session.isWaiting && (await isMute(session)))
      return inconclusive('It waits for commands, but prints nothing.', turns, FLUSH_HELP);
    if (!breakdown && last.outcome === 'waiting') return passed(`It starts, and waits for a command${answers}.`, turns);
    if (last.typed === undefined) return breakdown ?? failed('It ends without waiting for a command.', turns);
    const message = breakdown?.message ?? `It ends before play begins${answers}.`;
    // An answer that was only a guess may be to blame.
    return told.before || (breakdown && player.isOnPaper)
      ? (breakdown ?? failed(message, turns))
      : inconclusive(message, turns, BEFORE_HELP);
  });
}

export async function checkStarts(player: GuidedPlayer): Promise<Observation> {
  const found = await replayed(() => start(player), { isForeseen: true });
  if (found.status !== 'inconclusive' || found.isTimedOut || !player.isOnPaper) return found;
  player.routes = player.plan.byMap;
  return replayed(() => start(player), { isForeseen: true });
}
