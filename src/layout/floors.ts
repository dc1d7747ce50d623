import { flood, hasCompass, listsOf, type Passages } from './passages.js';
import type { Pin } from './pins.js';

/** Union-find that also knows how far each room is above its set's root. */
class Heights {
  private readonly parent: Int32Array;
  private readonly above: Int32Array;
  private readonly size: Int32Array;

  constructor(count: number) {
    this.parent = new Int32Array(count).map((_, room) => room);
    this.above = new Int32Array(count);
    this.size = new Int32Array(count).fill(1);
  }

  rootOf(room: number): number {
    let root = room;
    while (this.parent[root] !== root) root = this.parent[root]!;
    return root;
  }

  heightOf(room: number): number {
    let height = 0;
    for (let at = room; this.parent[at] !== at; at = this.parent[at]!) height += this.above[at]!;
    return height;
  }

  /** Puts `b` that many floors above `a`, unless their heights are already tied together. */
  join(a: number, b: number, rise: number): void {
    const rootA = this.rootOf(a);
    const rootB = this.rootOf(b);
    if (rootA === rootB) return;
    const gap = this.heightOf(a) + rise - this.heightOf(b);
    const [kept, moved, above] = this.size[rootA]! >= this.size[rootB]! ? [rootA, rootB, gap] : [rootB, rootA, -gap];
    this.parent[moved] = kept;
    this.above[moved] = above;
    this.size[kept]! += this.size[moved]!;
  }
}

/** Raises each level above every level that has stairs up to it. Stairs that climb in a circle are left as they are. */
function stretchStairs({ roomCount, count, from, to, rise }: Passages, levels: Int32Array, z: Int32Array): void {
  const [firstAbove, above] = listsOf(roomCount, (add) => {
    for (let passage = 0; passage < count; passage++) {
      const a = levels[from[passage]!]!;
      const b = levels[to[passage]!]!;
      if (a !== b && rise[passage]! > 0) add(a, b);
      if (a !== b && rise[passage]! < 0) add(b, a);
    }
  });
  const waiting = new Int32Array(roomCount);
  for (const level of above) waiting[level]!++;
  const ready: number[] = [];
  for (let room = 0; room < roomCount; room++) if (levels[room] === room && waiting[room] === 0) ready.push(room);
  for (const level of ready) {
    for (const upper of above.subarray(firstAbove[level], firstAbove[level + 1])) {
      z[upper] = Math.max(z[upper]!, z[level]! + 1);
      if (--waiting[upper]! === 0) ready.push(upper);
    }
  }
  for (let room = 0; room < roomCount; room++) z[room] = z[levels[room]!]!;
}

/** Each room's floor. Compass exits keep to a floor, stairs change it where that allows, and a pin has the last word. */
export function assignFloors(passages: Passages, pins: readonly Pin[]): Int32Array {
  const { roomCount, count, from, to, rise } = passages;
  const heights = new Heights(roomCount);
  const joinAll = (chosen: (passage: number) => boolean, climbs: boolean): void => {
    for (let passage = 0; passage < count; passage++) {
      if (chosen(passage)) heights.join(from[passage]!, to[passage]!, climbs ? Math.sign(rise[passage]!) : 0);
    }
  };
  joinAll((passage) => hasCompass(passages, passage), false);
  const levels = new Int32Array(roomCount).map((_, room) => heights.rootOf(room));
  // Stairs that go both ways are one floor high more surely than a chute is.
  joinAll((passage) => Math.abs(rise[passage]!) > 1, true);
  joinAll((passage) => rise[passage] !== 0, true);
  joinAll(() => true, false);
  const free = new Int32Array(roomCount).map((_, room) => heights.heightOf(room));
  stretchStairs(passages, levels, free);

  const z = free.slice();
  for (const pin of pins) z[pin.room] = pin.z;
  const seen = new Uint8Array(roomCount);
  const follow = (_: number, room: number, other: number): boolean => {
    z[other] = z[room]! + free[other]! - free[room]!;
    return true;
  };
  const pinned = pins.map(({ room }) => room);
  const level = flood(
    passages,
    pinned,
    seen,
    (passage, a, b) => hasCompass(passages, passage) && follow(passage, a, b),
  );
  flood(passages, level, seen, follow);
  return z;
}
