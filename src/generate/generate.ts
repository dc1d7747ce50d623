import type { MapDocument } from '../model/generated/map.js';
import type { OnProgress } from '../util/progress.js';
import { createRng, type Rng } from '../util/rng.js';
import { countOf } from '../util/text.js';
import { UserError } from '../util/user-error.js';
import type { Blueprint } from './blueprint.js';
import { furnish, type MapParts } from './furnish.js';
import { makeOneWay } from './one-way.js';
import type { GenerateOptions, ResolvedOptions } from './options.js';
import { print } from './print.js';
import { placeRequired } from './required.js';
import { resolveOptions } from './resolve-options.js';
import { SHAPES } from './shapes/index.js';

// A small map may come out with no loop by chance. A large one does so only when its options leave no space for one.
const MAX_ATTEMPTS = 200;
const ROOMS_TO_TRY = 100_000;

function planOf(settings: ResolvedOptions, rng: Rng, onProgress?: OnProgress): Blueprint {
  const { shape, rooms, mustvisit, oneWay, keys } = settings;
  for (let attempt = 0; attempt < Math.min(MAX_ATTEMPTS, ROOMS_TO_TRY / rooms); attempt++) {
    onProgress?.('Digging passages');
    const plan = SHAPES[shape].plan(settings, rng);
    onProgress?.('Placing required rooms');
    placeRequired(plan, mustvisit);
    if (oneWay === 0 || makeOneWay(plan, oneWay, rng)) return plan;
  }
  throw new UserError(
    `This ${shape} map of ${countOf(rooms, 'room')} has no space for a loop, so a one-way passage would strand ` +
      `the player. Raise --rooms, lower --lose${keys > 0 ? ' or --keys' : ''}, or leave out --one-way.`,
  );
}

function partsOf(settings: ResolvedOptions, onProgress?: OnProgress): MapParts {
  const rng = createRng(settings.seed);
  return furnish(planOf(settings, rng, onProgress), settings, rng);
}

/** The text of a new map, in pieces. Any refusal comes before the first piece is asked for. */
export function generateText(settings: ResolvedOptions, onProgress?: OnProgress): Iterable<string> {
  return print(partsOf(settings, onProgress), (count) => onProgress?.('Writing rooms', count, settings.rooms));
}

/** Makes a map that can be won, and in which the player cannot get stuck. Throws if the options allow none. */
export function generate(options: GenerateOptions): MapDocument {
  const { head, rooms, items } = partsOf(resolveOptions(options));
  const table = Object.fromEntries(rooms);
  return (head ? { ...head, rooms: table, ...(items && { items: Object.fromEntries(items) }) } : table) as MapDocument;
}
