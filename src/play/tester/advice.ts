// `hint` and `/solve`.

import type { Game } from '../../engine/game.js';
import { type Passage, passage } from '../../engine/passage.js';
import { spell } from '../../engine/spell.js';
import { withAnswers } from '../../engine/with-answers.js';
import { canBePassed, whyImpassable } from '../../model/puzzles.js';
import { formatNumber, quote } from '../../model/text.js';
import { UserError } from '../../model/user-error.js';
import { routeOf } from '../../report/wording.js';
import type { TesterCommand } from './command.js';
import type { Forecast } from './forecast.js';
import { describeOutlook, type Outlook } from './outlook.js';
import type { Tester } from './tester.js';

const MOST_LINES_SHOWN = 500;

async function explain(forecast: Forecast, { state }: Game, outlook: Outlook): Promise<Passage[]> {
  const said = `${describeOutlook(outlook)}.`;
  if (outlook.kind === 'unknown') return [passage('warning', `${said} The search ran out of time.`)];
  if (outlook.kind !== 'unwinnable') return [passage('notice', said)];
  return [passage('warning', `${said} ${await forecast.whyStuck(state)}`)];
}

async function hint({ forecast, session: { game, world }, spoilers }: Tester): Promise<Passage[]> {
  const outlook = await forecast.study(game.state, 'first');
  const next = outlook.kind === 'winnable' ? outlook.plan[0] : undefined;
  if (next === undefined) return explain(forecast, game, outlook);
  const { pending } = game;
  const isAtPuzzle = pending !== undefined && pending.kind !== 'which';
  const advice =
    isAtPuzzle && next.verb === 'go' && next.exit === pending.exit
      ? 'This puzzle is on your way; "/solve" gives the answers.'
      : `${isAtPuzzle ? 'Step back, and try' : 'Try'} ${quote(spell(world, game.state.room, next))}.`;
  return [passage('notice', spoilers ? `${advice} ${describeOutlook(outlook)}.` : advice)];
}

async function showSolution({ forecast, session: { game, world } }: Tester): Promise<Passage[]> {
  const outlook = await forecast.study(game.state, 'all');
  if (outlook.kind !== 'winnable') return explain(forecast, game, outlook);
  // The search goes by the default difficulty.
  for (const id of world.puzzles.keys()) {
    const fault = canBePassed(world, id) && whyImpassable(world, id, game.difficulty);
    if (fault) throw new UserError(`There may be no way to win at ${game.difficulty} level: ${fault}.`);
  }
  const lines = withAnswers(world, outlook.plan, { from: game });
  const more = lines.length > MOST_LINES_SHOWN ? ` and ${formatNumber(lines.length - MOST_LINES_SHOWN)} more` : '';
  return [passage('notice', `${describeOutlook(outlook)}: ${routeOf(lines.slice(0, MOST_LINES_SHOWN), true)}${more}.`)];
}

export function adviceCommands(tester: Tester): TesterCommand[] {
  return [
    { name: 'hint', help: 'name the next move on the way to a win', run: () => hint(tester) },
    { name: '/solve', help: 'list the moves that win from here', run: () => showSolution(tester) },
  ];
}
