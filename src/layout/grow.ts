import { type Board, COST, EMPTY } from './board.js';
import { type GridStep, pointsAlong } from './compass.js';
import type { FreeCells } from './free-cells.js';
import type { GroupMove, GroupMover } from './group-move.js';
import { hasCompass, headingOf, isAgreed, otherEnd } from './passages.js';

const MAX_DRAGGED = 400;
const MAX_SHOVES_TO_CLOSE = 8;
/** The work that shoves may take: so much at first, and so much more for each room placed. */
const FIRST_ALLOWANCE = 450_000;
const ALLOWANCE_A_ROOM = 60;

/** Places rooms along compass exits, a step at a time, and stretches corridors to free a cell or to close a loop. */
export class Grower {
  private allowance = FIRST_ALLOWANCE;

  constructor(
    private readonly board: Board,
    private readonly shover: GroupMover,
    private readonly vacancies: FreeCells,
  ) {}

  /** Places all that compass exits join to the seeds, which are on the board. Returns the seeds and those rooms. */
  grow(seeds: readonly number[]): number[] {
    const { passages, isPlaced } = this.board;
    const { firstIncident, incident } = passages;
    const rooms = seeds.slice();
    const doubtful: number[] = [];
    for (let next = 0, nextDoubtful = 0; next < rooms.length || nextDoubtful < doubtful.length; ) {
      if (next === rooms.length) {
        const passage = doubtful[nextDoubtful++]!;
        const room = isPlaced[passages.from[passage]!] ? passages.from[passage]! : passages.to[passage]!;
        if (!isPlaced[otherEnd(passages, passage, room)]) rooms.push(this.extend(room, passage));
        continue;
      }
      const room = rooms[next++]!;
      for (let at = firstIncident[room]!; at < firstIncident[room + 1]!; at++) {
        const passage = incident[at]!;
        if (isPlaced[otherEnd(passages, passage, room)] || !hasCompass(passages, passage)) continue;
        if (isAgreed(passages, passage)) rooms.push(this.extend(room, passage));
        else doubtful.push(passage);
      }
    }
    return rooms;
  }

  /** Places the room at the far end of a passage, and returns it. */
  private extend(parent: number, passage: number): number {
    const { board, vacancies } = this;
    const { passages, x, y, z } = board;
    const room = otherEnd(passages, passage, parent);
    const heading = headingOf(passages, passage, parent);
    const step = board.lattice.steps[heading]!;
    this.allowance += ALLOWANCE_A_ROOM;
    const occupant = board.at(x[parent]! + step[0], y[parent]! + step[1], z[parent]!);
    if (occupant !== EMPTY && !this.part(occupant, parent, step, 'askew')) this.part(occupant, parent, step, 'wrong');
    const [nearX, nearY] = [x[parent]! + step[0], y[parent]! + step[1]];
    const keepsHeading = (cellX: number, cellY: number): boolean =>
      (pointsAlong(cellX - x[parent]!, cellY - y[parent]!) & (1 << heading)) !== 0;
    const [cellX, cellY] =
      vacancies.findNear(nearX, nearY, z[parent]!, keepsHeading) ?? vacancies.find(nearX, nearY, z[parent]!);
    board.put(room, cellX, cellY, z[parent]!);
    for (let at = passages.firstIncident[room]!; at < passages.firstIncident[room + 1]!; at++) {
      const loop = passages.incident[at]!;
      const other = otherEnd(passages, loop, room);
      if (board.isPlaced[other] && board.bend(loop, room, 0, 0) > 0) this.close(loop, room, other);
    }
    return room;
  }

  private gather(
    room: number,
    dx: number,
    dy: number,
    anchor: number,
    drags: GroupMove['drags'],
  ): number[] | undefined {
    const { board } = this;
    if (this.allowance <= 0) return undefined;
    const before = board.work;
    const rooms = this.shover.gather({ room, dx, dy, anchor, mostRooms: MAX_DRAGGED, drags });
    this.allowance -= board.work - before;
    return rooms;
  }

  /** Tries to free the cell one step from `parent`, by moving either its occupant or the parent. */
  private part(occupant: number, parent: number, step: GridStep, drags: GroupMove['drags']): boolean {
    const { board } = this;
    const onwards = ([dx, dy]: GridStep): number => dx * step[0] + dy * step[1];
    for (const [dx, dy] of board.lattice.moves.toSorted((a, b) => onwards(b) - onwards(a))) {
      if (onwards([dx, dy]) < 0) break;
      for (const [room, anchor, sign] of [
        [occupant, parent, 1],
        [parent, occupant, -1],
      ] as const) {
        const rooms = this.gather(room, sign * dx, sign * dy, anchor, drags);
        if (!rooms) continue;
        board.move(rooms, sign * dx, sign * dy);
        if (board.at(board.x[parent]! + step[0], board.y[parent]! + step[1], board.z[parent]!) === EMPTY) return true;
        board.move(rooms, -sign * dx, -sign * dy);
      }
    }
    return false;
  }

  /** Shoves the ends of a passage until it runs as its exits say. Shoves that do not make it better are undone. */
  private close(passage: number, room: number, other: number): void {
    const { board } = this;
    let least = board.bend(passage, room, 0, 0);
    let trial: [rooms: number[], dx: number, dy: number][] = [];
    for (let shoves = 0; shoves < MAX_SHOVES_TO_CLOSE && least > 0 && this.allowance > 0; shoves++) {
      const shove =
        this.shoveTowards(passage, room, other, 'askew') ??
        (least > COST.askew ? this.shoveTowards(passage, room, other, 'wrong') : undefined);
      if (!shove) break;
      board.move(...shove);
      trial.push(shove);
      if (board.bend(passage, room, 0, 0) >= least) continue;
      least = board.bend(passage, room, 0, 0);
      trial = [];
    }
    for (const [rooms, dx, dy] of trial.reverse()) board.move(rooms, -dx, -dy);
  }

  /** A shove of either end that brings `other` nearer to the ray on which it should lie. */
  private shoveTowards(
    passage: number,
    room: number,
    other: number,
    drags: GroupMove['drags'],
  ): [number[], number, number] | undefined {
    const { passages, lattice, x, y } = this.board;
    const [stepX, stepY] = lattice.steps[headingOf(passages, passage, room)]!;
    const errorAfter = (moveX: number, moveY: number): number => {
      const dx = x[other]! - x[room]! + moveX;
      const dy = y[other]! - y[room]! + moveY;
      const steps = Math.max(1, (dx * stepX + dy * stepY) / (stepX * stepX + stepY * stepY));
      return lattice.length(dx - steps * stepX, dy - steps * stepY);
    };
    for (const [dx, dy] of lattice.moves) {
      if (errorAfter(dx, dy) >= errorAfter(0, 0)) continue;
      const near = this.gather(room, -dx, -dy, other, drags);
      if (near) return [near, -dx, -dy];
      const far = this.gather(other, dx, dy, room, drags);
      if (far) return [far, dx, dy];
    }
    return undefined;
  }
}
