// Tests and effects as a document has them, in one reading of the opaque parts.
import type { Condition, DetailedExit, MapEvent } from '../../model/generated/map.js';
import { addTo } from '../../util/groups.js';
import { ALWAYS, allOf, anyOf, isAlways, isNever, NEVER, negate } from './conditions.js';
import type { ImportedEvent, ImportedItem, ImportedPart, ImportedTest, Need, TargetView } from './imported-map.js';
import { conditionOf, type Stock } from './needs.js';
import type { ChangeSite, StateKind, StateUse } from './state-use.js';

export interface DocumentNames {
  readonly stock: Stock;
  /** The ids of the items that lie in a room, or are carried, at the outset. */
  readonly lying: ReadonlySet<string>;
  stockWithout(items: ReadonlySet<ImportedItem>): Stock['units'];
  roomIdOf(room: TargetView): string;
}

/** Whether something that hangs on these parts is taken to be so. */
type Lean = (parts: Iterable<ImportedPart>) => boolean;

const opposite =
  (lean: Lean): Lean =>
  (parts) =>
    !lean(parts);

export class Bracket {
  /** For a test that helps the player by passing. */
  readonly #helping: Lean;
  readonly #namesById = new Map<string, string[]>();
  readonly #real: Set<string>;

  constructor(
    private readonly use: StateUse,
    against: ReadonlySet<ImportedPart>,
    private readonly names: DocumentNames,
  ) {
    this.#helping = (parts) => ![...parts].some((part) => against.has(part));
    for (const name of use.driftingItems) for (const id of names.stock.idsOf(name)) addTo(this.#namesById, id, name);
    this.#real = new Set([...names.lying, ...[...use.given].flatMap(names.stock.idsOf)]);
  }

  /** Tests that let the player do something, or win. An item that they guard is not counted among the items. */
  guard(tests: readonly (ImportedTest | undefined)[], guardedItem?: string): Condition {
    const given = tests.filter((test) => test !== undefined);
    if (given.length === 0) return ALWAYS;
    const { stock } = this.names;
    const units = guardedItem === undefined ? stock.units : stock.units.filter((unit) => !unit.includes(guardedItem));
    return this.#condition({ all: given }, this.#helping, units);
  }

  events(events: readonly ImportedEvent[]): MapEvent[] {
    const written = events.flatMap((event) => this.#event(event));
    // Those before stay, so that an event has one path in every reading.
    return written.slice(0, written.findLastIndex(({ when }) => !when || !isNever(when)) + 1);
  }

  /** The same events, as the effects of an exit. */
  effects(events: readonly ImportedEvent[]): DetailedExit {
    const all = this.events(events);
    const [first, ...rest] = all;
    const isPlain = !events[0]?.when && first && !first.when && !(first.lose && rest.length > 0);
    const later = isPlain ? rest : all;
    return { ...(isPlain && first), ...(later.length > 0 && { then: later }) };
  }

  #event(event: ImportedEvent): MapEvent[] {
    const { sites, testedSites } = this.use;
    const own = sites.get(event);
    const marks = [own, ...(event.mayChange ?? []).map((change) => sites.get(change))].flatMap((site) =>
      site?.flag !== undefined && testedSites.has(site) ? [site.flag] : [],
    );
    const under = (lean: Lean, effects: MapEvent): MapEvent[] => {
      if (Object.keys(effects).length === 0) return [];
      const when = event.when ? this.#condition(event.when, lean, this.names.stock.units) : ALWAYS;
      return [{ ...(!isAlways(when) && { when }), ...effects }];
    };
    if (!own) return under(this.#helping, this.#sureEffects(event, marks));
    const death = event.lose ? { ...(event.message && { message: event.message }), lose: true } : {};
    return [...under(opposite(this.#helping), death), ...under(() => true, marks.length > 0 ? { set: marks } : {})];
  }

  #sureEffects(event: ImportedEvent, marks: readonly string[]): MapEvent {
    const { message, set = [], clear = [], assign, add, remove = [], give = [], lose } = event;
    const { idsOf } = this.names.stock;
    const startsSet = (flag: string): boolean => !!this.use.map.flags?.has(flag);
    const startsClear = (flag: string): boolean => !startsSet(flag);
    const unset = clear.filter((flag) => !set.includes(flag));
    const lists = {
      clear: [...unset.filter(startsClear), ...set.filter(startsSet)]
        .filter((flag) => this.use.flipped.has(flag))
        .map((flag) => this.#flagName(flag)),
      set: [...set.filter(startsClear), ...unset.filter(startsSet)].map((flag) => this.#flagName(flag)).concat(marks),
      remove: remove.flatMap(idsOf).filter((id) => this.#real.has(id)),
      give: give.map((name) => idsOf(name)[0]!),
    };
    return {
      ...(message && { message }),
      ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)),
      ...(assign?.size && { assign: Object.fromEntries(assign) }),
      ...(add?.size && { add: Object.fromEntries(add) }),
      ...(lose && { lose }),
    };
  }

  /** A document's flags all start clear, so one that starts set is kept as its opposite. */
  #flagName(flag: string): string {
    return this.use.map.flags?.has(flag) ? `no longer ${flag}` : flag;
  }

  #condition(test: ImportedTest, lean: Lean, units: Stock['units']): Condition {
    if ('opaque' in test) return lean([test.opaque]) ? ALWAYS : NEVER;
    if ('all' in test) return allOf(test.all.map((one) => this.#condition(one, lean, units)));
    if ('any' in test) return anyOf(test.any.map((one) => this.#condition(one, lean, units)));
    if ('not' in test) return negate(this.#condition(test.not, opposite(lean), units));
    if ('visited' in test) return { visited: [this.names.roomIdOf(test.visited)] };
    if ('flag' in test) return this.#flag(test.flag, lean);
    if ('holdings' in test) return this.#need(test, lean, units);
    const { counter, atLeast, atMost } = test;
    const bound = (bounds: object, rises: boolean): Condition =>
      this.#drifted({ counters: { [counter]: bounds } }, 'counters', [undefined, counter], lean, rises);
    return allOf([
      atLeast === undefined ? ALWAYS : bound({ atLeast }, true),
      atMost === undefined ? ALWAYS : bound({ atMost }, false),
    ]);
  }

  #flag(flag: string, lean: Lean): Condition {
    const startsSet = this.use.map.flags?.has(flag);
    const names = [undefined, flag];
    // A flag that nothing at all sets stays in the test, for the rules to report.
    const isAccountedFor = startsSet || this.#sites('flags', names, 'up').length > 0;
    const isFlipped = this.use.flipped.has(flag) || !isAccountedFor ? { flags: [this.#flagName(flag)] } : NEVER;
    return this.#drifted(startsSet ? negate(isFlipped) : isFlipped, 'flags', names, lean);
  }

  #need(need: Need, lean: Lean, units: Stock['units']): Condition {
    const stock = { ...this.names.stock, units: need.except ? this.names.stockWithout(need.except) : units };
    const carries = (id: string, helps: boolean): Condition => {
      const names = this.#namesById.get(id) ?? [];
      const isUnseen = !this.#real.has(id) && this.#sites('items', [undefined, ...names], 'up').length > 0;
      return this.#drifted(isUnseen ? NEVER : { items: [id] }, 'items', names, helps ? lean : opposite(lean));
    };
    const known = conditionOf(need, stock, (helps) => (id) => carries(id, helps));
    const { holdings } = need;
    const rises = holdings === 'everything' || holdings.every(({ most, lacks }) => !lacks[0] && !Number.isFinite(most));
    const drifted = this.#drifted(known, 'items', [undefined], lean);
    return rises ? drifted : this.#drifted(drifted, 'items', [undefined], lean, false);
  }

  #sites(kind: StateKind, names: readonly (string | undefined)[], way: 'up' | 'down'): ChangeSite[] {
    return names.flatMap((name) => this.use.sitesOf(kind, name, way));
  }

  /** A test of things that may have changed unseen. It `rises` if more of them can only make it pass. */
  #drifted(
    known: Condition,
    kind: StateKind,
    names: readonly (string | undefined)[],
    lean: Lean,
    rises = true,
  ): Condition {
    const passed = (way: 'up' | 'down', isTaken: Lean): Condition[] =>
      this.#sites(kind, names, way)
        .filter(({ parts }) => isTaken(parts))
        .map(({ flag }) => (flag === undefined ? ALWAYS : { flags: [flag] }));
    const helps = passed(rises ? 'up' : 'down', lean);
    const hinders = passed(rises ? 'down' : 'up', opposite(lean));
    if (helps.length + hinders.length === 0) return known;
    return allOf([anyOf([known, ...helps]), negate(anyOf(hinders))]);
  }
}
