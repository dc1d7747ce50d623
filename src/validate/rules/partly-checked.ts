import type { OpenQuestion } from '../../analyze/planner/verdict.js';
import type { Verdict } from '../../model/finding.js';
import { listOf } from '../../util/text.js';
import { wordLimit } from '../explain/limits.js';
import type { Check, Rule } from '../rule.js';

const VERDICTS: Partial<Record<Verdict, string>> = {
  winnable: 'The map can be won',
  unwinnable: 'The map cannot be won',
  sandbox: 'The map is a sandbox',
};

const UNFOUND: Partial<Record<OpenQuestion, readonly string[]>> = {
  'soft-locks': ['soft-locks'],
  reach: ['locked-out rooms', 'unobtainable items'],
};

const check: Check = ({ judgement }) => {
  if (judgement?.kind !== 'items' || judgement.verdict === 'unknown' || judgement.open.length === 0) return [];
  const { cause, help } = wordLimit(judgement);
  const unfound = listOf(
    judgement.open.flatMap((question) => UNFOUND[question] ?? []),
    'or',
  );
  const message = `${VERDICTS[judgement.verdict]}, but it may have ${unfound} that are not reported, because ${cause}.`;
  return [{ rule: 'partly-checked', path: ['rooms'], on: 'key', message, help }];
};

export const partlyChecked: Rule = {
  meta: {
    id: 'partly-checked',
    severity: 'warning',
    summary: 'There is a verdict, but the budget left other questions open.',
    sees: 'as-written',
  },
  check,
};
