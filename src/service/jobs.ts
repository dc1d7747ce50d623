// The slow work on a map. What goes in and comes out is plain data, so it can be done on another thread.
import type { GameState } from '../engine/state.js';
import type { MapSource } from '../formats/source.js';
import { layOut } from '../layout/index.js';
import type { Layout } from '../layout/layout.js';
import type { Verdict } from '../model/finding.js';
import { withImpassablePuzzlesShut } from '../model/redirect.js';
import type { World } from '../model/world.js';
import { createBudget } from '../util/budget.js';
import type { FileReport } from '../validate/report.js';
import { validate } from '../validate/validate.js';
import { findOutlook, findVerdict, type Outlook } from './outlook.js';
import { whyStuck } from './why-stuck.js';

export interface Jobs {
  report(): FileReport;
  layout(): Layout;
  verdict(state: GameState, seconds: number): Verdict;
  outlook(state: GameState, seconds: number, mostPlanned: number): Outlook;
  whyStuck(state: GameState, before: GameState, seconds: number): string;
}

export function jobsOn(source: MapSource, written: World): Jobs {
  const world = withImpassablePuzzlesShut(written);
  return {
    report: () => validate(source).report,
    layout: () => layOut(written),
    verdict: (state, seconds) => findVerdict(world, state, createBudget(seconds)),
    outlook: (state, seconds, mostPlanned) => findOutlook(world, state, createBudget(seconds), mostPlanned),
    whyStuck: (state, before, seconds) => whyStuck(world, state, before, createBudget(seconds)),
  };
}

export function doJob<Name extends keyof Jobs>(
  jobs: Jobs,
  name: Name,
  inputs: Parameters<Jobs[Name]>,
): ReturnType<Jobs[Name]> {
  return Reflect.apply(jobs[name], jobs, inputs);
}
