import type { Question } from '../../model/puzzles.js';
import type { Rng } from '../../util/rng.js';
import { countOf } from '../../util/text.js';
import type { PuzzleMark } from '../game.js';
import { type Paragraph, paragraph } from '../output.js';
import { firstOf, isAmong, type Round } from './round.js';

/** Picks `count` different questions. Only the swaps of a shuffle are kept, so a huge bank costs nothing. */
export function pickQuestions(pool: readonly Question[], count: number, rng: Rng): Question[] {
  const swapped = new Map<number, number>();
  return Array.from({ length: count }, (_, next) => {
    const place = next + rng.int(pool.length - next);
    const picked = swapped.get(place) ?? place;
    swapped.set(place, swapped.get(next) ?? next);
    return pool[picked]!;
  });
}

function summaryOf(marks: readonly PuzzleMark[], score: number, passMark: number): Paragraph[] {
  const rows = marks.map(({ about, right }) => `  ${right ? 'right' : 'wrong'}  ${about}`);
  return [
    paragraph('message', [`Score: ${score} of ${marks.length}.`, ...rows].join('\n')),
    score >= passMark
      ? paragraph('right', 'Congratulations, you passed!')
      : paragraph('wrong', `You needed ${countOf(passMark, 'right answer')} to pass.`),
  ];
}

export function quizRound(questions: readonly Question[], passMark: number, marks: readonly PuzzleMark[]): Round {
  const score = marks.filter(({ right }) => right).length;
  const current = (): Question => questions[marks.length]!;
  return {
    outcome: marks.length < questions.length ? 'playing' : score >= passMark ? 'passed' : 'failed',
    rules: `A quiz of ${countOf(questions.length, 'question')}. You need ${passMark} right to pass.`,
    question: () => `Question ${marks.length + 1} of ${questions.length}: ${current().ask}`,
    expects: (line) => isAmong(current().answers, line),
    judge(line) {
      const right = isAmong(current().answers, line);
      const words = right ? paragraph('right', 'Correct!') : paragraph('wrong', 'Wrong.');
      return { mark: { about: current().ask, right }, remark: words };
    },
    rightLine: () => firstOf(current().answers),
    summary: () => summaryOf(marks, score, passMark),
  };
}
