// What there is to draw in a part of a floor, whatever the lattice and the zoom.
import { fillIn } from '../../engine/fill-in.js';
import { DIRECTIONS, directionOf, isCompass } from '../../model/directions.js';
import { type Exit, UNDEFINED_ROOM } from '../../model/world.js';
import { printable } from '../../util/text.js';
import type { SymbolName } from './glyphs.js';
import { type CellStep, routeBetween } from './route.js';
import { type Area, roomsAround, type TileIndex } from './tile-index.js';
import {
  type Barrier,
  barrierOf,
  exitsInSight,
  isExplored,
  isKnown,
  isOneWay,
  isVisited,
  marksOf,
  type Visibility,
} from './visibility.js';

export interface SceneStub {
  readonly symbol: 'bent' | 'dangling' | 'locked' | 'lose';
  /** Where the exit's name says that it leads. */
  readonly towards: CellStep | undefined;
}

export interface SceneRoom {
  readonly x: number;
  readonly y: number;
  /** Printable, and empty while it is a secret. */
  readonly name: string;
  /** `charted` is for a map with no game in play. */
  readonly standing: 'player' | 'visited' | 'charted' | 'revealed' | 'glimpsed';
  readonly marks: readonly SymbolName[];
  readonly stubs: SceneStub[];
  up?: 'up' | 'lockedUp';
  down?: 'down' | 'lockedDown';
}

export interface SceneLink {
  readonly from: SceneRoom;
  readonly steps: readonly CellStep[];
  readonly oneWay: boolean;
  /** No compass word leads along it. */
  named: boolean;
  barrier: Barrier | undefined;
}

export interface Scene {
  readonly rooms: readonly SceneRoom[];
  readonly links: readonly SceneLink[];
}

function standingOf(sight: Visibility, room: number): SceneRoom['standing'] {
  if (!sight.state) return 'charted';
  if (sight.state.room === room) return 'player';
  if (isVisited(sight, room)) return 'visited';
  return sight.revealed ? 'revealed' : 'glimpsed';
}

function sceneRoomOf({ world, layout }: TileIndex, sight: Visibility, room: number): SceneRoom {
  const title = isKnown(sight, room) ? world.room(room).title.slice(0, 200) : '';
  return {
    x: layout.x[room]!,
    y: layout.y[room]!,
    name: printable(sight.state ? fillIn(world, sight.state, title) : title),
    standing: standingOf(sight, room),
    marks: marksOf(world, sight, room),
    stubs: [],
  };
}

export function buildScene(atlas: TileIndex, sight: Visibility, z: number, area: Area): Scene {
  const { world, layout } = atlas;
  const rooms = new Map<number, SceneRoom>();
  const links = new Map<number, SceneLink>();
  const show = (room: number): SceneRoom =>
    rooms.get(room) ?? rooms.set(room, sceneRoomOf(atlas, sight, room)).get(room)!;

  function addLink(from: number, exit: Exit, named: boolean): boolean {
    const pair = Math.min(from, exit.to) * world.roomIds.length + Math.max(from, exit.to);
    const barrier = barrierOf(world, sight, exit);
    const drawn = links.get(pair);
    if (drawn) {
      drawn.named &&= named;
      drawn.barrier ??= barrier;
      return true;
    }
    const steps = routeBetween(atlas, from, exit.to);
    if (!steps) return false;
    const oneWay = isOneWay(world, sight, from, exit.to);
    links.set(pair, { from: show(from), steps, oneWay, named, barrier });
    show(exit.to);
    return true;
  }

  function addExit(from: number, exit: Exit): void {
    const room = show(from);
    const direction = directionOf(exit.name);
    const [dx, dy, dz] = direction ? DIRECTIONS[direction].step : [0, 0, 0];
    const towards: CellStep | undefined = direction && isCompass(direction) ? [dx, dy] : undefined;
    if (exit.to === UNDEFINED_ROOM) {
      room.stubs.push({ symbol: 'dangling', towards });
      return;
    }
    const barrier = barrierOf(world, sight, exit);
    const isShut = barrier !== undefined;
    const climb = layout.z[exit.to]! - z;
    const stairs = dz || (towards ? 0 : climb);
    if (stairs > 0) room.up = isShut ? 'lockedUp' : 'up';
    if (stairs < 0) room.down = isShut ? 'lockedDown' : 'down';
    const isLinked = climb === 0 && !layout.bent.has(exit.index) && addLink(from, exit, !towards);
    if (!isLinked && barrier === 'lose') room.stubs.push({ symbol: 'lose', towards });
    else if (!isLinked && stairs === 0) room.stubs.push({ symbol: isShut ? 'locked' : 'bent', towards });
  }

  for (const room of roomsAround(atlas, z, area)) {
    if (!isExplored(sight, room)) continue;
    show(room);
    for (const exit of exitsInSight(world, sight, room)) addExit(room, exit);
  }
  return { rooms: [...rooms.values()], links: [...links.values()] };
}
