import { entrancesOf } from '../../analyze/graph/entrances.js';
import { reachableRooms } from '../../analyze/graph/reach.js';
import { OPPOSITE_CODES } from '../../model/directions.js';
import { type Exit, UNDEFINED_ROOM, type World } from '../../model/world.js';
import { groupBy } from '../../util/groups.js';
import { lazy } from '../../util/memo.js';
import { closestTo, type Spelling, spellingOf } from '../../util/suggest.js';

/** These keep the search linear when a huge map has thousands of misspelt exits. */
const MAX_NEIGHBOURS = 64;
const MAX_COMPARISONS = 2_000_000;

export interface RoomMeant {
  readonly room: number;
  /** The index of that room's exit which leads back here, if only it and not the name gave the room away. */
  readonly wayBack?: number;
}

interface Neighbour {
  readonly room: number;
  readonly wayBack: number;
}

/** The rooms that lead here but that no exit of this room leads to. */
function unansweredNeighbours(world: World, room: number): Neighbour[] {
  const { first, sources, exits } = entrancesOf(world);
  const [firstExit, lastExit] = [world.firstExit[room]!, world.firstExit[room + 1]!];
  if (first[room + 1]! - first[room]! > MAX_NEIGHBOURS || lastExit - firstExit > MAX_NEIGHBOURS) return [];
  const targets = world.exitTargets.subarray(firstExit, lastExit);
  const neighbours: Neighbour[] = [];
  for (let entrance = first[room]!; entrance < first[room + 1]!; entrance++) {
    const source = sources[entrance]!;
    if (source !== room && !targets.includes(source)) neighbours.push({ room: source, wayBack: exits[entrance]! });
  }
  return neighbours;
}

const digitsOf = (name: string): string => name.replace(/\D+/g, '');

/** "room12" is no slip for "room13", so across the whole map only names with the same digits are compared. */
function groupByDigits({ roomIds }: World): Map<string, number[]> {
  return groupBy(roomIds.keys(), (room) => [digitsOf(roomIds[room]!)]);
}

/** Makes a function that guesses which room a dangling exit was meant to lead to. It gives none if two are as likely. */
export function createRoomGuesser(world: World): (room: number, exit: Exit) => RoomMeant | undefined {
  const spellings = new Map<number, Spelling>();
  const spell = (room: number): Spelling =>
    spellings.get(room) ?? spellings.set(room, spellingOf(world.roomIds[room]!)).get(room)!;
  const groups = lazy(() => groupByDigits(world));
  const lookalikes = new Map<string, number[]>();
  let comparisons = 0;

  const lookalikesOf = (name: string, wrong: Spelling): number[] => {
    if (!lookalikes.has(name)) {
      const candidates = groups().get(digitsOf(name)) ?? [];
      const isAffordable = candidates.length <= MAX_NEIGHBOURS || comparisons < MAX_COMPARISONS;
      comparisons += candidates.length;
      lookalikes.set(name, isAffordable ? closestTo(wrong, candidates, spell).slice(0, MAX_NEIGHBOURS) : []);
    }
    return lookalikes.get(name)!;
  };

  return (room, exit) => {
    const name = exit.toId ?? '';
    const wrong = spellingOf(name);
    if (name.trim() === '') return undefined;
    const neighbours = unansweredNeighbours(world, room);
    const opposite = OPPOSITE_CODES[world.exitDirections[exit.index]!];
    const facing = neighbours.filter(({ wayBack }) => opposite !== 0 && world.exitDirections[wayBack] === opposite);
    const alike = (among: Neighbour[]): number[] => closestTo(wrong, new Set(among.map(({ room }) => room)), spell);

    const [facingAlike] = alike(facing);
    if (facingAlike !== undefined) return { room: facingAlike };

    const others = lookalikesOf(name, wrong).filter((other) => other !== room || spell(room).bare === wrong.bare);
    const choices = [
      others,
      others.filter((other) => neighbours.some((neighbour) => neighbour.room === other)),
      world.start === UNDEFINED_ROOM ? [] : others.filter((other) => reachableRooms(world)[other] === 0),
    ];
    const only = choices.find((choice) => choice.length === 1)?.[0];
    if (only !== undefined) return { room: only };
    return facing.length === 1 ? facing[0] : undefined;
  };
}
