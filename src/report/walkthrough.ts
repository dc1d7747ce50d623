import type { PlayedWalkthrough } from '../analyze/walkthrough.js';
import { countOf, formatNumber } from '../model/text.js';

const WHY_NONE = {
  unwinnable: 'the game cannot be won',
  sandbox: 'the map is a sandbox, with nothing to win',
  invalid: 'the file cannot be used as a map',
  unknown: 'the budget ran out before one was found; raise --budget',
};

/** `14 commands, the fewest possible`, or why there is no walkthrough. */
export function describeLength({ walkthrough, exists, commandCount }: PlayedWalkthrough): string {
  const { verdict, optimal, lowerBound, outOfBudget, moves } = walkthrough;
  if (!exists && verdict !== 'winnable') return `none, because ${WHY_NONE[verdict]}`;
  const length = countOf(commandCount, 'command');
  const answers = moves.length === commandCount ? '' : ` (${countOf(moves.length, 'line')} with the puzzles' answers)`;
  if (optimal) return `${length}, the fewest possible${answers}`;
  const budget = outOfBudget ? '; the budget ran out, and a larger one may find a shorter' : '';
  return `${length}${answers}; none can have fewer than ${formatNumber(lowerBound)}${budget}`;
}
