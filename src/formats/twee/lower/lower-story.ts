// From a story's syntax tree to what each of its passages does.
import type { OpaquePart } from '../../opaque.js';
import type { TwineBody, TwinePassage, TwineStatement, TwineStory } from '../tree.js';
import { expressionsIn, expressionsOf } from '../walk.js';
import { findDomains, MAX_SLOT_VALUES } from './domains.js';
import { needsCounter } from './encoding.js';
import { type EndingDoubt, findEndingRemarks } from './ending-remarks.js';
import { Expander } from './expand.js';
import { asidesOf, type LinkGraph, linkGraphOf, outcomesOf, predecessorsOf, reachedFrom } from './link-graph.js';
import { skipUnsetValues, startUp } from './outset.js';
import { PageAssembler } from './pages.js';
import { StoryParts } from './parts.js';
import { languageOf } from './phrases.js';
import type { Remark } from './remarks.js';
import { type PageRun, runPage } from './run-page.js';
import { type PageSetting, ScratchFlags } from './script.js';
import { Slicer, termsIn, writesIn } from './slice.js';
import { type Slot, UNKNOWN } from './slot.js';
import { StepMaker } from './step-maker.js';
import { EVERY_VARIABLE, type Page, type PageStep, stepsIn } from './steps.js';
import { TermMaker } from './term-maker.js';
import { TermBuilder } from './terms.js';

/** In a story with more passages, a menu link that changes nothing is an exit only where to come back would. */
const MAX_PAGES_WITH_MENUS = 40;
/** Of running again the pages that read a slot which turned out to be unknown. Then all slots are taken to be. */
const MAX_ROUNDS = 12;
/** The search of a story with counters is misled by a flag that means another thing on each page. More flags slow it. */
const MAX_PAGES_WITH_OWN_FLAGS = 200;

export interface StoryPlan {
  readonly story: TwineStory;
  /** Every statement of the story, at any depth. */
  readonly statements: readonly TwineStatement[];
  /** The passages that may be visited. */
  readonly places: readonly TwinePassage[];
  readonly start: string;
  /** What the user has said of passages, in place of their tags. */
  readonly chosen: ReadonlyMap<string, Remark>;
}

export interface LoweredStory {
  readonly runs: readonly PageRun[];
  readonly graph: LinkGraph;
  readonly asides: ReadonlySet<string>;
  /** The passages that were not taken for endings, but may be. */
  readonly doubts: ReadonlyMap<string, EndingDoubt>;
}

export interface SlicedStory extends Omit<LoweredStory, 'runs'> {
  readonly pages: readonly Page[];
  readonly slots: readonly Slot[];
  readonly parts: StoryParts;
  readonly skipped: ReadonlySet<TwineBody>;
}

const isChanging = ({ steps, entering, leaving }: Page): boolean =>
  entering.length + leaving.length > 0 || writesIn(steps).length > 0;

function dropIdleMenuLinks(
  pages: readonly Page[],
  graph: LinkGraph,
  asides: ReadonlySet<string>,
  start: string,
): LinkGraph {
  if (pages.length <= MAX_PAGES_WITH_MENUS) return graph;
  const isBusy = (page: Page): boolean =>
    isChanging(page) ||
    graph.get(page.passage.name)!.isComputing ||
    stepsIn(page.steps).some((step) => step.kind === 'remark' && step.isNeeded);
  const before = predecessorsOf(new Map([...graph].filter(([name]) => asides.has(name))));
  const busy = pages.filter((page) => asides.has(page.passage.name) && isBusy(page)).map(({ passage }) => passage.name);
  const leaving = [...asides].filter((name) =>
    [...(graph.get(name)?.targets ?? [])].some((target) => !asides.has(target)),
  );
  const notIdle = reachedFrom([...busy, ...leaving], (name) => before.get(name));
  const isIdle = (name: string): boolean => asides.has(name) && !notIdle.has(name);
  const kept = new Map(graph);
  for (const page of pages) {
    const { name } = page.passage;
    if (name === start || asides.has(name) || isChanging(page)) continue;
    const targets = new Set<string>();
    for (const step of stepsIn(page.steps)) {
      if ((step.kind !== 'click' && step.kind !== 'jump') || !step.term) continue;
      if (step.kind === 'click' && !step.isOwn && step.term.kind === 'constant' && isIdle(String(step.term.value)))
        step.isNeeded = false;
      else
        for (const outcome of outcomesOf(step.term))
          if (outcome.kind === 'constant') targets.add(String(outcome.value));
    }
    kept.set(name, { ...graph.get(name)!, targets });
  }
  return kept;
}

