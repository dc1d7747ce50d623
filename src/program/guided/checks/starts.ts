import { quoteList } from '../../../util/text.js';
import { learnOpening } from '../learn.js';
import type { Player } from '../player.js';
import { breakdownOf, failed, type Observation, passed, replayed } from '../results.js';

export function checkStarts(player: Player): Promise<Observation> {
  const start = () =>
    player.runner.play(player.told.before ?? player.routes.opening ?? [], async (session) => {
      await learnOpening(player, session);
      const { turns, last } = session;
      const { opening } = player;
      const answers = opening.length > 0 ? `, after ${quoteList(opening)}` : '';
      const breakdown = breakdownOf(turns);
      if (breakdown) return breakdown;
      if (last.outcome !== 'ended') return passed(`It starts, and waits for a command${answers}.`, turns);
      if (last.typed === undefined) return failed('It ends without waiting for a command.', turns);
      return failed(`It ends before play begins${answers}.`, turns, 'Give each opening answer with --before.');
    });
  return replayed(start, { isForeseen: true });
}
