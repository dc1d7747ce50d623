import type { Direction } from '../model/directions.js';
import { facing, NONE, type Site, START, slotsTo } from './site.js';

export const Role = { plain: 0, required: 1, lose: 2, win: 3 } as const;

export interface Lock {
  /** The slot of the locked exit. The way back needs no key. */
  readonly door: number;
  readonly keyRoom: number;
}

/** A map without its words. */
export interface Blueprint {
  readonly site: Site;
  /** 1 for each slot that is an exit. */
  readonly open: Uint8Array;
  readonly roles: Uint8Array;
  /** A room that no other depends on, kept in case one more ending is needed. */
  readonly reserve: number;
  /** In an order in which they can be opened. */
  readonly locks: Lock[];
  /** Each exit's name by slot, where names are not the true directions. */
  readonly twists?: readonly (Direction | undefined)[];
}

export function endsGame(plan: Blueprint, room: number): boolean {
  return plan.roles[room]! >= Role.lose;
}

export function exitsOf(plan: Blueprint, room: number): number[] {
  return slotsTo(plan.site, room, (_, slot) => plan.open[slot] === 1);
}

export function openBothWays(plan: Blueprint, slot: number): void {
  plan.open[slot] = 1;
  plan.open[facing(plan.site, slot)] = 1;
}

export interface Traversal {
  /** The rooms, nearest to the start first. */
  readonly order: Int32Array;
  /** For each room, the last exit of a shortest route to it. */
  readonly entrances: Int32Array;
}

export function traverse({ site, open }: Blueprint): Traversal {
  const order = new Int32Array(site.rooms);
  const entrances = new Int32Array(site.rooms).fill(NONE);
  const { length } = site.ways;
  for (let next = 0, found = 1; next < found; next++) {
    const room = order[next]!;
    for (let slot = room * length; slot < (room + 1) * length; slot++) {
      const to = site.neighbours[slot]!;
      if (open[slot] === 0 || to === START || entrances[to] !== NONE) continue;
      entrances[to] = slot;
      order[found++] = to;
    }
  }
  return { order, entrances };
}
