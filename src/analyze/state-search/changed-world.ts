import type { Counter, World } from '../../model/world.js';

/** A change to what the player has to work with. */
export interface Change {
  /** `Infinity` for no limit. Dropping stays allowed. */
  readonly carryLimit?: number;
  /** `index` is its place in `World.counters`. */
  readonly counter?: { readonly index: number } & Partial<Pick<Counter, 'start' | 'min' | 'max'>>;
}

/** The same map with a change. The engine plays it like any other. */
export function changedWorld(world: World, { carryLimit = world.carryLimit, counter }: Change): World {
  const { index, ...amounts } = counter ?? {};
  return {
    ...world,
    carryLimit: carryLimit === Number.POSITIVE_INFINITY ? undefined : carryLimit,
    counters: world.counters.map((each, at) => (at === index ? { ...each, ...amounts } : each)),
    // An item's rules are lowered once for each object, and the rule for taking it holds the limit.
    items: new Map([...world.items].map(([id, item]) => [id, { ...item }])),
  };
}
