// A rule's guard as an expression in a program that keeps counters and the places of items.
import { type ItemPlace, UNDEFINED_ROOM, type World } from '../../../model/world.js';
import type { Guard } from '../../../semantics/condition.js';
import { holderGuards, type Reach, reachOf } from '../../../semantics/item-rules.js';
import { mentionsOf } from '../../../semantics/mentions.js';
import { ANYWHERE, all, type Branch } from '../../../semantics/rule.js';
import { memoised } from '../../../util/memo.js';
import { unhandled } from '../../../util/unhandled.js';
import type { Logic } from './conditions.js';

/** Where an item is. A program keeps one such value for each. */
export type Spot = { readonly in: ItemPlace } | 'unmoved' | 'carried' | 'gone';

/** The guards that many rules share, and that a program therefore defines once for each item. */
export type SharedGuard = keyof Reach | 'isOpen';

export interface GuardLogic extends Pick<Logic, 'and' | 'or' | 'always' | 'never' | 'atLeast'> {
  readonly isReady: string;
  not(expression: string): string;
  call(guard: SharedGuard, item: string): string;
  isAt(item: string, spot: Spot): string;
  isPlaced(item: string): string;
  isPlacedHere(item: string): string;
  isSet(flag: string): string;
  hasVisited(room: number): string;
  isIn(room: number): string;
  carriesFewerThan(limit: number): string;
  compare(counter: string, side: 'atLeast' | 'atMost', bound: number): string;
}

/** For a branch's, or the goal's, room and condition together. */
export function situationOf({ where, when }: Pick<Branch, 'where'> & { readonly when: Guard }): Guard {
  return where === ANYWHERE ? when : all({ kind: 'in', rooms: [where] }, when);
}

const placedByEffects = memoised(
  (world: World): ReadonlySet<string> =>
    new Set(mentionsOf(world).flatMap(({ field, name }) => (field === 'place' ? [name] : []))),
);

/** Whether an item can come to lie anywhere but where the author put it. */
export const canBePlaced = (world: World, item: string): boolean => world.canDrop || placedByEffects(world).has(item);

/** An expression that cannot vary is exactly the language's `always` or `never`. */
export class GuardPrinter {
  readonly #shared = new Map<Guard, [SharedGuard, item: string]>();

  constructor(
    private readonly world: World,
    private readonly logic: GuardLogic,
  ) {
    for (const item of world.items.values()) {
      const reach = reachOf(world, item);
      for (const name of ['isHere', 'inReach', 'atHand'] as const) this.#shared.set(reach[name], [name, item.id]);
    }
    for (const [holder, guard] of holderGuards(world)) this.#shared.set(guard, ['isOpen', holder]);
  }

  print(guard: Guard): string {
    const shared = this.#shared.get(guard);
    return shared ? this.logic.call(...shared) : this.define(guard);
  }

  /** Spells out even a shared guard. */
  define(guard: Guard): string {
    const { world, logic } = this;
    const print = (part: Guard): string => this.print(part);
    switch (guard.kind) {
      case 'all':
      case 'any':
        return this.#join(guard.kind, guard.parts.map(print));
      case 'not': {
        const part = print(guard.part);
        return part === logic.always ? logic.never : part === logic.never ? logic.always : logic.not(part);
      }
      case 'atLeast': {
        const printed = guard.parts.map(print);
        const parts = printed.filter((part) => part !== logic.always && part !== logic.never);
        const count = guard.count - printed.filter((part) => part === logic.always).length;
        return count < 1 ? logic.always : count > parts.length ? logic.never : logic.atLeast(count, parts);
      }
      case 'carried':
      case 'gone':
        return world.items.has(guard.item) ? logic.isAt(guard.item, guard.kind) : logic.never;
      case 'lying': {
        const { item, place, isHome } = guard;
        if (place === UNDEFINED_ROOM || !world.items.has(item)) return logic.never;
        return this.#join('any', [logic.isAt(item, { in: place }), isHome ? logic.isAt(item, 'unmoved') : logic.never]);
      }
      case 'placed':
        return canBePlaced(world, guard.item) ? logic.isPlaced(guard.item) : logic.never;
      case 'placedHere':
        return canBePlaced(world, guard.item) ? logic.isPlacedHere(guard.item) : logic.never;
      case 'flag':
        return logic.isSet(guard.flag);
      case 'visited':
        return guard.room === UNDEFINED_ROOM ? logic.never : logic.hasVisited(guard.room);
      case 'in':
        return this.#join('any', guard.rooms.filter((room) => room !== UNDEFINED_ROOM).map(logic.isIn));
      case 'counter': {
        const counter = world.counters[guard.counter];
        if (!counter || guard.min > counter.max || guard.max < counter.min) return logic.never;
        return this.#join('all', [
          guard.min > counter.min ? logic.compare(guard.id, 'atLeast', guard.min) : logic.always,
          guard.max < counter.max ? logic.compare(guard.id, 'atMost', guard.max) : logic.always,
        ]);
      }
      case 'handFree':
        return guard.limit > world.items.size ? logic.always : logic.carriesFewerThan(guard.limit);
      case 'ready':
        return world.requiredRooms.length > 0 ? logic.isReady : logic.always;
      default:
        return unhandled(guard);
    }
  }

  #join(kind: 'all' | 'any', printed: readonly string[]): string {
    const { and, or, always, never } = this.logic;
    const [operator, neutral, settling] = kind === 'all' ? [and, always, never] : [or, never, always];
    if (printed.includes(settling)) return settling;
    const parts = printed.filter((part) => part !== neutral);
    return parts.length < 2 ? (parts[0] ?? neutral) : parts.map((part) => `(${part})`).join(` ${operator} `);
  }
}
