// What was made of a foreign file, before it is a map: names are not yet ids, and guesses can still be overruled.
import type { Finding } from '../../model/finding.js';
import type { Room } from '../../model/generated/map.js';
import { quoteList } from '../../util/text.js';
import type { OpaquePart } from '../opaque.js';
import type { GuessId } from './guess-ids.js';
import type { Origin, Value } from './value.js';

export interface Named {
  readonly name: string;
  readonly at: Origin;
}

/** The inventories that have between `least` and `most` items, all of `has` and none of `lacks`. */
export interface Holding {
  readonly least: number;
  readonly most: number;
  readonly has: readonly string[];
  readonly lacks: readonly string[];
}

export const ANYTHING: Holding = { least: 0, most: Number.POSITIVE_INFINITY, has: [], lacks: [] };

/** What the player must hold: any one of the holdings, or every item of the map. */
export interface Need {
  readonly holdings: readonly Holding[] | 'everything';
  /** What `everything` leaves out. */
  readonly except?: ReadonlySet<ImportedItem>;
  readonly at: Origin;
}

/** Something that could bear on winning and was not understood. One object is one part, however often it is used. */
export interface ImportedPart extends Omit<OpaquePart, 'span'> {
  readonly at: Origin;
}

/** A condition. An opaque one may pass or fail, each time anew. */
export type ImportedTest =
  | Need
  | { readonly flag: string }
  | { readonly counter: string; readonly atLeast?: number; readonly atMost?: number }
  | { readonly visited: TargetView }
  | { readonly all: readonly ImportedTest[] }
  | { readonly any: readonly ImportedTest[] }
  | { readonly not: ImportedTest }
  | { readonly opaque: ImportedPart };

/** These things may change, in a way that was not understood. */
export interface OpaqueChange {
  readonly part: ImportedPart;
  readonly flags?: readonly string[] | 'any';
  readonly counters?: readonly string[] | 'any';
  readonly items?: readonly string[] | 'any';
  /** Where it is known that they are only set, raised or gained, or only cleared, lowered or lost. */
  readonly only?: 'up' | 'down';
}

/** They apply in this order. Items go by name, and one that lies in no room is made when it is given. */
export interface ImportedEffects {
  readonly message?: string | undefined;
  readonly clear?: readonly string[];
  readonly set?: readonly string[];
  readonly assign?: ReadonlyMap<string, number>;
  readonly add?: ReadonlyMap<string, number>;
  readonly remove?: readonly string[];
  readonly give?: readonly string[];
  readonly mayChange?: readonly OpaqueChange[];
  readonly lose?: boolean;
}

/** What happens whether the player likes it or not. */
export interface ImportedEvent extends ImportedEffects {
  readonly when?: ImportedTest | undefined;
  readonly at: Origin;
}

/** A command that the player may choose while `when` holds, such as `use key`. Its events then run in order. */
export interface ImportedAction {
  readonly label: string;
  readonly at: Origin;
  readonly to?: TargetView | undefined;
  readonly when?: ImportedTest | undefined;
  readonly events?: readonly ImportedEvent[] | undefined;
}

/** A bound that the game does not have is left out. */
export interface ImportedCounter {
  readonly start: number;
  readonly min?: number | undefined;
  readonly max?: number | undefined;
}

/** A room, or as text a name that no room has. */
export type ImportedTarget = ImportedRoom | string;

export interface ImportedExit {
  readonly label: string;
  readonly labelAt: Origin;
  readonly at: Origin;
  to: TargetView;
  lock?: Need | undefined;
  /** Must hold as well as the lock. */
  when?: ImportedTest | undefined;
  /** Run in order, before the room beyond is entered. */
  events?: readonly ImportedEvent[] | undefined;
  hidden?: boolean | undefined;
  /** Made from code or from an action, and not counted among the exits as written. */
  readonly isAdded?: boolean;
  readonly isOneWay?: boolean;
}

export interface ImportedItem extends Named {
  /** What locks may call it, other than its name. */
  id?: string | undefined;
  readonly description?: string | undefined;
  when?: ImportedTest | undefined;
  readonly isFixed?: boolean;
}

export interface ImportedRoom extends Named {
  /** Its name, numbered if need be. Only a reader whose notes tell namesakes apart gives it. */
  readonly id?: string;
  /** The data that it was found in. An ending that is only named has none, nor has a passage or a box. */
  readonly body?: Value | undefined;
  /** What the file says in a map's own terms. */
  stated?: Pick<Room, 'roomtype' | 'mustvisit' | 'position' | 'allow'>;
  /** Whether it is no fault if no exit leads here. */
  mayBeUnreachable?: boolean;
  title?: string | undefined;
  description?: string | undefined;
  exits: ImportedExit[];
  items: ImportedItem[];
  /** Applies to every exit that leads here. */
  lock?: Need | undefined;
  /** Must hold for every exit that leads here, as well as the lock. */
  when?: ImportedTest | undefined;
  /** Run after the hazard and before the ending. */
  onEnter?: readonly ImportedEvent[] | undefined;
  actions?: readonly ImportedAction[] | undefined;
  /** A plain ending has no villain. One has a `tone` if nothing but its words says of what kind it is. */
  ending?:
    | { readonly type: 'win' | 'lose'; readonly at: Origin; readonly isPlain?: boolean; readonly tone?: number }
    | undefined;
  /** Entering without this loses the game. */
  hazard?: Need | undefined;
  /** Who waits here. */
  villain?: Named | undefined;
}

