import { toneOf } from '../../../formats/python/play/words.js';
import { directionOf } from '../../../model/directions.js';
import { quote, quoteList } from '../../../util/text.js';
import { spell } from '../forms.js';
import type { GuidedRoute } from '../plan/route.js';
import type { GuidedPlayer } from '../player.js';
import { isOver, NONSENSE, newsIn } from '../replies.js';
import { breakdownOf, failed, inconclusive, type Observation, passed, replayed } from '../results.js';
import type { GuidedSession } from '../run/session.js';

interface BadLine {
  readonly line: string;
  /** A game may take an empty or unfinished line for anything that it likes, as long as it does not crash. */
  readonly mustBeRefused: boolean;
}

/** Such as `get`, with no item. */
function bareTakeOf(player: GuidedPlayer): string[] {
  const take = player.routes.firstTake?.at(-1);
  const [verb, item] = take?.kind === 'take' ? player.lineOf(take).split(' ') : [];
  return item === undefined ? [] : [verb!];
}

function badLinesOf(player: GuidedPlayer): BadLine[] {
  const { move, wrongDirection } = player;
  const wrong = wrongDirection === undefined ? [] : [spell(move, wrongDirection)];
  // One word comes first, since some programs fill in a missing second from the line before.
  const refused = new Set([NONSENSE, ...wrong, `${NONSENSE} ${NONSENSE}`, spell(move, NONSENSE)]);
  return [
    ...[...refused].map((line) => ({ line, mustBeRefused: true })),
    ...[...new Set([move.before.trim(), ...bareTakeOf(player), ''])].map((line) => ({ line, mustBeRefused: false })),
  ];
}

/** A start with every direction that the game knows has no wall to walk into, so one is sought further on. */
function wallFurtherOn(player: GuidedPlayer): { route: GuidedRoute; line: string } | undefined {
  const steps = player.routes.exits.map((route) => route.at(-1)!).filter(({ name }) => directionOf(name));
  const known = new Map(steps.map((step) => [directionOf(step.name), step]));
  if (known.has(directionOf(player.wrongDirection ?? ''))) return undefined;
  for (const route of player.routes.exits.filter(
    (steps) => !steps.some(({ isLast, isChancy }) => isLast || isChancy),
  )) {
    const here = new Set(steps.filter(({ from }) => from === route.at(-1)!.to).map(({ name }) => directionOf(name)));
    const wall = [...known].find(([direction]) => !here.has(direction));
    if (wall) return { route, line: player.lineOf(wall[1]) };
  }
  return undefined;
}

/** The map may have a shut exit there, so only a crash counts. */
async function tryWall(player: GuidedPlayer): Promise<Observation> {
  const wall = wallFurtherOn(player);
  if (!wall) return passed('');
  return replayed(() =>
    player.play(async (session) => {
      if ((await player.follow(session, wall.route)).trouble) return passed('');
      await session.command(wall.line);
      return breakdownOf(session.turns) ?? passed('');
    }),
  );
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
  const atWall = await tryWall(player);
  if (atWall.status === 'failed') return atWall;
  const lines = all.flatMap(({ line }) => line || []);
  return doubt ?? passed(`It is not upset by an empty line, ${quoteList(lines, 'or', lines.length)}.`);
}
