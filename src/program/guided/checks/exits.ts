import { countOf, formatNumber, quote } from '../../../util/text.js';
import { exitKeyOf, type GuidedRoute, type GuidedStep } from '../plan/route.js';
import type { GuidedPlayer, RouteWalk } from '../player.js';
import { inconclusive, type Observation, passed, replayed } from '../results.js';
import type { ProgramTurn } from '../run/running-program.js';

/** Past these, a map is too far from its program for more plays to tell much. */
const MAX_TROUBLES = 8;

const lastKeyOf = (route: GuidedRoute): string => exitKeyOf(route.at(-1)!);

/** A move into the dark is borne out by the next move, if that arrives where it should. */
function confirmedIn(route: GuidedRoute, { arrived, unseen }: RouteWalk): GuidedStep[] {
  const moves = route.filter(({ kind }) => kind === 'move');
  const isLeftRightly = (step: GuidedStep): boolean => {
    const next = moves[moves.indexOf(step) + 1];
    return !!next && arrived.includes(next) && next.to !== step.from;
  };
  const isGoneBackFrom = (step: GuidedStep): boolean => arrived.includes(moves[moves.indexOf(step) + 1]!);
  return [...arrived, ...unseen.filter((step) => isLeftRightly(step) || isGoneBackFrom(step))];
}

export async function checkExits(player: GuidedPlayer): Promise<Observation> {
  const { tours, exits, isCut } = player.routes;
  if (exits.length === 0) return inconclusive('The map has no exit that a player can take.');
  const confirmed = new Set<string>();
  const unseen = new Map<string, { step: GuidedStep; turns: readonly ProgramTurn[] }>();
  const troubles = new Map<string, Observation>();

  const walk = (route: GuidedRoute) =>
    player.play(async (session) => {
      const walked = await player.follow(session, route);
      for (const step of confirmedIn(route, walked)) confirmed.add(exitKeyOf(step));
      for (const step of walked.unseen) unseen.set(exitKeyOf(step), { step, turns: session.turns });
      return walked;
    });
  const judge = (route: GuidedRoute): Promise<Observation> =>
    replayed(async () => (await walk(route)).trouble?.observation ?? passed(''), { isForeseen: player.isOnPaper });

  // A tour stops at its first trouble, and the exits that it has left are then tried one at a time.
  const queue = [...tours, ...exits];
  for (const route of queue) {
    const isTour = queue.indexOf(route) < tours.length;
    const isOpen = (key: string): boolean => !confirmed.has(key) && !unseen.has(key);
    const isBarred = route.some((step) => troubles.has(exitKeyOf(step)));
    if (isBarred || troubles.size >= MAX_TROUBLES || (!isTour && !isOpen(lastKeyOf(route)))) continue;
    const { trouble } = await walk(route);
    if (!trouble) continue;
    const key = exitKeyOf(trouble.step);
    const whole = route.slice(0, route.lastIndexOf(trouble.step) + 1);
    const short = exits.find((one) => lastKeyOf(one) === key && one.length < whole.length);
    const soonest = trouble.observation.status === 'failed' && short ? await judge(short) : undefined;
    const found = soonest?.status === 'failed' ? soonest : await judge(whole);
    if (found.status === 'failed') return found;
    if (found.status === 'inconclusive') troubles.set(key, found);
  }

  const count = exits.filter((route) => confirmed.has(lastKeyOf(route))).length;
  const example = quote(player.lineOf(exits[0]!.at(-1)!));
  if (count === exits.length && troubles.size === 0) {
    const which = isCut
      ? `The first ${formatNumber(count)} exits lead`
      : `${countOf(count, 'exit leads', 'exits lead')}`;
    return passed(`${which} where the map says, on moves such as ${example}.`);
  }
  const share = `${formatNumber(count)} of ${countOf(exits.length, 'exit')} led where the map says.`;
  const [trouble] = troubles.values();
  if (trouble) return { ...trouble, message: `${share} ${trouble.message}` };
  const dark = [...unseen].find(([key]) => !confirmed.has(key))?.[1];
  if (!dark) return inconclusive(`${share} The rest were not reached, since the game does not always go the same way.`);
  const { step, turns } = dark;
  const upTo = turns.findIndex(({ typed }) => typed === player.lineOf(step)) + 1;
  return inconclusive(
    `${share} It prints neither the name nor the description of ${quote(step.to)} on the way there.`,
    turns.slice(0, upTo),
  );
}
