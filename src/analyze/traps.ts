import { Ending, exitAt, roomOfExit, UNDEFINED_ROOM, type World } from '../model/world.js';
import { type Effect, flattenEffects } from '../semantics/effect.js';
import { exitRule } from '../semantics/exit-rules.js';
import { itemConditions } from '../semantics/item-rules.js';
import { entryRule, turnEvents } from '../semantics/turn-rules.js';
import { addTo } from '../util/groups.js';
import { reachableRooms } from './graph/reach.js';
import { structureOf } from './graph/structure.js';
import { NO_EXIT } from './graph/zone-graph.js';

/** Rooms that lead to one another and nowhere else, even with every condition met. */
export interface Trap {
  readonly rooms: readonly number[];
  /** The exits into it from rooms that can be reached, in the order of the map. */
  readonly entrances: readonly number[];
}

const mayLose = (effects: readonly Effect[]): boolean => flattenEffects(effects).some(({ kind }) => kind === 'lose');

function effectsOf(world: World, exit: number): readonly Effect[] {
  return world.exitHasLogic[exit] === 1 ? exitRule(world, exitAt(world, exit)).branches[0].effects : [];
}

/** The rooms for which the author wrote a `lose`, other than on an exit. */
function deadlyRooms(world: World): number[] {
  const uses = [...world.items.values()].flatMap((item) => itemConditions(world, item).branches);
  return [
    ...world.eventRooms.filter((room) => mayLose(entryRule(world, room).events)),
    ...turnEvents(world).flatMap(({ rooms = [], effects }) => (mayLose(effects) ? rooms : [])),
    ...uses.flatMap(({ where, effects }) => (mayLose(effects) ? [where] : [])),
  ];
}

/**
 * The traps that an exit leads into. A dangling exit counts as a way out, since it is meant as one.
 * So does a `lose`, as an exit to a lose room would.
 */
export function findTraps(world: World): Trap[] {
  if (world.actions.some(({ to }) => to === UNDEFINED_ROOM)) return [];
  const { firstExit, exitTargets, endings } = world;
  const { crossings, regions, regionOf } = structureOf(world);
  const entrancesOf = new Map<number, number[]>();
  for (const { to, exit } of crossings) {
    if (exit === NO_EXIT || regions.outDegree(to) > 0) continue;
    if (effectsOf(world, exit).some(({ kind }) => kind === 'lose')) continue;
    if (endings[exitTargets[exit]!] === Ending.none && reachableRooms(world)[roomOfExit(world, exit)] === 1)
      addTo(entrancesOf, to, exit);
  }
  if (entrancesOf.size === 0) return [];
  for (const room of deadlyRooms(world)) if (room >= 0) entrancesOf.delete(regionOf[room]!);

  const roomsOf = new Map<number, number[]>();
  for (let room = 0; room < regionOf.length; room++) {
    const region = regionOf[room]!;
    if (!entrancesOf.has(region)) continue;
    addTo(roomsOf, region, room);
    for (let exit = firstExit[room]!; exit < firstExit[room + 1]!; exit++)
      if (exitTargets[exit] === UNDEFINED_ROOM || mayLose(effectsOf(world, exit))) entrancesOf.delete(region);
  }
  return [...entrancesOf].map(([region, exits]) => ({
    rooms: roomsOf.get(region)!,
    entrances: exits.sort((a, b) => a - b),
  }));
}
