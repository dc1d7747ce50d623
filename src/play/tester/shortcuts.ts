// What can be said about a move without a search.

import { isDeepStrictEqual } from 'node:util';
import { structureOf } from '../../analyze/graph/structure.js';
import { isUnconditional } from '../../analyze/unconditional/verdict.js';
import { legalCommands, step } from '../../engine/reducer.js';
import type { GameState } from '../../engine/state.js';
import type { World } from '../../model/world.js';
import type { Command } from '../../semantics/command.js';
import { namesIn } from '../../semantics/mentions.js';
import type { Winnable } from '../../service/outlook.js';
import { memoised } from '../../util/memo.js';

const withoutVisits = ({ visited, requiredLeft, ...rest }: GameState): object => rest;

/** Whether a command leads to a state, leaving aside which rooms have been visited. */
function leadsTo(world: World, from: GameState, command: Command, to: GameState): boolean {
  const { state, events } = step(world, from, command);
  return events[0]?.type !== 'refused' && isDeepStrictEqual(withoutVisits(state), withoutVisits(to));
}

/** The outlook one move on, if that move was the plan's. A player who follows hints then sees the count fall. */
export function alongPlan(world: World, outlook: Winnable, before: GameState, after: GameState): Winnable | undefined {
  const { plan, moves } = outlook;
  if (plan.length < 2 || !leadsTo(world, before, plan[0]!, after)) return undefined;
  return { ...outlook, moves: moves - 1, plan: plan.slice(1) };
}

const traitsOf = memoised((world: World) => {
  const plain = isUnconditional(world);
  return { plain, askedFor: plain ? undefined : namesIn(world, 'visited') };
});

/** True only if a single move can be taken back within the game, so that it cannot have changed the verdict. */
export function isHarmless(world: World, before: GameState, after: GameState): boolean {
  const { plain, askedFor } = traitsOf(world);
  if (plain) return structureOf(world).regionOf[before.room] === structureOf(world).regionOf[after.room];
  if (askedFor?.has(world.roomIds[after.room]!) && before.visited[after.room] === 0) return false;
  return legalCommands(world, after).some((command) => leadsTo(world, after, command, before));
}
