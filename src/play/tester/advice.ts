// `hint` and `/solve`.

import { clicksOf } from '../../engine/clicks.js';
import { formatCommand, withUsualVerb } from '../../engine/format-command.js';
import type { Game } from '../../engine/game.js';
import { type Paragraph, paragraph } from '../../engine/output.js';
import { withAnswers } from '../../engine/with-answers.js';
import { canBePassed, whyImpassable } from '../../model/puzzles.js';
import { describeOutlook, type Outlook } from '../../service/outlook.js';
import type { Session } from '../../session/session.js';
import { formatNumber, quote } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import { choiceMeant, type TesterCommand } from './command.js';
import type { Forecast } from './forecast.js';
import { type MarkedRoute, roomsAlong, sumUp } from './marked-route.js';

interface Adviser {
  readonly session: Session;
  readonly forecast: Forecast;
  readonly spoilers: boolean;
  readonly route: MarkedRoute;
  /** There is a map in view to mark a route on. */
  readonly hasScreen: boolean;
}

const MAX_LINES_SHOWN = 500;
const SOLVE_CHOICES = ['all', 'off'] as const;

async function explain(forecast: Forecast, { state }: Game, outlook: Outlook): Promise<Paragraph[]> {
  const said = `${describeOutlook(outlook)}.`;
  if (outlook.kind === 'unknown') return [paragraph('warning', `${said} The search ran out of time.`)];
  if (outlook.kind !== 'unwinnable') return [paragraph('notice', said)];
  return [paragraph('warning', `${said} ${await forecast.whyStuck(state)}`)];
}

async function hint({ forecast, session, spoilers, route }: Adviser): Promise<readonly Paragraph[]> {
  const { game, world } = session;
  const outlook = await forecast.study(game.state, 'first');
  const next = outlook.kind === 'winnable' ? outlook.plan[0] : undefined;
  if (next === undefined) return explain(forecast, game, outlook);
  const advise = (advice: string): Paragraph[] => {
    const [here, there] = roomsAlong(world, game.state, [next]) as [number, number];
    const marked = route.roomsAt(game.state);
    if (here !== there && (marked?.[0] !== here || marked[1] !== there)) route.mark(game.state, [here, there]);
    return [paragraph('notice', spoilers ? `${advice} ${describeOutlook(outlook)}.` : advice)];
  };
  const { pending } = game;
  const isAtPuzzle = pending !== undefined && pending.kind !== 'which';
  if (isAtPuzzle && next.verb === 'go' && next.exit === pending.exit) {
    const price = world.campaign ? ', and makes this a trial run' : '';
    return advise(`This puzzle is on your way; "/solve" gives the answers${price}.`);
  }
  const [click] = world.links ? clicksOf(world, [next], game.state) : [];
  const line = click ?? formatCommand(world, game.state.room, withUsualVerb(world, game.state, next));
  return session.tellAnswer(() => advise(`${isAtPuzzle ? 'Step back, and try' : 'Try'} ${quote(line)}.`));
}

async function showSolution(adviser: Adviser, isWhole: boolean): Promise<readonly Paragraph[]> {
  const { forecast, session, route } = adviser;
  const { game, world } = session;
  const outlook = await forecast.study(game.state, 'all');
  if (outlook.kind !== 'winnable') return explain(forecast, game, outlook);
  // The search goes by the default difficulty.
  for (const id of world.puzzles.keys()) {
    const fault = canBePassed(world, id) && whyImpassable(world, id, game.difficulty);
    if (fault) throw new UserError(`There may be no way to win at ${game.difficulty} level: ${fault}.`);
  }
  const lines = withAnswers(world, outlook.plan, { from: game });
  const more = lines.length > MAX_LINES_SHOWN ? ` and ${formatNumber(lines.length - MAX_LINES_SHOWN)} more` : '';
  const listed = `${sumUp(lines.slice(0, MAX_LINES_SHOWN), true)}${more}.`;
  const summed = `${sumUp(lines)}.`;
  const told = isWhole || summed === listed ? listed : `${summed} Type "/solve all" for the rest.`;
  return session.tellAnswer(() => {
    route.mark(game.state, roomsAlong(world, game.state, outlook.plan));
    return [paragraph('notice', `${describeOutlook(outlook)}: ${told}`)];
  });
}

async function solve(adviser: Adviser, argument: string): Promise<readonly Paragraph[]> {
  const choice = argument === '' ? undefined : choiceMeant(argument, SOLVE_CHOICES);
  if (choice !== 'off') return showSolution(adviser, choice === 'all' || !adviser.hasScreen);
  adviser.route.clear();
  return [paragraph('notice', 'No route is marked on the map.')];
}

export function adviceCommands(tester: Adviser): TesterCommand[] {
  return [
    { name: 'hint', help: 'name the next move on the way to a win', run: () => hint(tester) },
    {
      name: '/solve',
      usage: '/solve [all|off]',
      help: 'list the moves that win from here, and mark them on the map',
      choices: () => SOLVE_CHOICES,
      run: (argument) => solve(tester, argument),
    },
  ];
}
