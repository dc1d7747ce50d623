// Which of a story's exits its pictures show.
import { type Exit, roomsOf, STAY, type World } from '../model/world.js';
import { groupBy } from '../util/groups.js';
import { memoised } from '../util/memo.js';

const MAX_WAYS_BACK = 2;

/** By room: its own links. A menu is on every page, so each passage that only it leads to gets one link, from the first. */
export const flowExitsOf = memoised((world: World): Exit[][] => {
  const rooms = [...roomsOf(world)];
  const linkOf = (room: number, { name }: Exit) => world.links?.get(world.roomIds[room]!)?.get(name);
  const shown = rooms.map(({ index, exits }) => exits.filter((exit) => exit.to !== STAY && linkOf(index, exit)?.isOwn));
  // A link to the passage before would join its page to every other.
  const entries = new Set(rooms.flatMap(({ index, exits }) => exits.map(({ to }) => `${index} ${to}`)));
  shown.forEach((exits, room) => {
    const links = [...groupBy(exits, (exit) => [linkOf(room, exit)!.span.start]).values()];
    const isReturn = (fan: Exit[]): boolean =>
      fan.filter(({ to }) => entries.has(`${to} ${room}`)).length > MAX_WAYS_BACK;
    shown[room] = links.filter((fan) => !isReturn(fan)).flat();
  });
  const reached = new Set(world.start < 0 ? [] : [world.start]);
  const follow = (from: number): void => {
    const fresh = [from];
    for (const room of fresh) {
      for (const { to } of shown[room]!) {
        if (to >= 0 && !reached.has(to)) fresh.push(to);
        if (to >= 0) reached.add(to);
      }
    }
  };
  if (world.start >= 0) follow(world.start);
  for (const room of reached) {
    for (const exit of rooms[room]!.exits) {
      if (exit.to < 0 || reached.has(exit.to) || !linkOf(room, exit)) continue;
      shown[room]!.push(exit);
      reached.add(exit.to);
      follow(exit.to);
    }
  }
  return shown;
});
