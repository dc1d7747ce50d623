// What the tests and effects of an imported map do with its flags, counters and items, and what is opaque about that.
import type { Counter } from '../../model/generated/map.js';
import { addTo } from '../../util/groups.js';
import type {
  ImportedAction,
  ImportedEvent,
  ImportedPart,
  ImportedTest,
  MapView,
  OpaqueChange,
} from './imported-map.js';
import { UniqueNames } from './unique-names.js';
import type { Origin } from './value.js';

export type StateKind = 'flags' | 'counters' | 'items';

/** A place where things may change unseen. */
export interface ChangeSite {
  readonly parts: Set<ImportedPart>;
  /** The flag that tells that play has been there. A change that may come at any time has none. */
  readonly flag: string | undefined;
}

interface Drift {
  readonly site: ChangeSite;
  readonly only: OpaqueChange['only'];
}

const KINDS = ['flags', 'counters', 'items'] as const;
const MAX_COUNTER = 1_000_000_000;

export function leavesOf(test: ImportedTest | undefined): ImportedTest[] {
  if (!test) return [];
  if ('all' in test) return test.all.flatMap(leavesOf);
  if ('any' in test) return test.any.flatMap(leavesOf);
  return 'not' in test ? leavesOf(test.not) : [test];
}

function choicesOf({ rooms, actions = [] }: MapView): Pick<ImportedAction, 'when' | 'events'>[] {
  const exits = rooms.flatMap((room) => room.exits.filter(({ when, events }) => when || events));
  return [...actions, ...exits, ...rooms.flatMap((room) => room.actions ?? [])];
}

export function eventsOf(map: MapView): ImportedEvent[] {
  const chosen = choicesOf(map).flatMap(({ events = [] }) => events);
  return [...chosen, ...map.rooms.flatMap(({ onEnter = [] }) => onEnter), ...(map.eachTurn ?? [])];
}

/** The leaves of every test in the map. */
export function testsOf(map: MapView): ImportedTest[] {
  const inRooms = map.rooms.flatMap(({ when, lock, hazard, items, exits }) =>
    [when, lock, hazard, ...items.map((item) => item.when), ...exits.map((exit) => exit.lock)].filter(Boolean),
  );
  const guarded = [...choicesOf(map), ...eventsOf(map), ...map.goals];
  return [...inRooms, ...guarded.map(({ when }) => when), ...map.goals.map(({ need }) => need)].flatMap(leavesOf);
}

/** What an event would change, were it not known whether it happens. */
function changesOf(event: ImportedEvent): Omit<OpaqueChange, 'part'>[] {
  const { set = [], clear = [], give = [], remove = [], assign = [], add = [] } = event;
  const added = (sign: number): string[] => [...add].flatMap(([name, by]) => (by * sign > 0 ? [name] : []));
  return [
    { flags: set, items: give, counters: added(1), only: 'up' },
    { flags: clear, items: remove, counters: added(-1), only: 'down' },
    { counters: [...assign].map(([name]) => name) },
  ];
}

export class StateUse {
  /** Every opaque part that some test depends on, or that unsettles a verdict. */
  readonly parts = new Set<ImportedPart>();
  /** The events whose test is opaque, and the changes that are, each with its site. */
  readonly sites = new Map<ImportedEvent | OpaqueChange, ChangeSite>();
  /** The items that an event may give, and those that one surely does. */
  readonly gained = new Map<string, Origin>();
  readonly given = new Set<string>();
  /** The flags that an event surely changes from what they are at the outset. */
  readonly flipped = new Set<string>();
  /** The sites that some test asks about. */
  readonly testedSites = new Set<ChangeSite>();
  readonly #drifts = { flags: new Map(), counters: new Map(), items: new Map() } as Record<
    StateKind,
    Map<string | undefined, Drift[]>
  >;
  readonly #events: readonly ImportedEvent[];
  readonly #tests: readonly ImportedTest[];
  readonly #flagNames: UniqueNames;

