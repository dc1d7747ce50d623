// Where a document names rooms. A draft may not fit the schema, so this reads the text's own values and not a world's
// rules. Each table lists every field of its type, so a field that the schema gains fails `tsc` here.
import { isObject, type JsonObject, type JsonPath } from '../model/document.js';
import type * as Written from '../model/generated/map.js';

/** `true` is a room's id, `false` holds none, and `*` is every entry of an object or list. */
type Shape = boolean | { readonly [field: string]: Shape };
type Fields<Part> = Readonly<Record<keyof Part, Shape>>;

const each = (entry: Shape): Shape => ({ '*': entry });

const CONDITION: Fields<Written.Condition> = {
  items: false,
  flags: false,
  visited: each(true),
  get not(): Shape {
    return CONDITION;
  },
  get any(): Shape {
    return each(CONDITION);
  },
};
const EFFECTS = { message: false, clear: false, set: false, remove: false, give: false };
const EXIT: Fields<Written.DetailedExit> = {
  ...EFFECTS,
  to: true,
  when: CONDITION,
  blocked: false,
  hidden: false,
  oneWay: false,
  puzzle: false,
};
const USE: Fields<Written.Use> = { ...EFFECTS, in: true, moveTo: true, when: CONDITION, consume: false };
const ITEM: Fields<Written.Item> = {
  when: CONDITION,
  uses: each(USE),
  title: false,
  description: false,
  aliases: false,
  verbs: false,
  fixed: false,
  blocked: false,
  hidden: false,
};
const ROOM: Fields<Written.Room> = {
  exits: each(true),
  variants: each({ when: CONDITION, description: false } satisfies Fields<Written.Variant>),
  hazard: { unless: CONDITION, message: false } satisfies Fields<Written.Hazard>,
  title: false,
  description: false,
  roomtype: false,
  mustvisit: false,
  items: false,
  position: false,
  allow: false,
};
const FULL_MAP: Fields<Written.FullMap> = {
  start: true,
  goal: { in: true, when: CONDITION, message: false } satisfies Fields<Written.Goal>,
  rooms: each(ROOM),
  items: each(ITEM),
  $schema: false,
  mapkit: false,
  title: false,
  intro: false,
  prompt: false,
  inventory: false,
  sandbox: false,
  campaign: false,
  puzzles: false,
};
const CLASSIC_MAP = each({ exits: each(true) });
const DETAILED_EXITS = each({ exits: each(EXIT) });

/** Where a name is wanted, a number is read as one. */
export const isName = (value: unknown): value is string | number =>
  typeof value === 'string' || typeof value === 'number';

/** Calls `visit` with each name that stands where the shape has a room id. The path is good only during the call. */
function eachName(root: unknown, rootShape: Shape, visit: (name: string, path: JsonPath) => void): void {
  const path: string[] = [];
  const search = (value: unknown, shape: Shape): void => {
    if (shape === true) {
      if (isName(value)) visit(String(value), path);
    } else if (shape && (isObject(value) || Array.isArray(value))) {
      for (const key of Object.keys(value)) {
        const inner = Object.hasOwn(shape, key) ? shape[key] : shape['*'];
        if (!inner) continue;
        path.push(key);
        search((value as JsonObject)[key], inner);
        path.pop();
      }
    }
  };
  search(root, rootShape);
}

/** Calls `visit` with every reference to a room, but not with the keys that define them. */
export function eachRoomReference(
  document: JsonObject,
  isFull: boolean,
  visit: (id: string, path: JsonPath) => void,
): void {
  eachName(document, isFull ? FULL_MAP : CLASSIC_MAP, visit);
  eachName(document, isFull ? { rooms: DETAILED_EXITS } : DETAILED_EXITS, visit);
}
