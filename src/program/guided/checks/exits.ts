import { countOf, formatNumber, quote } from '../../../util/text.js';
import { exitKeyOf, type GuidedRoute, type GuidedStep } from '../plan/route.js';
import type { GuidedPlayer, RouteWalk } from '../player.js';
import { byChance, inconclusive, type Observation, passed, replayed } from '../results.js';
import type { ProgramTurn } from '../run/running-program.js';

/** Past these, a map is too far from its program for more plays to tell much. */
const MAX_TROUBLES = 8;

const lastKeyOf = (route: GuidedRoute): string => exitKeyOf(route.at(-1)!);

/** A move into the dark is borne out by the next move, if that arrives where it should. */
function confirmedIn(route: GuidedRoute, { arrived, unseen }: RouteWalk): GuidedStep[] {
  const moves = route.filter(({ kind }) => kind === 'move');
  return [...arrived, ...unseen.filter((step) => arrived.includes(moves[moves.indexOf(step) + 1]!))];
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
  /** Gives a failure by the first of the routes that brings it about again. */
  const confirm = async (seen: Observation, routes: readonly GuidedRoute[]): Promise<Observation> => {
    if (seen.status !== 'failed' || seen.isTimedOut) return seen;
    for (const route of routes) {
      const play = async () => (await walk(route)).trouble?.observation ?? passed('');
      const found = await replayed(play, { isForeseen: player.isOnPaper });
      if (found.status !== 'passed') return found;
    }
    return byChance(seen);
  };

  // A tour stops at its first trouble, and the exits that it has left are then tried one at a time.
  for (const route of [...tours, ...exits]) {
    const keys = route.filter(({ kind }) => kind === 'move').map(exitKeyOf);
    const isDone = keys.every((key) => confirmed.has(key) || unseen.has(key));
    if (isDone || troubles.size >= MAX_TROUBLES || route.some((step) => troubles.has(exitKeyOf(step)))) continue;
    const { trouble } = await walk(route);
    if (!trouble) continue;
    const key = exitKeyOf(trouble.step);
    const whole = route.slice(0, route.lastIndexOf(trouble.step) + 1);
    const short = exits.find((one) => lastKeyOf(one) === key && one.length < whole.length);
    const found = await confirm(trouble.observation, short ? [short, whole] : [whole]);
    if (found.status === 'failed') return found;
    troubles.set(key, found);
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
