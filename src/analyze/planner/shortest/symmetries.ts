// Symmetry reduction.
// Keys that open the same locks: once in hand, it matters how many the player holds and not which.

import type { Item, World } from '../../../model/world.js';
import { fingerprintOf } from '../../../semantics/condition.js';
import { itemConditions } from '../../../semantics/item-rules.js';
import { mentionsOf } from '../../../semantics/mentions.js';
import { groupBy } from '../../../util/groups.js';
import { memoised } from '../../../util/memo.js';
import { bit, type Facts, has, isNot } from '../formula.js';
import type { Problem } from '../problem.js';
import { achieversOf } from '../relaxed-graph.js';

export interface LookAlike {
  readonly item: Item;
  readonly carried: number;
  /** Undefined for an item that lies in no room. */
  readonly gone: number | undefined;
}

/** Equal for items that do the same, each to itself. */
function behaviourOf(world: World, item: Item): string {
  const branches = itemConditions(world, item).branches.map(({ effects, ...branch }) => ({
    ...branch,
    verbs: item.uses[branch.use!]!.verbs,
    on: item.uses[branch.use!]!.on,
    effects: effects
      .filter(({ kind }) => kind !== 'say' && kind !== 'add' && kind !== 'assign')
      .map((effect) => (effect.kind === 'remove' && effect.item === item.id ? 'consume' : effect)),
  }));
  return fingerprintOf(branches);
}

/** The sets of items that get used up, behave alike, and are named by nothing but their own uses. */
export const lookAlikesOf = memoised(({ world, facts, actions }: Problem): LookAlike[][] => {
  const named = new Set(
    mentionsOf(world).flatMap(({ field, name, path, isCosmetic }) => {
      const isConsumed = field === 'remove' && path[0] === 'items' && path[1] === name;
      return ['items', 'lying', 'remove', 'place', 'give'].includes(field) && !isConsumed && !isCosmetic ? [name] : [];
    }),
  );
  for (const { uses } of world.items.values()) for (const { on } of uses) if (on !== undefined) named.add(on);
  const goneOf = new Map(facts.flatMap((fact, at) => (fact.kind === 'gone' ? [[fact.name, at] as const] : [])));
  const spent = facts.flatMap((fact, carried): LookAlike[] => {
    if (fact.kind !== 'carried' || named.has(fact.name) || !achieversOf(actions).has(isNot(carried))) return [];
    return [{ item: world.items.get(fact.name)!, carried, gone: goneOf.get(fact.name) }];
  });
  return [...groupBy(spent, ({ item }) => [behaviourOf(world, item)]).values()].filter(({ length }) => length > 1);
});

/** Equal for settings of the facts that differ only in which look-alikes were spent. */
export function likenessOf(problem: Problem, facts: Facts): string {
  let rest = facts;
  const counts = lookAlikesOf(problem).map((alike) => {
    const held = alike.filter(({ carried }) => has(facts, carried));
    for (const { carried, gone } of held) rest = (rest ^ bit(carried)) | (gone === undefined ? 0n : bit(gone));
    return held.length;
  });
  return `${rest.toString(32)} ${counts}`;
}
