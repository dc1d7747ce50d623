import { type Board, COST, EMPTY } from './board.js';
import { hasCompass, otherEnd } from './passages.js';

/** A hub with more passages than this stays where it is, and the rest move around it. */
const BUSIEST_MOVED = 64;

export interface GroupMove {
  readonly room: number;
  readonly dx: number;
  readonly dy: number;
  /** A room that must stay where it is, or `EMPTY`. */
  readonly anchor: number;
  readonly mostRooms: number;
  /**
   * Which neighbours come along: none, those whose exits would go wrong, those too that would go askew, those too
   * whose passages would grow longer, or all that are close.
   */
  readonly drags: 'none' | 'wrong' | 'askew' | 'longer' | 'joined';
}

/** Works out which rooms have to move together. */
export class GroupMover {
  private readonly marks: Int32Array;
  private mark = 0;

  constructor(private readonly board: Board) {
    this.marks = new Int32Array(board.passages.roomCount);
  }

  /** Whether a room was among those last gathered. */
  has(room: number): boolean {
    return this.marks[room] === this.mark;
  }

  /** The room, those in its way and those that it drags. Undefined if they are too many, or one must not move. */
  gather(shove: GroupMove): number[] | undefined {
    const { board, marks } = this;
    const { passages, x, y, z } = board;
    const { firstIncident, incident } = passages;
    const mark = ++this.mark;
    const rooms = [shove.room];
    marks[shove.room] = mark;
    for (let next = 0; next < rooms.length; next++) {
      const room = rooms[next]!;
      if (room === shove.anchor || board.isPinned[room] || rooms.length > shove.mostRooms) return undefined;
      const degree = firstIncident[room + 1]! - firstIncident[room]!;
      if (degree > BUSIEST_MOVED) return undefined;
      board.work += 1 + degree;
      const inTheWay = board.at(x[room]! + shove.dx, y[room]! + shove.dy, z[room]!);
      if (inTheWay !== EMPTY && marks[inTheWay] !== mark) {
        marks[inTheWay] = mark;
        rooms.push(inTheWay);
      }
      for (let at = firstIncident[room]!; at < firstIncident[room + 1]!; at++) {
        const other = otherEnd(passages, incident[at]!, room);
        if (marks[other] === mark || !board.isPlaced[other] || !this.drags(shove, incident[at]!, room, other)) continue;
        marks[other] = mark;
        rooms.push(other);
      }
    }
    return rooms;
  }

  private drags(
    { room: first, anchor, drags, dx, dy }: GroupMove,
    passage: number,
    room: number,
    other: number,
  ): boolean {
    const { board } = this;
    if (board.isRigid[room] && hasCompass(board.passages, passage)) return true;
    if (drags === 'none' || (room === first && other === anchor)) return false;
    if (drags === 'joined') return other !== anchor && board.strain(passage, room, 0, 0) <= COST.askew;
    if (drags === 'longer') return board.strain(passage, room, dx, dy) > board.strain(passage, room, 0, 0);
    const harm = board.bend(passage, room, dx, dy) - board.bend(passage, room, 0, 0);
    return harm > (drags === 'askew' ? 0 : COST.askew);
  }
}
