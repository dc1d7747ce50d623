import type { JsonPath } from '../../model/document.js';
import type { Condition, DetailedExit, Item, Room, TurnEvent } from '../../model/generated/map.js';
import { addTo } from '../../util/groups.js';
import { countOf, quote, quoteList } from '../../util/text.js';
import type { Reading } from '../source.js';
import { Bracket } from './bracket.js';
import { type BuilderOptions, MapBuilder } from './builder.js';
import { anyOf, isAlways } from './conditions.js';
import {
  type ExitView,
  type ImportedAction,
  type ImportedGoal,
  type ImportedItem,
  type ImportedMap,
  type ImportedPart,
  type ImportedTest,
  nameOfTarget,
  type RoomView,
  type TargetView,
} from './imported-map.js';
import { leastOf, type Stock } from './needs.js';
import { StateUse } from './state-use.js';
import type { Origin } from './value.js';

export type RoomField = keyof Room;

const WON = 'game won';

/** Makes the document of an imported map. It decides nothing that the map leaves open. */
export class Assembly {
  readonly #builder: MapBuilder<Origin>;
  readonly #roomIds = new Map<RoomView, string>();
  readonly #itemIds = new Map<string, string[]>();
  readonly #guardedItems: { readonly id: string; readonly details: Item; readonly when: ImportedTest }[] = [];
  readonly #idsByItem = new Map<ImportedItem, string>();
  readonly #bracket: Bracket;
  readonly stock: Stock;

