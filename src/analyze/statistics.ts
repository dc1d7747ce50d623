import { UndirectedGraph } from 'graphology';
import { countConnectedComponents } from 'graphology-components';
import { Ending, type Exit, exitAt, roomOfExit, type World } from '../model/world.js';
import { exitRule } from '../semantics/exit-rules.js';
import type { WayToLose } from './answers.js';
import { findDominators } from './graph/dominators.js';
import { entrancesOf } from './graph/entrances.js';
import { reachableRooms } from './graph/reach.js';
import { structureOf } from './graph/structure.js';
import { NO_EXIT } from './graph/zone-graph.js';

export interface ChokePoint {
  readonly room: string;
  /** How many other rooms can be reached only through it. */
  readonly behind: number;
}

export interface PointOfNoReturn {
  readonly room: string;
  readonly exit: string;
  readonly to: string;
}

/** A way to lose that some play takes, or that is not ruled out. */
export interface PossibleLoss extends Pick<WayToLose, 'by' | 'path'> {
  readonly isCertain: boolean;
}

/** The shape of a map, going by its exits and ignoring their conditions, and how play can lose it. */
export interface Statistics {
  readonly reachable: number;
  readonly required: number;
  readonly winRooms: number;
  readonly loseRooms: number;
  readonly items: number;
  /** The items that hold others. */
  readonly holders: number;
  readonly counters: number;
  /** The map's own, which every room has. */
  readonly actions: number;
  readonly expectations: number;
  /** How many passages could be closed without parting any rooms. */
  readonly loops: number;
  /** Rooms with one neighbour, other than the start and the endings. */
  readonly deadEnds: readonly string[];
  /** The one with most rooms behind it first. */
  readonly chokePoints: readonly ChokePoint[];
  readonly pointsOfNoReturn: readonly PointOfNoReturn[];
  /** Null if that is not known. */
  readonly canLose: boolean | null;
  readonly waysToLose: readonly PossibleLoss[];
}

/** By room: how many other rooms it is joined to, in either direction. */
function countNeighbours(world: World): Int32Array {
  const { firstExit, exitTargets, endings } = world;
  const { first, sources } = entrancesOf(world);
  const counts = new Int32Array(endings.length);
  const countedFor = new Int32Array(endings.length).fill(-1);
  for (let room = 0; room < endings.length; room++) {
    const count = (from: number, other: number): void => {
      if (other < 0 || other === room || endings[from] !== Ending.none || countedFor[other] === room) return;
      countedFor[other] = room;
      counts[room]!++;
    };
    for (let exit = firstExit[room]!; exit < firstExit[room + 1]!; exit++) count(room, exitTargets[exit]!);
    for (let entrance = first[room]!; entrance < first[room + 1]!; entrance++)
      count(sources[entrance]!, sources[entrance]!);
  }
  return counts;
}

/** How many separate pieces the exits join the rooms into. */
function countPieces(world: World): number {
  const { graph, zones } = structureOf(world);
  const joined = new UndirectedGraph();
  for (let zone = 0; zone < zones.count; zone++) joined.addNode(zone);
  graph.forEachEdge((_edge, { exit }, source, target) => {
    if (exit !== NO_EXIT && joined.hasNode(target)) joined.mergeEdge(source, target);
  });
  return countConnectedComponents(joined);
}

function findChokePoints(world: World): ChokePoint[] {
  const { order, size } = findDominators(world, [world.start]);
  return [...order.subarray(1)]
    .filter((room) => size[room]! > 1)
    .sort((a, b) => size[b]! - size[a]! || a - b)
    .map((room) => ({ room: world.roomIds[room]!, behind: size[room]! - 1 }));
}

const isFatal = (world: World, exit: Exit): boolean =>
  exitRule(world, exit).branches[0].effects.some(({ kind }) => kind === 'lose');

function findPointsOfNoReturn(world: World): PointOfNoReturn[] {
  const exits = structureOf(world).crossings.flatMap(({ exit }) => (exit === NO_EXIT ? [] : [exit]));
  return exits
    .sort((a, b) => a - b)
    .flatMap((index) => {
      const [room, to] = [roomOfExit(world, index), world.exitTargets[index]!];
      if (reachableRooms(world)[room] === 0 || world.endings[to] !== Ending.none) return [];
      const exit = exitAt(world, index);
      const isSameWay = (other: Exit): boolean => other.name === exit.name && other.to === to && !isFatal(world, other);
      if (
        exit.detailed &&
        (isFatal(world, exit) || (exit.alternative && world.room(room).exits.find(isSameWay) !== exit))
      )
        return [];
      return { room: world.roomIds[room]!, exit: exit.name, to: world.roomIds[to]! };
    });
}

const sumOf = (counts: Uint8Array | Int32Array): number => {
  let sum = 0;
  for (const count of counts) sum += count;
  return sum;
};

export function computeStatistics(world: World, ways: readonly WayToLose[]): Statistics {
  const waysToLose = ways
    .filter(({ loss }) => loss.answer !== 'unreachable')
    .map(({ by, path, loss }) => ({ by, path, isCertain: loss.answer === 'reached' && !world.isInDoubt }));
  const isInDoubt = waysToLose.length > 0 || world.isInDoubt;
  const { roomIds, endings } = world;
  const neighbours = countNeighbours(world);
  const items = [...world.items.values()].filter(({ id }) => world.terms?.roomOfFloor(id) === undefined);
  return {
    reachable: sumOf(reachableRooms(world)),
    required: world.requiredRooms.length,
    winRooms: endings.filter((ending) => ending === Ending.win).length,
    loseRooms: endings.filter((ending) => ending === Ending.lose).length,
    items: items.length,
    holders: items.filter(({ holds }) => holds).length,
    counters: world.counters.length,
    actions: new Set(world.actions.map(({ name }) => name)).size,
    expectations: world.expectations.length,
    loops: sumOf(neighbours) / 2 - roomIds.length + countPieces(world),
    deadEnds: roomIds.filter(
      (_, room) => neighbours[room] === 1 && room !== world.start && endings[room] === Ending.none,
    ),
    chokePoints: findChokePoints(world),
    pointsOfNoReturn: findPointsOfNoReturn(world),
    canLose: waysToLose.some(({ isCertain }) => isCertain) || (isInDoubt ? null : false),
    waysToLose,
  };
}
