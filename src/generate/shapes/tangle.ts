import { COMPASS_POINTS, type Direction, oppositeOf } from '../../model/directions.js';
import type { Rng } from '../../util/rng.js';
import { type Blueprint, exitsOf } from '../blueprint.js';
import { boxCells, COMPASS, facing, type Site, siteOn } from '../site.js';
import { openBlueprint, type Shape } from './shape.js';

const NAMES: readonly Direction[] = [...COMPASS_POINTS, 'up', 'down'];
const WINDING = 0.7;

/** A solid block, so that passages cross over and under each other. */
function blockSite(rooms: number): Site {
  let side = 2;
  while (side ** 3 < rooms) side++;
  return siteOn(boxCells(side, side), rooms, [...COMPASS, 'up', 'down']);
}

/** Names each exit at random, but never as the opposite of the way back. */
function twistsOf(plan: Blueprint, rng: Rng): (Direction | undefined)[] {
  const twists = new Array<Direction | undefined>(plan.open.length).fill(undefined);
  for (let room = 0; room < plan.site.rooms; room++) {
    const unused = rng.shuffle([...NAMES]);
    for (const slot of exitsOf(plan, room)) {
      const back = twists[facing(plan.site, slot)];
      twists[slot] = back !== undefined && unused.at(-1) === oppositeOf(back) ? unused.shift() : unused.pop();
    }
  }
  return twists;
}

/** Twisty passages that fit no grid. */
export const tangle: Shape = {
  defaults: { rooms: 20, loops: 0.3, theme: 'cave' },
  whyFull: 'only a full map can mark its twisted exits as meant',
  plan(settings, rng) {
    const plan = openBlueprint(blockSite(settings.rooms), settings, WINDING, rng);
    return { ...plan, twists: twistsOf(plan, rng) };
  },
};
