import type { Board } from './board.js';
import { Crossings } from './crossings.js';
import type { GroupMove, GroupMover } from './group-move.js';
import { otherEnd } from './passages.js';

/** The coordinates of a component's rooms, in its order. */
export interface Snapshot {
  readonly x: readonly number[];
  readonly y: readonly number[];
}

/** Weighs moves by their whole cost, and makes those that are cheap enough. */
export class Mover {
  readonly tangles: Crossings;

  constructor(
    private readonly board: Board,
    private readonly shover: GroupMover,
  ) {
    this.tangles = new Crossings(board);
  }

  /** The cost of the worst thing about a room. */
  troubleOf(room: number): number {
    const { board, tangles } = this;
    const { firstIncident, incident } = board.passages;
    let worst = tangles.ofRoom[room]!;
    for (let at = firstIncident[room]!; at < firstIncident[room + 1]!; at++, board.work += 0.5) {
      worst = Math.max(worst, tangles.ofPassage[incident[at]!]! + board.strain(incident[at]!, room, 0, 0));
    }
    return worst;
  }

  restore(rooms: readonly number[], passages: readonly number[], { x, y }: Snapshot): void {
    const { board, tangles } = this;
    for (const passage of passages) tangles.notePassage(passage, -1);
    for (const room of rooms) board.lift(room);
    for (const [at, room] of rooms.entries()) board.put(room, x[at]!, y[at]!, board.z[room]!);
    for (const passage of passages) tangles.notePassage(passage, 1);
  }

  /** Makes a move if it adds no more than `tolerance` to the cost, and returns what it added. */
  attempt(shove: GroupMove, tolerance: number): number {
    const { board, shover, tangles } = this;
    const { dx, dy } = shove;
    const rooms = dx === 0 && dy === 0 ? undefined : shover.gather(shove);
    if (!rooms) return 0;
    const { firstIncident, incident } = board.passages;
    let strain = 0;
    let mostRelief = 0;
    for (const room of rooms) {
      mostRelief += tangles.ofRoom[room]!;
      for (let at = firstIncident[room]!; at < firstIncident[room + 1]!; at++) {
        const passage = incident[at]!;
        mostRelief += tangles.ofPassage[passage]!;
        if (shover.has(otherEnd(board.passages, passage, room))) continue;
        strain += board.strain(passage, room, dx, dy) - board.strain(passage, room, 0, 0);
      }
    }
    if (strain - mostRelief > tolerance) return 0;
    const passages = this.passagesOf(rooms, (room) => shover.has(room));
    board.work += 2 * passages.length;
    const change = strain + this.move(rooms, passages, dx, dy);
    if (change <= tolerance) return change;
    this.move(rooms, passages, -dx, -dy);
    return 0;
  }

  /** Moves rooms, and returns the change in the cost of tangles. */
  private move(rooms: readonly number[], passages: readonly number[], dx: number, dy: number): number {
    const { tangles } = this;
    let change = 0;
    for (const passage of passages) change += tangles.notePassage(passage, -1);
    for (const room of rooms) change += tangles.noteRoom(room, -1);
    this.board.move(rooms, dx, dy);
    for (const room of rooms) change += tangles.noteRoom(room, 1);
    for (const passage of passages) change += tangles.notePassage(passage, 1);
    return change;
  }

  /** Each passage of these rooms, once. */
  passagesOf(rooms: readonly number[], isAmong: (room: number) => boolean): number[] {
    const { firstIncident, incident, from } = this.board.passages;
    const passages: number[] = [];
    for (const room of rooms) {
      for (let at = firstIncident[room]!; at < firstIncident[room + 1]!; at++) {
        const owner = from[incident[at]!]!;
        if (owner === room || !isAmong(owner)) passages.push(incident[at]!);
      }
    }
    return passages;
  }
}
