import { type JsonObject, type JsonPath, setOwn, valueAt } from '../../model/document.js';
import type { Finding, Place, Span } from '../../model/finding.js';
import type { Exit, FullMap, Item, Room } from '../../model/generated/map.js';
import { getOrInsert } from '../../util/memo.js';
import { quote, quoteList } from '../../util/text.js';
import type { Reading } from '../source.js';
import { UniqueNames } from './unique-names.js';

const TOP: Span = { start: 0, end: 0 };

type MapField = Exclude<keyof FullMap, 'mapkit' | 'rooms' | 'items'>;
type PlainRoomField = Exclude<keyof Room, 'exits' | 'items'>;

/** Where a part's name and its value are written. */
interface Mark<Origin> {
  readonly key: Origin;
  readonly value: Origin;
}

export interface BuilderOptions<Origin> {
  readonly format: string;
  /** Turns origins into spans, in one pass. Where origins are spans already, it is `(spans) => spans`. */
  readonly spansOf: (origins: readonly Origin[]) => readonly Span[];
  /** Every room name and exit target in the file, so that a numbered id never takes one of them. */
  readonly names?: Iterable<string>;
}

/** Assembles a full map from a foreign file, remembering the `Origin` in that file of each part. */
export class MapBuilder<Origin = Span> {
  readonly #map: FullMap = { mapkit: 1, rooms: {} };
  readonly #marks = new Map<object, Map<string, Mark<Origin>>>();
  readonly #findings: { readonly finding: Finding; readonly at: Origin | undefined }[] = [];
  readonly #notes = new Set<string>();
  readonly #roomIds: UniqueNames;
  readonly #itemIds = new UniqueNames();
  readonly #actionNames = new UniqueNames();
  /** Only for rooms in which an exit's name repeats. */
  readonly #exitNames = new Map<string, UniqueNames>();
  readonly #numbered = { rooms: new Set<string>(), items: new Set<string>(), exits: new Set<string>() };

  constructor(private readonly options: BuilderOptions<Origin>) {
    this.#roomIds = new UniqueNames(new Set(options.names));
  }

  /** The map so far. */
  get map(): Readonly<FullMap> {
    return this.#map;
  }

  /** Gives the room's id: its name, with a number after it if an earlier room has that name. */
  addRoom(name: string, nameAt: Origin, bodyAt: Origin = nameAt, id = this.#roomIds.claim(name)): string {
    if (id !== name) this.#numbered.rooms.add(name);
    this.#put(this.#map.rooms, id, id === name ? {} : { title: name }, { key: nameAt, value: bodyAt });
    return id;
  }

