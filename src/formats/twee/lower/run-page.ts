// A page as what happens on entering it, and the ways that the player then has.

import type { StoryLinkKind } from '../../../model/page-links.js';
import { groupBy } from '../../../util/groups.js';
import { endingsOf, type PageEnding } from './endings.js';
import { all, any, hasDoubt, maybe, not, possibly, type SlotFormula, surely } from './formula.js';
import { leavingScript, returningScript } from './leaving.js';
import { outcomesOf } from './link-graph.js';
import {
  ANYWHERE,
  type Erasure,
  flagErasures,
  isOffered,
  isShown,
  type MoveDestination,
  type PageOffer,
  type Shown,
  type WayTarget,
} from './offers.js';
import { type PageSetting, PageVisit, type StepListener, setting, UpdateScript } from './script.js';
import { type Slot, UNKNOWN } from './slot.js';
import { type MoveStep, type Page, type PageStep, type StepOf, stepsIn, textOf } from './steps.js';
import type { Update } from './updates.js';
import { isCounted, isUnknown } from './value-cases.js';

/** Every way out clears this many of a page's flags, so that states elsewhere do not differ by them. Entering clears the rest. */
const MAX_TIDIED_FLAGS = 24;

export interface PageWay {
  readonly kind: StoryLinkKind;
  readonly label: string;
  readonly to: WayTarget | undefined;
  when: SlotFormula;
  readonly updates: readonly Update[];
  readonly step: MoveStep;
}

export interface PageRun {
  readonly page: Page;
  readonly entry: readonly Update[];
  readonly ways: readonly PageWay[];
  readonly endings: readonly PageEnding[];
  readonly slotsRead: ReadonlySet<Slot>;
}

const clearing = (flags: readonly Slot[]): Update => [
  { when: true, changes: flags.map((slot) => ({ slot, value: false })) },
];

const neededIn = (steps: readonly PageStep[]): PageStep[] => stepsIn(steps).filter(({ isNeeded }) => isNeeded);

/** The jump of a click that does nothing but change variables and then leave for a passage that it names. */
function soleJumpOf({ steps }: StepOf<'click'>): StepOf<'jump'> | undefined {
  const [jump, other] = neededIn(steps).filter((step) => step.kind === 'jump');
  return jump && !other && steps.includes(jump) && (!jump.term || jump.term.kind === 'constant') ? jump : undefined;
}

class PageRunner {
  readonly #visit: PageVisit;
  readonly #offers: PageOffer[] = [];
  readonly #jumps: (Shown & { readonly step: StepOf<'jump'>; readonly destinations: readonly MoveDestination[] })[] =
    [];
  readonly #remarks: (Shown & { readonly step: StepOf<'remark'> })[] = [];
  readonly #erasures: Erasure[] = [];

  constructor(
    private readonly page: Page,
    private readonly pages: ReadonlyMap<string, Page>,
    surroundings: PageSetting,
  ) {
    this.#visit = new PageVisit(surroundings, page.passage.name);
  }

