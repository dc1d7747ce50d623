// Program slicing: marks the steps that a link, a jump or an ending depends on, and gives them their terms.
import { addTo } from '../../../util/groups.js';
import type { OpaquePart } from '../../opaque.js';
import { expressionsIn } from '../walk.js';
import { keysOf, termAfter } from './assignments.js';
import { constant, type Slot, type Term, UNKNOWN, type Write } from './slot.js';
import {
  blocksIn,
  EVERY_VARIABLE,
  type Page,
  type PageStep,
  resolve,
  rootOf,
  type StepBranch,
  type StepOf,
  stepsIn,
} from './steps.js';
import type { Meaning } from './term-maker.js';
import type { TermBuilder } from './terms.js';

type Assignment = StepOf<'assign'>;

const inPassage = (name: string, passage: string | undefined): string =>
  passage === undefined ? name : `${name}\n${passage}`;

/** The variables whose arrays or objects a value may share, and not copy. */
function sharedBy({ value }: Assignment): string[] {
  const { expression, scope } = resolve(value);
  const parts = expression.kind === 'array' || expression.kind === 'object' ? expressionsIn(expression) : [expression];
  return parts.flatMap((part) => rootOf({ expression: part, scope }) ?? []);
}

export class Slicer {
  readonly #pages: ReadonlyMap<string, Page>;
  /** By variable, and again by variable and passage. */
  readonly #assignments = new Map<string, Assignment[]>();
  readonly #aliases = new Map<string, string[]>();

  constructor(
    startUp: readonly PageStep[],
    pages: readonly Page[],
    private readonly terms: TermBuilder,
    /** By variable, the code that may change it at any moment. */
    private readonly volatile: ReadonlyMap<string, OpaquePart>,
  ) {
    this.#pages = new Map(pages.map((page) => [page.passage.name, page]));
    this.#index(startUp, undefined);
    for (const { steps } of pages) this.#index(steps, undefined);
  }

  need(first: PageStep | StepBranch): void {
    for (let part: typeof first | undefined = first; part && !part.isNeeded; part = part.parent) {
      part.isNeeded = true;
      if (part.kind === 'branch' && part.test) part.term = this.terms.of(part.test);
    }
  }

  /** Needs the moves of a page, and whatever takes them off it. */
  needMoves({ steps }: Page): void {
    const every = stepsIn(steps);
    const sources = new Set(every.flatMap((step) => (step.kind === 'click' ? step.sources : [])));
    for (const step of every) {
      const isErasing = step.kind === 'erase' && [...step.removed].some((source) => sources.has(source));
      if (isErasing || step.kind === 'jump' || (step.kind === 'click' && step.target)) this.need(step);
    }
  }

  /** Needs whatever changes a slot that something needed reads. Gives the slots. */
  finish(): Slot[] {
    for (const [slot, meaning] of this.terms.make.meanings) {
      const page = meaning.passage === undefined ? undefined : this.#pages.get(meaning.passage);
      if (meaning.kind === 'variable') {
        page?.temporaries.push(slot);
        this.#follow(slot, meaning);
      } else if (meaning.kind === 'previous') page?.previous.push({ slot, skipsCurrent: meaning.skipsCurrent });
      else {
        const term = page && this.terms.make.binary('+', { kind: 'slot', slot }, constant(1), page.passage.span);
        if (term) page[meaning.kind === 'entered' ? 'entering' : 'leaving'].push({ slot, term });
      }
    }
    return [...this.terms.make.meanings.keys()];
  }

  #index(steps: readonly PageStep[], parent: PageStep | StepBranch | undefined): void {
    for (const step of steps) {
      step.parent = parent;
      if (step.kind === 'if') {
        for (const [at, branch] of step.branches.entries()) branch.parent = step.branches[at - 1] ?? step;
      } else if (step.kind === 'assign') this.#indexAssignment(step);
      for (const [at, block] of blocksIn(step).entries())
        this.#index(block, step.kind === 'if' ? step.branches[at] : step);
    }
  }

  #indexAssignment(step: Assignment): void {
    const name = rootOf(step.target);
    if (name === undefined) return;
    for (const key of new Set([name, inPassage(name, step.target.scope.passage?.name)]))
      addTo(this.#assignments, key, step);
    if (this.terms.make.isStrict) return;
    for (const other of sharedBy(step)) {
      if (other === name || this.#aliases.get(name)?.includes(other)) continue;
      addTo(this.#aliases, name, other);
      addTo(this.#aliases, other, name);
    }
  }

  #follow(slot: Slot, { name, path, passage }: Extract<Meaning, { kind: 'variable' }>): void {
    const { terms } = this;
    const handler = this.volatile.get(name) ?? this.volatile.get(EVERY_VARIABLE);
    if (handler) {
      slot.initial = UNKNOWN;
      slot.isOpen = true;
      slot.causes.add(handler);
      return;
    }
    const write = (step: Assignment, term: Term | undefined): void => {
      if (!term || (term.kind === 'slot' && term.slot === slot)) return;
      step.writes ??= [];
      // One push changes a length by what was a member before, and a member by what the count was.
      const last = path.at(-1)?.kind;
      if (last === 'length') step.writes.unshift({ slot, term });
      else if (last === 'count') step.writes.push({ slot, term, isLast: true });
      else step.writes.splice(step.writes.findLastIndex(({ isLast }) => !isLast) + 1, 0, { slot, term });
      this.need(step);
    };
    for (const root of [name, EVERY_VARIABLE]) {
      for (const step of this.#assignments.get(inPassage(root, passage)) ?? [])
        write(step, termAfter(terms, step, keysOf(terms, step.target), slot, path));
    }
    const last = path.at(-1);
    if (!last) return;
    // JavaScript's objects are shared, so a change by way of another name may be a change to this one.
    for (const step of this.#aliases.get(name)?.flatMap((other) => this.#assignments.get(other) ?? []) ?? []) {
      const keys = keysOf(terms, step.target);
      const isSameKey =
        keys.length > 0 &&
        (keys.at(-1) === undefined || path.some((each) => each.kind === 'key' && each.key === keys.at(-1)));
      if (step.operation === 'set' ? isSameKey : last.kind !== 'key') write(step, terms.make.unknown(step.span));
    }
  }
}

/** All that the needed steps work out, in the order that they do. */
export function* termsIn(steps: readonly PageStep[]): Generator<Term> {
  for (const step of stepsIn(steps)) {
    if (!step.isNeeded) continue;
    if (step.kind === 'assign') for (const { term } of step.writes ?? []) yield term;
    else if (step.kind === 'if') for (const { term } of step.branches) yield* term ? [term] : [];
    else if ('term' in step && step.term) yield step.term;
  }
}

export const writesIn = (steps: readonly PageStep[]): Write[] =>
  stepsIn(steps).flatMap((step) => (step.kind === 'assign' ? (step.writes ?? []) : []));
