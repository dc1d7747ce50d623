import type { JsonPath } from '../../model/document.js';
import type { Condition, DetailedExit, Item, Room } from '../../model/generated/map.js';
import { addTo } from '../../util/groups.js';
import { countOf, quote, quoteList } from '../../util/text.js';
import type { Reading } from '../source.js';
import { type BuilderOptions, MapBuilder } from './builder.js';
import {
  type ExitView,
  type ImportedItem,
  type ImportedMap,
  type Need,
  nameOfTarget,
  type RoomView,
  type TargetView,
} from './imported-map.js';
import { allOf, conditionOf, isTooWide, leastOf, type Stock } from './needs.js';
import type { Origin } from './value.js';

export type RoomField = keyof Room;

/** Makes the document of an imported map. It decides nothing that the map leaves open. */
export class Assembly {
  readonly #builder: MapBuilder<Origin>;
  readonly #roomIds = new Map<RoomView, string>();
  readonly #itemIds = new Map<string, string[]>();
  readonly #guardedItems: { readonly id: string; readonly details: Item; readonly when: Need }[] = [];
  readonly #idsByItem = new Map<ImportedItem, string>();
  readonly stock: Stock;

  constructor(
    private readonly map: ImportedMap,
    { format, spansOf }: BuilderOptions<Origin>,
  ) {
    const undefinedNames = map.rooms.flatMap(({ exits }) =>
      exits.flatMap(({ to }) => (typeof to === 'string' ? [to] : [])),
    );
    const names = map.rooms.map(({ name }) => name).concat(undefinedNames);
    this.#builder = new MapBuilder({ format, spansOf, names });
    for (const room of map.rooms) this.#addRoom(room);
    const carried = map.inventory.map(({ name, at }) => this.#addItem(undefined, name, at, {}));
    if (carried.length > 0) this.#builder.set('inventory', carried);
    const namesakes = [...this.#itemIds.values()];
    const aliases = new Map(map.rooms.flatMap(({ items }) => items.map(({ id, name }) => [id, name] as const)));
    this.stock = {
      units: map.countsNames ? namesakes : namesakes.flat().map((id) => [id]),
      idsOf: (name) => this.#itemIds.get(name) ?? this.#itemIds.get(aliases.get(name) ?? name) ?? [name],
    };
  }

  finish(notes: readonly string[], lastFields: readonly RoomField[] = [], written?: Reading['written']): Reading {
    const { map } = this;
    const builder = this.#builder;
    if (map.title) builder.set('title', map.title);
    if (map.intro) builder.set('intro', map.intro);
    builder.set('start', this.#idOf(map.start!.room), map.start!.at);
    for (const room of map.rooms) {
      for (const exit of room.exits) this.#addExit(room, exit);
      this.#addEnding(room);
      const id = this.#idOf(room);
      for (const field of lastFields) if (!(room.stated && field in room.stated)) builder.moveLast(id, field);
      if (room.mayBeUnreachable) builder.setInRoom(id, 'allow', ['unreachable-room']);
    }
    this.#guardItems();
    this.#addGoal();
    if (map.isSandbox) builder.set('sandbox', true);
    this.#reportShortfall();
    for (const note of notes) builder.note(note);
    for (const { at, ...fault } of map.faults) builder.report({ ...fault, path: fault.path ?? [] }, at);
    return builder.finish(written);
  }

  #idOf(target: TargetView): string {
    return (typeof target === 'string' ? undefined : this.#roomIds.get(target)) ?? nameOfTarget(target);
  }

  #addItem(roomId: string | undefined, name: string, at: Origin, details: Item): string {
    const id = this.#builder.addItem(roomId, name, at, details);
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

  #condition(need: Need, stock = this.stock): Condition {
    if (isTooWide(need, stock)) {
      this.#builder.note(`A count of ${leastOf(need)} among so many items is taken to mean all of them.`);
    }
    if (!need.except) return conditionOf(need, stock);
    const units = [...this.#idsByItem].flatMap(([item, id]) => (need.except!.has(item) ? [] : [[id]]));
    return conditionOf(need, { ...stock, units });
  }

  #guardItems(): void {
    for (const { id, details, when } of this.#guardedItems) {
      const units = this.stock.units.filter((unit) => !unit.includes(id));
      details.when = this.#condition(when, { ...this.stock, units });
      this.#builder.mark(['items', id, 'when'], when.at);
    }
  }

  #addExit(room: RoomView, { label, labelAt, at, to, lock, hidden, isAdded, isOneWay }: ExitView): void {
    const locks = [lock, typeof to === 'string' ? undefined : to.lock].filter((need) => need !== undefined);
    const details: DetailedExit = {
      ...(locks.length > 0 && { when: allOf(locks.map((need) => this.#condition(need))) }),
      ...(hidden && locks.length > 0 && { hidden }),
      ...((isAdded || isOneWay) && { oneWay: true }),
    };
    const exit = Object.keys(details).length > 0 ? { to: this.#idOf(to), ...details } : this.#idOf(to);
    const name = this.#builder.addExit(this.#idOf(room), label, exit, labelAt, at);
    const path: JsonPath = ['rooms', this.#idOf(room), 'exits', name, 'when'];
    if (locks[0]) this.#builder.mark(path, locks[0].at);
  }

  #addEnding(room: RoomView): void {
    const id = this.#idOf(room);
    if (room.hazard) this.#builder.setInRoom(id, 'hazard', { unless: this.#condition(room.hazard) }, room.hazard.at);
    if (!room.ending) return;
    this.#builder.setInRoom(id, 'roomtype', room.ending.type, room.ending.at);
  }

  #addGoal(): void {
    const { goals } = this.map;
    const [first] = goals;
    if (!first) return;
    const needs = goals.map(({ need }) => (need ? this.#condition(need) : {}));
    if (goals.length === 1) {
      const place = first.room !== undefined && { in: this.#idOf(first.room) };
      this.#builder.set('goal', { ...place, ...(first.need && { when: needs[0]! }) }, first.at);
    } else {
      const any = goals.map(({ room }, index) =>
        allOf([needs[index]!, room === undefined ? {} : { visited: [this.#idOf(room)] }]),
      );
      this.#builder.set('goal', { when: { any } }, first.at);
      this.#builder.note('A map has one goal, so with several it is enough to have been in the room of one.');
    }
    if (first.need) this.#builder.mark(['goal', 'when'], first.need.at);
  }

  /** A condition cannot count, so only the reader knows that winning takes more items than there are. */
  #reportShortfall(): void {
    const { goals, rooms } = this.map;
    const winRooms = rooms.filter(({ ending }) => ending?.type === 'win');
    const needs = [...goals.map(({ need }) => need), ...winRooms.map(({ hazard }) => hazard)];
    const { length } = this.stock.units;
    const [need] = needs;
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
