import { groupBy } from '../../../util/groups.js';
import { quote } from '../../../util/text.js';
import { type CommandForm, spell, takeFormOf, takeForms } from '../forms.js';
import type { GuidedRoute } from '../plan/route.js';
import { type GuidedPlayer, gistOf, PICKUP_HELP, type Pickup } from '../player.js';
import { NONSENSE, newsIn, saySame } from '../replies.js';
import { breakdownOf, inconclusive, type Observation } from '../results.js';
import type { ProgramTurn } from '../run/running-program.js';

/** Tries pickups at the end of a route until one fares otherwise than that of an item that is not there. */
export async function findPickup(
  player: GuidedPlayer,
  route: GuidedRoute,
  forms: readonly CommandForm[],
): Promise<{
  readonly pickup: Pickup | undefined;
  readonly turns: readonly ProgramTurn[];
  readonly isReached: boolean;
}> {
  const { name } = route.at(-1)!;
  const lineOf = ({ form, isByTitle }: Omit<Pickup, 'refusal'>): string =>
    spell(form, player.nameOfItem(name, isByTitle));
  const all = forms.flatMap((form) => [false, true].map((isByTitle) => ({ form, isByTitle })));
  const ways = [...groupBy(all, (way) => [lineOf(way)]).values()].map(([way]) => way!);
  return player.play(async (session) => {
    const { turns } = session;
    if ((await player.follow(session, route.slice(0, -1))).trouble)
      return { pickup: undefined, turns, isReached: false };
    const before = [...turns];
    for (const way of ways) {
      const control = await session.command(
        spell(way.form, player.nameOfItem(name, way.isByTitle).replace(/\S+/g, NONSENSE)),
      );
      const reply = await session.command(lineOf(way));
      if (breakdownOf(turns) || control.outcome !== 'waiting') break;
      // A refusal may be worded one way the first time, and another way after that.
      const isTaken =
        !saySame(reply, control) && (newsIn(control, [reply]).length > 0 || newsIn(reply, before).length > 0);
      if (isTaken) return { pickup: { ...way, refusal: gistOf(control, [...before, reply]) }, turns, isReached: true };
    }
    return { pickup: undefined, turns, isReached: true };
  });
}

/** Settles the form of a pickup. Gives the reason if a route that takes things cannot be played. */
export async function learnPickup(player: GuidedPlayer): Promise<Observation | undefined> {
  const { told, routes } = player;
  if (told.take !== undefined) player.pickup = { ...player.pickup, form: takeFormOf(told.take) };
  if (player.isOnPaper || !routes.firstTake) return undefined;
  const forms = told.take === undefined ? takeForms() : [player.pickup.form];
  const { pickup, turns, isReached } = await findPickup(player, routes.firstTake, forms);
  if (pickup) player.pickup = pickup;
  if (pickup || !isReached || told.take !== undefined) return undefined;
  const { name, from } = routes.firstTake.at(-1)!;
  return inconclusive(`No form of pickup was seen to take ${quote(name)} in ${quote(from)}.`, turns, PICKUP_HELP);
}
