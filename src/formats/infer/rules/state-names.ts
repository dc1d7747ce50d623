// The items, flags and counters that a data file speaks of. What a name means is known only once all of it is read, so
// tests are handed out empty and filled in by `settle`.
import { addTo, increment } from '../../../util/groups.js';
import { suggest } from '../../../util/suggest.js';
import { quote } from '../../../util/text.js';
import {
  type ImportedCounter,
  type ImportedEvent,
  type ImportedMap,
  type ImportedPart,
  type ImportedTest,
  type Named,
  needOf,
  type OpaqueChange,
} from '../../shared/imported-map.js';
import { type Origin, wordOf } from '../../shared/value.js';
import { HEALTH } from './words.js';

/** What the key of a test says of the name under it. */
export type NameHint = 'item' | 'flag' | 'visited' | undefined;

interface CounterRange {
  readonly atLeast?: number;
  readonly atMost?: number;
}

/** An event that is still being read. */
export interface EventDraft extends ImportedEvent {
  when?: ImportedTest | undefined;
  readonly set: string[];
  readonly clear: string[];
  readonly give: string[];
  readonly remove: string[];
  readonly add: Map<string, number>;
  readonly assign: Map<string, number>;
  readonly mayChange: OpaqueChange[];
  lose?: boolean;
}

export function draftEvent(at: Origin): EventDraft {
  return { at, set: [], clear: [], give: [], remove: [], add: new Map(), assign: new Map(), mayChange: [] };
}

export const opaqueTest = (what: string, hope: string, at: Origin): ImportedTest => ({ opaque: { what, hope, at } });

/** `state.flags.door_open` and `$door_open` are `door_open`. */
const lastNameOf = (name: string): string => name.replace(/^\$|^(?:[\w$]+\.)+(?=[\p{L}_])/u, '');
export const stateWordOf = (name: string): string => wordOf(lastNameOf(name)) || name;

export class StateNames {
  /** Whether someone or something in the file may hand over an item that it does not name. */
  hasDealers = false;
  /** The words of every part that was not understood. */
  readonly mentioned = new Set<string>();
  /** The items, flags and counters that tests ask about, by word. */
  readonly tested = {
    items: new Map<string, string>(),
    flags: new Map<string, string>(),
    counters: new Map<string, string>(),
  };
  readonly #items = new Map<string, string>();
  readonly #obtainable = new Set<string>();
  readonly #spellings = new Map<string, string>();
  readonly #written = new Set<string>();
  readonly #flagsAtStart = new Set<string>();
  readonly #counters = new Map<string, ImportedCounter>();
  readonly #changedCounters = new Set<string>();
  /** For a variable that holds one of several words: the flag of each. */
  readonly #values = new Map<string, string[]>();
  readonly #parts = new Map<string, ImportedPart>();
  readonly #pending: (() => void)[] = [];
  readonly #drifting: OpaqueChange[] = [];

  constructor(readonly map: ImportedMap) {
    const items = [...map.rooms.flatMap((room) => room.items), ...map.inventory];
    for (const { name } of items) this.#obtainable.add(this.defineItem(name));
    for (const { id, name } of map.rooms.flatMap((room) => room.items)) if (id) this.defineItem(name, id);
  }

  /** Makes these names mean one item, and gives the name that it goes by. */
  defineItem(...names: string[]): string {
    const item = names.map((name) => this.itemNamed(name)).find((known) => known !== undefined) ?? names[0]!;
    for (const name of names) if (!this.itemNamed(name)) this.#items.set(wordOf(name) || name, item);
    return item;
  }

  itemNamed(name: string): string | undefined {
    return this.#obtainable.has(name) ? name : this.#items.get(wordOf(name) || name);
  }

  isObtainable(name: string): boolean {
    return this.#obtainable.has(this.itemNamed(name) ?? name);
  }

  isCounter(name: string): boolean {
    return this.#counters.has(this.#spell(name));
  }

  isWritten(flag: string): boolean {
    return this.#written.has(this.#spell(flag));
  }

