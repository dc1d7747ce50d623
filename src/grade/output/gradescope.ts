// results.json, as at https://gradescope-autograders.readthedocs.io/en/latest/specs/
import type { MarkedCheck, MarkedSubmission } from '../marking/marks.js';
import { setAsideNotice } from './wording.js';

function testOf({ title, status, score, maxScore, message, lines }: MarkedCheck): object {
  const output = [message, lines.join('\n')].filter(Boolean).join('\n\n');
  // Gradescope knows only passing and failing, and shows a test with less than its full score as failed.
  if (status === 'inconclusive')
    return { name: `${title} (set aside for a person to mark)`, max_score: maxScore, output };
  return { name: title, status, score, max_score: maxScore, output };
}

export function gradescopeResults(marked: MarkedSubmission): object {
  return {
    score: marked.score,
    output: [...marked.notes, ...setAsideNotice(marked)].join('\n'),
    // Left to itself it takes this output for HTML.
    output_format: 'text',
    tests: marked.checks.map(testOf),
  };
}
