import { findObstacles, type Obstacles } from '../analyze/obstacles.js';
import { Ending, type World } from '../model/world.js';
import { memoised } from '../util/memo.js';

const NONE: Obstacles = {
  endingRequired: [],
  unreachableRequired: [],
  isWinCutOff: false,
  deadEnds: [],
  conflicts: [],
};

/** The obstacles to a new game. There are none if it has no start room, or ends there whatever is required. */
export const obstaclesOf = memoised(
  (world: World): Obstacles =>
    world.endings[world.start] === Ending.none ? findObstacles(world, world.start, world.requiredRooms) : NONE,
);
