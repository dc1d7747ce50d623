import { type Exit, UNDEFINED_ROOM, type World } from '../../model/world.js';
import { suggest } from '../../util/suggest.js';

/** Each name is compared with every room. */
const MAX_GUESSED = 20;

/** The map's actions that lead to an undefined room, each with the likely room if there is one. */
export function findDanglingActions(world: World): Map<Exit, number | undefined> {
  const dangling = world.actions.filter(({ to }) => to === UNDEFINED_ROOM);
  return new Map(
    dangling.map((action, at) => {
      const meant = at < MAX_GUESSED ? suggest(action.toId!, world.roomIds) : undefined;
      return [action, meant === undefined ? undefined : world.indexOf(meant)];
    }),
  );
}

/** The same world, with those actions leading to the rooms meant. */
export function withActionsMended(world: World, meant: ReadonlyMap<Exit, number | undefined>): World {
  if ([...meant.values()].every((room) => room === undefined)) return world;
  const mend = (action: Exit): Exit => {
    const to = meant.get(action);
    return to === undefined ? action : { ...action, to, toId: world.roomIds[to] };
  };
  return { ...world, actions: world.actions.map(mend) };
}
