// What may be written at a place in a map, whatever the punctuation round it.
import { ALL_DIRECTIONS, directionOf, spellLike } from '../../../model/directions.js';
import { isObject, type JsonPath, valueAt } from '../../../model/document.js';
import { RULES } from '../../../model/rule-ids.js';
import type { CompletionOffer } from '../language.js';
import { blankOf, entryOf, resolved, type Schema, schemasAlong } from './schema.js';
import type { MapNameKind, WrittenMap } from './written-map.js';

export interface JsonChoice extends Pick<CompletionOffer, 'label' | 'kind' | 'description'> {
  /** The value, or for a key the value that it begins with. */
  readonly value: unknown;
}

const schemaAt = ({ document, isFull }: WrittenMap, path: JsonPath): Schema =>
  schemasAlong(document, isFull, path).at(-1)!;

export function namesOfKind(map: WrittenMap, kind: MapNameKind | 'place'): JsonChoice[] {
  if (kind === 'place') {
    const isHolder = ({ label }: JsonChoice): boolean => valueAt(map.document, ['items', label, 'holds']) !== undefined;
    return [...namesOfKind(map, 'room'), ...namesOfKind(map, 'item').filter(isHolder)];
  }
  return map.namesOf(kind).map((name) => {
    const description = valueAt(map.document, [...map.tablePath(kind), name, 'description']);
    return { label: name, kind, value: name, description: typeof description === 'string' ? description : undefined };
  });
}

/** Spelt as the map spells its first. */
function directionsFor(map: WrittenMap, path: JsonPath): JsonChoice[] {
  const exitsIn = (exits: unknown): string[] => (isObject(exits) ? Object.keys(exits).filter(directionOf) : []);
  const own = exitsIn(valueAt(map.document, path));
  const others = map.definitions('room').flatMap(({ value }) => exitsIn(valueAt(value, ['exits'])));
  const model = [...own, ...others].find((name) => !/^(up|down|in|out)$/.test(name)) ?? 'north';
  const taken = new Set(own.map(directionOf));
  return ALL_DIRECTIONS.filter((direction) => !taken.has(direction)).map((direction) => ({
    label: spellLike(direction, model),
    kind: 'exit',
    value: '',
  }));
}

/** In the table that defines them, the names that are wanted are those used elsewhere. */
function namesAsKeys(map: WrittenMap, path: JsonPath): JsonChoice[] {
  const defined = map.kindDefinedIn(path);
  if (defined) {
    const needsStart = defined === 'room' && !(map.isFull && 'start' in map.document);
    const names = new Set([...(needsStart ? ['start'] : []), ...map.namesUsed(defined)]);
    return [...names].map((name) => ({ label: name, kind: defined, value: name }));
  }
  const kind = map.kindAt([...path, ''], 'key');
  if (kind) return namesOfKind(map, kind);
  return path.at(-1) === 'exits' ? directionsFor(map, path) : [];
}

/** The keys that the object at `path` may have and does not. */
export function keyChoices(map: WrittenMap, path: JsonPath): JsonChoice[] {
  const schema = schemaAt(map, path);
  const fields = Object.entries(schema.properties ?? {}).map(([label, field]): JsonChoice => {
    return { label, kind: 'field', description: resolved(field, undefined).description, value: blankOf(field) };
  });
  const entry = entryOf(schema, '');
  const value = entry && blankOf(entry);
  const names = entry ? namesAsKeys(map, path).map((name) => ({ ...name, value })) : [];
  const object = valueAt(map.document, path) ?? {};
  return [...fields, ...names].filter(({ label }) => !Object.hasOwn(object, label));
}

function scalarChoices(map: WrittenMap, path: JsonPath): JsonChoice[] {
  const kind = map.kindAt(path, 'value');
  if (kind) return namesOfKind(map, kind);
  if (map.isFull && path.length === 4 && path[0] === 'rooms' && path[2] === 'allow')
    return Object.entries(RULES).map(([id, { summary }]) => ({
      label: id,
      kind: 'value',
      description: summary,
      value: id,
    }));
  const schema = schemaAt(map, path);
  const values = schema.enum ?? (schema.type === 'boolean' ? [true, false] : 'const' in schema ? [schema.const] : []);
  return values.map((value) => ({ label: String(value), kind: 'value', description: schema.description, value }));
}

/** Where a list is wanted, each choice is a list of one. */
export function valueChoices(map: WrittenMap, path: JsonPath): JsonChoice[] {
  const schema = schemaAt(map, path);
  if (schema.type === 'array')
    return scalarChoices(map, [...path, 0]).map((choice) => ({ ...choice, value: [choice.value] }));
  if (schema.type === 'object')
    return [{ label: '{}', kind: 'value', description: schema.description, value: blankOf(schema) }];
  const siblings = valueAt(map.document, path.slice(0, -1));
  const listed = new Set(Array.isArray(siblings) ? siblings : []);
  return scalarChoices(map, path).filter(({ value }) => !listed.has(value));
}