  run(): PageRun {
    const { page } = this;
    const visit = this.#visit;
    const entry = new UpdateScript(
      visit,
      new Map(page.temporaries.flatMap((slot) => (slot.initial === UNKNOWN ? [] : [[slot, slot.initial]]))),
    );
    entry.write(page.entering, undefined, page.passage.span);
    entry.run(page.steps, undefined, this.#listener(undefined));
    // The list grows as clicks reveal others.
    for (const offer of this.#offers) if (offer.destinations.length === 0) this.#stay(offer);
    flagErasures(visit, this.#offers, this.#erasures);

    // Guards come before any move's own effects, which they must not take for changes to the page.
    const jumps = this.#jumps.map((jump) => isShown(this.#visit, jump));
    const isJumping = visit.bounded(any(jumps), page.passage.span);
    const drafts = [
      ...this.#jumpDrafts(jumps),
      ...this.#offers.flatMap((offer) => this.#offerDrafts(offer, isJumping)),
    ];
    const remarks = this.#remarks.map((remark) => ({ ...remark.step, when: isShown(this.#visit, remark) }));
    const goesOn =
      remarks.length > 0 &&
      any(this.#offers.map((offer) => offer.step.leadsOn === true && isOffered(this.#visit, offer)));
    const leaves = remarks.length > 0 && any(jumps.filter((_, at) => this.#jumps[at]!.step.leadsOn));
    const endings = endingsOf(
      remarks,
      visit.bounded(goesOn, page.passage.span),
      visit.bounded(leaves, page.passage.span),
    );

    const scripts = drafts.map(({ step, to, script }) => script ?? leavingScript(visit, page, this.pages, step, to!));
    const [shared, further] = [
      clearing(visit.flags.slice(0, MAX_TIDIED_FLAGS)),
      clearing(visit.flags.slice(MAX_TIDIED_FLAGS)),
    ];
    const ways = drafts.map(({ step, to, when }, at): PageWay => {
      const updates = [...scripts[at]!.updates, ...(to === undefined ? [] : [shared])];
      const isLink = step.kind === 'click' && step.how === 'click' && to !== undefined;
      return {
        kind: isLink ? 'link' : step.how,
        label: step.kind === 'click' ? textOf(step.label) : '',
        to,
        when,
        updates,
        step,
      };
    });
    shareCertainty(
      ways.filter(
        ({ to }, at) =>
          typeof to === 'string' &&
          (drafts[at]!.step.kind === 'jump' ||
            !neededIn((drafts[at]!.step as StepOf<'click'>).steps).some(({ kind }) => kind === 'assign')),
      ),
    );
    const returning = ways.some(({ to }) => to === page.passage.name) ? returningScript(visit, page).updates : [];
    return { page, entry: [further, ...returning, ...entry.updates], ways, endings, slotsRead: visit.slotsRead };
  }

  #listener(clicked: Slot | undefined): StepListener {
    return (step, guard, script) => {
      if (step.kind === 'remark') this.#remarks.push({ step, guard, clicked });
      else if (step.kind === 'erase')
        this.#erasures.push({ step, path: script.pathOf(guard, step.span), updates: script.mark() });
      else if (step.kind === 'jump') {
        this.#jumps.push({ step, guard, clicked, destinations: this.#destinations(step, { guard, clicked }, script) });
        if (step.halts) script.halt(guard);
      } else {
        const move = step.target ? step : soleJumpOf(step);
        const destinations = move ? this.#destinations(move, { guard, clicked }, script) : [];
        this.#offers.push({
          step,
          guard,
          clicked,
          destinations,
          showing: script.mark(),
          erasuresBefore: this.#erasures.length,
        });
      }
    };
  }

  #destinations({ term, span }: MoveStep, { guard, clicked }: Shown, script: UpdateScript): MoveDestination[] {
    if (!term) return [{ guard, clicked, to: undefined }];
    const updates = script.mark();
    const isNamed = outcomesOf(term).every(({ kind }) => kind === 'constant');
    return script
      .evaluator(span)
      .value(term)
      .map(({ when, value }) => {
        const isVague = isUnknown(value) || isCounted(value);
        const doubt =
          !isVague || maybe(isUnknown(value) ? value.cause : this.#visit.surroundings.parts.at(span, 'expression'));
        const to = isVague
          ? ANYWHERE
          : typeof value !== 'symbol' && (isNamed || this.pages.has(String(value)))
            ? String(value)
            : undefined;
        return { to, clicked, guard: script.guard(guard, all([when, doubt]), span, updates) };
      });
  }

  #stay(offer: PageOffer): void {
    const { step } = offer;
    const isRevealing = neededIn(step.steps).some(
      ({ kind }) => kind === 'click' || kind === 'jump' || kind === 'remark',
    );
    const [script, flag] = [
      new UpdateScript(this.#visit),
      isRevealing || !step.repeats ? this.#visit.newFlag() : undefined,
    ];
    if (flag) script.mark().push(setting(flag, true));
    offer.stay = { script, flag };
    script.run(step.steps, undefined, this.#listener(flag));
  }

  /** Of several jumps, the first is made if it halts the passage, and otherwise the last. */
  #jumpDrafts(isMade: readonly SlotFormula[]): Draft[] {
    const order = [...this.#jumps.keys()];
    let isFree: SlotFormula = true;
    return (this.#jumps.some(({ step }) => step.halts) ? order : order.reverse()).flatMap((at) => {
      const { step, destinations } = this.#jumps[at]!;
      const drafts = destinations.flatMap((each): Draft[] =>
        each.to === undefined ? [] : [{ step, to: each.to, when: all([isFree, isShown(this.#visit, each)]) }],
      );
      isFree = this.#visit.bounded(all([isFree, not(isMade[at]!)]), step.span);
      return drafts;
    });
  }

  #offerDrafts(offer: PageOffer, isJumping: SlotFormula): Draft[] {
    const { step, stay, destinations } = offer;
    const whenOf = (shown: Shown): SlotFormula => all([isOffered(this.#visit, offer, shown), not(isJumping)]);
    if (stay) return [{ step, to: undefined, when: whenOf(offer), script: stay.script }];
    return destinations.flatMap((each) => (each.to === undefined ? [] : [{ step, to: each.to, when: whenOf(each) }]));
  }
}

interface Draft {
  readonly step: MoveStep;
  readonly to: WayTarget | undefined;
  readonly when: SlotFormula;
  readonly script?: UpdateScript;
}

/** Where one or another of the ways to a passage is sure to be open, it does not matter which. */
function shareCertainty(ways: readonly PageWay[]): void {
  for (const group of groupBy(ways, ({ to }) => [to]).values()) {
    if (group.length < 2 || !group.some(({ when }) => hasDoubt(when))) continue;
    const isSure = surely(any(group.map(({ when }) => when)));
    for (const way of group) if (hasDoubt(way.when)) way.when = any([way.when, all([isSure, possibly(way.when)])]);
  }
}

export const runPage = (page: Page, pages: ReadonlyMap<string, Page>, surroundings: PageSetting): PageRun =>
  new PageRunner(page, pages, surroundings).run();
