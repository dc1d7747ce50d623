// Turns a plan into a map's rooms and items, one at a time, so that a huge map need never be whole in memory.

import { ALL_DIRECTIONS, type Direction } from '../model/directions.js';
import type { JsonObject } from '../model/document.js';
import type { ClassicRoom, Exit, Item, Room, RoomType } from '../model/generated/map.js';
import type { RuleId } from '../model/rule-ids.js';
import { addTo } from '../util/groups.js';
import type { Rng } from '../util/rng.js';
import { capitalise } from '../util/text.js';
import { type Blueprint, endsGame, exitsOf, Role } from './blueprint.js';
import { type DescribedExit, dealer, describePlace, describeQuest, describeWays, withArticle } from './describe.js';
import { type Names, nameLocks, nameRooms } from './names.js';
import type { ResolvedOptions } from './options.js';
import { facing, roomOf, START } from './site.js';
import { THEMES } from './themes/index.js';
import type { Theme } from './themes/theme.js';

const ROOM_TYPES: readonly RoomType[] = ['normal', 'normal', 'lose', 'win'];
const TWISTED: RuleId[] = ['mismatched-return', 'geometry'];
// Above this, only its id says what a room is. Otherwise the densest full maps would pass the limit on a file's size.
const MAX_TITLED_ROOMS = 500_000;

export type Entries = Iterable<[id: string, value: object]>;

/** A map in parts. Each list of entries can be read once. */
export interface MapParts {
  /** The top-level fields of a full map. A classic map has none, and no items. */
  readonly head?: JsonObject;
  readonly rooms: Entries;
  readonly items?: Entries | undefined;
}

interface Scene {
  readonly plan: Blueprint;
  readonly settings: ResolvedOptions;
  readonly theme: Theme;
  readonly names: Names;
  /** The mark of each lock, by the slot of its door. */
  readonly marks: ReadonlyMap<number, string>;
  readonly isTerse: boolean;
  readonly nextDetail: () => string;
  readonly rng: Rng;
}

function directionAt({ twists, site }: Blueprint, slot: number): Direction {
  return twists?.[slot] ?? site.ways[slot % site.ways.length]!;
}

function keyId(mark: string, theme: Theme): string {
  return `${mark} ${theme.key[0]}`.replaceAll(' ', '-');
}

function waysOf({ plan, names, marks }: Scene, room: number): DescribedExit[] {
  if (endsGame(plan, room)) return [];
  const ways = exitsOf(plan, room).map((slot): DescribedExit => {
    const to = plan.site.neighbours[slot]!;
    return {
      direction: directionAt(plan, slot),
      to: names.id(to),
      isOneWay: plan.open[facing(plan.site, slot)] === 0,
      finale: names.finale(to),
      lock: marks.get(slot),
    };
  });
  return plan.twists
    ? ways.sort((a, b) => ALL_DIRECTIONS.indexOf(a.direction) - ALL_DIRECTIONS.indexOf(b.direction))
    : ways;
}

function descriptionOf(
  { plan, theme, names, nextDetail, isTerse, rng }: Scene,
  room: number,
  ways: readonly DescribedExit[],
): string {
  const finale = names.finale(room);
  if (finale) return finale.description;
  const detail = plan.roles[room] === Role.required ? rng.pick(theme.finds) : nextDetail();
  const place = isTerse ? '' : `${describePlace(names.place(room), rng)} `;
  return `${place}${detail} ${describeWays(ways, theme, rng)}`;
}

function* classicRooms(scene: Scene): Generator<[string, ClassicRoom]> {
  const { plan, theme, settings, names } = scene;
  for (let room = 0; room < plan.site.rooms; room++) {
    const ways = waysOf(scene, room);
    const quest = room === START && !endsGame(plan, room) ? `${describeQuest(theme, settings)} ` : '';
    const exits: ClassicRoom['exits'] = {};
    for (const { direction, to } of ways) exits[direction] = to;
    const role = plan.roles[room]!;
    const description = quest + descriptionOf(scene, room, ways);
    yield [names.id(room), { description, exits, roomtype: ROOM_TYPES[role]!, mustvisit: role === Role.required }];
  }
}

function fullExit({ to, isOneWay, lock }: DescribedExit, theme: Theme): Exit {
  if (lock === undefined) return isOneWay ? { to, oneWay: true } : to;
  return { to, when: { items: [keyId(lock, theme)] }, blocked: `The ${lock} ${theme.door} is locked.` };
}

function* fullRooms(scene: Scene): Generator<[string, Room]> {
  const { plan, theme, names, marks } = scene;
  const keysIn = new Map<number, string[]>();
  for (const { door, keyRoom } of plan.locks) addTo(keysIn, keyRoom, keyId(marks.get(door)!, theme));
  for (let room = 0; room < plan.site.rooms; room++) {
    const ways = waysOf(scene, room);
    const title = capitalise(names.finale(room)?.name.replace('-', ' ') ?? names.place(room));
    const description = descriptionOf(scene, room, ways);
    const entry: Room = scene.isTerse ? { description } : { title, description };
    if (ways.length > 0) {
      entry.exits = {};
      for (const way of ways) entry.exits[way.direction] = fullExit(way, theme);
    }
    if (endsGame(plan, room)) entry.roomtype = ROOM_TYPES[plan.roles[room]!]!;
    if (plan.roles[room] === Role.required) entry.mustvisit = true;
    if (keysIn.has(room)) entry.items = keysIn.get(room)!;
    if (plan.twists) entry.allow = [...TWISTED];
    yield [names.id(room), entry];
  }
}

function* keys({ plan, theme, names, marks }: Scene): Generator<[string, Item]> {
  for (const [door, mark] of marks) {
    // Carrying a key is enough. The use only answers the player who tries it on the door.
    const use = { in: names.id(roomOf(plan.site, door)), message: `It fits. Go ${directionAt(plan, door)}.` };
    const description = `It opens ${withArticle(`${mark} ${theme.door}`)}.`;
    yield [keyId(mark, theme), { title: `${mark} ${theme.key[0]}`, description, uses: [use] }];
  }
}

export function furnish(plan: Blueprint, settings: ResolvedOptions, rng: Rng): MapParts {
  const theme = THEMES[settings.theme];
  const lockNames = nameLocks(plan.locks.length, rng);
  const marks = new Map(plan.locks.map(({ door }, lock) => [door, lockNames[lock]!]));
  const isTerse = settings.to === 'mapkit' && settings.rooms > MAX_TITLED_ROOMS;
  const scene = {
    isTerse,
    plan,
    settings,
    theme,
    names: nameRooms(plan, theme, rng),
    marks,
    nextDetail: dealer(theme.details, rng),
    rng,
  };
  if (settings.to === 'classic') return { rooms: classicRooms(scene) };
  return {
    head: { mapkit: 1, title: theme.title, intro: describeQuest(theme, settings) },
    rooms: fullRooms(scene),
    items: marks.size > 0 ? keys(scene) : undefined,
  };
}
