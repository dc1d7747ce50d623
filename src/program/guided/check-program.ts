// Guided play: types a map's exits and walkthrough into a real program, and does not compare its wording.
import { lazy } from '../../util/memo.js';
import { countOf } from '../../util/text.js';
import { checkLoss, checkWin } from './checks/endings.js';
import { checkExits } from './checks/exits.js';
import { checkQuit } from './checks/quit.js';
import { checkRefusal } from './checks/refusal.js';
import { checkStarts } from './checks/starts.js';
import { checkGo, checkHelp, checkInventory, checkLook, checkShowsRoom, checkTake, checkUse } from './checks/verbs.js';
import { learnMove } from './learn/moves.js';
import { learnPickup } from './learn/pickups.js';
import type { GuidedPlan, GuidedRoute } from './plan/route.js';
import { GuidedPlayer } from './player.js';
import { inconclusive, type Observation, resultOf } from './results.js';
import { OutOfTime, Runner } from './run/session.js';
import type { CheckId, GuidedOptions, Launch, Limits, ProgramCheck } from './types.js';

type Check = () => Promise<Observation>;

/** Each check is made once, after what it needs has been learnt. */
function checksOf(player: GuidedPlayer): Record<CheckId, Check> {
  const starts = lazy(() => checkStarts(player));
  const moves = lazy(() => learnMove(player));
  const takes = lazy(() => learnPickup(player));
  const started =
    (check: Check): Check =>
    async () => {
      const { status, isTimedOut } = await starts();
      if (status !== 'passed')
        return { ...inconclusive('Not tried, since play did not begin.'), ...(isTimedOut && { isTimedOut }) };
      await moves();
      return check();
    };
  /** A check that follows routes needs a form for each kind of command on them. */
  const along = (routes: () => readonly (GuidedRoute | undefined)[], check: Check): Check =>
    started(async () => {
      const kinds = new Set(routes().flatMap((route) => route?.map(({ kind }) => kind) ?? []));
      if (kinds.has('move') && (await moves()).status !== 'passed')
        return inconclusive('Not tried, since no move works.');
      return (kinds.has('take') && (await takes())) || check();
    });
  /** A program that is still at some question of its own may say anything to a command. */
  const inPlay = (check: Check): Check =>
    started(async () =>
      (await moves()).status === 'inconclusive' ? inconclusive('Not tried, since play may not have begun.') : check(),
    );
  const win = lazy(
    along(
      () => [player.routes.win?.route],
      () => checkWin(player),
    ),
  );
  return {
    starts,
    exits: started(async () => {
      const found = await moves();
      if (found.status !== 'passed') return found;
      if (player.routes.tours.flat().some(({ kind }) => kind === 'take')) await takes();
      return checkExits(player);
    }),
    refusal: inPlay(() => checkRefusal(player)),
    quit: inPlay(() => checkQuit(player)),
    win,
    lose: along(
      () => [player.routes.loss?.route],
      async () => checkLoss(player, await win()),
    ),
    'shows-room': started(() => checkShowsRoom(player)),
    go: started(() => checkGo(player)),
    take: along(
      () => [player.routes.firstTake?.slice(0, -1)],
      () => checkTake(player),
    ),
    use: along(
      () => [player.routes.firstUse],
      () => checkUse(player),
    ),
    look: started(() => checkLook(player)),
    inventory: along(
      () => [player.routes.firstTake],
      () => checkInventory(player),
    ),
    help: started(() => checkHelp(player)),
  };
}

function usualChecks({ verdict, byMap, onPaper }: GuidedPlan): CheckId[] {
  const endings = [
    ...(verdict === 'sandbox' ? [] : ['win' as const]),
    ...((onPaper ?? byMap).loss ? ['lose' as const] : []),
  ];
  return ['starts', 'exits', 'refusal', 'quit', ...endings];
}

/** Makes the checks, in their order. Nothing is shared between calls, so several may run at once. */
export async function checkProgram(
  plan: GuidedPlan,
  launch: Launch,
  limits: Limits,
  options: GuidedOptions = {},
): Promise<ProgramCheck[]> {
  const checks = checksOf(new GuidedPlayer(plan, new Runner(launch, limits), options));
  const outOfTime = (error: unknown): Observation => {
    if (!(error instanceof OutOfTime)) throw error;
    const message = `The ${countOf(limits.totalSeconds!, 'second')} for all the checks ran out.`;
    return { ...inconclusive(message, [], 'Allow more time with --timeout.'), isTimedOut: true };
  };
  const ids = options.checks ?? usualChecks(plan);
  const results: ProgramCheck[] = [];
  for (const id of ids) {
    options.onProgress?.('Playing the program', results.length, ids.length);
    results.push({ id, ...resultOf(await checks[id]().catch(outOfTime)) });
  }
  return results;
}
