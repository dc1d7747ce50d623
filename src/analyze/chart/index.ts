// A puzzle dependency chart: the steps that matter, and an arrow where no play does one without another.

import { begin } from '../../engine/reducer.js';
import { withImpassablePuzzlesShut } from '../../model/redirect.js';
import { Ending, type World } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import type { Budget } from '../../util/budget.js';
import type { Judgement } from '../index.js';
import { compileAfresh } from '../state-search/compile.js';
import { Effort } from '../state-search/effort.js';
import { findChoices, type StepChoice } from './choices.js';
import { fatalityTest } from './fatal.js';
import { nameStep, type StepName } from './names.js';
import { findOrderings, type Orderings } from './orderings.js';
import { plannerForSteps } from './planned.js';
import { findSteps } from './steps.js';
import { Trials } from './trials.js';

export const MAX_STEPS = 1000;

export interface ChartStep extends StepName {
  /** The game can be won without it. */
  readonly isOptional: boolean;
  /** It can lose the game, or leave it unwinnable. */
  readonly isFatal: boolean;
  readonly isWin: boolean;
}

/** One way to do a step. Rooms go by id. */
export type StepWay = { readonly room: string; readonly command: Command } | { readonly visit: string };

/** Steps go by their place in `steps`, where each comes after all that it needs. */
export interface PuzzleChart {
  readonly steps: readonly ChartStep[];
  /** Less those that others imply. */
  readonly arrows: readonly (readonly [from: number, to: number])[];
  readonly choices: readonly StepChoice[];
  /** False if a limit was reached. Every arrow is still true, but some arrows or steps may be missing. */
  readonly isComplete: boolean;
  /** The steps that some accepted commands do, each the first time. */
  stepsAlong(commands: readonly Command[]): number[];
  waysOf(step: number): StepWay[];
}

/** The transitive reduction. */
function directArrows(shown: readonly number[], { dependants }: Orderings): [number, number][] {
  return shown.flatMap((first, from) => {
    const implied = new Set<number>();
    return shown.flatMap((second, to): [number, number][] => {
      if (!dependants.get(first)?.has(second) || implied.has(second)) return [];
      for (const later of dependants.get(second) ?? []) implied.add(later);
      return [[from, to]];
    });
  });
}

export interface ChartOptions {
  readonly budget: Budget;
  /** For its soft-locks. */
  readonly judgement?: Judgement | undefined;
  /** A count of work, for a caller that wants a chart only if it is cheap. */
  readonly work?: number | undefined;
}

function chartOf(world: World, effort: Effort, { budget, judgement }: ChartOptions): PuzzleChart | undefined {
  const program = compileAfresh(world, effort);
  const steps = begin(world).state.status === 'playing' ? findSteps(program) : [];
  if (steps.length > MAX_STEPS) return undefined;
  const trials = new Trials(program, steps, effort, plannerForSteps(world, budget));
  const orderings = findOrderings(trials, effort);
  const found: StepChoice[] = [];
  const hasAllChoices = effort.within(Number.POSITIVE_INFINITY, () => {
    for (const choice of findChoices(trials, orderings)) found.push(choice);
    return true;
  });
  const inChoices = new Set(found.flatMap((choice) => [...choice.among, choice.for]));
  const isFatal = fatalityTest(world, judgement);
  // To put something down matters only if it leads on, or does harm.
  const isIdle = (index: number): boolean =>
    steps[index]?.kind === 'loss' &&
    orderings.dependants.get(index)!.size === 0 &&
    !inChoices.has(index) &&
    !isFatal(steps[index]);
  const shown = orderings.steps.filter((step) => !isIdle(step));
  const placeOf = new Map(shown.map((step, place) => [step, place]));
  const describe = (index: number): ChartStep => {
    const step = steps[index];
    if (!step) {
      const wins = world.goal ? [world.indexOf(world.goal.in ?? '')] : [];
      for (const [room, ending] of world.endings.entries()) if (ending === Ending.win) wins.push(room);
      const room = wins.length === 1 && wins[0]! >= 0 ? wins[0] : undefined;
      return { label: 'win', room, isOptional: false, isFatal: false, isWin: true };
    }
    const isOptional = orderings.optional.has(index);
    return { ...nameStep(world, step, orderings.seenIn.get(index)!), isOptional, isFatal: isFatal(step), isWin: false };
  };
  return {
    steps: shown.map(describe),
    arrows: directArrows(shown, orderings),
    choices: found.map(({ among, for: goal }) => ({
      among: among.map((step) => placeOf.get(step)!),
      for: placeOf.get(goal)!,
    })),
    isComplete: orderings.open === 0 && hasAllChoices === true,
    waysOf(place) {
      const { kind, transitions = [] } = steps[shown[place]!] ?? {};
      if (kind === 'visit') return [{ visit: world.roomIds[transitions[0]!.branch.to]! }];
      return transitions.map(({ room, command }) => ({ room: world.roomIds[room]!, command }));
    },
    stepsAlong: (commands) => {
      const done = trials.deedsOf(trials.follow(commands)).flatMap((deed) => deed.steps);
      return [...new Set(done)].flatMap((step) => placeOf.get(step) ?? []);
    },
  };
}

/** Undefined if the map is too large, or a limit was reached before any step was known. */
export function chartPuzzles(world: World, options: ChartOptions): PuzzleChart | undefined {
  const effort = new Effort(options.budget);
  return effort.within(options.work ?? Number.POSITIVE_INFINITY, () =>
    chartOf(withImpassablePuzzlesShut(world), effort, options),
  );
}
