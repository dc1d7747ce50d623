import { type Board, COST, EMPTY, hashCell, tableSize } from './board.js';

/** A longer passage is not looked at. Its length costs more than most tangles would. */
const LONGEST_TRACKED = 12;
/** The square of the distance, in cells, within which a line touches a room. */
const TOUCHING = 0.09;

/** Which passages cross each other or run through a room, kept up to date as rooms move. */
export class Crossings {
  /** By passage and by room: the cost of the tangles that it is part of. */
  readonly ofPassage: Float64Array;
  readonly ofRoom: Float64Array;
  /** The passages whose bounding box meets a square of two cells by two, by the square's hash. */
  private readonly buckets: (number[] | undefined)[];
  private readonly marks: Int32Array;
  private mark = 0;

  constructor(private readonly board: Board) {
    const { count, roomCount } = board.passages;
    this.ofPassage = new Float64Array(count);
    this.ofRoom = new Float64Array(roomCount);
    this.buckets = new Array(tableSize(roomCount)).fill(undefined);
    this.marks = new Int32Array(count);
  }

  private bucketAt(column: number, row: number, z: number): number[] {
    const slot = hashCell(column, row, z) & (this.buckets.length - 1);
    this.buckets[slot] ??= [];
    return this.buckets[slot];
  }

  /** Enters a passage (`sign` 1) or withdraws it (-1), and returns the change in cost. */
  notePassage(passage: number, sign: 1 | -1): number {
    const { board, marks } = this;
    const { x, y, z } = board;
    const a = board.passages.from[passage]!;
    const b = board.passages.to[passage]!;
    const span = Math.max(Math.abs(x[a]! - x[b]!), Math.abs(y[a]! - y[b]!));
    if (z[a] !== z[b]) return 0;
    if (span > LONGEST_TRACKED) return sign * LONGEST_TRACKED * COST.crossing;
    const mark = ++this.mark;
    marks[passage] = mark;
    let change = this.noteRoomsOnLine(a, b, span, sign);
    for (let column = Math.min(x[a]!, x[b]!) >> 1; column <= Math.max(x[a]!, x[b]!) >> 1; column++) {
      for (let row = Math.min(y[a]!, y[b]!) >> 1; row <= Math.max(y[a]!, y[b]!) >> 1; row++) {
        const bucket = this.bucketAt(column, row, z[a]!);
        if (sign > 0) bucket.push(passage);
        else {
          bucket[bucket.indexOf(passage)] = bucket[bucket.length - 1]!;
          bucket.pop();
        }
        board.work += 1 + (bucket.length >> 1);
        for (let at = 0; at < bucket.length; at++) {
          const other = bucket[at]!;
          if (marks[other] === mark) continue;
          marks[other] = mark;
          if (!this.crosses(a, b, other)) continue;
          this.ofPassage[other]! += sign * COST.crossing;
          change += sign * COST.crossing;
        }
      }
    }
    this.ofPassage[passage]! += change;
    return change;
  }

  /** As `notePassage`, for a room whose own passages are withdrawn. */
  noteRoom(room: number, sign: 1 | -1): number {
    const { x, y, z, passages } = this.board;
    const bucket = this.bucketAt(x[room]! >> 1, y[room]! >> 1, z[room]!);
    const mark = ++this.mark;
    let change = 0;
    this.board.work += 1 + (bucket.length >> 1);
    for (const passage of bucket) {
      if (this.marks[passage] === mark || !this.touches(passages.from[passage]!, passages.to[passage]!, room)) continue;
      this.marks[passage] = mark;
      this.ofPassage[passage]! += sign * COST.throughRoom;
      change += sign * COST.throughRoom;
    }
    this.ofRoom[room]! += change;
    return change;
  }

  private noteRoomsOnLine(a: number, b: number, span: number, sign: number): number {
    const { board } = this;
    const { x, y, z } = board;
    let change = 0;
    for (let step = 1; step < span; step++) {
      const cellX = x[a]! + Math.round(((x[b]! - x[a]!) * step) / span);
      const cellY = y[a]! + Math.round(((y[b]! - y[a]!) * step) / span);
      const room = board.at(cellX, cellY, z[a]!);
      if (room === EMPTY || !this.touches(a, b, room)) continue;
      this.ofRoom[room]! += sign * COST.throughRoom;
      change += sign * COST.throughRoom;
    }
    return change;
  }

  /** Twice the area of a triangle of rooms, signed by the side of a→b that `c` is on. */
  private side(a: number, b: number, c: number): number {
    const { x, y } = this.board;
    return (x[b]! - x[a]!) * (y[c]! - y[a]!) - (y[b]! - y[a]!) * (x[c]! - x[a]!);
  }

  private crosses(a: number, b: number, passage: number): boolean {
    const { passages, z } = this.board;
    const c = passages.from[passage]!;
    const d = passages.to[passage]!;
    return z[a] === z[c] && this.side(a, b, c) * this.side(a, b, d) < 0 && this.side(c, d, a) * this.side(c, d, b) < 0;
  }

  private touches(a: number, b: number, room: number): boolean {
    const { x, y, z } = this.board;
    const dx = x[b]! - x[a]!;
    const dy = y[b]! - y[a]!;
    const along = (x[room]! - x[a]!) * dx + (y[room]! - y[a]!) * dy;
    const squared = dx * dx + dy * dy;
    const off = this.side(a, b, room);
    return z[room] === z[a] && along > 0 && along < squared && off * off < TOUCHING * squared;
  }
}
