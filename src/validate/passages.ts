import type { Exit, World } from '../model/world.js';
import { exitRule } from '../semantics/exit-rules.js';
import { groupBy } from '../util/groups.js';
import { memoised } from '../util/memo.js';

/** Whether taking it always loses the game, so that its room is never entered. */
export function isFatal(world: World, exit: Exit): boolean {
  return exit.detailed && exitRule(world, exit).branches[0].effects.some(({ kind }) => kind === 'lose');
}

const byName = memoised((exits: readonly Exit[]) => groupBy(exits, ({ name }) => [name]));

const waysByRoom = memoised((world: World) =>
  memoised((list: readonly Exit[]) => {
    const ways = list.filter((way) => way.toId !== undefined && !isFatal(world, way));
    return groupBy(ways, ({ to }) => [to]);
  }),
);

/** By room, the exits of this one's name that lead there and can be survived: several only in a list. */
export function waysNamedLike(world: World, room: number, exit: Exit): ReadonlyMap<number, readonly Exit[]> {
  return waysByRoom(world)(exit.alternative === undefined ? [exit] : byName(world.room(room).exits).get(exit.name)!);
}

/**
 * Whether an exit says where a room lies. One that is fatal does not, nor one of a list that leads to several rooms,
 * such as a fall from a bridge. Of a list that leads to one room, the first stands for all.
 */
export function isPassage(world: World, room: number, exit: Exit): boolean {
  const ways = waysNamedLike(world, room, exit);
  return ways.size === 1 && ways.get(exit.to)?.[0]?.index === exit.index;
}
