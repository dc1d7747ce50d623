import { type Board, COST, EMPTY } from './board.js';
import { FreeCells } from './free-cells.js';
import type { GroupMover } from './group-move.js';
import { Grower } from './grow.js';
import { hasCompass, otherEnd } from './passages.js';
import type { Pin } from './pins.js';

/** A floor that no map has, on which a block of rooms is built before it is moved into place. */
const WORKSHOP = -(2 ** 30);

/**
 * Makes the first draft of a component. Rooms that compass exits join form a block, which is built alone and then set
 * down whole: over or under its stairs, or beside the room that leads to it.
 */
export class Placer {
  private readonly vacancies: FreeCells;
  private readonly grower: Grower;

  constructor(
    private readonly board: Board,
    shover: GroupMover,
    private readonly floors: Int32Array,
  ) {
    this.vacancies = new FreeCells(board);
    this.grower = new Grower(board, shover, this.vacancies);
  }

  /** Places the pinned rooms and all that is joined to them. The first room to ask for a cell gets it. */
  placePinned(pins: readonly Pin[]): number[] {
    const { board } = this;
    for (const { room, x, y, z } of pins) if (board.at(x, y, z) === EMPTY) board.put(room, x, y, z);
    for (const { room, x, y, z } of pins) {
      if (!board.isPlaced[room]) this.placeBeside(room, x, y, z);
      board.isPinned[room] = 1;
    }
    return this.spread(this.grower.grow(pins.map(({ room }) => room)));
  }

  /** Places a room whose cell is taken, if possible on a side that keeps its exits right. */
  private placeBeside(room: number, x: number, y: number, z: number): void {
    const { board, vacancies } = this;
    const { firstIncident, incident } = board.passages;
    const passages = incident
      .subarray(firstIncident[room], firstIncident[room + 1])
      .filter((passage) => board.isPlaced[otherEnd(board.passages, passage, room)]);
    const suits = (cellX: number, cellY: number): boolean =>
      board.lattice.length(cellX - x, cellY - y) < 2 &&
      passages.every(
        (passage) => board.bend(passage, room, cellX - board.x[room]!, cellY - board.y[room]!) <= COST.askew,
      );
    board.put(room, ...(vacancies.findNear(x, y, z, suits) ?? vacancies.find(x, y, z)), z);
  }

  /** Places the component that a room is in. */
  placeComponent(first: number): number[] {
    return this.spread(this.setDown(first, 0, 0));
  }

  /** Takes a component off the board. */
  clear(rooms: readonly number[]): void {
    for (const room of rooms) {
      this.board.lift(room);
      this.vacancies.forget(this.board.z[room]!);
    }
  }

  /** Adds the blocks that other exits lead to. Stairs go first, since they say exactly where a block belongs. */
  private spread(rooms: number[]): number[] {
    const { passages, isPlaced, x, y } = this.board;
    const { firstIncident, incident, rise } = passages;
    const attach = (room: number, at: number): void => {
      const other = otherEnd(passages, incident[at]!, room);
      if (!isPlaced[other]) for (const added of this.setDown(other, x[room]!, y[room]!)) rooms.push(added);
    };
    for (let next = 0, nextStairs = 0; next < rooms.length; next++) {
      for (; nextStairs < rooms.length; nextStairs++) {
        const room = rooms[nextStairs]!;
        for (let at = firstIncident[room]!; at < firstIncident[room + 1]!; at++) {
          if (rise[incident[at]!] !== 0) attach(room, at);
        }
      }
      const room = rooms[next]!;
      for (let at = firstIncident[room]!; at < firstIncident[room + 1]!; at++) attach(room, at);
    }
    return rooms;
  }

  private isExact(room: number): boolean {
    const { board } = this;
    const { firstIncident, incident } = board.passages;
    for (let at = firstIncident[room]!; at < firstIncident[room + 1]!; at++) {
      if (hasCompass(board.passages, incident[at]!) && board.strain(incident[at]!, room, 0, 0) > 0) return false;
    }
    return true;
  }

  /** Builds the block of a room, and puts it where that room is nearest to a cell. */
  private setDown(first: number, nearX: number, nearY: number): number[] {
    const { board } = this;
    const { x, y } = board;
    board.put(first, 0, 0, WORKSHOP);
    const block = this.grower.grow([first]);
    if (block.every((room) => this.isExact(room))) for (const room of block) board.isRigid[room] = 1;
    this.clear(block);
    const z = this.floors[first]!;
    const [firstX, firstY] = [x[first]!, y[first]!];
    const fits = (cellX: number, cellY: number): boolean =>
      block.every((room) => board.at(x[room]! - firstX + cellX, y[room]! - firstY + cellY, z) === EMPTY);
    const [cellX, cellY] = this.vacancies.find(nearX, nearY, z, fits);
    for (const room of block) board.put(room, x[room]! - firstX + cellX, y[room]! - firstY + cellY, z);
    return block;
  }
}