  /** What a variable holds at the outset. */
  declare(name: string, value: boolean | number | string, max?: number): void {
    if (typeof value === 'number') this.#counters.set(this.#spell(name), { start: value, max });
    else if (value !== false) this.#flagsAtStart.add(value === true ? this.#spell(name) : this.#valueFlag(name, value));
  }

  give(event: EventDraft, name: string): void {
    const item = this.defineItem(name);
    this.#obtainable.add(item);
    event.give.push(item);
  }

  /** Whether it is an item or a flag, it is gone. */
  remove(event: EventDraft, name: string): void {
    event.clear.push(this.#spell(name));
    this.#pending.push(() => event.remove.push(this.itemNamed(name) ?? name));
  }

  write(event: EventDraft, name: string, value: boolean | number | string): void {
    if (typeof value === 'number') {
      this.#changedCounters.add(this.#spell(name));
      event.assign.set(this.#spell(name), value);
    } else if (value === false) this.remove(event, name);
    else {
      const flag = value === true ? this.#spell(name) : this.#valueFlag(name, value);
      this.#written.add(flag);
      event.set.push(flag);
      if (value !== true) this.#pending.push(() => event.clear.push(...this.#values.get(this.#spell(name))!));
    }
  }

  add(event: EventDraft, name: string, amount: number): void {
    const counter = this.#spell(HEALTH.test(stateWordOf(name)) ? this.#healthName(name) : name);
    this.#changedCounters.add(counter);
    increment(event.add, counter, amount);
  }

  /** What the player has at the outset. */
  carry(items: readonly Named[]): void {
    for (const { name, at } of items) {
      this.#obtainable.add(this.defineItem(name));
      this.map.inventory.push({ name: this.defineItem(name), at });
    }
  }

  /** For what needs every test to be made. */
  afterSettling(act: () => void): void {
    this.whenSettled(() => this.whenSettled(act));
  }

  whenSettled(act: () => void): void {
    this.#pending.push(act);
  }

  /** A test that is made once every name is known. */
  later(make: () => ImportedTest): ImportedTest {
    const all: ImportedTest[] = [];
    this.#pending.push(() => all.push(make()));
    return { all };
  }

  /** The test that an item is carried, a flag set, a counter above 0 or a room visited, whichever the name is. */
  has(name: string, hint: NameHint, at: Origin): ImportedTest {
    return this.later(() => {
      const unprefixed = name.replace(/^(has|have|got)[\s_-]*(?=.)/i, '');
      const visited = /^visited[\s_-]*(.+)|(.+?)[\s_-]*visited$/i.exec(name);
      return (
        this.#known(name, hint, at) ??
        this.#known(unprefixed, 'item', at) ??
        (visited ? this.#known(visited[1] ?? visited[2]!, 'visited', at) : undefined) ??
        this.#unknown(name, hint, at)
      );
    });
  }

  equals(name: string, value: string, at: Origin): ImportedTest {
    const flag = this.#valueFlag(name, value);
    return this.later(() => this.#known(flag, 'flag', at) ?? this.#unknown(flag, 'flag', at));
  }

  within(name: string, range: CounterRange, at: Origin): ImportedTest {
    return this.later(() => {
      const counter = this.#spell(name);
      const isCounted = this.#counters.has(counter) || this.#changedCounters.has(counter);
      if (isCounted || !(this.isObtainable(name) || this.isWritten(name))) return this.#counterTest(counter, range, at);
      if (range.atLeast === 1) return this.#known(name, undefined, at)!;
      return opaqueTest(`the count of ${quote(name)}`, 'can be met', at);
    });
  }

  /** The test that the player's health has run out. Where the file does not give it, any harm may be too much. */
  isDead(name: string, at: Origin): ImportedTest {
    return {
      all: [this.within(name, { atMost: 0 }, at), { opaque: this.#part('the loss of health', 'can be survived', at) }],
    };
  }

  settle(): void {
    for (const fill of this.#pending) fill();
    this.#pending.length = 0;
    this.map.flags = this.#flagsAtStart;
    this.map.counters = this.#counters;
    this.map.mayChange = this.#drifting;
  }

  #spell(name: string): string {
    const word = stateWordOf(name);
    if (!this.#spellings.has(word)) this.#spellings.set(word, lastNameOf(name));
    return this.#spellings.get(word)!;
  }

  #healthName(name: string): string {
    return this.isCounter(name) ? name : ([...this.#counters.keys()].find((one) => HEALTH.test(wordOf(one))) ?? name);
  }

  #valueFlag(name: string, value: string): string {
    const flag = this.#spell(`${this.#spell(name)} is ${value}`);
    if (!this.#values.get(this.#spell(name))?.includes(flag)) addTo(this.#values, this.#spell(name), flag);
    return flag;
  }

  #part(what: string, hope: string, at: Origin): ImportedPart {
    if (!this.#parts.has(what)) this.#parts.set(what, { what, hope, at });
    return this.#parts.get(what)!;
  }

  #itemTest(name: string, at: Origin): ImportedTest {
    const item = this.itemNamed(name) ?? name;
    for (const spelling of [name, item]) this.tested.items.set(stateWordOf(spelling), item);
    return needOf([item], at);
  }

  #flagTest(flag: string): ImportedTest {
    this.tested.flags.set(stateWordOf(flag), flag);
    const variable = /^(.+) is /.exec(flag)?.[1];
    if (variable !== undefined) this.tested.flags.set(`${stateWordOf(variable)} ${flag}`, flag);
    return { flag };
  }

  /** The engine may start a counter that the file does not, and raise one that nothing in the file changes. */
  #counterTest(counter: string, range: CounterRange, at: Origin): ImportedTest {
    const isNew = !this.tested.counters.has(stateWordOf(counter));
    this.tested.counters.set(stateWordOf(counter), counter);
    const isDeclared = this.#counters.has(counter);
    if (isNew && !(isDeclared && this.#changedCounters.has(counter))) {
      const part = this.#part(`the value of ${quote(counter)}`, 'is as it must be', at);
      this.#drifting.push({ part, counters: [counter], only: 'up' });
      if (!isDeclared) this.#counters.set(counter, { start: HEALTH.test(wordOf(counter)) ? 1 : 0 });
    }
    return { counter, ...range };
  }

  #known(name: string, hint: NameHint, at: Origin): ImportedTest | undefined {
    const room = this.map.resolve(name);
    if (hint === 'visited' && typeof room !== 'string') return { visited: room };
    const flag = this.#spell(name);
    const any = [
      ...(this.isObtainable(name) ? [this.#itemTest(name, at)] : []),
      ...(this.#written.has(flag) || this.#flagsAtStart.has(flag) ? [this.#flagTest(flag)] : []),
    ];
    if (this.#counters.has(flag) || this.#changedCounters.has(flag))
      any.push(this.#counterTest(flag, { atLeast: 1 }, at));
    return any.length > 0 ? { any } : undefined;
  }

  /** What nothing gives or sets is a fault only if nothing else in the file, and no engine, is likely to. */
  #unknown(name: string, hint: NameHint, at: Origin): ImportedTest {
    const isMentioned = [name, this.itemNamed(name) ?? name].some((one) => this.mentioned.has(stateWordOf(one)));
    const isItem = hint === 'item' || this.itemNamed(name) !== undefined || /key/i.test(name);
    // The engine may take the `red key` for a lock that is `red`.
    const isPartOfName = [...this.#obtainable].some((item) =>
      [`${wordOf(name)}key`, `key${wordOf(name)}`].includes(wordOf(item)),
    );
    if (!isMentioned && !isPartOfName) {
      const isSlip = (names: Set<string>): boolean =>
        !/\d/.test(name) && Math.abs((suggest(name, [...names])?.length ?? -2) - name.length) <= 1;
      if (hint !== 'flag' && isItem && this.#obtainable.size > 0 && !this.hasDealers) return this.#itemTest(name, at);
      if (hint !== 'flag' && isSlip(this.#obtainable) && !this.hasDealers) return this.#itemTest(name, at);
      if (hint !== 'item' && !name.includes(' is ') && isSlip(this.#written)) return this.#flagTest(name);
    }
    const [what, hope] = isItem ? ['the way to get', 'can be found'] : ['the test of', 'goes well'];
    return { opaque: this.#part(`${what} ${quote(lastNameOf(name))}`, hope, at) };
  }
}
