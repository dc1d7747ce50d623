// Which remarks count towards an ending, given the links around them, and which only leave a doubt.
import { groupBy } from '../../../util/groups.js';
import { wordsIn } from '../../shared/phrases.js';
import { depthsOf, type LinkGraph } from './link-graph.js';
import type { StoryLanguage } from './phrases.js';
import { type Remark, wordsOfName } from './remarks.js';
import { blocksIn, type Page, type PageStep, type StepOf, stepsIn, textOf } from './steps.js';
import { leadsOn, WaysBack } from './ways-back.js';

type RemarkStep = StepOf<'remark'>;

/** Of the pages that may follow "The end" with no choice between them. */
const MAX_EPILOGUE = 40;
/** Of the links from the start to a room that may be a mere side room. */
const MAX_SIDE_DEPTH = 2;
/** Of the markup of a passage that tells nothing of its own. */
const MAX_BARE_LENGTH = 100;

/** Why a passage that was not taken for an ending may be one, the likeliest first. */
export const DOUBTS = ['words', 'name', 'restart', 'language'] as const;
export type EndingDoubt = (typeof DOUBTS)[number];

export interface EndingRemarks {
  readonly remarks: readonly RemarkStep[];
  readonly doubts: ReadonlyMap<string, EndingDoubt>;
}

const remarksIn = (steps: readonly PageStep[]): RemarkStep[] => stepsIn(steps).filter((step) => step.kind === 'remark');
const isPlain = ({ says }: RemarkStep): boolean => says === 'tag' || says === 'end' || says === 'outcome';
const isLoss = (remarks: readonly RemarkStep[]): boolean =>
  remarks.some(({ tone }) => tone === 'lose' || tone === 'over') && !remarks.some(({ tone }) => tone === 'win');

function isSureToLeadOn(step: PageStep): boolean {
  if (step.kind === 'if')
    return !step.branches.at(-1)!.test && step.branches.every(({ steps }) => steps.some(isSureToLeadOn));
  if (step.kind === 'click' && !step.target) return step.steps.some(isSureToLeadOn);
  return leadsOn(step);
}

/** Words beside a link that is sure to show end nothing, and nor does an outcome beside one that may. */
function standingIn(steps: readonly PageStep[]): RemarkStep[] {
  if (steps.some(isSureToLeadOn)) return [];
  return steps.flatMap((step) => {
    if (step.kind !== 'remark') return blocksIn(step).flatMap(standingIn);
    return step.says !== 'end' && stepsIn(steps).some(leadsOn) ? [] : [step];
  });
}

class RemarkFinder {
  readonly #depths: ReadonlyMap<string, number>;
  readonly #leadsAnywhere: boolean;
  readonly #ways: WaysBack;
  readonly #pages: ReadonlyMap<string, Page>;
  /** By passage, those whose own links lead to it. */
  readonly #sources: ReadonlyMap<string, string[]>;
  readonly #found = new Map<string, RemarkStep[]>();

  constructor(
    pages: readonly Page[],
    private readonly graph: LinkGraph,
    private readonly asides: ReadonlySet<string>,
    private readonly start: string,
    private readonly language: StoryLanguage,
  ) {
    this.#depths = depthsOf(graph, start);
    this.#leadsAnywhere = [...this.#depths.keys()].some((name) => graph.get(name)?.isComputing);
    this.#ways = new WaysBack(graph, this.#depths, start, language.vocabulary);
    this.#pages = new Map(pages.map((page) => [page.passage.name, page]));
    this.#sources = groupBy(graph.keys(), (name) => graph.get(name)!.ownTargets);
  }

