// Tells the links that lead on with a story from those that go back to its beginning or out to its credits.

import { wordsIn } from '../../shared/phrases.js';
import { type LinkGraph, outcomesOf } from './link-graph.js';
import type { Vocabulary } from './phrases.js';
import { wordsOfName } from './remarks.js';
import { blocksIn, type PageStep, stepsIn, textOf } from './steps.js';

/** Of the pages with one link each, such as a warning and a title, that may come before a story's first choice. */
const MAX_OPENING = 4;

export const leadsOn = (step: PageStep): boolean => 'leadsOn' in step && step.leadsOn === true;

export class WaysBack {
  readonly #opening = new Set<string>();

  constructor(
    private readonly graph: LinkGraph,
    /** The fewest links from the start. */
    private readonly depths: ReadonlyMap<string, number>,
    start: string,
    private readonly vocabulary: Vocabulary,
  ) {
    this.#opening.add(start);
    for (const name of this.#opening) {
      const onward = [...(graph.get(name)?.ownTargets ?? [])].filter((to) => !this.isEndMatter(to));
      if (onward.length === 1 && this.#opening.size < MAX_OPENING) this.#opening.add(onward[0]!);
    }
  }

  /** These thank the player too, and the title page often links to them. */
  isEndMatter(name: string): boolean {
    const words = wordsOfName(name);
    return this.vocabulary.credits.is(words) || this.vocabulary.aside.is(words);
  }

  isOpening(name: string): boolean {
    return this.#opening.has(name);
  }

  isEarlier(to: string, from: string): boolean {
    return (this.depths.get(to) ?? Infinity) < (this.depths.get(from) ?? Infinity);
  }

  isRestart(label: string): boolean {
    const words = wordsIn(label);
    return (['playAgain', 'retry', 'restart'] as const).some((kind) => this.vocabulary[kind].isIn(words));
  }

  /** Marks the moves of a passage that lead on. After "The end", more of them go back: `hasEnded`. */
  mark(from: string, steps: readonly PageStep[], hasEnded: boolean): void {
    // "You win! Play again?" may have a link that says no.
    const mayRestart = [...this.graph.get(from)!.ownTargets].some((to) => this.depths.get(to) === 0);
    const isAsked = mayRestart && stepsIn(steps).some((step) => step.kind === 'remark' && step.says !== 'hint');
    const isBack = (to: string, labels: string): boolean => {
      if (isAsked && this.graph.get(to)?.ownTargets.size === 0 && this.vocabulary.quit.is(wordsIn(labels))) return true;
      if (this.depths.get(to) === 0 || this.isEndMatter(to)) return true;
      // "New game" on a title page leads on.
      if (!this.isEarlier(to, from)) return hasEnded && this.isRestart(wordsOfName(to).join(' '));
      if (this.isRestart(labels) || this.vocabulary.title.is(wordsOfName(to))) return true;
      // Every passage is earlier than one that nothing leads to.
      const isReturn = this.depths.has(from) && this.vocabulary.back.isIn(wordsIn(labels));
      return hasEnded && (this.isOpening(to) || isReturn);
    };
    const markAll = (block: readonly PageStep[], around: string): boolean => {
      const leads = block.map((step) => {
        const labels = step.kind === 'click' ? `${around} ${textOf(step.label)}` : around;
        const inner = blocksIn(step).map((each) => markAll(each, labels));
        if (step.kind !== 'click' && step.kind !== 'jump') return inner.includes(true);
        const goesOn = (): boolean =>
          (step.term ? outcomesOf(step.term) : []).some(
            (to) => to.kind !== 'constant' || !isBack(String(to.value), labels),
          );
        step.leadsOn = step.isOwn && (inner.includes(true) || goesOn());
        return step.leadsOn;
      });
      return leads.includes(true);
    };
    markAll(steps, '');
  }
}
