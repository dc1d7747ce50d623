import { entrancesOf } from '../../analyze/graph/entrances.js';
import { findIslands } from '../../analyze/graph/islands.js';
import { reachableRooms } from '../../analyze/graph/reach.js';
import { structureOf } from '../../analyze/graph/structure.js';
import { directionOf, oppositeOf, spellLike } from '../../model/directions.js';
import { type Finding, MAX_FINDINGS } from '../../model/finding.js';
import { fixWords } from '../../model/fix-words.js';
import { roomPath } from '../../model/paths.js';
import { Ending, type Exit, exitAt, roomOfExit, STAY, UNDEFINED_ROOM, type World } from '../../model/world.js';
import { exitRule, exitsIn } from '../../semantics/exit-rules.js';
import { memoised } from '../../util/memo.js';
import { countOf, quote, quoteList } from '../../util/text.js';
import { idsOf, nameExit, quoteRoom } from '../naming.js';
import { isPassage } from '../passages.js';
import type { Check, Rule } from '../rule.js';

/** The room of an island to lead into, and how. */
type Cure = Pick<Finding, 'help' | 'fix'> & { readonly room: number };

/** An exit from a room that ends the game looks like a way in, but is never taken. */
function behindAnEnding(world: World, island: readonly number[]): Cure | undefined {
  const { first, sources } = entrancesOf(world);
  for (const room of island) {
    const ending = sources.subarray(first[room], first[room + 1]).find((source) => reachableRooms(world)[source] === 1);
    if (ending === undefined) continue;
    const help = `Add another way into ${quoteRoom(world, room)}: the game ends in ${quoteRoom(world, ending)}, so its exits are never taken.`;
    return { room, help };
  }
  return undefined;
}

/** An exit out of the island whose way back was forgotten. */
function missingWayBack(world: World, island: readonly number[]): Cure | undefined {
  for (const room of island) {
    for (const exit of world.room(room).exits) {
      const direction = directionOf(exit.name);
      if (!direction || exit.oneWay || reachableRooms(world)[exit.to] !== 1 || world.endings[exit.to] !== Ending.none)
        continue;
      const back = oppositeOf(direction);
      if (
        !isPassage(world, room, exit) ||
        exitsIn(world, world.room(exit.to)).some(({ name }) => directionOf(name) === back)
      )
        continue;
      const name = spellLike(back, exit.name);
      const addition = `${quote(name)}: ${quoteRoom(world, room)} to the exits of ${quoteRoom(world, exit.to)}`;
      const patch = { op: 'set', path: roomPath(world, exit.to, 'exits', name), value: world.roomIds[room] } as const;
      const help = `Add ${addition}, as the way back of its exit ${quote(exit.name)}.`;
      return { room, help, fix: { safe: false, ...fixWords('Add', addition), patches: [patch] } };
    }
  }
  return undefined;
}

/** An exit named after a direction that does nothing at all has most likely lost its `to`. */
const exitWithoutTarget = memoised((world: World): string | undefined => {
  const index = world.exitTargets.findIndex(
    (to, exit) =>
      to === STAY && directionOf(exitAt(world, exit).name) !== undefined && isMute(world, exitAt(world, exit)),
  );
  return index === -1 ? undefined : nameExit(world, roomOfExit(world, index), exitAt(world, index));
});

function isMute(world: World, exit: Exit): boolean {
  // The last of a list may be there only to say that the way is shut.
  return !exit.alternative && exitRule(world, exit).branches.every(({ effects }) => effects.length === 0);
}

function anyWayIn(world: World, island: readonly number[]): Cure {
  const { regionOf } = structureOf(world);
  const room = island.reduce((top, other) => (regionOf[other]! < regionOf[top]! ? other : top));
  const idle = exitWithoutTarget(world);
  if (idle)
    return {
      room,
      help: `Add "to": ${quoteRoom(world, room)} to ${idle}, which leads nowhere, or add another way in.`,
    };
  const help = `Add an exit that leads to ${quoteRoom(world, room)}, or remove ${island.length === 1 ? 'the room' : 'these rooms'}.`;
  return { room, help };
}

const check: Check = ({ world }) => {
  if (world.start === UNDEFINED_ROOM) return [];
  return findIslands(world)
    .slice(0, MAX_FINDINGS)
    .map((island) => {
      const rooms = idsOf(world, island);
      const { room, ...remedy } =
        behindAnEnding(world, island) ?? missingWayBack(world, island) ?? anyWayIn(world, island);
      const fault = `cannot be reached from ${quote(world.startId)}`;
      const message =
        rooms.length === 1
          ? `Room ${quoteList(rooms)} ${fault}.`
          : `${countOf(rooms.length, 'room')} ${fault}: ${quoteList(rooms)}.`;
      return { rule: 'unreachable-room', path: roomPath(world, room), on: 'key', message, rooms, ...remedy };
    });
};

export const unreachableRoom: Rule = {
  meta: {
    id: 'unreachable-room',
    severity: 'error',
    summary: 'No chain of exits leads to a room from the start.',
    sees: 'as-mended',
    causedBy: ['missing-start', 'dangling-exit', 'unknown-reference'],
    misledByLost: ['ways'],
  },
  check,
};
