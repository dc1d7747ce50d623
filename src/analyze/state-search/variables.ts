// A state as a few 32-bit words: the room in the first, and after it a bit field for each variable that a rule reads.
import type { GameState } from '../../engine/state.js';
import type { Item, ItemPlace, World } from '../../model/world.js';
import { getOrInsert } from '../../util/memo.js';
import { LimitReached } from '../planner/quota.js';

export type PackedState = Int32Array;

/** The values of an item's variable. Those from `FIRST_PLACE` on are places; `ELSEWHERE` stands for several of them. */
export const Whereabouts = { gone: 0, unmoved: 1, carried: 2, elsewhere: 3 } as const;
export const FIRST_PLACE = 4;

const MAX_FIELD_BITS = 31;

export interface StateVariable {
  readonly kind: 'item' | 'flag' | 'visit' | 'counter';
  readonly index: number;
  /** Its values are from 0 up to this. */
  top: number;
  /** A counter's own value is `base` more. */
  readonly base: number;
  /** Where a counter is clamped. These lie outside 0..`top` only if its range is too wide for a field. */
  readonly floor: number;
  readonly ceiling: number;
  /** The places of an item that the author names, in `lying` or `place`. */
  readonly namedPlaces: Set<number>;
  readonly readFrom: (state: GameState) => number;
  /** A flag that only keeps the books of a turn or a visit. No proof rests on this. */
  isFleeting: boolean;
  /** 0 for a variable that nothing reads, which has no field. */
  mask: number;
  word: number;
  shift: number;
}

export const read = (state: PackedState, { word, shift, mask }: StateVariable): number =>
  (state[word]! >>> shift) & mask;

export function write(state: PackedState, variable: StateVariable, value: number): void {
  if (value < 0 || value > variable.top) throw new LimitReached('memory');
  const { word, shift, mask } = variable;
  state[word] = (state[word]! & ~(mask << shift)) | ((value & mask) << shift);
}

/** Makes each variable when it is first asked for. */
export class Variables {
  readonly all: StateVariable[] = [];
  /** The words in a state. It is known after `layOut`. */
  width = 1;
  private readonly byName = new Map<string, StateVariable>();
  private readonly places = new Map<Item, Map<ItemPlace, number>>();

  constructor(private readonly world: World) {}

  flag(flag: string): StateVariable {
    return this.named('flag', flag, { top: 1, readFrom: ({ flags }) => Number(flags.has(flag)) });
  }

  visit(room: number): StateVariable {
    return this.named('visit', room, { top: 1, readFrom: ({ visited }) => visited[room]! });
  }

  counter(index: number): StateVariable {
    const { min, max, start } = this.world.counters[index]!;
    const widest = 2 ** MAX_FIELD_BITS - 1;
    const base = max - min <= widest ? min : Math.max(min, Math.min(max - widest, start - 2 ** (MAX_FIELD_BITS - 1)));
    const range = { base, top: Math.min(max - base, widest), floor: min - base, ceiling: max - base };
    return this.named('counter', index, { ...range, readFrom: ({ counters }) => counters[index]! - base });
  }

  item(item: Item): StateVariable {
    const readFrom = ({ carried, gone, placed }: GameState): number => {
      const place = placed.get(item.id);
      if (place !== undefined) return this.valueAt(item, place) ?? Whereabouts.elsewhere;
      return carried.has(item.id) ? Whereabouts.carried : gone.has(item.id) ? Whereabouts.gone : Whereabouts.unmoved;
    };
    return this.named('item', item.id, { top: Whereabouts.elsewhere, readFrom });
  }

  /** Notes that an item may come to lie somewhere. With `isHome`, that is the same as its being unmoved. */
  addPlace(item: Item, place: ItemPlace, isHome: boolean): void {
    const values = getOrInsert(this.places, item, () => new Map());
    if (!values.has(place)) values.set(place, isHome ? Whereabouts.unmoved : ++this.item(item).top);
  }

  /** Undefined for a place to which the item is never moved. */
  valueAt(item: Item, place: ItemPlace): number | undefined {
    return this.places.get(item)?.get(place);
  }

  placesOf(item: Item): ItemPlace[] {
    return [...(this.places.get(item)?.keys() ?? [])];
  }

  /** Flags that no rule sets, each with a field of its own. */
  addSpare(count: number): StateVariable[] {
    const spare = Array.from({ length: count }, (_, at) =>
      this.named('flag', at, { top: 1, readFrom: () => 0 }, 'spare'),
    );
    const added = new Set(spare);
    this.layOut((variable) => added.has(variable));
    return spare;
  }

  layOut(isRead: (variable: StateVariable) => boolean): void {
    let used = 32;
    for (const variable of this.all.filter(isRead)) {
      const bits = Math.max(1, 32 - Math.clz32(variable.top));
      if (used + bits > 32) [this.width, used] = [this.width + 1, 0];
      Object.assign(variable, { word: this.width - 1, shift: used, mask: (2 ** bits - 1) | 0 });
      used += bits;
    }
  }

  private named(
    kind: StateVariable['kind'],
    id: string | number,
    own: Pick<StateVariable, 'top' | 'readFrom'> & Partial<Pick<StateVariable, 'base' | 'floor' | 'ceiling'>>,
    family: string = kind,
  ): StateVariable {
    const name = `${family} ${id}`;
    const known = this.byName.get(name);
    if (known) return known;
    const { top, readFrom, base = 0, floor = 0, ceiling = 0 } = own;
    const field = { isFleeting: false, mask: 0, word: 0, shift: 0 };
    const namedPlaces = new Set<number>();
    const variable = { kind, index: this.all.length, top, base, floor, ceiling, namedPlaces, readFrom, ...field };
    this.all.push(variable);
    this.byName.set(name, variable);
    return variable;
  }
}
