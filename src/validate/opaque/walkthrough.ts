// The walkthrough of a map as it was read, opaque parts and all.
import { findWalkthrough, type PlayedWalkthrough, type WalkthroughOptions } from '../../analyze/walkthrough.js';
import type { MapSource } from '../../formats/source.js';
import type { World } from '../../model/world.js';
import { createBudget } from '../../util/budget.js';
import { loadDraft } from '../draft.js';
import { aimedAt, inClicks } from '../story/walkthrough.js';
import { stateAfter, worstDraft } from './readings.js';
import { boundVerdict } from './verdict.js';
import { describeProviso } from './wording.js';

const wins = (world: World, { walkthrough }: PlayedWalkthrough): boolean =>
  stateAfter(world, walkthrough.moves)?.status === 'won';

/** A win that needs no opaque part to go well is preferred to a shorter one that does. */
function solveBothWays(source: MapSource, world: World | undefined, options: WalkthroughOptions): PlayedWalkthrough {
  if (!world || !source.opaque?.parts.length) return findWalkthrough(world, options);
  const { budget } = options;
  const solveIn = (reading: World): PlayedWalkthrough =>
    findWalkthrough(reading, { ...options, budget: createBudget(budget.secondsLeft() / 2) });
  const best = solveIn(world);
  const worstWorld = worstDraft(source).world;
  const isSure = best.walkthrough.verdict !== 'winnable' || wins(worstWorld, best);
  const worst = isSure ? best : solveIn(worstWorld);
  const bounded = boundVerdict(source, best.walkthrough.verdict, worst.walkthrough.verdict, budget);
  const proviso = describeProviso(source, bounded);
  const chosen = worst.walkthrough.verdict === 'winnable' ? worst : best;
  const { lowerBound } = best.walkthrough;
  const optimal = chosen === best ? best.walkthrough.optimal : chosen.commands.length <= lowerBound;
  const walkthrough = { ...chosen.walkthrough, verdict: bounded.verdict, optimal, lowerBound };
  return { ...chosen, walkthrough: { ...walkthrough, ...(proviso && { proviso }) } };
}

/** For a story, the moves are its clicks, and `ending` may name the passage to reach. */
export function solveSource(
  source: MapSource,
  world: World | undefined,
  { ending, ...options }: WalkthroughOptions & { readonly ending?: string | undefined },
): PlayedWalkthrough {
  const aimed = ending === undefined || !world ? source : aimedAt(source, ending);
  const aimedWorld = aimed === source ? world : loadDraft(aimed).world;
  const played = solveBothWays(aimed, aimedWorld, options);
  return source.story && aimedWorld ? inClicks(source.story, aimedWorld, played) : played;
}