  constructor(
    private readonly map: ImportedMap,
    { format, spansOf }: BuilderOptions<Origin>,
    against: ReadonlySet<ImportedPart> = new Set(),
    readonly use = new StateUse(map),
  ) {
    const undefinedNames = map.rooms.flatMap(({ exits }) =>
      exits.flatMap(({ to }) => (typeof to === 'string' ? [to] : [])),
    );
    const names = map.rooms.map(({ name }) => name).concat(undefinedNames);
    this.#builder = new MapBuilder({ format, spansOf, names });
    for (const room of map.rooms) this.#addRoom(room);
    const carried = map.inventory.map(({ name, at }) => this.#addItem(undefined, name, at, {}));
    if (carried.length > 0) this.#builder.set('inventory', carried);
    const aliases = new Map(map.rooms.flatMap(({ items }) => items.map(({ id, name }) => [id, name] as const)));
    const lying = new Set([...this.#itemIds.values()].flat());
    for (const [name, at] of use.gained) {
      if (!this.#itemIds.has(name) && !aliases.has(name)) this.#addItem(undefined, name, at, {}, use.given.has(name));
    }
    const namesakes = [...this.#itemIds.values()];
    this.stock = {
      units: map.countsNames ? namesakes : namesakes.flat().map((id) => [id]),
      idsOf: (name) => this.#itemIds.get(name) ?? this.#itemIds.get(aliases.get(name) ?? name) ?? [name],
    };
    this.#bracket = new Bracket(use, against, {
      stock: this.stock,
      lying,
      stockWithout: (except) => [...this.#idsByItem].flatMap(([item, id]) => (except.has(item) ? [] : [[id]])),
      roomIdOf: (room) => this.#idOf(room),
    });
  }

  finish(notes: readonly string[], lastFields: readonly RoomField[] = [], written?: Reading['written']): Reading {
    const { map } = this;
    const builder = this.#builder;
    if (map.title) builder.set('title', map.title);
    if (map.intro) builder.set('intro', map.intro);
    builder.set('start', this.#idOf(map.start!.room), map.start!.at);
    for (const room of map.rooms) {
      for (const exit of room.exits) this.#addExit(room, exit);
      const id = this.#idOf(room);
      for (const action of room.actions ?? []) builder.addExit(id, action.label, this.#action(action), action.at);
      this.#addEnding(room);
      for (const field of lastFields) if (!(room.stated && field in room.stated)) builder.moveLast(id, field);
      if (room.mayBeUnreachable) builder.setInRoom(id, 'allow', [...(room.stated?.allow ?? []), 'unreachable-room']);
    }
    this.#guardItems();
    this.#addRules();
    if (map.isSandbox) builder.set('sandbox', true);
    this.#reportShortfall();
    for (const note of notes) builder.note(note);
    for (const { at, ...fault } of map.faults) builder.report({ ...fault, path: fault.path ?? [] }, at);
    return builder.finish(written);
  }

  #idOf(target: TargetView): string {
    return (typeof target === 'string' ? undefined : this.#roomIds.get(target)) ?? nameOfTarget(target);
  }

  #addItem(roomId: string | undefined, name: string, at: Origin, details: Item, isReal = true): string {
    const id = isReal ? this.#builder.addItem(roomId, name, at, details) : name;
    addTo(this.#itemIds, name, id);
    return id;
  }

  #addRoom(room: RoomView): void {
    const id = this.#builder.addRoom(room.name, room.at, room.body?.at ?? room.at, room.id);
    this.#roomIds.set(room, id);
    if (room.title && room.title !== id) this.#builder.setInRoom(id, 'title', room.title);
    if (room.description) this.#builder.setInRoom(id, 'description', room.description);
    for (const field of ['roomtype', 'mustvisit', 'position', 'allow'] as const) {
      const value = room.stated?.[field];
      if (value !== undefined) this.#builder.setInRoom(id, field, value);
    }
    for (const item of room.items) {
      const { name, at, description, when, isFixed } = item;
      const details = {
        ...(description && { description }),
        ...(isFixed && { fixed: true }),
        ...(when && { when: {} }),
      };
      const itemId = this.#addItem(id, name, at, details);
      this.#idsByItem.set(item, itemId);
      if (when) this.#guardedItems.push({ id: itemId, details: this.#builder.map.items![itemId]!, when });
    }
  }

  #guardItems(): void {
    for (const { id, details, when } of this.#guardedItems) {
      details.when = this.#bracket.guard([when], id);
      if ('at' in when) this.#builder.mark(['items', id, 'when'], when.at);
    }
  }

  #passage(to: TargetView | undefined, tests: (ImportedTest | undefined)[], events: ExitView['events']): DetailedExit {
    const when = this.#bracket.guard(typeof to === 'object' ? [...tests, to.lock, to.when] : tests);
    return {
      ...(to !== undefined && { to: this.#idOf(to) }),
      ...(!isAlways(when) && { when }),
      ...(events && this.#bracket.effects(events)),
    };
  }

  #action({ to, when, events }: ImportedAction): DetailedExit {
    return { ...this.#passage(to, [when], events), ...(to !== undefined && { oneWay: true }) };
  }

  #addExit(room: RoomView, { label, labelAt, at, to, lock, when, events, hidden, isAdded, isOneWay }: ExitView): void {
    const details = this.#passage(to, [lock, when], events);
    if (hidden && details.when) details.hidden = true;
    if (isAdded || isOneWay) details.oneWay = true;
    const exit = Object.keys(details).length > 1 ? details : this.#idOf(to);
    const name = this.#builder.addExit(this.#idOf(room), label, exit, labelAt, at);
    const path: JsonPath = ['rooms', this.#idOf(room), 'exits', name, 'when'];
    const first = lock ?? (typeof to === 'string' ? undefined : to.lock);
    if (first) this.#builder.mark(path, first.at);
  }

  #addEnding(room: RoomView): void {
    const id = this.#idOf(room);
    const { hazard, onEnter, ending } = room;
    if (hazard) this.#builder.setInRoom(id, 'hazard', { unless: this.#bracket.guard([hazard]) }, hazard.at);
    const events = onEnter ? this.#bracket.events(onEnter) : [];
    if (events.length > 0) this.#builder.setInRoom(id, 'onEnter', events, onEnter![0]!.at);
    if (ending) this.#builder.setInRoom(id, 'roomtype', ending.type, ending.at);
  }

  #addRules(): void {
    const { actions = [], eachTurn = [], drop, carryLimit } = this.map;
    const builder = this.#builder;
    if (carryLimit !== undefined) builder.set('carryLimit', carryLimit);
    else if (drop) builder.set('drop', true);
    const counters = this.use.counters();
    if (counters.length > 0) builder.set('counters', Object.fromEntries(counters));
    for (const action of actions) builder.addAction(action.label, this.#action(action), action.at);
    const events = [...this.#bracket.events(eachTurn), ...this.#addGoal()];
    if (events.length > 0) builder.set('eachTurn', events, (eachTurn[0] ?? this.map.goals[0]!).at);
  }

  /** A map has one goal, so goals in different rooms come to a flag, which the events returned set. */
  #addGoal(): TurnEvent[] {
    const { goals } = this.map;
    const [first] = goals;
    if (!first) return [];
    const testOf = ({ need, when }: ImportedGoal): Condition => this.#bracket.guard([need, when]);
    const placeOf = ({ room }: ImportedGoal): { in?: string } => (room === undefined ? {} : { in: this.#idOf(room) });
    const isOnePlace = goals.every(({ room }) => room === first.room);
    const when = isOnePlace ? anyOf(goals.map(testOf)) : { flags: [WON] };
    const place = isOnePlace ? placeOf(first) : {};
    this.#builder.set('goal', { ...place, ...((place.in === undefined || !isAlways(when)) && { when }) }, first.at);
    if (first.need) this.#builder.mark(['goal', 'when'], first.need.at);
    return isOnePlace ? [] : goals.map((goal) => ({ ...placeOf(goal), when: testOf(goal), set: [WON] }));
  }

  /** A count that cannot be met leaves no trace in a condition, so the reader must tell of it. */
  #reportShortfall(): void {
    const { goals, rooms } = this.map;
    const winRooms = rooms.filter(({ ending }) => ending?.type === 'win');
    const needs = [...goals.map(({ need }) => need), ...winRooms.map(({ hazard }) => hazard)];
    const { length } = this.stock.units;
    const [need] = needs;
    if (this.use.mayGainAnyItem || this.map.unsettling?.some(({ unsettles }) => unsettles?.includes('unwinnable')))
      return;
    if (!need || needs.some((other) => !other || leastOf(other) <= length)) return;
    const names = length > 0 ? `: ${quoteList([...this.#itemIds.keys()], 'and', 10)}` : '';
    const villain = winRooms[0]?.villain;
    const aside = villain?.name ? ` ${quote(villain.name)} is met as the game ends, and cannot be picked up.` : '';
    const least = leastOf(need);
    this.#builder.report(
      {
        rule: 'unwinnable',
        path: [],
        message: `Winning takes ${countOf(least, 'item')}, but the map has ${length > 0 ? `only ${length}` : 'none'}${names}.`,
        help: `Put ${countOf(least - length, 'more item')} in the rooms, or lower this count to ${length}.${aside}`,
        rooms: winRooms.map((room) => this.#idOf(room)),
      },
      need.at,
    );
  }
}
