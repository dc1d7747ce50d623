import type { FullMap, MapDocument } from './generated/map.js';
import { parseJson } from './parse-json.js';

export type JsonObject = Record<string, unknown>;

/** The keys and list positions that lead to a value in a map document. */
export type JsonPath = readonly (string | number)[];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value of a text in strict JSON, or undefined. */
export function jsonValueOf(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

export function isFullMap(document: MapDocument): document is FullMap {
  return typeof document.mapkit === 'number';
}

/** `object[key] = value`, but safe for a key such as `__proto__`, which is a lawful room name. */
export function setOwn<T>(object: Record<string, T>, key: string, value: T): void {
  if (key !== '__proto__') object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

export function valueAt(document: unknown, path: JsonPath): unknown {
  let value = document;
  for (const step of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, step)) return undefined;
    value = (value as JsonObject)[step];
  }
  return value;
}

/** The JSON Pointer (RFC 6901) of a path. */
export function pointerOf(path: JsonPath): string {
  return path.map((step) => `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}
