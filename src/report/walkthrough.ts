import type { PlayedWalkthrough } from '../analyze/walkthrough.js';
import { countOf, formatNumber, quote } from '../util/text.js';

const WHY_NONE = {
  unwinnable: 'the game cannot be won',
  sandbox: 'the map is a sandbox, with nothing to win',
  invalid: 'the file cannot be used as a map',
  unknown: 'the budget ran out before one was found; raise --budget',
};

const WHY_NONE_IN_STORY = {
  ...WHY_NONE,
  unwinnable: 'no play reaches the ending',
  sandbox: 'the story has no ending to win',
};

/** `14 commands, the fewest possible`, or why there is no walkthrough. */
export function describeLength({
  walkthrough,
  exists,
  commands,
  isTour,
  isInDoubt,
  isStory,
}: PlayedWalkthrough): string {
  const { verdict, optimal, lowerBound, outOfBudget, moves, proviso, ending } = walkthrough;
  if (isInDoubt) return 'none, because something that bears on play is unknown or misplaced; mend that first';
  if (!exists && proviso) return `none was found, and the verdict is unknown: ${proviso}`;
  if (!exists && verdict !== 'winnable') return `none, because ${(isStory ? WHY_NONE_IN_STORY : WHY_NONE)[verdict]}`;
  const length = isStory
    ? `${countOf(moves.length, 'click')}${ending === undefined ? '' : ` to ${quote(ending)}`}`
    : countOf(commands.length, 'command');
  const answers =
    isStory || moves.length === commands.length ? '' : ` (${countOf(moves.length, 'line')} with the puzzles' answers)`;
  const gain = isTour ? 'visit more rooms' : 'find a shorter';
  const budget = outOfBudget && (isTour || !optimal) ? `; the budget ran out, and a larger one may ${gain}` : '';
  const doubt = proviso ? `; the verdict is unknown: ${proviso}` : '';
  if (optimal) return `${length}, the fewest possible${answers}${budget}${doubt}`;
  const bound = lowerBound > 0 ? `; none can have fewer than ${formatNumber(lowerBound)}` : '';
  return `${length}${answers}${bound}${budget}${doubt}`;
}
