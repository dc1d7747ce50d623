// What the map's schema says may stand at a place.
import schema from '../../../../schema/map.schema.json' with { type: 'json' };
import { isObject, type JsonPath, valueAt } from '../../../model/document.js';

export interface Schema {
  readonly $ref?: string;
  readonly title?: string;
  readonly description?: string;
  readonly type?: string;
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly default?: unknown;
  readonly required?: readonly string[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly items?: Schema;
  readonly if?: Schema;
  readonly then?: Schema;
  readonly else?: Schema;
}

const DEFINITIONS = schema.definitions as Readonly<Record<string, Schema>>;

/** Only as much of JSON Schema as the map's `if`s use. */
function fits(test: Schema, value: unknown): boolean {
  if (test.type) return test.type === (Array.isArray(value) ? 'array' : typeof value);
  return Object.entries(test.properties ?? {}).every(([key, field]) => valueAt(value, [key]) === field.const);
}

/** With its `$ref` followed and its `if` decided. Where there is no value yet, it takes the simplest form. */
export function resolved(written: Schema, value: unknown): Schema {
  const { $ref, if: test, then, else: otherwise, ...own } = written;
  if ($ref) return { ...resolved(DEFINITIONS[$ref.split('/').at(-1)!]!, value), ...own };
  const branch = test && (fits(test, value ?? '') ? then : otherwise);
  return branch ? { ...own, ...resolved(branch, value) } : own;
}

/** The schema of a field that has a name of its own, unlike a room or an exit. */
export function fieldOf({ properties = {} }: Schema, key: string | number): Schema | undefined {
  return Object.hasOwn(properties, key) ? properties[key] : undefined;
}

export function entryOf(parent: Schema, step: string | number): Schema | undefined {
  if (typeof step === 'number') return parent.items;
  return fieldOf(parent, step) ?? (isObject(parent.additionalProperties) ? parent.additionalProperties : undefined);
}

const mapSchema = (isFull: boolean): Schema => DEFINITIONS[isFull ? 'fullMap' : 'classicMap']!;

/** Those of the document and of each step from it. It is empty where the schema has no such place. */
export function schemasAlong(document: unknown, isFull: boolean, path: JsonPath): Schema[] {
  const schemas = [mapSchema(isFull)];
  let value = document;
  for (const step of path) {
    value = valueAt(value, [step]);
    schemas.push(resolved(entryOf(schemas.at(-1)!, step) ?? {}, value));
  }
  return schemas;
}

/** What a value begins as: empty, but for the fields that it needs. */
export function blankOf(written: Schema): unknown {
  const part = resolved(written, undefined);
  if (part.const !== undefined) return part.const;
  if (part.type === 'array') return [];
  if (part.type === 'integer' || part.type === 'number') return part.default ?? 0;
  if (part.type === 'boolean') return true;
  if (part.type !== 'object') return '';
  const neededOf = (field: Schema): unknown => {
    const { type, enum: choices } = resolved(field, undefined);
    return type === 'boolean' ? false : (choices?.[0] ?? blankOf(field));
  };
  return Object.fromEntries((part.required ?? []).map((key) => [key, neededOf(part.properties![key]!)]));
}
