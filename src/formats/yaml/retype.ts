// YAML guesses a value's type from its spelling. In a native map the field says what was meant.
import schema from '../../../schema/map.schema.json' with { type: 'json' };
import { isObject, type JsonObject, setOwn } from '../../model/document.js';
import type { YamlTree } from './tree.js';

interface Shape {
  readonly type?: unknown;
  readonly $ref?: string;
  readonly items?: Shape;
  readonly properties?: Record<string, Shape>;
}

const DEFINITIONS = schema.definitions as Record<string, Shape>;
const TABLES = new Set(['rooms', 'exits', 'items', 'puzzles']);
const YES_OR_NO = /^(?:(yes|on)|no|off)$/i;

/** Of a list, the type of its entries. */
function typeOf(shape: Shape): unknown {
  const inner = shape.items ?? DEFINITIONS[shape.$ref?.split('/').at(-1) ?? ''];
  return inner ? typeOf(inner) : shape.type;
}

const FIELDS = Object.values(DEFINITIONS).flatMap(({ properties = {} }) => Object.entries(properties));
const KNOWN_FIELDS = new Set(FIELDS.map(([name]) => name));
const fieldsOfType = (type: string): Set<string> =>
  new Set(FIELDS.filter(([, shape]) => typeOf(shape) === type).map(([name]) => name));
const TEXT_FIELDS = fieldsOfType('string');
const SWITCHES = fieldsOfType('boolean');

function asText(tree: YamlTree, parent: JsonObject, key: string): void {
  const typed = parent[key] === null ? undefined : tree.plainText(parent, key);
  if (typed !== undefined) setOwn<unknown>(parent, key, typed);
}

/** `holdsText`: an entry that is a scalar is a name, such as an exit's target or an item in a list. */
function retypeEntries(tree: YamlTree, entries: object, holdsText: boolean): void {
  for (const [key, entry] of Object.entries(entries)) {
    if (isObject(entry)) retypeFields(tree, entry);
    else if (holdsText) asText(tree, entries as JsonObject, key);
  }
}

function retypeFields(tree: YamlTree, holder: JsonObject): void {
  for (const [field, value] of Object.entries(holder)) {
    if (!KNOWN_FIELDS.has(field)) continue;
    const typed = tree.plainText(holder, field);
    if (Array.isArray(value)) retypeEntries(tree, value, TEXT_FIELDS.has(field));
    else if (isObject(value) && TABLES.has(field)) retypeEntries(tree, value, field === 'exits');
    else if (isObject(value)) retypeFields(tree, value);
    else if (typed === '' && field === 'exits') holder[field] = {};
    else if (typed === '' && field === 'description') holder[field] = '';
    else if (TEXT_FIELDS.has(field)) asText(tree, holder, field);
    else if (SWITCHES.has(field) && YES_OR_NO.test(typed ?? '')) holder[field] = Boolean(YES_OR_NO.exec(typed!)![1]);
  }
}

/** Makes `north: 12` lead to the room "12", `mustvisit: no` false, and a bare `exits:` empty. */
export function retype(tree: YamlTree, document: JsonObject, isFull: boolean): void {
  if (isFull) retypeFields(tree, document);
  else retypeEntries(tree, document, false);
}
