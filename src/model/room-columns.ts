import { IntList } from '../util/int-list.js';
import { NameTable } from '../util/name-table.js';
import { directionCodeOf } from './directions.js';
import type * as Written from './generated/map.js';
import { Ending, STAY, UNDEFINED_ROOM, type World } from './world.js';

/** The part of a world that is worked out for every room. */
export type RoomColumns = Pick<
  World,
  | 'roomIds'
  | 'indexOf'
  | 'firstExit'
  | 'exitTargets'
  | 'exitHasLogic'
  | 'exitDirections'
  | 'endings'
  | 'isRequired'
  | 'requiredRooms'
  | 'puzzleExits'
>;

/** Whether a field makes an exit more than a way from one room to another. Analysis merges the rooms of those that are not. */
const IS_LOGIC: Record<keyof Written.DetailedExit, boolean> = {
  to: false,
  blocked: false,
  hidden: false,
  unlisted: false,
  oneWay: false,
  puzzle: false,
  message: false,
  when: true,
  clear: true,
  set: true,
  remove: true,
  give: true,
  assign: true,
  add: true,
  place: true,
  then: true,
  lose: true,
};
const LOGIC_FIELDS = (Object.keys(IS_LOGIC) as (keyof Written.DetailedExit)[]).filter((field) => IS_LOGIC[field]);

function hasLogic(exit: Written.DetailedExit): boolean {
  return LOGIC_FIELDS.some((field) => {
    const value = exit[field];
    return Array.isArray(value) ? value.length > 0 : Boolean(value);
  });
}

function marksAt(length: number, positions: readonly number[]): Uint8Array {
  const marks = new Uint8Array(length);
  for (const position of positions) marks[position] = 1;
  return marks;
}

/** Takes rooms one by one and keeps none of them. An exit may name a room that has yet to come. */
export class ColumnBuilder {
  private readonly roomIds: string[] = [];
  /** Names are numbered as they are first met, as a room or as a target. */
  private readonly numbers = new NameTable();
  private readonly roomOfNumber = new IntList();
  private readonly firstExit = new IntList();
  private readonly targetNumbers = new IntList();
  private readonly directions = new IntList();
  private readonly endings = new IntList();
  private readonly requiredRooms: number[] = [];
  private readonly exitsWithLogic: number[] = [];
  private readonly puzzleExits: number[] = [];

  get roomCount(): number {
    return this.roomIds.length;
  }

  /** False if a room of that name has been added before. */
  add(id: string, { exits, roomtype = 'normal', mustvisit }: Written.Room): boolean {
    const number = this.numberOf(id);
    if (this.roomOfNumber.values[number] !== UNDEFINED_ROOM) return false;
    this.roomOfNumber.values[number] = this.roomCount;
    if (mustvisit) this.requiredRooms.push(this.roomCount);
    this.roomIds.push(id);
    this.endings.push(roomtype === 'normal' ? Ending.none : Ending[roomtype]);
    this.firstExit.push(this.targetNumbers.length);
    for (const name in exits) {
      const exit = exits[name]!;
      if (Array.isArray(exit)) for (const alternative of exit) this.addExit(name, alternative, true);
      else this.addExit(name, exit, false);
    }
    return true;
  }

  finish(): RoomColumns {
    const { roomIds, numbers, requiredRooms, puzzleExits } = this;
    const roomOfNumber = this.roomOfNumber.toArray();
    const exitTargets = this.targetNumbers.toArray();
    this.firstExit.push(exitTargets.length);
    for (let exit = 0; exit < exitTargets.length; exit++) {
      if (exitTargets[exit] !== STAY) exitTargets[exit] = roomOfNumber[exitTargets[exit]!]!;
    }
    return {
      roomIds,
      indexOf: (id) => roomOfNumber[numbers.find(id)] ?? UNDEFINED_ROOM,
      firstExit: this.firstExit.toArray(),
      exitTargets,
      exitHasLogic: marksAt(exitTargets.length, this.exitsWithLogic),
      exitDirections: new Uint8Array(this.directions.toArray()),
      endings: new Uint8Array(this.endings.toArray()),
      isRequired: marksAt(roomIds.length, requiredRooms),
      requiredRooms,
      puzzleExits,
    };
  }

  private addExit(name: string, exit: string | Written.DetailedExit, isAlternative: boolean): void {
    const to = typeof exit === 'string' ? exit : exit.to;
    if (isAlternative || (typeof exit !== 'string' && hasLogic(exit)))
      this.exitsWithLogic.push(this.targetNumbers.length);
    if (typeof exit !== 'string' && exit.puzzle !== undefined) this.puzzleExits.push(this.targetNumbers.length);
    this.directions.push(directionCodeOf(name));
    this.targetNumbers.push(to === undefined ? STAY : this.numberOf(to));
  }

  private numberOf(name: string): number {
    const number = this.numbers.numberOf(name);
    if (number === this.roomOfNumber.length) this.roomOfNumber.push(UNDEFINED_ROOM);
    return number;
  }
}
