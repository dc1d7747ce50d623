// The points of tasks, as a counter that is only shown.
import type { MapEvent } from '../../model/generated/map.js';
import type { IfmTask } from './declarations.js';
import type { IfmLowering } from './lowering.js';

const MAX_POINTS = 1_000_000;

const clamp = (points: number): number => Math.max(-MAX_POINTS, Math.min(MAX_POINTS, points));

export function scoringOf({ score }: IfmTask): Pick<MapEvent, 'add'> {
  return score ? { add: { score: clamp(score) } } : {};
}

export function addScore({ file, builder }: IfmLowering): void {
  const points = file.tasks.flatMap(({ score }) => (score ? [score] : []));
  const sumOf = (some: number[]): number => clamp(some.reduce((sum, each) => sum + each, 0));
  if (points.length === 0) return;
  const min = sumOf(points.filter((each) => each < 0));
  builder.set('counters', {
    score: { max: sumOf(points.filter((each) => each > 0)), ...(min < 0 && { min }), show: true },
  });
}
