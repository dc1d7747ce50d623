import type { Judgement } from '../../analyze/index.js';
import type { SearchQuestion } from '../../analyze/state-search/judgement.js';
import type { Finding, Verdict } from '../../model/finding.js';
import type { RuleId } from '../../model/rule-ids.js';
import { listOf } from '../../util/text.js';
import { nameExpectation } from '../explain/expectations.js';
import { wordLimit } from '../explain/limits.js';
import type { Check, Rule } from '../rule.js';

const VERDICTS: Partial<Record<Verdict, string>> = {
  winnable: 'The map can be won',
  unwinnable: 'The map cannot be won',
  sandbox: 'The map is a sandbox',
};

const UNFOUND: Partial<Record<SearchQuestion, readonly (readonly [RuleId, string])[]>> = {
  'soft-locks': [['soft-lock', 'soft-locks']],
  reach: [
    ['locked-out-room', 'locked-out rooms'],
    ['unobtainable-item', 'unobtainable items'],
  ],
  'idle-parts': [['never-applies', 'never-met conditions']],
};

function openQuestions(judgement: Judgement, isOn: (rule: RuleId) => boolean): Finding[] {
  if (judgement.kind === 'plain' || judgement.verdict === 'unknown') return [];
  // `never-applies` says nothing of a map that cannot be won.
  const open = judgement.open.filter((question) => question !== 'idle-parts' || judgement.verdict !== 'unwinnable');
  const faults = open.flatMap((question) => UNFOUND[question] ?? []).filter(([rule]) => isOn(rule));
  if (faults.length === 0) return [];
  const { cause, help } = wordLimit(judgement);
  const unfound = listOf(
    faults.map(([, name]) => name),
    'or',
  );
  const message = `${VERDICTS[judgement.verdict]}, but it may have ${unfound} that are not reported, because ${cause}.`;
  return [{ rule: 'partly-checked', path: ['rooms'], on: 'key', message, help }];
}

/** Reported even where there is no verdict, so that none seems to have passed. */
function openExpectations(judgement: Judgement): Finding[] {
  const open = judgement.expectations.flatMap(({ rule, situation }) => (situation.answer === 'open' ? [rule] : []));
  const numbers = [...new Set(open.map(({ index }) => String(index + 1)))];
  if (!open[0]) return [];
  const { cause, help } = wordLimit(judgement);
  const subject = numbers.length === 1 ? `${nameExpectation(open[0])} is` : `Expectations ${listOf(numbers)} are`;
  const message = `${subject} neither proved nor broken, because ${cause}.`;
  return [{ rule: 'partly-checked', path: ['expect', open[0].index], message, help }];
}

const check: Check = ({ judgement, levelOf }) =>
  judgement ? [...openQuestions(judgement, (rule) => levelOf(rule) !== 'off'), ...openExpectations(judgement)] : [];

export const partlyChecked: Rule = {
  meta: {
    id: 'partly-checked',
    severity: 'warning',
    summary: 'There is a verdict, but the budget left other questions open.',
    sees: 'as-written',
  },
  check,
};
