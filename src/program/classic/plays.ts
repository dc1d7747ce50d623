// The plays that put an engine to the test on a classic map.
import { reachableRooms } from '../../analyze/graph/reach.js';
import { redirected } from '../../model/redirect.js';
import { Ending, exitAt, roomsOf, UNDEFINED_ROOM, type World, winRooms } from '../../model/world.js';
import { quote } from '../../util/text.js';
import { endOf, exitsOf, onTo, onToWin, pastRequiredRooms, shutOff, tours, withRepeats } from './routes.js';

export interface EnginePlay {
  readonly name: string;
  readonly commands: readonly string[];
}

const NONSENSE = 'xyzzy';
/** The exits that even an engine with a fixed list of them knows. */
export const USUAL_EXITS: ReadonlySet<string> = new Set(['north', 'south', 'east', 'west', 'up', 'down']);

export const namesOf = (world: World, exits: readonly number[]): string[] =>
  exits.map((exit) => exitAt(world, exit).name);

const roomName = (world: World, room: number): string => quote(world.roomIds[room]!);

function notExitsOf(world: World, room: number, commands: readonly string[]): string[] {
  const { exits } = world.room(room);
  return [...new Set(commands)].filter((command) => isTypable(command) && !exits.some(({ name }) => name === command));
}

const isTypable = (command: string): boolean => !/[\r\n\p{Cs}]/u.test(command);

/** The world without the exits whose names cannot be sent as a line. */
export function typableWorld(world: World): World {
  const shut = new Map<number, number>();
  for (const { exits } of roomsOf(world)) {
    for (const { name, index } of exits) if (!isTypable(name)) shut.set(index, UNDEFINED_ROOM);
  }
  return redirected(world, shut);
}

function* commandPlays(world: World): Generator<EnginePlay> {
  const { start } = world;
  const exit = world.room(start).exits.find(({ to }) => to >= 0);
  const onwards = exit ? [exit.name] : [];
  const elsewhere = exit ? [world.roomIds[exit.to]!, ...world.room(exit.to).exits.map(({ name }) => name)] : [];
  yield { name: 'an unknown command', commands: [...notExitsOf(world, start, [NONSENSE, ...elsewhere]), ...onwards] };
  yield { name: 'an empty line', commands: [...notExitsOf(world, start, ['']), ...onwards] };
  if (exit === undefined) return;
  const { name } = exit;
  const near = [name.toUpperCase(), name.toLowerCase(), ` ${name}`, `${name} `, `go ${name}`, [...name][0] ?? name];
  yield { name: 'commands that are nearly an exit', commands: notExitsOf(world, start, near) };
}

function* tourPlays(world: World): Generator<EnginePlay> {
  const all = tours(world);
  for (const [at, exits] of all.entries()) {
    const last = endOf(world, exits);
    // Only a further command shows that a room with no way out has not ended the game.
    const probe = exitsOf(world, last).length === 0 ? [NONSENSE] : [];
    const part = all.length > 1 ? `, part ${at + 1}` : '';
    yield { name: `every exit${part}`, commands: [...namesOf(world, exits), ...probe] };
  }
}

/** A play for each exit into an ending. A win room's is tried after the required rooms, if it can be. */
function* endingPlays(world: World): Generator<EnginePlay> {
  const isReached = reachableRooms(world);
  const prepared = pastRequiredRooms(world);
  for (const { index: room, exits, type } of roomsOf(world)) {
    if (isReached[room] === 0 || type !== 'normal') continue;
    for (const { name, to } of exits.filter((exit) => exit.to >= 0 && world.endings[exit.to] !== Ending.none)) {
      const route = (world.endings[to] === Ending.win && onTo(world, prepared, room)) || onTo(world, [], room)!;
      yield {
        name: `the ending ${roomName(world, to)}, by ${quote(name)} from ${roomName(world, room)}`,
        commands: [...namesOf(world, route), name],
      };
    }
  }
}

function* playAndRepeat(world: World, name: string, exits: readonly number[] | undefined): Generator<EnginePlay> {
  if (exits === undefined) return;
  yield { name, commands: namesOf(world, exits) };
  const repeated = withRepeats(world, exits);
  if (repeated === undefined) return;
  yield {
    name: `${name}, after ${roomName(world, repeated.room)} repeatedly`,
    commands: namesOf(world, repeated.exits),
  };
}

/** Tries each win room at once, twice if it is refused, and then comes back to it prepared. */
function* hastyPlays(world: World): Generator<EnginePlay> {
  for (const win of winRooms(world)) {
    const exits = onTo(world, [], win);
    const entered = new Set([world.start, ...(exits ?? []).slice(0, -1).map((exit) => world.exitTargets[exit]!)]);
    if (exits === undefined || world.requiredRooms.every((room) => entered.has(room))) continue;
    const fromDoor = { ...world, start: endOf(world, exits.slice(0, -1)) };
    const rest = onToWin(fromDoor, pastRequiredRooms(fromDoor)) ?? [];
    yield { name: `${roomName(world, win)} too early`, commands: namesOf(world, [...exits, exits.at(-1)!, ...rest]) };
  }
}

function* requiredRoomPlays(world: World): Generator<EnginePlay> {
  for (const room of world.requiredRooms) {
    if (room === world.start) continue;
    const rest = world.endings[room] === Ending.none ? shutOff(world, room) : world;
    yield* playAndRepeat(rest, `the win room without ${roomName(world, room)}`, onToWin(rest, pastRequiredRooms(rest)));
  }
  yield* playAndRepeat(world, 'the win room', onToWin(world, pastRequiredRooms(world)));
}

/** The simplest come first, and no two have the same commands. `world` comes from `typableWorld`. */
export function playsFor(world: World): EnginePlay[] {
  const kinds =
    world.endings[world.start] === Ending.none
      ? [commandPlays, tourPlays, endingPlays, hastyPlays, requiredRoomPlays]
      : [];
  const plays = new Map<string, EnginePlay>([['[]', { name: 'the first room', commands: [] }]]);
  for (const play of kinds.flatMap((kind) => [...kind(world)])) {
    const key = JSON.stringify(play.commands);
    if (!plays.has(key)) plays.set(key, play);
  }
  return [...plays.values()];
}
