// A native map as its text has it now, and the names in it.
import { referencesTo, thingsOf } from '../../../edit/named-things.js';
import { knownKindOf } from '../../../formats/json/not-a-map.js';
import { stringAt } from '../../../formats/json/scan.js';
import { KNOWN_VERSION } from '../../../formats/mapkit/read.js';
import { hasFullMapShape } from '../../../formats/mapkit/unversioned.js';
import { isObject, type JsonObject, type JsonPath, valueAt } from '../../../model/document.js';
import type { Span } from '../../../model/finding.js';
import { eachWrittenName, type NameKind, PLACEHOLDER, type WrittenName } from '../../../semantics/written-names.js';
import { inTextOrder, type Occurrence } from '../language.js';
import { fieldOf, schemasAlong } from './schema.js';
import { insideOf, type JsonToken } from './tokens.js';
import { childrenOf, type JsonNode, type JsonTree, nodeAt } from './tree.js';

export type MapNameKind = Exclude<NameKind, 'place'> | 'puzzle';
export type WrittenAs = WrittenName['as'];

export interface JsonMention extends Occurrence {
  readonly path: JsonPath;
}

const MARK = '\0';
/** The fields whose names are changed by play, and not only tested. */
const CHANGES = new Set(['set', 'clear', 'assign', 'add', 'give', 'remove', 'place']);

/** More lenient than the reader, since a map that is being written may lack the fields that it is known by. */
export function formOf(document: JsonObject): 'full' | 'classic' | undefined {
  const { mapkit, start } = document;
  if (typeof mapkit === 'number') return mapkit <= KNOWN_VERSION ? 'full' : undefined;
  if (hasFullMapShape(document) || (Object.hasOwn(document, 'mapkit') && mapkit === undefined)) return 'full';
  if (knownKindOf(document)) return undefined;
  const [, room] = schemasAlong(document, false, ['start']);
  const isRoom = (value: unknown): boolean =>
    isObject(value) && (isObject(value.exits) || 'roomtype' in value || 'mustvisit' in value);
  const isBegun = isObject(start) && Object.keys(start).every((key) => fieldOf(room!, key));
  return isBegun || Object.values(document).some(isRoom) ? 'classic' : undefined;
}

export class WrittenMap {
  readonly document: JsonObject;
  readonly root: JsonNode;

  constructor(
    readonly text: string,
    { root }: JsonTree,
    readonly isFull: boolean,
  ) {
    this.root = root;
    this.document = root.value as JsonObject;
  }

  tablePath(kind: MapNameKind): JsonPath {
    return kind === 'room' && !this.isFull ? [] : [`${kind}s`];
  }

  /** The entries of the map's table of rooms, items, counters or puzzles. */
  definitions(kind: MapNameKind): JsonNode[] {
    if (kind === 'flag' || (!this.isFull && kind !== 'room')) return [];
    const table = nodeAt(this.root, this.tablePath(kind));
    return childrenOf(table).filter(({ key, step, value }) => key && (step !== '$schema' || isObject(value)));
  }

  definitionOf(kind: MapNameKind, name: string): JsonNode | undefined {
    return this.definitions(kind).find(({ step }) => step === name);
  }

  /** The kind of thing whose table is at `path`. */
  kindDefinedIn(path: JsonPath): MapNameKind | undefined {
    if (path.length !== (this.isFull ? 1 : 0)) return undefined;
    return (['room', 'item', 'counter', 'puzzle'] as const).find((kind) => this.tablePath(kind)[0] === path[0]);
  }

  /** What a name there would be of. The model's own table is asked, about a document that has only that name. */
  kindAt(path: JsonPath, as: WrittenAs): MapNameKind | 'place' | undefined {
    const steps = as === 'key' ? [...path.slice(0, -1), MARK] : path;
    const probe = steps.reduceRight<unknown>(
      (inner, step) => (typeof step === 'number' ? [inner] : { [step]: inner }),
      as === 'key' ? null : as === 'value' ? MARK : `{${MARK}}`,
    ) as JsonObject;
    let found: NameKind | undefined;
    eachWrittenName(probe, this.isFull, (written) => {
      if (written.name === MARK && written.as === as) found = written.kind;
    });
    if (as === 'key') return found ?? this.kindDefinedIn(path.slice(0, -1));
    return found ?? (this.isFull && referencesTo(probe, 'puzzle', MARK).length > 0 ? 'puzzle' : undefined);
  }

  kindOfPlace(name: string): MapNameKind {
    const isItem = valueAt(this.document, ['rooms', name]) === undefined && this.definitionOf('item', name);
    return isItem ? 'item' : 'room';
  }

  /** Items and flags exist by being named. The others need an entry. */
  namesOf(kind: MapNameKind): string[] {
    if (kind === 'item' || kind === 'flag') return [...thingsOf(this.document)[kind]];
    return this.definitions(kind).map(({ step }) => String(step));
  }

  /** Those that something refers to. */
  namesUsed(kind: MapNameKind): Set<string> {
    const names = new Set<string>();
    eachWrittenName(this.document, this.isFull, (written) => {
      if (written.kind === kind && written.as !== 'placeholder') names.add(written.name);
    });
    return names;
  }

  /** Each name in braces in a string. */
  placeholdersIn(token: JsonToken): (Span & { readonly name: string })[] {
    return [...this.text.slice(token.start, token.end).matchAll(PLACEHOLDER)].map(({ 0: braced, index }) => {
      const [start, end] = [token.start + index, token.start + index + braced.length];
      return { name: stringAt(this.text, start, end), start: start + 1, end: end - 1 };
    });
  }

  mentionsOf(kind: MapNameKind, name: string): JsonMention[] {
    const mentions = new Map<number, JsonMention>();
    const add = (path: JsonPath, as: WrittenAs, role: Occurrence['role']): void => {
      const node = nodeAt(this.root, path)!;
      const spans =
        as === 'placeholder'
          ? this.placeholdersIn(node.first!).filter((each) => each.name === name)
          : [insideOf((as === 'key' ? node.key : node.first)!)];
      for (const { start, end } of spans) mentions.set(start, { start, end, role, path: [...path] });
    };
    const isDefined = this.definitionOf(kind, name) !== undefined;
    const isPlace = this.kindOfPlace(name) === kind;
    eachWrittenName(this.document, this.isFull, (written) => {
      if (written.name === name && (written.kind === kind || (isPlace && written.kind === 'place')))
        add(written.path, written.as, roleOf(written, isDefined));
    });
    if (kind === 'puzzle') for (const path of referencesTo(this.document, kind, name)) add(path, 'value', 'read');
    if (isDefined) add([...this.tablePath(kind), name], 'key', 'definition');
    return [...mentions.values()].sort(inTextOrder);
  }
}

/** Whether the item that is named at `path` is there when the game begins. */
export function isStartingPlace(path: JsonPath): boolean {
  const isListed = path.length === 4 && path[2] === (path[0] === 'rooms' ? 'items' : 'contents');
  return isListed || path[0] === 'inventory';
}

/** An item that has no entry is defined where it first lies, or is given. */
function roleOf({ kind, path, as }: WrittenName, isDefined: boolean): Occurrence['role'] {
  if (kind === 'room' || kind === 'place' || as === 'placeholder') return 'read';
  const field = String(path.at(-2));
  const brings = kind === 'item' && (isStartingPlace(path) || field === 'give' || field === 'place');
  if (field === 'set' || (brings && !isDefined)) return 'definition';
  return brings || CHANGES.has(field) ? 'write' : 'read';
}
