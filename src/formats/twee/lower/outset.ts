// What each slot holds when play begins.
import { lazy } from '../../../util/memo.js';
import { Evaluator } from './evaluate.js';
import { causesIn } from './formula.js';
import type { LinkGraph } from './link-graph.js';
import type { StoryParts } from './parts.js';
import { termsIn } from './slice.js';
import { type Cause, ERROR, type Slot, type StoryValue, slotsIn, UNKNOWN } from './slot.js';
import { type Page, type PageStep, stepsIn } from './steps.js';
import { isCounted, isUnknown, type ValueCase } from './value-cases.js';

/** Of links followed in looking for reads of unset variables. */
const MAX_LINKS_FOLLOWED = 2_000_000;

const readInitial = (slot: Slot): ValueCase[] => [
  { when: true, value: slot.initial === UNKNOWN ? { cause: slot } : slot.initial },
];

/** Runs the start-up passages. `doubts` are why it is not known whether these steps run. */
export function startUp(
  steps: readonly PageStep[],
  isStrict: boolean,
  parts: StoryParts,
  doubts: readonly Cause[] = [],
): void {
  for (const step of steps) {
    if (!step.isNeeded) continue;
    const evaluator = (): Evaluator => new Evaluator(isStrict, readInitial, () => parts.at(step.span, 'expression'));
    if (step.kind === 'click') startUp(step.steps, isStrict, parts, [parts.at(step.span, 'input')]);
    else if (step.kind === 'if') {
      const tests = step.branches.map(({ term }) => evaluator().branch(term));
      const earlier = [...doubts];
      for (const [at, { holds, fails }] of tests.entries()) {
        earlier.push(...causesIn(holds).slice(0, 1));
        if (holds !== false) startUp(step.branches[at]!.steps, isStrict, parts, earlier);
        if (fails === false) break;
      }
    } else if (step.kind === 'assign') {
      for (const { slot, term } of step.writes ?? []) {
        const cases = evaluator().value(term);
        const { value } = cases[0]!;
        const causes = cases.flatMap((each) => [
          ...(isUnknown(each.value) ? [each.value.cause] : []),
          ...causesIn(each.when),
        ]);
        if (causes.length === 0 && (value === slot.initial || (value === ERROR && !slot.holdsErrors))) continue;
        for (const cause of [...causes, ...doubts]) slot.causes.add(cause);
        const isSure = causes.length === 0 && doubts.length === 0 && !isUnknown(value) && !isCounted(value);
        // What it may have held until now is still among what it may hold.
        if (!isSure && doubts.length > 0 && slot.initial !== UNKNOWN) slot.values.add(slot.initial);
        slot.initial = isSure ? value : UNKNOWN;
      }
    }
  }
}

interface Uses {
  /** The slots that a page reads before it sets them, and those that it always sets to a constant. */
  readonly exposed: Set<Slot>;
  readonly defined: Map<Slot, StoryValue>;
}

function usesOf({ steps, entering, leaving }: Page): Uses {
  const uses: Uses = { exposed: new Set([...entering, ...leaving].map(({ slot }) => slot)), defined: new Map() };
  let mayHaveLeft = false;
  for (const step of steps) {
    if (!step.isNeeded) continue;
    for (const term of termsIn([step]))
      for (const slot of slotsIn(term)) if (!uses.defined.has(slot)) uses.exposed.add(slot);
    if (step.kind === 'assign' && !mayHaveLeft) {
      for (const { slot, term } of step.writes ?? [])
        if (term.kind === 'constant' && term.value !== ERROR && !uses.defined.has(slot))
          uses.defined.set(slot, term.value);
    } else if (step.kind !== 'click')
      mayHaveLeft ||= stepsIn([step]).some((each) => each.kind === 'jump' && each.halts);
  }
  return uses;
}

/** Many stories set their variables in an early passage. One that is never read before then starts as it is set. */
export function skipUnsetValues(
  slots: readonly Slot[],
  pages: readonly Page[],
  graph: LinkGraph,
  start: string,
  isStrict: boolean,
): void {
  const uses = lazy(() => new Map(pages.map((page) => [page.passage.name, usesOf(page)])));
  const temporaries = new Set(pages.flatMap((page) => page.temporaries));
  let linksLeft = MAX_LINKS_FOLLOWED;
  const firstValueOf = (slot: Slot): { value: StoryValue } | undefined => {
    let first: { value: StoryValue } | undefined;
    const reached = new Set([start]);
    for (const name of reached) {
      const [here, links] = [uses().get(name), graph.get(name)];
      if (!here || !links) continue;
      if (here.exposed.has(slot)) return undefined;
      if (here.defined.has(slot)) first ??= { value: here.defined.get(slot) };
      else {
        linksLeft -= links.targets.size;
        if (links.isComputing || linksLeft < 0) return undefined;
        for (const target of links.targets) reached.add(target);
      }
    }
    return first;
  };
  for (const slot of slots) {
    // What the start-up passages set stays as they left it.
    const isUnset = slot.initial === undefined || slot.initial === ERROR || (isStrict && slot.initial === 0);
    const first = isUnset && !temporaries.has(slot) ? firstValueOf(slot) : undefined;
    if (first) slot.initial = first.value;
  }
}
