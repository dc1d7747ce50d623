import type { Rng } from '../../model/rng.js';
import { addLoops, carve } from '../carve.js';
import { placeWin } from '../endings.js';
import type { Settings } from '../options.js';
import type { Plan } from '../plan.js';
import type { Site } from '../site.js';

export interface Shape {
  readonly defaults: Pick<Settings, 'rooms' | 'loops' | 'theme'>;
  /** Why a classic map will not do, if it will not. */
  readonly whyFull?: string;
  /** Classic by default even with one-way passages, which that form cannot mark as meant. */
  readonly staysClassic?: boolean;
  /** Lays out the endings, the locks and the passages, all of them two-way as yet. */
  plan(settings: Settings, rng: Rng): Plan;
}

/** The plan of a shape that has no locks. */
export function openPlan(site: Site, settings: Settings, winding: number, rng: Rng): Plan {
  const plan = carve(site, settings, winding, rng);
  addLoops(plan, settings.loops, rng);
  placeWin(plan);
  return plan;
}
