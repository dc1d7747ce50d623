// Which variables hold the player's room and the inventory, judged by how the first pass saw them used.

import type { Span } from '../../model/finding.js';
import { addTo } from '../../util/groups.js';
import { quote } from '../../util/text.js';
import { isSomething } from '../infer/items.js';
import { VILLAIN } from '../infer/vocabulary.js';
import { type MapView, type Named, type RoomView, type TargetView, targetsOf } from '../shared/imported-map.js';
import { nameOf, type Value, wordOf } from '../shared/value.js';
import type { Binding, FirstPass } from './first-pass.js';
import { QUITTING } from './interpreter/compare.js';
import { type Known, optionsOf } from './interpreter/values.js';

const PLACE_WORD = /room|loc|pos|place|state|here|area|scene|cur/;
const PRESENT_WORD = /cur|player|here|^(location|position|state|room|loc|pos)$/;
const NOT_THE_PLAYER = /^(name|title|id|key)$|item|desc|start|goal|final|enemy|ghost/;
const INVENTORY =
  /^(player|my|user|current|hero|game)?s?(inventory|invent|inv|backpack|bag|satchel|knapsack)(list|items)?$/;
const CARRIED = /inv|item|collect|held|carr|found|gather|loot|pack|bag|pocket/;
const NOT_CARRIED = /visit|histor|path|log|seen|explor|direction|move|exit|option|room|line|messag|miss|remain|need/;
const ITEM_COUNTER = /item|collect|inv|found|gather/;

export interface Roles {
  /** The variables that hold the player's room: as its name or number, or as its dictionary. */
  readonly positions: ReadonlyMap<string, 'name' | 'number' | 'body'>;
  readonly inventories: ReadonlySet<string>;
  /** Numbers that count the items collected. */
  readonly counters: ReadonlySet<string>;
  /** Other numbers and flags that change in play, whose first value says nothing of a later turn. */
  readonly changing: ReadonlySet<string>;
  /** The loops that are the game, and not one of its prompts. */
  readonly gameLoops: ReadonlySet<Span>;
  /** The names that the player's room is compared with, and where. */
  readonly testedRooms: ReadonlyMap<string, Span>;
}

const mayBeTyped = (known: Known): boolean =>
  optionsOf(known).some(({ value }) => value.kind === 'unknown' && value.isTyped);

export class RoleFinder {
  readonly #byName = new Map<string, Binding[]>();
  readonly #roomsByBody: ReadonlyMap<Value | undefined, RoomView>;
  readonly roles: Roles;

