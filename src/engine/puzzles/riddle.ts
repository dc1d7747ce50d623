import type { Riddle } from '../../model/generated/map.js';
import { countOf } from '../../util/text.js';
import type { PuzzleMark } from '../game.js';
import { paragraph } from '../output.js';
import { firstOf, isAmong, type Round } from './round.js';

export function riddleRound({ ask, answers, attempts = 3, hint }: Riddle, marks: readonly PuzzleMark[]): Round {
  const left = attempts - marks.length;
  const isSolved = marks.some(({ right }) => right);
  const offer = hint === undefined ? '' : ' Type "hint" if you are stuck.';
  const wrong = left > 1 ? `Wrong. You have ${countOf(left - 1, 'attempt')} left.${offer}` : 'Wrong.';
  return {
    outcome: isSolved ? 'passed' : left > 0 ? 'playing' : 'failed',
    rules: `A riddle. You have ${countOf(left, 'attempt')}.`,
    question: () => ask,
    hint,
    expects: (line) => isAmong(answers, line),
    judge(line) {
      const right = isAmong(answers, line);
      return {
        mark: { about: ask, right },
        passage: right ? paragraph('right', 'Correct!') : paragraph('wrong', wrong),
      };
    },
    rightLine: () => firstOf(answers),
    summary: () => (isSolved ? [] : [paragraph('wrong', 'You are out of attempts.')]),
  };
}
