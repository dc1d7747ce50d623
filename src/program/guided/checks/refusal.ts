import { toneOf } from '../../../formats/python/play/words.js';
import { quote, quoteList } from '../../../util/text.js';
import { spell } from '../forms.js';
import type { GuidedPlayer } from '../player.js';
import { isOver, NONSENSE, newsIn } from '../replies.js';
import { breakdownOf, failed, inconclusive, type Observation, passed, replayed } from '../results.js';
import type { GuidedSession } from '../run/session.js';

interface BadLine {
  readonly line: string;
  /** A game may take an empty or unfinished line for anything that it likes, as long as it does not crash. */
  readonly mustBeRefused: boolean;
}

function badLinesOf({ move, wrongDirection }: GuidedPlayer): BadLine[] {
  const wrong = wrongDirection === undefined ? [] : [spell(move, wrongDirection)];
  const refused = new Set([...wrong, NONSENSE, `${NONSENSE} ${NONSENSE}`, spell(move, NONSENSE)]);
  return [
    ...[...refused].map((line) => ({ line, mustBeRefused: true })),
    ...[...new Set([move.before.trim(), ''])].map((line) => ({ line, mustBeRefused: false })),
  ];
}

async function tryLine(
  player: GuidedPlayer,
  session: GuidedSession,
  { line, mustBeRefused }: BadLine,
): Promise<Observation> {
  const { turns, opening } = session;
  const { start } = player.plan;
  const reply = await session.command(line);
  const breakdown = breakdownOf(turns);
  if (breakdown || !mustBeRefused) return breakdown ?? passed('', turns);
  if (isOver(reply, opening)) {
    const isMeant = toneOf(newsIn(reply, [opening]).join('\n')) < -1;
    return isMeant
      ? inconclusive(`The game is lost on ${quote(line)}, which may be meant.`, turns)
      : failed(`The game ends on ${quote(line)}, which it should refuse.`, turns);
  }
  const room = player.finder.find(opening.text, start) === start && player.finder.find(reply.text, start);
  return room && room !== start
    ? failed(`${quote(line)} in ${quote(start)} should be refused, but leads to ${quote(room)}.`, turns)
    : passed('', turns);
}

export async function checkRefusal(player: GuidedPlayer): Promise<Observation> {
  const all = badLinesOf(player);
  const left = [...all];
  let doubt: Observation | undefined;
  while (left.length > 0) {
    const suspect = await player.play(async (session) => {
      for (let bad = left.shift(); bad; bad = session.isWaiting ? left.shift() : undefined)
        if ((await tryLine(player, session, bad)).status !== 'passed') return bad;
      return undefined;
    });
    if (!suspect) continue;
    // It is tried alone, since a game may allow only so many mistakes.
    const found = await replayed(() => player.play((session) => tryLine(player, session, suspect)));
    if (found.status === 'failed') return found;
    if (found.status === 'inconclusive') doubt ??= found;
  }
  const lines = all.flatMap(({ line }) => line || []);
  return doubt ?? passed(`It is not upset by an empty line, ${quoteList(lines, 'or', lines.length)}.`);
}
