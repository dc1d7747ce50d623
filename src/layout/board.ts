import { countPoints, pointsAlong } from './compass.js';
import type { Lattice } from './lattice.js';
import type { Passages } from './passages.js';

export const EMPTY = -1;

/** What makes a drawing worse. A cell of length costs 1. */
export const COST = { wrongExit: 6, askew: 1, long: 3, crossing: 6, throughRoom: 7, stairsApart: 0.7 } as const;
/** The longest passage that is still easy to follow, in steps. */
const LONGEST_CLEAN = 3;

export function hashCell(x: number, y: number, z: number): number {
  const mixed = Math.imul(x, 0x9e3779b1) ^ Math.imul(y, 0x85ebca6b) ^ Math.imul(z, 0xc2b2ae35);
  return mixed ^ (mixed >>> 15);
}

/** The size of a hash table for that many entries: a power of two. */
export function tableSize(entries: number): number {
  return 4 << (32 - Math.clz32(entries));
}

/** The rooms placed so far, and which of them is in a cell. */
export class Board {
  readonly x: Int32Array;
  readonly y: Int32Array;
  readonly z: Int32Array;
  readonly isPlaced: Uint8Array;
  readonly isPinned: Uint8Array;
  /** By room: 1 if its block fits the grid exactly, and so may move only as a whole. */
  readonly isRigid: Uint8Array;
  /** Steps taken so far. Searches are bounded by this and never by the clock, so that every machine agrees. */
  work = 0;
  private readonly heads: Int32Array;
  private readonly next: Int32Array;

  constructor(
    readonly passages: Passages,
    readonly lattice: Lattice,
  ) {
    const { roomCount } = passages;
    this.x = new Int32Array(roomCount);
    this.y = new Int32Array(roomCount);
    this.z = new Int32Array(roomCount);
    this.isPlaced = new Uint8Array(roomCount);
    this.isPinned = new Uint8Array(roomCount);
    this.isRigid = new Uint8Array(roomCount);
    this.heads = new Int32Array(tableSize(roomCount)).fill(EMPTY);
    this.next = new Int32Array(roomCount);
  }

  private slotOf(x: number, y: number, z: number): number {
    return hashCell(x, y, z) & (this.heads.length - 1);
  }

  /** The room in a cell, or `EMPTY`. */
  at(x: number, y: number, z: number): number {
    let room = this.heads[this.slotOf(x, y, z)]!;
    while (room !== EMPTY && (this.x[room] !== x || this.y[room] !== y || this.z[room] !== z)) room = this.next[room]!;
    return room;
  }

  put(room: number, x: number, y: number, z: number): void {
    const slot = this.slotOf(x, y, z);
    this.x[room] = x;
    this.y[room] = y;
    this.z[room] = z;
    this.next[room] = this.heads[slot]!;
    this.heads[slot] = room;
    this.isPlaced[room] = 1;
  }

  /** Frees a room's cell. The room keeps its coordinates. */
  lift(room: number): void {
    const slot = this.slotOf(this.x[room]!, this.y[room]!, this.z[room]!);
    let before = this.heads[slot]!;
    if (before === room) this.heads[slot] = this.next[room]!;
    else {
      while (this.next[before] !== room) before = this.next[before]!;
      this.next[before] = this.next[room]!;
    }
    this.isPlaced[room] = 0;
  }

  move(rooms: readonly number[], dx: number, dy: number): void {
    for (const room of rooms) {
      this.lift(room);
      this.put(room, this.x[room]! + dx, this.y[room]! + dy, this.z[room]!);
    }
  }

  /** What a passage's directions cost, were `room` moved by that much and its other end not. */
  bend(passage: number, room: number, moveX: number, moveY: number): number {
    const { from, to, ahead, back } = this.passages;
    if ((ahead[passage]! | back[passage]!) === 0) return 0;
    const sign = to[passage] === room ? 1 : -1;
    const dx = this.x[to[passage]!]! - this.x[from[passage]!]! + sign * moveX;
    const dy = this.y[to[passage]!]! - this.y[from[passage]!]! + sign * moveY;
    const missed = ~pointsAlong(dx, dy);
    const wrong = countPoints(ahead[passage]! & missed) + countPoints(back[passage]! & missed);
    // Bending what both ends agree on is worse than choosing between two that disagree.
    const agreed = countPoints(ahead[passage]! & back[passage]! & missed);
    const isStraight = dx === 0 || dy === 0 || dx === dy || dx === -dy;
    return (wrong + 2 * agreed) * COST.wrongExit + (isStraight ? 0 : COST.askew);
  }

  /** As `bend`, with what its length costs. A passage that is just as its exits say costs nothing. */
  strain(passage: number, room: number, moveX: number, moveY: number): number {
    const { from, to, ahead, back } = this.passages;
    const a = from[passage]!;
    const b = to[passage]!;
    const sign = b === room ? 1 : -1;
    const dx = this.x[b]! - this.x[a]! + sign * moveX;
    const dy = this.y[b]! - this.y[a]! + sign * moveY;
    const length = this.lattice.length(dx, dy);
    const long = length > LONGEST_CLEAN ? COST.long : 0;
    if (this.z[a] !== this.z[b]) return length * COST.stairsApart + long;
    const isUnitDiagonal = dx * dx === 1 && dy * dy === 1 && (ahead[passage]! | back[passage]!) !== 0;
    return this.bend(passage, room, moveX, moveY) + (isUnitDiagonal ? 0 : length - 1) + long;
  }
}