  find(): EndingRemarks {
    for (const [name, page] of this.#pages) this.#found.set(name, this.#plainOn(page));
    for (const page of this.#pages.values()) this.#passOn(page);
    for (const page of this.#pages.values()) this.#weighHints(page);
    for (const page of this.#pages.values()) this.#inheritLoss(page);
    const doubts = [...this.#pages].flatMap(([name, page]) => {
      const doubt = this.#doubtOf(page);
      return doubt ? [[name, doubt] as const] : [];
    });
    return { remarks: [...this.#found.values()].flat(), doubts: new Map(doubts) };
  }

  #isEnding(name: string): boolean {
    return Boolean(this.#found.get(name)?.length);
  }

  #isInPlay(name: string): boolean {
    return name !== this.start && (this.#leadsAnywhere || this.#depths.has(name));
  }

  #mayEnd(name: string): boolean {
    // A menu may open a part of the story, with its own links and its own end.
    return (!this.asides.has(name) || this.#sources.has(name)) && !this.#ways.isEndMatter(name);
  }

  #plainOn({ passage: { name }, steps }: Page): RemarkStep[] {
    const all = remarksIn(steps);
    const hasEnded = all.some(({ says }) => says === 'end');
    this.#ways.mark(name, steps, hasEnded);
    const tags = all.filter(({ says }) => says === 'tag');
    const standing = all.length > 0 && this.#mayEnd(name) ? standingIn(steps) : [];
    return standing.some(isPlain) ? [...new Set([...tags, ...standing])] : tags;
  }

  #onwardFrom(name: string): string[] | undefined {
    const links = this.graph.get(name);
    if (!links || links.isComputing || links.returns) return undefined;
    return [...links.ownTargets].filter((to) => to !== this.start && !this.#ways.isEndMatter(to));
  }

  #add(page: Page, remark: Pick<RemarkStep, 'tone'> & Partial<Remark>): void {
    const step: RemarkStep = { kind: 'remark', says: 'outcome', span: page.passage.span, ...remark };
    page.steps.push(step);
    this.#found.set(page.passage.name, [
      ...new Set([...this.#found.get(page.passage.name)!, ...standingIn(page.steps), step]),
    ]);
  }

  /** An epilogue with no choice in it may follow "The end". The story then ends where that stops. */
  #passOn({ passage, steps }: Page): void {
    const said = steps.filter((step) => step.kind === 'remark').filter((each) => isPlain(each) && each.says !== 'tag');
    if (passage.name === this.start || this.#isEnding(passage.name)) return;
    // "You win!" may close a fight, with a scene to follow.
    if (!this.#mayEnd(passage.name) || !said.some(({ says, isName }) => says === 'end' || isName)) return;
    let at = passage.name;
    for (let length = 0; length < MAX_EPILOGUE; length++) {
      const [next, other] = this.#onwardFrom(at) ?? [];
      const page = next === undefined || other !== undefined ? undefined : this.#pages.get(next);
      if (!page || this.#sources.get(next!)!.length > 1 || this.#isEnding(next!)) return;
      if (!stepsIn(page.steps).some(leadsOn)) {
        const { tone, isGameOver = false, isMixed = false } = said.find((each) => each.tone) ?? said[0]!;
        this.#add(page, { tone, isGameOver, isMixed });
        return;
      }
      at = next!;
    }
  }

  /** Whether a passage is one of the story's last: play gets there, and nothing leads on from it. */
  #isLast({ passage: { name }, steps }: Page): boolean {
    return this.#isInPlay(name) && this.#mayEnd(name) && !this.#isEnding(name) && !stepsIn(steps).some(leadsOn);
  }

  #labelsOn({ steps }: Page): string[] {
    return stepsIn(steps).flatMap((step) => (step.kind === 'click' && step.isOwn ? textOf(step.label) : []));
  }

  #creditsAfter({ passage }: Page): Page | undefined {
    const { credits } = this.language.vocabulary;
    return this.#pages.get([...this.graph.get(passage.name)!.ownTargets].find((to) => credits.is(wordsOfName(to)))!);
  }

  /** A link that restarts, or rolls the credits. "Try again" follows a loss. */
  #hasLastLink(page: Page): boolean {
    const labels = this.#labelsOn(page);
    if (labels.some((label) => this.language.vocabulary.retry.isIn(wordsIn(label)))) return false;
    return labels.some((label) => this.#ways.isRestart(label)) || this.#creditsAfter(page) !== undefined;
  }

  /** "Congratulations" makes an ending of a last passage, and so do two hints. */
  #weighHints(page: Page): void {
    if (!this.#isLast(page)) return;
    const remarks = remarksIn(page.steps);
    const isRestarting = this.#hasLastLink(page);
    const hints = [
      isRestarting,
      remarks.some(({ isName }) => isName),
      remarks.some(({ isName }) => !isName),
      remarksIn(this.#creditsAfter(page)?.steps ?? []).some(({ says }) => says === 'end'),
    ];
    // Near the start, a link back to it may be the way out of a side room.
    const { name } = page.passage;
    const isFar = this.graph.get(name)!.ownTargets.size === 0 || (this.#depths.get(name) ?? 0) > MAX_SIDE_DEPTH;
    const isPraised = isFar && remarks.some(({ says }) => says === 'praise');
    if (isPraised || hints.filter(Boolean).length >= 2) this.#add(page, { tone: undefined });
  }

  /** A last page that says no more than "The end" is a loss if only losses lead to it. For "Game over", half will do. */
  #inheritLoss(page: Page): void {
    const { name } = page.passage;
    const said = this.#found.get(name)!;
    if (said.length === 0 || said.some(({ tone }) => tone)) return;
    const isGameOver = said.some((remark) => remark.isGameOver);
    if (!isGameOver && page.passage.source.length > MAX_BARE_LENGTH) return;
    const sources = this.#sources.get(name) ?? [];
    const losses = sources.filter((source) =>
      isLoss(this.#pages.get(source)!.steps.filter((step) => step.kind === 'remark')),
    );
    const share = isGameOver ? 0.5 : 1;
    if (losses.length > 0 && losses.length >= sources.length * share)
      this.#add(page, { tone: 'over', says: undefined });
  }

  #doubtOf(page: Page): EndingDoubt | undefined {
    const { name } = page.passage;
    if (!this.#isInPlay(name) || this.#isEnding(name) || this.#ways.isEndMatter(name)) return undefined;
    const remarks = remarksIn(page.steps);
    if (isLoss(remarks)) return undefined;
    if (remarks.some(({ says }) => says === 'end')) return 'words';
    const { ownTargets } = this.graph.get(name)!;
    const isLeaf = [...ownTargets].every((to) => this.#ways.isEarlier(to, name));
    const said = remarks.find(isPlain);
    const isFight = ownTargets.size > 0 && remarks.some(({ tone }) => tone === 'lose');
    if (said && isLeaf && !isFight) return said.isName ? 'name' : 'words';
    if (!this.#isLast(page)) return undefined;
    if (remarks.some(({ says }) => says === 'praise')) return 'words';
    if (remarks.some(({ isName }) => isName)) return 'name';
    if (this.#hasLastLink(page)) return 'restart';
    return this.language.isKnown ? undefined : 'language';
  }
}

/** It also marks the moves that lead on, and adds a remark to each page that is an ending by what surrounds it. */
export const findEndingRemarks = (...story: ConstructorParameters<typeof RemarkFinder>): EndingRemarks =>
  new RemarkFinder(...story).find();
