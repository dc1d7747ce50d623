import type { Riddle } from '../../model/generated/map.js';
import { comparable, countOf } from '../../util/text.js';
import type { PuzzleMark } from '../game.js';
import { paragraph } from '../output.js';
import { firstOf, isAmong, type Round } from './round.js';

/** The words of a text with a space on each side, so that only whole words are found in it. */
const spaced = (text: string): string => ` ${comparable(text.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' '))} `;

/** A word that the question has too, as in "Heads or tails?", gives nothing away unless it is the whole hint. */
function givesAway(hint: string, ask: string, answers: readonly string[]): boolean {
  const [said, asked] = [spaced(hint), spaced(ask)];
  const isSpelt = (words: string): boolean => said === words || (said.includes(words) && !asked.includes(words));
  return isAmong(answers, hint) || answers.map(spaced).some((words) => words.trim() !== '' && isSpelt(words));
}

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
    hintIsAnswer: hint !== undefined && givesAway(hint, ask, answers),
    expects: (line) => isAmong(answers, line),
    judge(line) {
      const right = isAmong(answers, line);
      return {
        mark: { about: ask, right },
        remark: right ? paragraph('right', 'Correct!') : paragraph('wrong', wrong),
      };
    },
    rightLine: () => firstOf(answers),
    summary: () => (isSolved ? [] : [paragraph('wrong', 'You are out of attempts.')]),
  };
}