  /** Gives the exit's name, which has a number after it if the room has such an exit already. */
  addExit(roomId: string, name: string, exit: Exit, nameAt: Origin, targetAt: Origin = nameAt): string {
    const room = this.#map.rooms[roomId]!;
    room.exits ??= {};
    const { exits } = room;
    let unique = name;
    while (Object.hasOwn(exits, unique)) {
      if (!this.#exitNames.has(roomId)) this.#exitNames.set(roomId, new UniqueNames());
      unique = this.#exitNames.get(roomId)!.claim(name);
      this.#numbered.exits.add(roomId);
    }
    this.#put(exits, unique, exit, { key: nameAt, value: targetAt });
    return unique;
  }

  /** Adds an exit that every room has. */
  addAction(name: string, exit: Exit, at: Origin): void {
    this.#map.actions ??= {};
    this.#put(this.#map.actions, this.#actionNames.claim(name), exit, { key: at, value: at });
  }

  /** Lays an item in a room, or with no room only defines it. Gives its id, numbered if its name is taken. */
  addItem(roomId: string | undefined, name: string, at: Origin, details: Item = {}): string {
    const id = this.#itemIds.claim(name);
    const mark = { key: at, value: at };
    if (id !== name) this.#numbered.items.add(name);
    const definition = id === name ? details : { title: name, ...details };
    if (roomId === undefined || Object.keys(definition).length > 0) {
      this.#map.items ??= {};
      this.#put(this.#map.items, id, definition, mark);
    }
    if (roomId !== undefined) {
      const room = this.#map.rooms[roomId]!;
      room.items ??= [];
      this.#put(room.items, String(room.items.length), id, mark);
    }
    return id;
  }

  set<Field extends MapField>(field: Field, value: NonNullable<FullMap[Field]>, at?: Origin): void {
    this.#put(this.#map, field, value, at === undefined ? undefined : { key: at, value: at });
  }

  setInRoom<Field extends PlainRoomField>(
    roomId: string,
    field: Field,
    value: NonNullable<Room[Field]>,
    at?: Origin,
  ): void {
    this.#put(this.#map.rooms[roomId]!, field, value, at === undefined ? undefined : { key: at, value: at });
  }

  /** Puts a field after the others of its room. */
  moveLast(roomId: string, field: keyof Room): void {
    const room = this.#map.rooms[roomId]!;
    const value = room[field];
    delete room[field];
    if (value !== undefined) this.#put(room, field, value, undefined);
  }

  /** Records where a part that is in the map already was written, such as one item of a condition. */
  mark(path: JsonPath, at: Origin): void {
    const parent = valueAt(this.#map, path.slice(0, -1));
    if (typeof parent === 'object' && parent !== null) this.#mark(parent, String(path.at(-1)), { key: at, value: at });
  }

  /** Tells the user of a guess, or of something left out. A sentence is said once. */
  note(sentence: string): void {
    this.#notes.add(sentence);
  }

  /** Reports a fault that the map itself cannot show. Without `at`, its path gives its position. */
  report(finding: Finding, at?: Origin): void {
    this.#findings.push({ finding, at });
  }

  finish(written?: Reading['written']): Reading {
    this.#allowWaysBack();
    const { rooms, items, ...head } = this.#map;
    const document = { ...head, rooms, ...(items && { items }) };
    const spans = this.#spansOf(this.#findings.map(({ at }) => at));
    return {
      format: this.options.format,
      document,
      findings: this.#findings.map(({ finding, at }, index) =>
        at === undefined ? finding : { ...finding, span: spans[index]! },
      ),
      notes: [...this.#notes, ...this.#numberingNotes()],
      ...(written && { written }),
      orderOf: (table) => this.#marks.get(table as object)?.keys(),
      locate: (places) => this.#spansOf(places.map((place) => this.#originOf(place))),
    };
  }

  /** In other formats the last room has a way back for symmetry, or cannot be drawn without one. */
  #allowWaysBack(): void {
    for (const room of Object.values(this.#map.rooms)) {
      if (room.exits && (room.roomtype ?? 'normal') !== 'normal') room.allow = [...(room.allow ?? []), 'ignored-exits'];
    }
  }

  #put(parent: object, key: string, value: unknown, mark: Mark<Origin> | undefined): void {
    setOwn(parent as JsonObject, key, value);
    if (mark) this.#mark(parent, key, mark);
  }

  #mark(parent: object, key: string, mark: Mark<Origin>): void {
    getOrInsert(this.#marks, parent, () => new Map()).set(key, mark);
  }

  #originOf({ path, on }: Place): Origin | undefined {
    let parent: unknown = this.#map;
    let origin: Origin | undefined;
    for (const [depth, step] of path.entries()) {
      if (typeof parent !== 'object' || parent === null) break;
      const mark = this.#marks.get(parent)?.get(String(step));
      const isName = on === 'key' && depth === path.length - 1;
      if (mark) origin = isName ? mark.key : mark.value;
      parent = valueAt(parent, [step]);
    }
    return origin ?? this.#firstRoomOrigin();
  }

  /** Stands for the map as a whole, which in a program may begin far from the top of the file. */
  #firstRoomOrigin(): Origin | undefined {
    return this.#marks.get(this.#map.rooms)?.values().next().value?.key;
  }

  #spansOf(origins: readonly (Origin | undefined)[]): Span[] {
    const known = origins.filter((origin) => origin !== undefined);
    const spans = known.length > 0 ? this.options.spansOf(known) : [];
    let next = 0;
    return origins.map((origin) => (origin === undefined ? TOP : spans[next++]!));
  }

  #numberingNotes(): string[] {
    const { rooms, items, exits } = this.#numbered;
    const repeated = (kind: string, names: Set<string>): string =>
      `Several ${kind} share a name (${quoteList([...names])}), so later ones are numbered: ${quote(`${[...names][0]} 2`)}.`;
    return [
      ...(rooms.size > 0 ? [repeated('rooms', rooms)] : []),
      ...(items.size > 0 ? [repeated('items', items)] : []),
      ...(exits.size > 0 ? [`Exits share a name in ${quoteList([...exits])}, so later ones are numbered.`] : []),
    ];
  }
}
