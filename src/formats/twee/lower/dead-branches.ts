// The branches that no values of the story's variables would show, whatever the order of play.
import type { Span } from '../../../model/finding.js';
import { memoised } from '../../../util/memo.js';
import type { DeadBranch } from '../../story-map.js';
import { statementsIn } from '../walk.js';
import { bodiesShownBy } from './body-reach.js';
import { Evaluator } from './evaluate.js';
import { all, is, type SlotFormula } from './formula.js';
import { type StoryPlan, sliceStory } from './lower-story.js';
import { COUNTED, type Slot, slotsIn, type Term, UNKNOWN } from './slot.js';
import type { PageStep } from './steps.js';
import type { ValueCase } from './value-cases.js';

const read = memoised((slot: Slot): ValueCase[] => {
  if (slot.isOpen) return [{ when: true, value: { cause: slot } }];
  const values = [...slot.values].filter((value) => value !== UNKNOWN);
  if (values.length === 0) return [{ when: true, value: { cause: slot } }];
  return values.map((value) => ({ when: is(slot, [value]), value: value === COUNTED ? { slot, offset: 0 } : value }));
});

export function findDeadBranches(plan: StoryPlan): DeadBranch[] {
  const written = new Map(
    plan.statements.flatMap((each) =>
      each.kind === 'if' ? each.branches.map(({ span, body }) => [span, body] as const) : [],
    ),
  );
  if (written.size === 0) return [];
  const { pages, parts, skipped } = sliceStory(plan, true);
  const [dead, live] = [new Map<Span, Term>(), new Set<Span>()];
  const look = (steps: readonly PageStep[]): void => {
    for (const step of steps) {
      if (step.kind === 'click') look(step.steps);
      if (step.kind !== 'if') continue;
      const evaluator = new Evaluator(plan.story.format === 'harlowe', read, () => parts.at(step.span, 'expression'));
      let rest: SlotFormula = true;
      for (const { term, span, steps: inner } of step.branches) {
        const { holds, fails } = evaluator.branch(term);
        const isDead = all([rest, holds]) === false;
        // A last resort for what cannot happen is no mistake, and nor is a test that is written as a constant.
        if (!isDead) live.add(span);
        else if (term && term.kind !== 'constant' && written.has(span)) dead.set(span, term);
        if (!isDead) look(inner);
        rest = evaluator.bounded(all([rest, fails]));
      }
    }
  };
  for (const { steps } of pages) look(steps);
  // Where it was not followed, it may show.
  for (const body of bodiesShownBy(plan.story, skipped))
    for (const each of statementsIn(body)) if (each.kind === 'if') for (const { span } of each.branches) live.add(span);
  return [...dead]
    .filter(([span]) => !live.has(span))
    .map(([span, term]) => ({
      test: span,
      span: {
        start: span.start,
        end: statementsIn(written.get(span)!).reduce((end, each) => Math.max(end, each.span.end), span.end),
      },
      reads: [...slotsIn(term, new Set())].flatMap(({ variable }) => variable ?? []),
    }));
}
