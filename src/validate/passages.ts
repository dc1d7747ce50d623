import { type Exit, MAP_ACTION, type World } from '../model/world.js';
import { exitRule } from '../semantics/exit-rules.js';

/** Whether taking it always loses the game, so that its room is never entered. */
export function isFatal(world: World, exit: Exit): boolean {
  return exit.detailed && exitRule(world, exit).branches[0].effects.some(({ kind }) => kind === 'lose');
}

/** The whole list that an exit is one of, or the exit alone. */
export function alternativesOf(world: World, room: number, exit: Exit): readonly Exit[] {
  if (exit.alternative === undefined) return [exit];
  const exits = exit.index === MAP_ACTION ? world.actions : world.room(room).exits;
  return exits.filter(({ name }) => name === exit.name);
}

/**
 * Whether an exit says where a room lies. One that is fatal does not, nor one of a list that leads to several rooms,
 * such as a fall from a bridge. Of a list that leads to one room, the first stands for all.
 */
export function isPassage(world: World, room: number, exit: Exit): boolean {
  const ways = alternativesOf(world, room, exit).filter((way) => way.toId !== undefined && !isFatal(world, way));
  return ways[0]?.index === exit.index && ways.every(({ to }) => to === exit.to);
}
