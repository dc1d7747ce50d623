// Which of the analysis's questions the rules that are on need answered.
import { type Asked, FURTHER_QUESTIONS, type FurtherQuestion } from '../analyze/answers.js';
import type { RuleId } from '../model/rule-ids.js';
import type { Brief } from './context.js';

/** `never-applies` needs `reach` so as to keep quiet about rooms that no play enters. */
const ASKERS: Record<FurtherQuestion, readonly RuleId[]> = {
  'soft-locks': ['soft-lock'],
  reach: ['locked-out-room', 'unobtainable-item', 'never-applies'],
  'idle-parts': ['never-applies'],
  expectations: ['expectation'],
  losses: [],
};

/** No rule reads the ways to lose, so they are only for a caller who takes the judgement. */
export function questionsOf({ levelOf, onJudged }: Brief): Asked {
  const isAsked = (question: FurtherQuestion): boolean =>
    question === 'losses' ? onJudged !== undefined : ASKERS[question].some((rule) => levelOf(rule) !== 'off');
  return new Set(FURTHER_QUESTIONS.filter(isAsked));
}
