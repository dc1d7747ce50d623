// Counterfactual explanation of one state: the least change to it that would let the game be won.
import { copyState, type GameState } from '../../engine/state.js';
import type { ItemPlace, World } from '../../model/world.js';
import { testsIn } from '../../semantics/condition.js';
import { namesIn } from '../../semantics/mentions.js';
import { goalRule } from '../../semantics/turn-rules.js';
import { unhandled } from '../../util/unhandled.js';

/** One thing about a state, as it might have been. */
export type Wish =
  | { readonly kind: 'have' | 'be-rid-of'; readonly item: string }
  /** With no `place`, where the author put it. */
  | { readonly kind: 'lying'; readonly item: string; readonly place: ItemPlace | undefined }
  | { readonly kind: 'flag'; readonly flag: string; readonly isSet: boolean }
  | { readonly kind: 'visit'; readonly room: number; readonly isMade: boolean }
  | { readonly kind: 'counter'; readonly counter: number; readonly value: number };

function grant(world: World, state: GameState, wish: Wish): void {
  switch (wish.kind) {
    case 'have':
    case 'be-rid-of':
    case 'lying':
      for (const items of [state.carried, state.gone, state.placed]) items.delete(wish.item);
      if (wish.kind === 'have') state.carried.add(wish.item);
      if (wish.kind === 'lying' && wish.place !== undefined) state.placed.set(wish.item, wish.place);
      break;
    case 'flag':
      state.flags[wish.isSet ? 'add' : 'delete'](wish.flag);
      break;
    case 'visit':
      state.requiredLeft += world.isRequired[wish.room]! * (state.visited[wish.room]! - Number(wish.isMade));
      state.visited[wish.room] = Number(wish.isMade);
      break;
    case 'counter':
      state.counters[wish.counter] = wish.value;
      break;
    default:
      unhandled(wish);
  }
}

export function withWishes(world: World, state: GameState, wishes: readonly Wish[]): GameState {
  const changed = copyState(state);
  for (const wish of wishes) grant(world, changed, wish);
  return changed;
}

const onlyIn = (some: Set<string>, other: Set<string>): string[] => [...some].filter((name) => !other.has(name));

/** Undoes all that a move changed, but for the counters and the player's room. */
export function undoingsOf(world: World, before: GameState, after: GameState): Wish[] {
  const isLaidOtherwise = (item: string): boolean => before.placed.get(item) !== after.placed.get(item);
  const moved = new Set([
    ...onlyIn(before.carried, after.carried),
    ...onlyIn(after.gone, before.gone),
    ...[...after.placed.keys()].filter(isLaidOtherwise),
  ]);
  const restore = (item: string): Wish =>
    before.carried.has(item) ? { kind: 'have', item } : { kind: 'lying', item, place: before.placed.get(item) };
  const flags = [...onlyIn(after.flags, before.flags), ...onlyIn(before.flags, after.flags)];
  const { room } = after;
  const isEarly =
    before.visited[room] === 0 && world.isRequired[room] === 0 && namesIn(world, 'visited').has(world.roomIds[room]!);
  return [
    ...[...moved].filter((item) => world.items.has(item)).map(restore),
    ...flags.map((flag): Wish => ({ kind: 'flag', flag, isSet: before.flags.has(flag) })),
    ...onlyIn(after.carried, before.carried).map(
      (item): Wish =>
        before.placed.has(item) ? { kind: 'lying', item, place: before.placed.get(item) } : { kind: 'be-rid-of', item },
    ),
    ...(isEarly ? [{ kind: 'visit', room, isMade: false } as const] : []),
  ];
}

export function missingItems(world: World, { carried }: GameState): Wish[] {
  const missing = [...world.items.values()].filter(({ id, fixed }) => !fixed && !carried.has(id));
  return missing.map(({ id }) => ({ kind: 'have', item: id }));
}

export function missingFlags(world: World, { flags }: GameState): Wish[] {
  return onlyIn(namesIn(world, 'flags'), flags).map((flag) => ({ kind: 'flag', flag, isSet: true }));
}

export function missingVisits(world: World, { visited }: GameState): Wish[] {
  const rooms = new Set([...world.requiredRooms, ...[...namesIn(world, 'visited')].map(world.indexOf)]);
  return [...rooms].filter((room) => visited[room] === 0).map((room) => ({ kind: 'visit', room, isMade: true }));
}

/** Puts things where the goal wants them. */
export function missingPlacings(world: World, { placed }: GameState): Wish[] {
  const goal = goalRule(world);
  return (goal ? testsIn(goal.when) : []).flatMap(([test, isNegated]): Wish[] =>
    test.kind === 'lying' && !isNegated && world.items.has(test.item) && placed.get(test.item) !== test.place
      ? [{ kind: 'lying', item: test.item, place: test.place }]
      : [],
  );
}

/** Each counter that a condition reads, at either end of its range. */
export function counterExtremes(world: World, { counters }: GameState): Wish[] {
  const read = namesIn(world, 'counters');
  return world.counters.flatMap(({ id, min, max }, counter) =>
    [max, min]
      .filter((value) => read.has(id) && value !== counters[counter])
      .map((value): Wish => ({ kind: 'counter', counter, value })),
  );
}

/** Wishes that are shown to be enough, none of which can be left out. They come from the first group that has any. */
export function findEnough(
  groups: readonly (readonly Wish[])[],
  wouldWin: (wishes: readonly Wish[]) => boolean,
): readonly Wish[] | undefined {
  const isEnough = (wishes: readonly Wish[]): boolean => wishes.length > 0 && wouldWin(wishes);
  const singles = (): Wish[][] => [...new Set(groups.filter(({ length }) => length > 1).flat())].map((one) => [one]);
  let enough = groups.find(isEnough) ?? singles().find(isEnough);
  // Later things tend to lie behind earlier ones, which are the ones to blame.
  for (const wish of enough?.toReversed() ?? []) {
    const others: Wish[] = enough!.filter((other) => other !== wish);
    if (isEnough(others)) enough = others;
  }
  return enough;
}