function volatileIn({ handlers }: TwineStory, parts: StoryParts): Map<string, OpaquePart> {
  return new Map(
    handlers
      .filter(({ reason }) => reason !== 'input')
      .flatMap(({ writes, span, reason, what }) =>
        (writes === 'any' ? [EVERY_VARIABLE] : writes).map((name) => [name, parts.at(span, reason, what)] as const),
      ),
  );
}

/** With `keepsProse`, every branch is needed. */
export function sliceStory({ story, statements, places, start, chosen }: StoryPlan, keepsProse = false): SlicedStory {
  const [parts, isStrict] = [new StoryParts(), story.format === 'harlowe'];
  const hasSets =
    isStrict &&
    statements.some((each) =>
      expressionsOf(each)
        .flatMap(expressionsIn)
        .some((part) => part.kind === 'array' && part.isSet),
    );
  const make = new StepMaker(parts, keepsProse);
  const expander = new Expander(story, statements, make);
  const assembler = new PageAssembler(story, expander, make);
  const terms = new TermBuilder(new TermMaker(isStrict, parts), hasSets);
  const opening = assembler.startUp();
  const pages = places.map((passage) => assembler.page(passage, chosen.get(passage.name), passage.name === start));
  const everyLink = linkGraphOf(pages, terms);
  const asides = asidesOf(everyLink, start);
  const { remarks, doubts } = findEndingRemarks(pages, everyLink, asides, start, languageOf(story));

  const slicer = new Slicer(opening, pages, terms, volatileIn(story, parts));
  for (const page of pages) {
    slicer.needMoves(page);
    for (const step of keepsProse ? stepsIn(page.steps) : [])
      if (step.kind === 'if') slicer.need(step.branches.at(-1)!);
  }
  for (const remark of remarks) slicer.need(remark);
  const slots = slicer.finish();
  const graph = dropIdleMenuLinks(pages, everyLink, asides, start);

  const before = predecessorsOf(graph);
  for (const { passage, previous } of pages) {
    for (const { slot } of previous)
      for (const name of before.get(passage.name)?.slice(0, MAX_SLOT_VALUES) ?? []) slot.values.add(name);
  }
  startUp(opening, isStrict, parts);
  skipUnsetValues(slots, pages, graph, start, isStrict);
  const steps: PageStep[] = pages.flatMap((page) => page.steps);
  const writes = [
    ...writesIn(opening).filter(({ slot }) => slot.initial === UNKNOWN),
    ...writesIn(steps),
    ...pages.flatMap(({ entering, leaving }) => [...entering, ...leaving]),
  ];
  const written = new Set(writes.map(({ term }) => term));
  const tests = [...termsIn(steps)].filter((term) => !written.has(term));
  findDomains(slots, writes, tests, isStrict, () => parts.at(places[0]!.span, 'expression'));
  return { pages, slots, parts, graph, asides, doubts, skipped: expander.skipped };
}

export function lowerStory(plan: StoryPlan): LoweredStory {
  const { pages, slots, parts, graph, asides, doubts } = sliceStory(plan);
  const byName = new Map(pages.map((page) => [page.passage.name, page]));
  let lost = new Map<Slot, boolean>();
  const surroundings: PageSetting = {
    isStrict: plan.story.format === 'harlowe',
    parts,
    scratch: new ScratchFlags(pages.length <= MAX_PAGES_WITH_OWN_FLAGS && slots.some(needsCounter)),
    onUnknown(slot, isOpen) {
      if (!slot.values.has(UNKNOWN) || (isOpen && !slot.isOpen)) lost.set(slot, isOpen || (lost.get(slot) ?? false));
    },
  };
  let runs = pages.map((page) => runPage(page, byName, surroundings));
  for (let round = 1; lost.size > 0; round++) {
    const changed = round < MAX_ROUNDS ? lost : new Map(slots.map((slot) => [slot, true]));
    for (const [slot, isOpen] of changed) {
      slot.values.add(UNKNOWN);
      slot.isOpen ||= isOpen;
    }
    lost = new Map();
    runs = runs.map((run) =>
      [...run.slotsRead].some((slot) => changed.has(slot)) ? runPage(run.page, byName, surroundings) : run,
    );
  }
  return { runs, graph, asides, doubts };
}
