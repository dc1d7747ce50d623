import { Ending, type World } from '../../model/world.js';
import { findRoute, type Route } from '../graph/routes.js';
import { structureOf } from '../graph/structure.js';

/** A route through an unconditional map that grows leg by leg. Each leg must be possible. */
export class Walk {
  readonly exits: number[] = [];
  private readonly regionOf: Int32Array;

  constructor(
    private readonly world: World,
    private room: number,
  ) {
    this.regionOf = structureOf(world).regionOf;
  }

  follow(exits: readonly number[]): void {
    for (const exit of exits) {
      this.exits.push(exit);
      this.room = this.world.exitTargets[exit]!;
    }
  }

  goTo(target: number): void {
    this.follow(this.routeWithin(this.regionOf[target]!, (room) => room === target)!.exits);
  }

  /** Visits these rooms of one region, always the nearest that is left, and returns them in that order. */
  visitAll(rooms: readonly number[]): number[] {
    const left = new Set(rooms);
    const order: number[] = [];
    while (left.size > 0) {
      const { exits, end } = this.routeWithin(this.regionOf[rooms[0]!]!, (room) => left.has(room))!;
      this.follow(exits);
      left.delete(end);
      order.push(end);
    }
    return order;
  }

  win(): void {
    this.follow(findRoute(this.world, this.room, (room) => this.world.endings[room] === Ending.win)!.exits);
  }

  /** No exit leads back from a later region, so the search need not look there. */
  private routeWithin(region: number, isGoal: (room: number) => boolean): Route | undefined {
    return findRoute(this.world, this.room, isGoal, (_exit, to) => this.regionOf[to]! <= region);
  }
}