export interface ImportedGoal {
  readonly room: TargetView | undefined;
  readonly need: Need | undefined;
  /** Must hold as well as the need. */
  readonly when?: ImportedTest | undefined;
  readonly at: Origin;
}

export interface ImportFault extends Pick<Finding, 'rule' | 'message' | 'help' | 'rooms'> {
  readonly path?: Finding['path'];
  readonly at: Origin;
}

export interface ImportedStart {
  readonly room: TargetView;
  readonly at: Origin;
  /** Completes "Play starts in X, …". */
  readonly reason: string;
}

/** What is kept of a guess once it is applied. */
export interface GuessRecord {
  readonly id: GuessId;
  /** What in the file speaks for it, as a clause. */
  readonly evidence: string;
  /** Where that is written. */
  readonly at: Origin;
  /** Sentences; one built around the evidence and its line; a part of the summary; or the fault that it reveals. */
  readonly note:
    | string
    | [string, ...string[]]
    | ((grounds: string) => string)
    | { readonly summary: 'start' | 'endings' }
    | ImportFault;
}

export interface ImportedMap {
  rooms: ImportedRoom[];
  /** The room that a name or number means in this file, or the name itself if there is none. */
  readonly resolve: (name: string) => ImportedTarget;
  start?: ImportedStart | undefined;
  title?: string | undefined;
  intro?: string | undefined;
  inventory: Named[];
  goals: ImportedGoal[];
  /** What the player can do in every room. */
  actions?: readonly ImportedAction[];
  /** Run after every command. */
  eachTurn?: readonly ImportedEvent[];
  /** The flags that are set at the outset. */
  flags?: ReadonlySet<string>;
  /** One that is not listed starts at 0. */
  counters?: ReadonlyMap<string, ImportedCounter>;
  drop?: boolean;
  carryLimit?: number | undefined;
  /** Changes that may come at any time. */
  mayChange?: readonly OpaqueChange[];
  /** Parts that no test or change stands for, and that only unsettle verdicts. */
  unsettling?: readonly ImportedPart[];
  /** Whether two items of one name count as one. */
  countsNames?: boolean;
  isSandbox?: boolean;
  /** Guesses, and sentences on what was left out, in the order that they are told. */
  readonly notes: (GuessRecord | string)[];
  readonly faults: ImportFault[];
}

// The same, read-only, as guessers see them.
export type ExitView = Readonly<ImportedExit>;
export type TargetView = RoomView | string;

export interface RoomView extends Readonly<Omit<ImportedRoom, 'exits' | 'items'>> {
  readonly exits: readonly ExitView[];
  readonly items: readonly Readonly<ImportedItem>[];
}

export interface MapView
  extends Readonly<Omit<ImportedMap, 'rooms' | 'resolve' | 'inventory' | 'goals' | 'notes' | 'faults'>> {
  readonly rooms: readonly RoomView[];
  readonly resolve: (name: string) => TargetView;
  readonly inventory: readonly Named[];
  readonly goals: readonly ImportedGoal[];
}

/** A map of these rooms that says nothing else yet. */
export function mapOf(rooms: ImportedRoom[], resolve?: ImportedMap['resolve']): ImportedMap {
  const byId = new Map(resolve ? [] : rooms.map((room) => [idOf(room), room]));
  return { rooms, resolve: resolve ?? ((id) => byId.get(id) ?? id), inventory: [], goals: [], notes: [], faults: [] };
}

export function idOf({ id, name }: RoomView): string {
  return id ?? name;
}

export function quoteRooms(rooms: Iterable<RoomView>, joiner: 'and' | 'or' = 'and'): string {
  return quoteList([...rooms].map(idOf), joiner);
}

export function needOf(items: readonly string[], at: Origin): Need {
  return { holdings: [{ ...ANYTHING, has: items }], at };
}

export function nameOfTarget(target: TargetView): string {
  return typeof target === 'string' ? target : target.name;
}

/** Gives a room to an ending that is only named, and leads the exits that name it there. */
export function defineEnding(map: ImportedMap, target: ImportedTarget, at: Origin): ImportedRoom {
  if (typeof target !== 'string') return target;
  const known = map.rooms.find(({ name, body }) => name === target && body === undefined);
  if (known) return known;
  const room: ImportedRoom = { name: target, at, body: undefined, exits: [], items: [] };
  for (const { exits } of map.rooms) for (const exit of exits) if (exit.to === target) exit.to = room;
  map.rooms.push(room);
  return room;
}

/** The items that some need asks for by name. */
export function wantedItems({ goals, rooms }: MapView): Set<string> {
  const needs = [...goals.map(({ need }) => need), ...rooms.flatMap(({ hazard, lock }) => [hazard, lock])];
  return new Set(
    needs.flatMap((need) => (!need || need.holdings === 'everything' ? [] : need.holdings.flatMap(({ has }) => has))),
  );
}

export function isWinnableAtAll({ goals, rooms }: MapView): boolean {
  return goals.length > 0 || rooms.some(({ ending }) => ending?.type === 'win');
}

/** Adds to `reached` the rooms that `start` leads to, without passing through those that are in it already. */
export function reachableFrom(start: RoomView, reached = new Set<RoomView>()): Set<RoomView> {
  const fresh = new Set([start]);
  for (const room of fresh) {
    reached.add(room);
    for (const { to } of room.exits) if (typeof to !== 'string' && !reached.has(to)) fresh.add(to);
  }
  return reached;
}

/** Every room or undefined name that some exit leads to. */
export function targetsOf(map: MapView): Set<TargetView> {
  const targets = new Set<TargetView>();
  for (const { exits } of map.rooms) for (const { to } of exits) targets.add(to);
  return targets;
}
