// The rules for taking, dropping, putting and using an item.
import { type Item, STAY, type World } from '../model/world.js';
import { groupBy } from '../util/groups.js';
import { lazy, memoised } from '../util/memo.js';
import type { Command } from './command.js';
import { ALWAYS, type Condition, type Guard, lowerCondition, NEVER } from './condition.js';
import { type Effect, lowerEffects } from './effect.js';
import {
  ANYWHERE,
  all,
  any,
  type Branch,
  loweredOnce,
  lowerVariants,
  lowerWhen,
  not,
  type PlayRule,
  type Refusal,
  type VariantRule,
} from './rule.js';

export interface ItemConditions {
  /** Without it an unmoved item cannot be taken or used: `ALWAYS` itself if the author gave none. */
  readonly when: Condition;
  /** A holder's `open`: `ALWAYS` itself if the author gave none. */
  readonly open: Condition;
  readonly variants: readonly VariantRule[];
  /** One for each of its `uses`. */
  readonly branches: readonly Branch[];
}

/** Where an item is, as the player finds it. */
export interface Reach {
  /** It lies in the player's room, or in an open holder in reach, though its `when` may bar it. */
  readonly isHere: Guard;
  /** It is here, and not barred. */
  readonly inReach: Guard;
  /** It is carried or in reach. */
  readonly atHand: Guard;
}

export interface ItemRules {
  readonly take: PlayRule;
  readonly drop: PlayRule;
  /** One for each different way of using it: words that select the same uses share the rule of the first. */
  readonly uses: readonly PlayRule[];
  /** The rule for any verb and second item. One that matches no use only refuses. */
  use(word: string | undefined, on: string | undefined): PlayRule;
}

/** What the author wrote of an item. */
export const itemConditions = loweredOnce((world, item: Item): ItemConditions => {
  const path = ['items', item.id];
  return {
    when: lowerWhen(world, item.when, path),
    open: item.open === undefined ? ALWAYS : lowerCondition(world, item.open, [...path, 'open']),
    variants: lowerVariants(world, item.variants, path),
    branches: item.uses.map((entry, use) => ({
      where: entry.in ?? ANYWHERE,
      when: lowerWhen(world, entry.when, [...path, 'uses', use]),
      effects: lowerEffects(world, entry.effects, [...path, 'uses', use], item.id),
      to: entry.moveTo ?? STAY,
      use,
    })),
  };
});

const carried = (item: string): Guard => ({ kind: 'carried', item });
const placed = (item: string): Guard => ({ kind: 'placed', item });
const inRoomsOf = ({ homes, alsoIn }: Item): Guard => ({ kind: 'in', rooms: [...new Set([...homes, ...alsoIn])] });
const isHolderInReach = (world: World, holder: Item): Guard =>
  all(inRoomsOf(holder), itemConditions(world, holder).when);

/** By holder: whether what is in it can be got at. A holder lies in one room for good. */
export const holderGuards = memoised((world: World): ReadonlyMap<string, Guard> => {
  const holders = [...world.items.values()].filter(({ holds }) => holds !== undefined);
  return new Map(
    holders.map((holder) => [holder.id, all(isHolderInReach(world, holder), itemConditions(world, holder).open)]),
  );
});

export const reachOf = loweredOnce((world, item: Item): Reach => {
  const { id } = item;
  const holders = holderGuards(world);
  const atHome = any(inRoomsOf(item), ...item.homeHolders.map((holder) => holders.get(holder)!));
  // An item that is not carried, gone or placed is unmoved, and lies where the author put it.
  const liesAtHome = all(atHome, not({ kind: 'gone', item: id }), not(placed(id)));
  const placedHere: Guard = { kind: 'placedHere', item: id, holders };
  const unbarred = any(all(liesAtHome, itemConditions(world, item).when), placedHere);
  return {
    isHere: all(not(carried(id)), any(liesAtHome, placedHere)),
    inReach: all(not(carried(id)), unbarred),
    atHand: any(carried(id), unbarred),
  };
});

const doing = (effect: Effect): Branch[] => [{ where: ANYWHERE, when: ALWAYS, effects: [effect], to: STAY }];

