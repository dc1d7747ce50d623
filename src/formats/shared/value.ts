import type { JsonPath } from '../../model/document.js';
import type { Place, Span } from '../../model/finding.js';

/** A place in parsed data, as a chain to its root, so that a million values need no million paths. */
export interface PathChain {
  readonly parent: PathChain | undefined;
  readonly step: string | number | undefined;
  readonly on?: Place['on'];
}

/** Where something is written in the author's file. */
export type Origin = Span | PathChain | JsonPath;

export interface Scalar {
  readonly kind: 'scalar';
  readonly value: string | number | boolean | null;
  /** Of a number that is too long for `value` to hold. */
  readonly digits?: string | undefined;
  readonly at: Origin;
}

export interface List {
  readonly kind: 'list';
  readonly items: readonly Value[];
  readonly at: Origin;
}

export interface Field {
  readonly key: string;
  readonly keyAt: Origin;
  readonly value: Value;
}

export interface Table {
  readonly kind: 'table';
  readonly fields: ReadonlyMap<string, Field>;
  readonly at: Origin;
}

/** What only running a program would give. */
export interface Opaque {
  readonly kind: 'unknown' | 'function' | 'class' | 'choice' | 'test' | 'inventory' | 'count' | 'selection';
  readonly at: Origin;
}

/** Data with its origins, from JSON, YAML or a Python literal. Python's can be cyclic, so walks must be bounded. */
export type Value = Scalar | List | Table | Opaque;

export function textOf(value: Value | undefined): string | undefined {
  return value?.kind === 'scalar' && typeof value.value === 'string' ? value.value : undefined;
}

/** Text, or a number as text: whatever can name a room. */
export function nameOf(value: Value | undefined): string | undefined {
  return value?.kind === 'scalar' && typeof value.value === 'number'
    ? (value.digits ?? String(value.value))
    : textOf(value);
}

export function isName(value: Value): boolean {
  return nameOf(value) !== undefined;
}

export function isTrue(value: Value | undefined): boolean {
  return value?.kind === 'scalar' && /^(true|yes|1)$/i.test(String(value.value));
}

export function fieldsOf(value: Value | undefined): Field[] {
  return value?.kind === 'table' ? [...value.fields.values()] : [];
}

/** A list's items, or a lone value as a list of one. */
export function itemsOf(value: Value): readonly Value[] {
  return value.kind === 'list' ? value.items : [value];
}

/** A key without its case, spaces and punctuation: `startRoom`, `start_room` and `Start Room` are one word. */
export function wordOf(key: string): string {
  return key.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** The field whose key fits the earliest of the patterns, and whose value passes `accept`. */
export function findField(
  fields: readonly Field[],
  patterns: readonly RegExp[],
  accept: (value: Value) => boolean = () => true,
): Field | undefined {
  const words = fields.map(({ key }) => wordOf(key));
  for (const pattern of patterns) {
    const found = fields.find(({ value }, index) => pattern.test(words[index]!) && accept(value));
    if (found) return found;
  }
  return undefined;
}
