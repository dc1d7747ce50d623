// Whether the usual commands work. A command is known if it fares otherwise than nonsense of the same form.
import { quote } from '../../../util/text.js';
import { formOf, takeForms } from '../forms.js';
import { findPickup } from '../learn/pickups.js';
import type { GuidedRoute } from '../plan/route.js';
import type { GuidedPlayer } from '../player.js';
import { holds, NONSENSE, saySame, wordsIn } from '../replies.js';
import { breakdownOf, failed, inconclusive, type Observation, passed, replayed } from '../results.js';
import type { ProgramTurn } from '../run/running-program.js';

const COMMANDS = ['go', 'take', 'use', 'look', 'inventory', 'quit'];
const LEAST_COMMANDS_IN_HELP = 2;

interface Attempt {
  readonly reply: ProgramTurn;
  /** The reply is not the one that nonsense gets. */
  readonly isKnown: boolean;
  readonly turns: readonly ProgramTurn[];
}

/** Types a line at the end of a route, and `control` at the same point of another play. */
function attempt(
  player: GuidedPlayer,
  route: GuidedRoute,
  line: string,
  control: string,
  judge: (one: Attempt) => Observation,
) {
  const after = (last: string) =>
    player.play(async (session) => {
      const { trouble } = await player.follow(session, route);
      return { trouble, reply: trouble ? session.last : await session.command(last), turns: session.turns };
    });
  const play = async (): Promise<Observation> => {
    const { trouble, reply, turns } = await after(line);
    if (trouble) return inconclusive(`${quote(line)} was not reached. ${trouble.observation.message}`, turns);
    return breakdownOf(turns) ?? judge({ reply, isKnown: !saySame(reply, (await after(control)).reply), turns });
  };
  return replayed(play, { isForeseen: true });
}

const unknown = (line: string, turns: readonly ProgramTurn[]): Observation =>
  failed(`${quote(line)} gets the same reply as nonsense.`, turns);

export function checkShowsRoom(player: GuidedPlayer): Promise<Observation> {
  const { start } = player.plan;
  const isShown = ({ text }: ProgramTurn): boolean => player.finder.find(text, start) === start;
  const look = () =>
    player.play(async (session) => {
      const { turns, opening } = session;
      if (isShown(opening)) return passed(`It shows ${quote(start)} at the start.`, turns);
      const room = player.finder.find(opening.text, start);
      if (room) return failed(`It shows ${quote(room)} at the start, and not ${quote(start)}.`, turns);
      const [route = []] = player.routes.exits;
      const { arrived } = await player.follow(session, route);
      if (arrived.length > 0) return passed(`It shows ${quote(arrived[0]!.to)} after a move.`, turns);
      return failed(`It does not show that the player is in ${quote(start)}.`, turns);
    });
  return replayed(look, { isForeseen: true });
}

export async function checkGo(player: GuidedPlayer): Promise<Observation> {
  const route = player.routes.exits.find((steps) => !steps.at(-1)!.name.includes(' '));
  if (!route) return inconclusive('The map has no exit to take.');
  const { name, from, to } = route.at(-1)!;
  const learnt = player.lineOf(route.at(-1)!);
  const line = /^go /i.test(learnt) ? learnt : `go ${name}`;
  return attempt(player, route.slice(0, -1), line, `go ${NONSENSE}`, ({ reply, isKnown, turns }) => {
    const room = player.finder.find(reply.text, to);
    if (isKnown && room === to) return passed(`${quote(line)} leads to ${quote(to)}.`, turns);
    if (!isKnown) return unknown(line, turns);
    const message = `${quote(line)} in ${quote(from)} should lead to ${quote(to)}`;
    return room
      ? failed(`${message}, but it shows ${quote(room)}.`, turns)
      : inconclusive(`${message}, and no room is shown.`, turns);
  });
}

export async function checkTake(player: GuidedPlayer): Promise<Observation> {
  const route = player.routes.firstTake;
  if (!route) return inconclusive('The map has nothing to take.');
  const { name, from } = route.at(-1)!;
  const forms = takeForms().filter(({ before }) => before === formOf('take').before);
  const play = async (): Promise<Observation> => {
    const { pickup, turns, isReached } = await findPickup(player, route, forms);
    const line = quote(`take ${name}`);
    if (!isReached) return inconclusive(`${quote(from)} was not reached, to try ${line} there.`, turns);
    if (pickup) return passed(`${quote(turns.at(-1)!.typed!)} is accepted.`, turns);
    return breakdownOf(turns) ?? failed(`${line} in ${quote(from)} gets the same reply as nonsense.`, turns);
  };
  return replayed(play, { isForeseen: true });
}

export async function checkUse(player: GuidedPlayer): Promise<Observation> {
  const route = player.routes.firstUse;
  if (!route) return inconclusive('The map has nothing to use.');
  const line = player.lineOf(route.at(-1)!);
  const control = `${line.split(' ')[0]} ${NONSENSE}`;
  return attempt(player, route.slice(0, -1), line, control, ({ isKnown, turns }) =>
    isKnown ? passed(`${quote(line)} is accepted.`, turns) : unknown(line, turns),
  );
}

export function checkLook(player: GuidedPlayer): Promise<Observation> {
  const { start } = player.plan;
  return attempt(player, [], 'look', NONSENSE, ({ reply, isKnown, turns }) => {
    if (!isKnown) return unknown('look', turns);
    return player.finder.find(reply.text, start) === start
      ? passed(`"look" shows ${quote(start)}.`, turns)
      : inconclusive(`"look" is known, but shows neither the name nor the description of ${quote(start)}.`, turns);
  });
}

export function checkInventory(player: GuidedPlayer): Promise<Observation> {
  const route = player.routes.firstTake ?? [];
  const item = route.at(-1)?.name;
  const names = item === undefined ? [] : [item, ...(player.plan.itemNames.get(item) ?? [])];
  return attempt(player, route, 'inventory', NONSENSE, ({ reply, isKnown, turns }) => {
    if (!isKnown) return unknown('inventory', turns);
    if (item === undefined) return passed('"inventory" is known.', turns);
    return names.some((name) => holds(reply.text, name))
      ? passed(`"inventory" lists ${quote(item)} once it is taken.`, turns)
      : failed(`"inventory" does not list ${quote(item)} once it is taken.`, turns);
  });
}

export function checkHelp(player: GuidedPlayer): Promise<Observation> {
  return attempt(player, [], 'help', NONSENSE, ({ reply, isKnown, turns }) => {
    if (!isKnown) return unknown('help', turns);
    const words = new Set(wordsIn(reply.text));
    return COMMANDS.filter((command) => words.has(command)).length >= LEAST_COMMANDS_IN_HELP
      ? passed('"help" lists commands.', turns)
      : inconclusive('"help" is known, but does not seem to list the commands.', turns);
  });
}
