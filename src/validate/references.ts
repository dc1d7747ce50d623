// The names that must exist, for the unknown-reference rule: the mentions that need their name defined elsewhere,
// and the names written outside conditions and effects.
import type { JsonPath } from '../model/document.js';
import type { Patch } from '../model/finding.js';
import type { FullMap } from '../model/generated/map.js';
import { exitPath, roomPath } from '../model/paths.js';
import { RULES } from '../model/rule-ids.js';
import { type Exit, roomsOf, type World } from '../model/world.js';
import { type Mention, mentionsOf, namesIn } from '../semantics/mentions.js';
import { ANYWHERE } from '../semantics/rule.js';

/** A place where the map names something that must exist. */
export interface Reference {
  /** A `place` is a room or a holder. */
  readonly kind: 'item' | 'flag' | 'room' | 'place' | 'counter' | 'puzzle' | 'rule';
  readonly name: string;
  readonly path: JsonPath;
  /** The name is the last key of `path`, and not the value there. */
  readonly isKey?: boolean;
}

/** `set`, `give` and `place` bring their names into being, so they refer to nothing. */
const KINDS: Record<Mention['field'], Reference['kind'] | undefined> = {
  items: 'item',
  remove: 'item',
  lying: 'item',
  flags: 'flag',
  clear: 'flag',
  visited: 'room',
  target: 'place',
  counters: 'counter',
  assign: 'counter',
  add: 'counter',
  set: undefined,
  give: undefined,
  place: undefined,
};

/** The patch that writes another name there. */
export function respelling({ path, isKey }: Pick<Reference, 'path' | 'isKey'>, name: string): Patch {
  return isKey ? { op: 'rename', path, to: name } : { op: 'set', path, value: name };
}

/** Those of a field that has one name, a list of them or none. */
function inField(kind: Reference['kind'], names: string | string[] | undefined, ...path: JsonPath): Reference[] {
  if (Array.isArray(names)) return names.map((name, at) => ({ kind, name, path: [...path, at] }));
  return names === undefined ? [] : [{ kind, name: names, path }];
}

function* puzzlesOf(world: World, room: number, exits: readonly Exit[]): Generator<Reference> {
  for (const exit of exits) {
    if (exit.puzzle !== undefined) yield* inField('puzzle', exit.puzzle, ...exitPath(world, room, exit), 'puzzle');
  }
}

/** All references but the start room and the targets of exits, which have rules of their own. */
export function* referencesOf(world: World, map: FullMap): Generator<Reference> {
  yield* inField('room', map.goal?.in, 'goal', 'in');
  for (const { field, name, path, isKey } of mentionsOf(world)) {
    const kind = KINDS[field];
    if (kind) yield { kind, name, path, isKey };
  }
  for (const { index, exits, allow } of roomsOf(world)) {
    yield* puzzlesOf(world, index, exits);
    for (const [at, name] of allow.entries()) yield { kind: 'rule', name, path: roomPath(world, index, 'allow', at) };
  }
  yield* puzzlesOf(world, ANYWHERE, world.actions);
  for (const [id, { uses = [], alsoIn }] of Object.entries(map.items ?? {})) {
    yield* inField('room', alsoIn, 'items', id, 'alsoIn');
    for (const [at, use] of uses.entries()) {
      for (const field of ['in', 'moveTo'] as const) yield* inField('room', use[field], 'items', id, 'uses', at, field);
      yield* inField('item', use.on, 'items', id, 'uses', at, 'on');
    }
  }
  for (const [at, event] of (map.eachTurn ?? []).entries()) yield* inField('room', event.in, 'eachTurn', at, 'in');
  for (const [at, entry] of (map.expect ?? []).entries()) {
    for (const kind of ['never', 'possible'] as const)
      yield* inField('room', entry[kind]?.in, 'expect', at, kind, 'in');
  }
}

/** By kind, the names that a reference may have. */
export function knownNames(world: World, { items = {} }: FullMap): Record<Reference['kind'], ReadonlySet<string>> {
  // An item that lacks only its "holds" is an invalid-holder, and what it was to hold is no further fault.
  const holders = Object.entries(items).filter(([, { holds, contents, open }]) => holds ?? contents ?? open);
  return {
    item: new Set([...world.items.keys(), ...holders.flatMap(([, { contents = [] }]) => contents)]),
    place: new Set([...world.roomIds, ...holders.map(([id]) => id)]),
    counter: new Set(world.counters.map(({ id }) => id)),
    flag: namesIn(world, 'set'),
    room: new Set(world.roomIds),
    puzzle: new Set(world.puzzles.keys()),
    rule: new Set(Object.keys(RULES)),
  };
}

/** The places in `expect` of the entries that name something unknown, and so do not ask what was meant. */
export function misspeltExpectations(world: World, map: FullMap): Set<unknown> {
  const known = knownNames(world, map);
  const unknown = [...referencesOf(world, map)].filter(({ kind, name }) => !known[kind].has(name));
  return new Set(unknown.flatMap(({ path }) => (path[0] === 'expect' ? [path[1]] : [])));
}
