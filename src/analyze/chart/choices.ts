// Disjunctive landmarks: sets of steps of which none is needed for a later one, though one of them is.
import type { Orderings } from './orderings.js';
import type { Trials } from './trials.js';

export interface StepChoice {
  readonly among: readonly number[];
  readonly for: number;
}

/** The latest of the `banned` steps whose ban is enough to rule out `goal`, and any that could stand in for one. */
function findCut(trials: Trials, { dependants }: Orderings, banned: readonly number[], goal: number): number[] {
  const cut = new Set(banned);
  for (const step of banned) {
    cut.delete(step);
    if (trials.mayDo(cut)(goal)) cut.add(step);
  }
  // Where three of five are wanted, a ban on any three is enough.
  const [swapped, ...rest] = cut;
  const isPeer = (step: number): boolean =>
    !dependants.get(step)!.has(swapped!) &&
    !trials.mayDo([...rest, step])(goal) &&
    trials.mayDo([...rest, step])(swapped!);
  const members = banned.filter((step) => cut.has(step) || isPeer(step));
  return members.filter((step) => cut.has(step) || !members.some((later) => dependants.get(step)!.has(later)));
}

/** Each choice is given once, for the first step that needs it. */
export function* findChoices(trials: Trials, orderings: Orderings): Generator<StepChoice> {
  const { steps, dependants } = orderings;
  const explained = new Map<number, readonly number[]>();
  for (const goal of steps) {
    const allowed = new Set([goal]);
    const others = steps.filter((step) => step !== trials.win && step !== goal && !dependants.get(goal)?.has(step));
    const allowWithNeeds = (): void => {
      for (const later of allowed) {
        for (const step of others) if (dependants.get(step)!.has(later)) allowed.add(step);
        for (const step of explained.get(later) ?? []) allowed.add(step);
      }
    };
    for (;;) {
      allowWithNeeds();
      const banned = others.filter((step) => !allowed.has(step));
      const among = trials.mayDo(banned)(goal) ? [] : findCut(trials, orderings, banned, goal);
      if (among.length === 0) break;
      explained.set(goal, [...(explained.get(goal) ?? []), ...among]);
      if (among.length > 1) yield { among, for: goal };
    }
  }
}
