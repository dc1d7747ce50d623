// Where a document names its rooms, items, flags and counters. A draft may not fit the schema, so this reads the text's
// own values and not a world's rules. Each table lists every field of its type, so a new field fails `tsc` here.
import { isObject, type JsonObject, type JsonPath } from '../model/document.js';
import type * as Written from '../model/generated/map.js';

/** A `place` is a room or a holder. */
export type NameKind = 'room' | 'item' | 'flag' | 'counter' | 'place';

export interface WrittenName {
  readonly kind: NameKind;
  readonly name: string;
  /** Good only during the visit. */
  readonly path: JsonPath;
  /** It is the value at `path`, the last key of `path`, or in braces in the text there. */
  readonly as: 'value' | 'key' | 'placeholder';
}

/** `{oil}` in a text that the player reads. */
export const PLACEHOLDER = /\{([^{}]*)\}/g;

/** Every entry of an object or list. */
interface Entries {
  readonly each: Shape;
  readonly keys?: NameKind;
}

/** `false` holds no name. `either` is for a value that may be written in several ways. */
type Shape =
  | false
  | NameKind
  | 'text'
  | Entries
  | { readonly fields: Readonly<Record<string, Shape>> }
  | { readonly either: readonly Shape[] };

const part = <Part>(fields: Readonly<Record<keyof Part, Shape>>): Shape => ({ fields });
const each = (entry: Shape): Shape => ({ each: entry });
const by = (keys: NameKind, entry: Shape = false): Shape => ({ each: entry, keys });
const either = (...shapes: Shape[]): Shape => ({ either: shapes });

const CONDITION: Shape = part<Written.Condition>({
  items: each('item'),
  flags: each('flag'),
  visited: each('room'),
  counters: by('counter'),
  lying: by('item', 'place'),
  get not(): Shape {
    return CONDITION;
  },
  get any(): Shape {
    return each(CONDITION);
  },
  get all(): Shape {
    return each(CONDITION);
  },
  get atLeast(): Shape {
    return part<Written.AtLeast>({ count: false, of: each(CONDITION) });
  },
});
const EVENT: Record<keyof Written.MapEvent, Shape> = {
  when: CONDITION,
  message: 'text',
  clear: each('flag'),
  set: each('flag'),
  assign: by('counter'),
  add: by('counter'),
  remove: each('item'),
  place: by('item', 'place'),
  give: each('item'),
  lose: false,
};
const EVENTS = each(part(EVENT));
const COMMAND = { ...EVENT, then: EVENTS, blocked: 'text' } as const;
const DETAILED_EXIT = part<Written.DetailedExit>({
  ...COMMAND,
  to: 'room',
  hidden: false,
  unlisted: false,
  oneWay: false,
  puzzle: false,
});
const EXITS = each(either('room', DETAILED_EXIT, each(DETAILED_EXIT)));
const VARIANTS = each(part<Written.Variant>({ when: CONDITION, description: 'text' }));
const ITEM = part<Written.Item>({
  title: 'text',
  description: 'text',
  blocked: 'text',
  variants: VARIANTS,
  when: CONDITION,
  open: CONDITION,
  contents: each('item'),
  alsoIn: each('room'),
  uses: each(part<Written.Use>({ ...COMMAND, in: 'room', moveTo: 'room', on: 'item', verb: false, consume: false })),
  aliases: false,
  verbs: false,
  fixed: false,
  scenery: false,
  holds: false,
  hidden: false,
});
const ROOM = part<Written.Room>({
  title: 'text',
  description: 'text',
  variants: VARIANTS,
  exits: EXITS,
  items: each('item'),
  hazard: part<Written.Hazard>({ unless: CONDITION, message: 'text' }),
  onEnter: EVENTS,
  roomtype: false,
  mustvisit: false,
  position: false,
  allow: false,
});
const SITUATION = part<Written.Situation>({ in: 'room', when: CONDITION });
const FULL_MAP = part<Written.FullMap>({
  title: 'text',
  intro: 'text',
  prompt: 'text',
  start: 'room',
  inventory: each('item'),
  counters: by('counter', part({ title: 'text' })),
  actions: EXITS,
  eachTurn: each(part<Written.TurnEvent>({ ...EVENT, in: either('room', each('room')) })),
  goal: part<Written.Goal>({ in: 'room', when: CONDITION, message: 'text' }),
  expect: each(part<Written.Expectation>({ never: SITUATION, possible: SITUATION, why: false })),
  rooms: each(ROOM),
  items: by('item', ITEM),
  puzzles: each(part({ ask: 'text', hint: 'text', questions: each(part({ ask: 'text' })) })),
  $schema: false,
  mapkit: false,
  drop: false,
  carryLimit: false,
  sandbox: false,
  campaign: false,
});
const CLASSIC_MAP = each(part({ exits: EXITS }));

/** Where a name is wanted, a number is read as one. */
export const isName = (value: unknown): value is string | number =>
  typeof value === 'string' || typeof value === 'number';

/** `path` is good only during the call. */
type Visit = (value: unknown, shape: Shape, path: JsonPath) => void;

/** Visits each value that the shape has a place for, with that part of the shape. */
function walk(root: unknown, rootShape: Shape, visit: Visit): void {
  const path: (string | number)[] = [];
  const search = (value: unknown, shape: Shape): void => {
    if (shape === false) return;
    visit(value, shape, path);
    if (typeof shape === 'string') return;
    if ('either' in shape) {
      // Among several ways, `each` stands for a list.
      for (const way of shape.either) if (Array.isArray(value) === (isObject(way) && 'each' in way)) search(value, way);
    } else if (typeof value === 'object' && value !== null) {
      for (const key of Object.keys(value)) {
        const inner = 'each' in shape ? shape.each : Object.hasOwn(shape.fields, key) && shape.fields[key]!;
        path.push(Array.isArray(value) ? Number(key) : key);
        search((value as JsonObject)[key], inner);
        path.pop();
      }
    }
  };
  search(root, rootShape);
}

/** Calls `visit` with every name in a document, but not with the keys that define its rooms. */
export function eachWrittenName(document: object, isFull: boolean, visit: (name: WrittenName) => void): void {
  walk(document, isFull ? FULL_MAP : CLASSIC_MAP, (value, shape, path) => {
    if (shape === 'text') {
      if (typeof value !== 'string') return;
      for (const [, name] of value.matchAll(PLACEHOLDER))
        visit({ kind: 'counter', name: name!, path, as: 'placeholder' });
    } else if (typeof shape === 'string') {
      if (isName(value)) visit({ kind: shape, name: String(value), path, as: 'value' });
    } else if (shape && 'each' in shape && shape.keys && isObject(value)) {
      for (const name of Object.keys(value)) visit({ kind: shape.keys, name, path: [...path, name], as: 'key' });
    }
  });
}

/** Calls `visit` with every condition, those inside others too. The path is good only during the call. */
export function eachWrittenCondition(
  map: Written.FullMap,
  visit: (condition: Written.Condition, path: JsonPath) => void,
): void {
  walk(map, FULL_MAP, (value, shape, path) => {
    if (shape === CONDITION) visit(value as Written.Condition, path);
  });
}