  constructor(readonly map: MapView) {
    this.#events = [...new Set(eventsOf(map))];
    this.#tests = testsOf(map);
    this.#flagNames = new UniqueNames();
    for (const change of map.mayChange ?? []) this.#addChange(change, undefined);
    for (const { mayChange = [] } of this.#events) {
      for (const change of mayChange) if (!this.sites.has(change)) this.#addChange(change, change.part.what);
    }
    this.#spread();
    for (const event of this.#events) this.#noteEffects(event);
    for (const test of this.#tests) {
      for (const part of this.#partsOf(test)) this.parts.add(part);
      for (const { site } of this.#driftsOfLeaf(test)) this.testedSites.add(site);
    }
    for (const part of map.unsettling ?? []) this.parts.add(part);
    for (const { part } of this.#events.flatMap(({ mayChange = [] }) => mayChange)) {
      if (part.unsettles) this.parts.add(part);
    }
  }

  get mayGainAnyItem(): boolean {
    return this.sitesOf('items', undefined, 'up').length > 0;
  }

  /** The items that may change by name. */
  get driftingItems(): string[] {
    return [...this.#drifts.items.keys()].filter((name) => name !== undefined);
  }

  /** Where this thing may go up or down unseen. With no name, where any thing of its kind may. */
  sitesOf(kind: StateKind, name: string | undefined, way: 'up' | 'down'): ChangeSite[] {
    const drifts = this.#drifts[kind].get(name) ?? [];
    return drifts.filter(({ only = way }) => only === way).map(({ site }) => site);
  }

  /**
   * The counters with their bounds. Where the game has none, one that moves only one way stops just past its furthest
   * test, which changes nothing. Any other gets room for all its changes beyond that.
   */
  counters(): [string, Counter][] {
    const marks = new Map<string, number[]>();
    const steps = new Map<string, number[]>();
    for (const test of this.#tests) {
      if (!('counter' in test)) continue;
      if (test.atLeast !== undefined) for (const by of [-1, 0]) addTo(marks, test.counter, test.atLeast + by);
      if (test.atMost !== undefined) for (const by of [0, 1]) addTo(marks, test.counter, test.atMost + by);
    }
    for (const { add = [], assign = [] } of this.#events.filter((event) => !this.sites.has(event))) {
      for (const [name, by] of add) addTo(steps, name, by);
      for (const [name, value] of assign) addTo(marks, name, value);
    }
    return [...new Set([...marks.keys(), ...steps.keys()])].map((name) => {
      const stated = this.map.counters?.get(name);
      const start = stated?.start ?? 0;
      const values = [start, ...(marks.get(name) ?? [])].sort((a, b) => a - b);
      const total = (sign: number): number =>
        (steps.get(name) ?? []).reduce((sum, by) => sum + Math.max(by * sign, 0), 0);
      const room = total(1) > 0 && total(-1) > 0 ? total(1) + total(-1) : 0;
      const min = Math.min(start, stated?.min ?? Math.max(values[0]! - room, -MAX_COUNTER));
      const max = Math.max(start, stated?.max ?? Math.min(values.at(-1)! + room, MAX_COUNTER));
      return [name, { ...(start !== 0 && { start }), ...(min !== 0 && { min }), max }];
    });
  }

  #newSite(key: ImportedEvent | OpaqueChange, parts: ImportedPart[], what: string | undefined): ChangeSite {
    const site = { parts: new Set(parts), flag: what && this.#flagNames.claim(`past ${what}`) };
    this.sites.set(key, site);
    return site;
  }

  #addChange(change: OpaqueChange, what: string | undefined): void {
    this.#addDrifts(change, this.#newSite(change, [change.part], what), change.part.at);
  }

  #addDrifts(change: Omit<OpaqueChange, 'part'>, site: ChangeSite, at: Origin): void {
    for (const kind of KINDS) {
      const names = change[kind] ?? [];
      for (const name of names === 'any' ? [undefined] : names) {
        addTo(this.#drifts[kind], name, { site, only: change.only });
        if (kind === 'items' && name !== undefined && change.only !== 'down') this.gained.set(name, at);
      }
    }
  }

  #driftsOfLeaf(leaf: ImportedTest): Drift[] {
    const of = (kind: StateKind, names: readonly string[]): Drift[] =>
      [undefined, ...names].flatMap((name) => this.#drifts[kind].get(name) ?? []);
    if ('flag' in leaf) return of('flags', [leaf.flag]);
    if ('counter' in leaf) return of('counters', [leaf.counter]);
    if (!('holdings' in leaf)) return [];
    const { holdings } = leaf;
    const isCount =
      holdings === 'everything' || holdings.some(({ least, most, has }) => least > has.length || Number.isFinite(most));
    return of('items', isCount ? this.driftingItems : holdings.flatMap(({ has, lacks }) => [...has, ...lacks]));
  }

  #partsOf(leaf: ImportedTest): ImportedPart[] {
    return 'opaque' in leaf ? [leaf.opaque] : this.#driftsOfLeaf(leaf).flatMap(({ site }) => [...site.parts]);
  }

  /** An event whose test is opaque is an opaque change, which may make further tests opaque. */
  #spread(): void {
    const tested = this.#events.filter(({ when }) => when);
    for (let hasGrown = true; hasGrown; ) {
      hasGrown = false;
      for (const event of tested) {
        const parts = leavesOf(event.when).flatMap((leaf) => this.#partsOf(leaf));
        const known = this.sites.get(event);
        if (parts.every((part) => known?.parts.has(part))) continue;
        hasGrown = true;
        if (known) for (const part of parts) known.parts.add(part);
        else {
          const site = this.#newSite(event, parts, parts[0]!.what);
          for (const change of changesOf(event)) this.#addDrifts(change, site, event.at);
        }
      }
    }
  }

  #noteEffects(event: ImportedEvent): void {
    if (this.sites.has(event)) return;
    for (const name of event.give ?? []) {
      this.gained.set(name, event.at);
      this.given.add(name);
    }
    for (const flag of event.set ?? []) if (!this.map.flags?.has(flag)) this.flipped.add(flag);
    for (const flag of event.clear ?? []) if (this.map.flags?.has(flag)) this.flipped.add(flag);
  }
}
