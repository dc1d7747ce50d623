// The names that must exist, for the unknown-reference rule: the mentions that need their name defined elsewhere,
// and the names written outside conditions and effects.
import type { JsonPath } from '../model/document.js';
import type { FullMap } from '../model/generated/map.js';
import { exitPath, roomPath } from '../model/paths.js';
import { roomsOf, type World } from '../model/world.js';
import { type Mention, mentionsOf } from '../semantics/mentions.js';

/** A place where the map names something that must exist. */
export interface Reference {
  readonly kind: 'item' | 'flag' | 'room' | 'puzzle' | 'rule';
  readonly name: string;
  readonly path: JsonPath;
}

/** `set` and `give` bring their names into being, so they refer to nothing. */
const KINDS: Partial<Record<Mention['field'], Reference['kind']>> = {
  items: 'item',
  remove: 'item',
  flags: 'flag',
  clear: 'flag',
  visited: 'room',
};

/** All references but the start room and the targets of exits, which have rules of their own. */
export function* referencesOf(world: World, map: FullMap): Generator<Reference> {
  if (map.goal?.in !== undefined) yield { kind: 'room', name: map.goal.in, path: ['goal', 'in'] };
  for (const { field, name, path } of mentionsOf(world)) {
    const kind = KINDS[field];
    if (kind) yield { kind, name, path };
  }
  for (const { index, exits, allow } of roomsOf(world)) {
    for (const exit of exits) {
      if (exit.puzzle !== undefined)
        yield { kind: 'puzzle', name: exit.puzzle, path: [...exitPath(world, index, exit), 'puzzle'] };
    }
    for (const [at, name] of allow.entries()) yield { kind: 'rule', name, path: roomPath(world, index, 'allow', at) };
  }
  for (const [id, { uses = [] }] of Object.entries(map.items ?? {})) {
    for (const [at, use] of uses.entries()) {
      for (const field of ['in', 'moveTo'] as const) {
        const name = use[field];
        if (name !== undefined) yield { kind: 'room', name, path: ['items', id, 'uses', at, field] };
      }
    }
  }
}
