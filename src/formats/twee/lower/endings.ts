// Which remarks make a passage an ending, and of what kind.
import type { Span } from '../../../model/finding.js';
import type { EndingKind } from '../../../model/page-links.js';
import { isRestart } from '../../shared/ending-words.js';
import { all, any, not, possibly, type SlotFormula } from './formula.js';
import { outcomesOf } from './link-graph.js';
import type { Remark } from './remarks.js';
import { blocksIn, type Page, type PageStep, type StepOf, stepsIn, textOf } from './steps.js';

const TO_BEGINNING =
  /\b(?:(?:main|title|start) (?:menu|screen|page)|to the (?:start|beginning|title)|from the (?:start|beginning))\b/i;
/** These thank the player too, and the title page often links to them. */
export const END_MATTER =
  /^\W*(?:the )?(?:credits?|about|acknowledge?ments|thanks|author'?s? notes?|instructions|help|how to play|end(?:ings?)? (?:list|gallery|guide)|(?:list of|all) endings)\W*$/i;

export interface PageEnding {
  readonly kind: EndingKind;
  readonly when: SlotFormula;
  readonly isTagged: boolean;
  readonly isGameOver?: boolean;
  readonly span: Span;
}

export interface ShownRemark extends Remark {
  readonly when: SlotFormula;
  readonly span: Span;
}

/** Marks the moves that lead on, and gives whether any does. */
function markLeads(
  steps: readonly PageStep[],
  isBack: (to: string, restarts: boolean) => boolean,
  isRestarting: boolean,
): boolean {
  const leads = steps.map((step) => {
    const label = step.kind === 'click' ? textOf(step.label) : '';
    const restarts = isRestarting || isRestart(label) || TO_BEGINNING.test(label);
    const inner = blocksIn(step).map((block) => markLeads(block, isBack, restarts));
    if (step.kind !== 'click' && step.kind !== 'jump') return inner.includes(true);
    const goesOn = (step.term ? outcomesOf(step.term) : []).some(
      (to) => to.kind !== 'constant' || !isBack(String(to.value), restarts),
    );
    step.leadsOn = step.isOwn && (inner.includes(true) || goesOn);
    return step.leadsOn;
  });
  return leads.includes(true);
}

export const leadsOn = (step: PageStep): boolean => 'leadsOn' in step && step.leadsOn === true;

function isSureToLeadOn(step: PageStep): boolean {
  if (step.kind === 'if')
    return !step.branches.at(-1)!.test && step.branches.every(({ steps }) => steps.some(isSureToLeadOn));
  if (step.kind === 'click' && !step.target) return step.steps.some(isSureToLeadOn);
  return leadsOn(step);
}

/** Words beside a link that is sure to show end nothing, and nor does an outcome beside one that may. */
function remarksOf(steps: readonly PageStep[]): StepOf<'remark'>[] {
  if (steps.some(isSureToLeadOn)) return [];
  return steps.flatMap((step) => {
    if (step.kind !== 'remark') return blocksIn(step).flatMap(remarksOf);
    return step.says === 'outcome' && stepsIn(steps).some(leadsOn) ? [] : [step];
  });
}

/** The remarks of a page that may make it an ending. `depths` are the fewest links from the start. */
export function findRemarks(
  { passage, steps }: Page,
  depths: ReadonlyMap<string, number>,
  isAside: boolean,
): StepOf<'remark'>[] {
  // "New game" on a title page leads on.
  const isEarlier = (to: string): boolean => (depths.get(to) ?? Infinity) < (depths.get(passage.name) ?? Infinity);
  markLeads(steps, (to, restarts) => depths.get(to) === 0 || END_MATTER.test(to) || (restarts && isEarlier(to)), false);
  const tags = stepsIn(steps).filter((step): step is StepOf<'remark'> => step.kind === 'remark' && step.says === 'tag');
  const remarks = isAside || END_MATTER.test(passage.name) ? [] : remarksOf(steps);
  return remarks.some(({ says }) => says) ? [...tags, ...remarks] : tags;
}

/** `goesOn` is where a link or a jump leads on, and `jumps` where the page is left before it is seen. */
export function endingsOf(remarks: readonly ShownRemark[], goesOn: SlotFormula, jumps: SlotFormula): PageEnding[] {
  const where = (test: (remark: Remark) => boolean): SlotFormula => any(remarks.filter(test).map(({ when }) => when));
  const tagged = remarks.filter(({ says }) => says === 'tag');
  const isEnd = all([
    where(({ says }) => says === 'end' || says === 'outcome'),
    not(where(({ says }) => says === 'tag')),
    not(goesOn),
    not(jumps),
  ]);
  const [good, bad, over] = (['win', 'lose', 'over'] as const).map((wanted) =>
    where(({ tone }) => tone === wanted),
  ) as [SlotFormula, SlotFormula, SlotFormula];
  const [wins, loses] = [all([good, not(bad)]), all([any([bad, over]), not(good)])];
  const whens = { win: wins, lose: loses, end: not(any([wins, loses])) };
  // An ending that can never show is still one of the story's.
  const neverShown = new Set(
    remarks.flatMap(({ says, tone, when }) =>
      says !== 'tag' && (says || tone === 'win') && possibly(when) === false
        ? [tone === 'over' ? 'lose' : (tone ?? 'end')]
        : [],
    ),
  );
  const isGameOver = remarks.some((remark) => remark.isGameOver);
  const spanOf = (kind: EndingKind): Span => (remarks.find(({ tone }) => tone === kind) ?? remarks[0]!).span;
  return [
    ...tagged.map(({ tone, when, span }) => ({ kind: tone as EndingKind, when, isTagged: true, span })),
    ...(remarks.length === tagged.length ? [] : (['win', 'lose', 'end'] as const))
      .map((kind) => ({ kind, when: all([isEnd, whens[kind]]), isTagged: false, isGameOver, span: spanOf(kind) }))
      .filter(({ kind, when }) => possibly(when) !== false || neverShown.has(kind)),
  ];
}