function buildTakeRule(world: World, item: Item): PlayRule {
  const { id, fixed, blocked } = item;
  const { isHere, inReach } = reachOf(world, item);
  const limit = world.carryLimit;
  return {
    command: { verb: 'take', item: id },
    guard: fixed || limit === undefined ? inReach : all(inReach, { kind: 'handFree', limit }),
    branches: fixed ? [] : doing({ kind: 'take', item: id }),
    refusals: [
      { when: not(isHere), reason: 'not-here' },
      { when: not(inReach), reason: 'blocked', message: blocked },
      { when: ALWAYS, reason: fixed ? 'fixed' : 'hands-full' },
    ],
  };
}

/** Why an item could not be let go of, if it could not. */
function refusalsToLetGo({ canDrop }: World, { id, fixed }: Item): Refusal[] {
  return [
    { when: canDrop ? NEVER : ALWAYS, reason: 'no-dropping' },
    { when: not(carried(id)), reason: 'not-carried' },
    { when: fixed ? ALWAYS : NEVER, reason: 'fixed' },
  ];
}

function buildDropRule(world: World, item: Item): PlayRule {
  return {
    command: { verb: 'drop', item: item.id },
    guard: world.canDrop && !item.fixed ? carried(item.id) : NEVER,
    branches: doing({ kind: 'drop', item: item.id }),
    refusals: refusalsToLetGo(world, item),
  };
}

/** The rule for putting an item in or on another, which need not be a holder. */
export function putRule(world: World, item: Item, holder: Item): PlayRule {
  return {
    command: { verb: 'put', item: item.id, holder: holder.id },
    guard: all(itemRules(world, item).drop.guard, holderGuards(world).get(holder.id) ?? NEVER),
    branches: doing({ kind: 'drop', item: item.id, holder: holder.id }),
    refusals: [
      ...refusalsToLetGo(world, item),
      { when: not(reachOf(world, holder).atHand), reason: 'other-not-here' },
      { when: ALWAYS, reason: holder.holds ? 'holder-shut' : 'not-a-holder' },
    ],
  };
}

type Using = Extract<Command, { verb: 'use' }>;

function buildUseRule(world: World, item: Item, command: Using, branches: readonly Branch[]): PlayRule {
  const { isHere, atHand } = reachOf(world, item);
  const other = command.on === undefined ? undefined : world.items.get(command.on);
  const hasOther = command.on === undefined ? ALWAYS : other ? reachOf(world, other).atHand : NEVER;
  // The last use that only its `when` barred speaks.
  const barred = branches.toReversed().map(({ where, use }): Refusal => {
    const { blocked } = item.uses[use!]!;
    const when: Guard = where === ANYWHERE ? ALWAYS : { kind: 'in', rooms: [where] };
    return { when, reason: blocked === undefined ? 'no-effect' : 'blocked', message: blocked };
  });
  return {
    command,
    guard: command.on === undefined ? atHand : all(atHand, hasOther),
    branches,
    refusals: [
      { when: not(any(carried(item.id), isHere)), reason: 'not-here' },
      { when: not(atHand), reason: 'blocked', message: item.blocked },
      { when: not(hasOther), reason: 'other-not-here' },
      ...barred,
      { when: ALWAYS, reason: 'no-effect' },
    ],
  };
}

const keyOf = (word: string | undefined, on: string | undefined): string =>
  on === undefined ? `:${word ?? 'use'}` : JSON.stringify([word ?? 'use', on]);

function using(item: string, word: string | undefined, on: string | undefined): Using {
  return { verb: 'use', item, ...(word !== undefined && word !== 'use' && { word }), ...(on !== undefined && { on }) };
}

export const itemRules = loweredOnce((world, item: Item): ItemRules => {
  const { branches } = itemConditions(world, item);
  const commands = new Map<string, Using>();
  const selected = groupBy(branches, ({ use }) => {
    const { verbs, on } = item.uses[use!]!;
    for (const word of verbs) commands.set(keyOf(word, on), using(item.id, word, on));
    return new Set(verbs.map((word) => keyOf(word, on)));
  });
  const rules = new Map([...selected].map(([key, some]) => [key, buildUseRule(world, item, commands.get(key)!, some)]));
  const alike = groupBy(rules.values(), (rule) => [rule.branches.map(({ use }) => use).join()]);
  const drop = lazy(() => buildDropRule(world, item));
  return {
    take: buildTakeRule(world, item),
    get drop(): PlayRule {
      return drop();
    },
    uses: [...alike.values()].map(([first]) => first!),
    use: (word, on) => rules.get(keyOf(word, on)) ?? buildUseRule(world, item, using(item.id, word, on), []),
  };
});
