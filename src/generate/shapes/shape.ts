import type { Rng } from '../../util/rng.js';
import type { Blueprint } from '../blueprint.js';
import { addLoops, carve } from '../carve.js';
import { placeWin } from '../endings.js';
import type { ResolvedOptions } from '../options.js';
import type { Site } from '../site.js';

export interface Shape {
  readonly defaults: Pick<ResolvedOptions, 'rooms' | 'loops' | 'theme'>;
  /** Why a classic map will not do, if it will not. */
  readonly whyFull?: string;
  /** Classic by default even with one-way passages, which that form cannot mark as meant. */
  readonly staysClassic?: boolean;
  /** Lays out the endings, the locks and the passages, all of them two-way as yet. */
  plan(settings: ResolvedOptions, rng: Rng): Blueprint;
}

/** The plan of a shape that has no locks. */
export function openBlueprint(site: Site, settings: ResolvedOptions, winding: number, rng: Rng): Blueprint {
  const plan = carve(site, settings, winding, rng);
  addLoops(plan, settings.loops, rng);
  placeWin(plan);
  return plan;
}
