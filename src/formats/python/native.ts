// A classic or full map that is written as a Python literal stays what it is.
import { type JsonObject, setOwn } from '../../model/document.js';
import type { Finding, Place, Span } from '../../model/finding.js';
import { MAX_DEPTH } from '../limits.js';
import { noMap } from '../shared/no-map.js';
import type { Reading } from '../source.js';
import { partsOf, repeatedKeys } from './find-map.js';
import { childrenOf, type Known, type Mapping } from './interpreter/values.js';

const SPARE_VALUES = 100_000;

class TooLarge extends Error {}

export function isNative(value: Known): value is Mapping {
  if (value.kind !== 'table' || value.instanceOf || value.scope) return false;
  const version = value.fields.get('mapkit')?.value;
  if (version?.kind === 'scalar' && typeof version.value === 'number') return true;
  return childrenOf(value).some(
    (room) => room.kind === 'table' && (room.fields.has('roomtype') || room.fields.has('mustvisit')),
  );
}

function locate(root: Known, { path, on }: Place): Span {
  let value = root;
  for (const [depth, step] of path.entries()) {
    const member =
      value.kind === 'table' ? (value.fields.get(String(step)) ?? value.fields.get(`\0${step}`)) : undefined;
    if (member && on === 'key' && depth === path.length - 1) return member.keyAt;
    const next = member?.value ?? (value.kind === 'list' ? value.items[Number(step)] : undefined);
    if (!next) break;
    value = next;
  }
  return value.at;
}

/** `size` is the length of the source, which bounds how many values it can honestly hold. */
export function readNative(map: Mapping, size: number): Reading {
  let valuesLeft = size + SPARE_VALUES;
  let isPartial = false;
  const mappings = new Map<unknown, Mapping>();
  const plain = (value: Known, depth: number): unknown => {
    if (depth > MAX_DEPTH || --valuesLeft < 0) throw new TooLarge();
    if (value.kind === 'scalar') return value.value;
    if (value.kind === 'list') return value.items.map((item) => plain(item, depth + 1));
    if (value.kind !== 'table') {
      isPartial = true;
      return value.kind === 'unknown' ? (value.words ?? null) : null;
    }
    const object: JsonObject = {};
    mappings.set(object, value);
    for (const member of value.fields.values()) setOwn(object, member.key, plain(member.value, depth + 1));
    return object;
  };
  try {
    const document = plain(map, 0);
    const findings = repeatedKeys(partsOf([map])).map(
      ({ at, ...fault }): Finding => ({ ...fault, path: [], span: at as Span }),
    );
    const notes = isPartial ? ['Left out some values that only running the program would give.'] : [];
    return {
      format: 'python',
      document,
      findings,
      notes,
      orderOf: (table) =>
        mappings.has(table) ? [...mappings.get(table)!.fields.values()].map(({ key }) => key) : undefined,
      locate: (places) => places.map((place) => locate(map, place)),
    };
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    const message = 'This dictionary contains itself, or repeats its parts until it is too large to read.';
    return noMap('python', {
      rule: 'limit',
      span: map.at,
      message,
      help: 'Write each room out once, and name it in exits.',
    });
  }
}
