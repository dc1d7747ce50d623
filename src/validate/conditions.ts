import type { Condition } from '../model/generated/map.js';

/** Whether a condition holds in every state, going by how it is written. */
export function alwaysHolds({ items = [], flags = [], visited = [], not, any }: Condition): boolean {
  const namesNothing = items.length + flags.length + visited.length === 0;
  return namesNothing && (!not || neverHolds(not)) && (!any || any.some(alwaysHolds));
}

/** Whether a condition holds in no state, going by how it is written. */
export function neverHolds({ not, any }: Condition): boolean {
  return (not !== undefined && alwaysHolds(not)) || (any?.every(neverHolds) ?? false);
}
