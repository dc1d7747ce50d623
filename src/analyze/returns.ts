import { OPPOSITE_CODES } from '../model/directions.js';
import { Ending, type World } from '../model/world.js';

/** An exit in some direction whose way back does not match it. Both are exit indices. */
export interface Mismatch {
  readonly exit: number;
  /** The far room's exit in the opposite direction, if it has one: it leads elsewhere. */
  readonly opposite: number | undefined;
  /** The far room's exit that leads back in another direction, if it has one. */
  readonly wayBack: number | undefined;
  /** The far room leads back, and not by repeating the exit's own direction. Games are full of such passages. */
  readonly isBend: boolean;
}

const MAX_EXITS_SCANNED = 32;

/** Makes a function that lists a room's exits in known directions. Lists are kept for hubs, which are asked often. */
function createDirectedExits({ firstExit, exitDirections }: World): (room: number) => number[] {
  const ofHubs = new Map<number, number[]>();
  return (room) => {
    if (ofHubs.has(room)) return ofHubs.get(room)!;
    const exits: number[] = [];
    for (let exit = firstExit[room]!; exit < firstExit[room + 1]!; exit++)
      if (exitDirections[exit] !== 0) exits.push(exit);
    if (firstExit[room + 1]! - firstExit[room]! > MAX_EXITS_SCANNED) ofHubs.set(room, exits);
    return exits;
  };
}

/** Makes a function that tells whether any exit of one room leads to another. */
function createLeadsTo({ firstExit, exitTargets }: World): (room: number, to: number) => boolean {
  const ofHubs = new Map<number, Set<number>>();
  return (room, to) => {
    const targets = exitTargets.subarray(firstExit[room], firstExit[room + 1]);
    if (targets.length <= MAX_EXITS_SCANNED) return targets.includes(to);
    if (!ofHubs.has(room)) ofHubs.set(room, new Set(targets));
    return ofHubs.get(room)!.has(to);
  };
}

/** Whether the far room leads back in the opposite direction. Only its first few exits are looked at. */
function isPlainlyAnswered({ firstExit, exitTargets, exitDirections }: World, room: number, exit: number): boolean {
  const to = exitTargets[exit]!;
  const opposite = OPPOSITE_CODES[exitDirections[exit]!];
  const end = Math.min(firstExit[to + 1]!, firstExit[to]! + MAX_EXITS_SCANNED);
  for (let back = firstExit[to]!; back < end; back++) {
    if (exitTargets[back] === room && exitDirections[back] === opposite) return true;
  }
  return false;
}

export interface Returns {
  readonly mismatches: Mismatch[];
  /** Whether an exit of a room is half of a passage, straight or bent. */
  isPaired(room: number, exit: number): boolean;
}

export function checkReturns(world: World): Returns {
  const { firstExit, exitTargets, exitDirections, endings } = world;
  const directedExits = createDirectedExits(world);
  const oppositesOf = (exit: number): number[] =>
    directedExits(exitTargets[exit]!).filter((back) => exitDirections[back] === OPPOSITE_CODES[exitDirections[exit]!]);
  const isAnswered = (room: number, exit: number): boolean =>
    oppositesOf(exit).some((back) => exitTargets[back] === room);
  const waysBackOf = (room: number, exit: number): number[] => {
    const to = exitTargets[exit]!;
    return directedExits(to).filter((back) => exitTargets[back] === room && !isAnswered(to, back));
  };
  const leadsTo = createLeadsTo(world);

  const mismatchOf = (room: number, exit: number): Mismatch | undefined => {
    const to = exitTargets[exit]!;
    const [opposite] = oppositesOf(exit);
    // A dangling exit or an action in that direction says nothing of where rooms lie.
    if (isAnswered(room, exit) || (opposite !== undefined && exitTargets[opposite]! < 0)) return undefined;
    const waysBack = waysBackOf(room, exit);
    if (opposite === undefined && waysBack.length === 0) return undefined;
    const repeat = waysBack.find((back) => exitDirections[back] === exitDirections[exit]);
    return { exit, opposite, wayBack: repeat ?? waysBack[0], isBend: repeat === undefined && leadsTo(to, room) };
  };

  const mismatches: Mismatch[] = [];
  for (let room = 0; room < endings.length; room++) {
    if (endings[room] !== Ending.none) continue;
    for (let exit = firstExit[room]!; exit < firstExit[room + 1]!; exit++) {
      const to = exitTargets[exit]!;
      if (to < 0 || to === room || exitDirections[exit] === 0 || endings[to] !== Ending.none) continue;
      const mismatch = isPlainlyAnswered(world, room, exit) ? undefined : mismatchOf(room, exit);
      if (mismatch) mismatches.push(mismatch);
    }
  }
  return { mismatches, isPaired: (room, exit) => isAnswered(room, exit) || waysBackOf(room, exit).length > 0 };
}
