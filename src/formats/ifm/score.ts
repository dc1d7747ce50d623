// The points of tasks, as a counter that is only shown.
import type { MapEvent } from '../../model/generated/map.js';
import { clamp } from '../../util/clamp.js';
import type { IfmTask } from './declarations.js';
import type { IfmLowering } from './lowering.js';

const MAX_POINTS = 1_000_000;

const bounded = (points: number): number => clamp(points, -MAX_POINTS, MAX_POINTS);

export function scoringOf({ score }: IfmTask): Pick<MapEvent, 'add'> {
  return score ? { add: { score: bounded(score) } } : {};
}

export function addScore({ file, builder }: IfmLowering): void {
  const points = file.tasks.flatMap(({ score }) => (score ? [score] : []));
  const sumOf = (some: number[]): number => bounded(some.reduce((sum, each) => sum + each, 0));
  if (points.length === 0) return;
  const min = sumOf(points.filter((each) => each < 0));
  builder.set('counters', {
    score: { max: sumOf(points.filter((each) => each > 0)), ...(min < 0 && { min }), show: true },
  });
}
