// The usual faults of an engine that one map cannot show, because no play on it would come out differently.
import { Ending, type World } from '../../model/world.js';
import { playsFor, typableWorld, USUAL_EXITS } from './plays.js';
import { buildScript, type ScriptTurn } from './script.js';

export interface BlindSpot {
  readonly fault: string;
  /** It goes on from "an engine that". */
  readonly description: string;
}

type Turns = readonly ScriptTurn[];

interface Fault extends BlindSpot {
  isShownBy(turns: Turns, world: World): boolean;
}

/** Python's limit on nested calls. */
const LONG_GAME = 1000;

const refusals = (turns: Turns): Turns => turns.filter(({ kind }) => kind === 'not-ready');
const endings = (turns: Turns, world: World, ending: number): Turns =>
  turns.filter(({ to }) => world.endings[to] === ending);

const FAULTS: readonly Fault[] = [
  { fault: 'own-map', description: 'has this map built in', isShownBy: () => false },
  {
    fault: 'first-room',
    description: 'starts in the first room of the file',
    isShownBy: (_, { start }) => start !== 0,
  },
  {
    fault: 'six-directions',
    description: 'knows only six directions',
    isShownBy: (turns) =>
      turns.some(({ kind, command }) => (kind === 'move' || kind === 'not-ready') && !USUAL_EXITS.has(command)),
  },
  {
    fault: 'ignores-required',
    description: 'ignores required rooms',
    isShownBy: (turns) => refusals(turns).length > 0,
  },
  {
    fault: 'any-required',
    description: 'takes one required room for all',
    isShownBy: (turns, { requiredRooms }) => refusals(turns).some(({ unvisited }) => unvisited < requiredRooms.length),
  },
  {
    fault: 'counts-entries',
    description: 'counts a required room twice',
    isShownBy: (turns, { requiredRooms }) =>
      refusals(turns).some(({ requiredEntries }) => requiredEntries >= requiredRooms.length),
  },
  {
    fault: 'start-unvisited',
    description: 'does not count the start as visited',
    isShownBy: (turns, world) =>
      world.isRequired[world.start] === 1 &&
      endings(turns, world, Ending.win).length > 0 &&
      !turns.some(({ kind, to }) => kind === 'move' && to === world.start),
  },
  {
    fault: 'needs-required',
    description: 'fails where no room is required',
    isShownBy: (_, { requiredRooms }) => requiredRooms.length === 0,
  },
  {
    fault: 'survives-losing',
    description: 'plays on in a lose room',
    isShownBy: (turns, world) => endings(turns, world, Ending.lose).length > 0,
  },
  {
    fault: 'bars-losing',
    description: 'bars a lose room',
    isShownBy: (turns, world) => endings(turns, world, Ending.lose).some(({ unvisited }) => unvisited > 0),
  },
  {
    fault: 'one-win-room',
    description: 'knows only the first win room',
    isShownBy: (turns, world) =>
      endings(turns, world, Ending.win).some(({ to }) => to !== world.endings.indexOf(Ending.win)),
  },
  {
    fault: 'dead-end',
    description: 'stops in a dead end',
    isShownBy: (turns, { firstExit }) =>
      turns.some(({ kind, from }) => kind === 'unknown' && firstExit[from] === firstExit[from + 1]),
  },
  {
    fault: 'line-breaks',
    description: 'spoils a description of several lines',
    isShownBy: (turns) => turns.some(({ kind, lines }) => (kind === 'opening' || kind === 'move') && lines.length > 1),
  },
  {
    fault: 'encoding',
    description: 'spoils text that is not ASCII',
    isShownBy: (turns) => turns.some(({ lines }) => /\P{ASCII}/u.test(lines.join(''))),
  },
  {
    fault: 'recursion',
    description: 'overflows its stack in a long game',
    isShownBy: (turns) => turns.length > LONG_GAME,
  },
];

export function blindSpotsOf(map: World): BlindSpot[] {
  const world = typableWorld(map);
  let unshown = FAULTS;
  for (const { commands } of playsFor(world)) {
    const { turns } = buildScript(world, commands);
    unshown = unshown.filter(({ isShownBy }) => !isShownBy(turns, world));
  }
  return unshown.map(({ fault, description }) => ({ fault, description }));
}