  constructor(
    private readonly firstPass: FirstPass,
    private readonly map: MapView,
    private readonly table: Value,
    private readonly mapParts: ReadonlySet<Known>,
  ) {
    this.#roomsByBody = new Map(map.rooms.map((room) => [room.body, room]));
    for (const binding of firstPass.bindings) {
      const { name, owner } = binding;
      if (name === undefined || (owner && mapParts.has(owner))) continue;
      addTo(this.#byName, name, binding);
    }
    const positions = this.#positions();
    // An exit may be tested where it is looked up, so that the player never stands in the room that it names.
    const targets = targetsOf(map);
    const tested = firstPass.comparisons.filter(({ name, value }) => {
      const room = nameOf(value);
      return room !== undefined && (positions.has(name) || targets.has(room));
    });
    const counters = firstPass.growths.filter(
      ({ name, value }) => value.kind === 'scalar' && ITEM_COUNTER.test(wordOf(name)),
    );
    this.roles = {
      positions,
      gameLoops: this.#gameLoops([...positions.keys()]),
      inventories: this.#inventories(),
      counters: new Set(counters.map(({ name }) => name)),
      changing: new Set([...this.#byName.keys()].filter((name) => this.#isChanging(name))),
      testedRooms: new Map(tested.toReversed().map(({ value }) => [nameOf(value)!, value.at])),
    };
  }

  /** The room that a value is, or names. */
  roomOf(value: Known): RoomView | undefined {
    const name = nameOf(value);
    const target = name === undefined ? this.#roomsByBody.get(value) : this.map.resolve(name);
    return typeof target === 'string' ? undefined : target;
  }

  /** Where the code first puts the player. */
  start(): MapView['start'] {
    const rank = (name: string): number =>
      Number(this.#byName.get(name)!.some(({ isParameter, value }) => !isParameter && nameOf(value) !== undefined)) *
        4 +
      Number(PRESENT_WORD.test(wordOf(name))) * 2 +
      Number(!/next|new|prev|last/i.test(name));
    const played = [...this.roles.positions.keys()].sort((a, b) => rank(b) - rank(a));
    const named = [...this.#byName.keys()].filter((name) =>
      /^(start|initial|first|cur|player|location)/.test(wordOf(name)),
    );
    for (const name of [...played, ...named]) {
      const placed = this.#byName.get(name)!.flatMap((binding) => {
        const room = this.roomOf(binding.value) ?? (name === played[0] ? this.#misspeltRoom(binding.value) : undefined);
        const isCount =
          typeof (binding.value.kind === 'scalar' && binding.value.value) === 'number' && !played.includes(name);
        return room === undefined || isCount ? [] : [{ ...binding, room }];
      });
      const assigned = placed.some(({ isParameter }) => !isParameter)
        ? placed.filter(({ isParameter }) => !isParameter)
        : placed.slice(0, 1);
      const inSetUp = assigned.filter(({ stretch }) => stretch === assigned[0]!.stretch);
      const last = inSetUp.findLast(({ room }) => typeof room !== 'string') ?? inSetUp.at(-1);
      if (last) return { room: last.room, at: last.value.at, reason: `the first value of ${quote(name)}` };
    }
    return undefined;
  }

  /** What the player carries at first. */
  carried(): Named[] {
    const lists = [...this.roles.inventories].flatMap((name) => this.#byName.get(name) ?? []);
    const first = lists.find(({ value }) => value.kind === 'list')?.value;
    const items = first?.kind === 'list' ? first.items : [];
    return items.flatMap((item) => (item.kind === 'scalar' ? [{ name: nameOf(item) || 'nothing', at: item.at }] : []));
  }

  #misspeltRoom(value: Known): TargetView | undefined {
    const name = nameOf(value);
    return isSomething(name) && !QUITTING.test(name) ? name : undefined;
  }

  #positions(): Roles['positions'] {
    const { indexes, comparisons } = this.firstPass;
    const indexers = new Set(indexes.filter(({ value }) => value === this.table).map(({ name }) => name));
    // What is looked for in a room's dictionary is a direction, so only a test against a name counts.
    const byName = comparisons.filter(({ value }) => value.kind === 'scalar' && this.#isNamedRoom(value));
    const tested = new Set(byName.map(({ name }) => name));
    const positions = new Map<string, 'name' | 'number' | 'body'>();
    const fixed = new Map<string, 'name'>();
    for (const [name, bindings] of this.#byName) {
      const word = wordOf(name);
      if (VILLAIN.test(word) || (NOT_THE_PLAYER.test(word) && !indexers.has(name))) continue;
      const placed = bindings.filter(({ value }) =>
        indexers.has(name) ? this.roomOf(value) : this.#isNamedRoom(value),
      );
      const isTyped = bindings.some(({ value }) => mayBeTyped(value));
      const varies =
        bindings.some(({ value }) => value.kind === 'unknown' || value.kind === 'choice') ||
        placed.some(
          ({ stretch, value }) =>
            stretch !== placed[0]!.stretch && this.roomOf(value) !== this.roomOf(placed[0]!.value),
        );
      const isPlace =
        placed.length > 0 ? !isTyped || PLACE_WORD.test(word) : !isTyped && (indexers.has(name) || tested.has(name));
      if (placed.length > 0 && tested.has(name) && PRESENT_WORD.test(word)) fixed.set(name, 'name');
      if (!varies || !isPlace) continue;
      const sample = (placed.find(({ value }) => value.kind === 'scalar') ?? placed[0])?.value;
      const isNumber = sample?.kind === 'scalar' ? typeof sample.value === 'number' : this.table.kind === 'list';
      positions.set(name, sample && sample.kind !== 'scalar' ? 'body' : isNumber ? 'number' : 'name');
    }
    // A draft may test where the player is before it has any code to move them.
    return positions.size > 0 ? positions : fixed;
  }

  /** Those in which most of the player's moves are made. */
  #gameLoops(positions: readonly string[]): Set<Span> {
    const inLoops = positions.flatMap((name) => this.#byName.get(name)!).filter(({ whiles }) => whiles?.length);
    const chosen = inLoops.filter(({ value }) => value.kind === 'unknown' || value.kind === 'choice');
    const moves = chosen.length > 0 ? chosen : inLoops;
    // A draft that never moves the player is played in its outermost loops.
    if (moves.length === 0) return new Set(this.firstPass.bindings.flatMap(({ whiles }) => whiles?.[0] ?? []));
    const counts = new Map<Span, number>();
    for (const loop of moves.flatMap(({ whiles }) => whiles!)) counts.set(loop, (counts.get(loop) ?? 0) + 1);
    const most = [...counts.values()].reduce((a, b) => Math.max(a, b), 0);
    return new Set([...counts].filter(([, count]) => count * 2 > most).map(([loop]) => loop));
  }

  /** A bare number is too common to be taken for a room. */
  #isNamedRoom(value: Known): boolean {
    return !(value.kind === 'scalar' && typeof value.value === 'number') && this.roomOf(value) !== undefined;
  }

  #inventories(): Set<string> {
    const grown = this.firstPass.growths.filter(({ value }) => value.kind !== 'scalar' && !this.mapParts.has(value));
    const plausible = grown.filter(({ name }) => !NOT_CARRIED.test(wordOf(name)));
    const named = [...this.#byName.keys()].filter((name) => INVENTORY.test(wordOf(name)));
    const likely = plausible.filter(({ name }) => CARRIED.test(wordOf(name)));
    const isNamedGrown = grown.some(({ name }) => named.includes(name));
    const counted = plausible.filter(({ name }) => this.firstPass.counted.has(name));
    const unnamed = named.length > 0 ? [] : [...counted, ...plausible].slice(0, 1);
    const chosen = isNamedGrown ? [] : likely.length > 0 ? likely : unnamed;
    const lists = new Set(chosen.map(({ value }) => value).filter(({ kind }) => kind === 'list'));
    const aliases = [...this.#byName].filter(([, bindings]) => bindings.some(({ value }) => lists.has(value)));
    return new Set([...named, ...chosen.map(({ name }) => name), ...aliases.map(([name]) => name)]);
  }

  #isChanging(name: string): boolean {
    const [first, ...later] = this.#byName.get(name)!.filter(({ isParameter, isTally }) => !isParameter && !isTally);
    if (first?.value.kind !== 'scalar') return false;
    const { value } = first.value;
    const isFact =
      typeof value === 'boolean' &&
      /^(has|have|got)|found|collected|taken|picked|unlock|open|solved/.test(wordOf(name));
    return (
      (isFact || typeof value === 'number') &&
      later.some((other) => other.value.kind !== 'scalar' || other.value.value !== value)
    );
  }
}
