// Figures that tell a corridor from an open game.
import type { Command } from '../../semantics/command.js';
import { groupBy } from '../../util/groups.js';
import type { PuzzleChart } from './index.js';

export interface ChartShape {
  readonly steps: number;
  /** The most steps of which each needs the one before. */
  readonly longestChain: number;
  /** Before each step of the walkthrough, how many of its steps wait for no other. */
  readonly open: readonly number[];
  readonly isComplete: boolean;
}

export function measureChart(chart: PuzzleChart, walkthrough: readonly Command[]): ChartShape {
  const { steps, arrows, choices, isComplete } = chart;
  const arrowsTo = groupBy(arrows, ([, to]) => [to]);
  const needsOf = (step: number): number[] => arrowsTo.get(step)?.map(([from]) => from) ?? [];
  const depths: number[] = [];
  for (const step of steps.keys()) depths.push(1 + Math.max(0, ...needsOf(step).map((need) => depths[need]!)));

  const along = chart.stepsAlong(walkthrough);
  const turnOf = new Map(along.map((step, turn) => [step, turn]));
  const choicesFor = groupBy(choices, (choice) => [choice.for]);
  // Of alternatives, a step waits for those that the walkthrough does first.
  const opensAt = along.map((step, turn) => {
    const awaited = [...needsOf(step), ...(choicesFor.get(step) ?? []).flatMap(({ among }) => among)];
    return 1 + Math.max(-1, ...awaited.map((need) => turnOf.get(need) ?? -1).filter((done) => done < turn));
  });
  const open = along.map((_, turn) => opensAt.slice(turn).filter((opens) => opens <= turn).length);
  return { steps: steps.length, longestChain: Math.max(0, ...depths), open, isComplete };
}
