// Reading and changing the members of lists, dictionaries and objects.
import type { Span } from '../../../model/finding.js';
import { isHeld } from './compare.js';
import { ALL, orMore } from './inventory-domain.js';
import type { Tracer } from './tracer.js';
import {
  type Constant,
  constant,
  type Known,
  type Mapping,
  mapOptions,
  memberOf,
  shown,
  unknown,
  valueOfTruth,
} from './values.js';
import { TracedVariable } from './variables.js';

function fieldOf(owner: Mapping, key: string, tracer: Tracer): Known | undefined {
  const value = tracer.rewritten.get(owner)?.get(key)?.read() ?? owner.fields.get(key)?.value;
  if (!value || tracer.watcher.isMap?.(owner)) return value;
  return tracer.watcher.read?.(key, value) ?? value;
}

/** `owner[index]`, or `fallback` where a dictionary has no such key. */
export function lookUp(owner: Known, index: Known, fallback: Known, tracer: Tracer): Known {
  const { at } = fallback;
  return mapOptions(owner, (one) =>
    mapOptions(index, (key) => {
      if (one.kind === 'unknown') return { kind: 'unknown', at, isTyped: one.isTyped === true };
      if (key.kind !== 'scalar') return tracer.watcher.follow?.(one) ?? unknown(at);
      if (one.kind === 'scalar' && !one.value) return fallback;
      if (one.kind === 'inventory' && typeof key.value === 'string')
        return /^items$/i.test(key.value) ? one : valueOfTruth(isHeld(key), at);
      if (one.kind === 'table') {
        const mayGain = tracer.resized.has(one) && !tracer.watcher.isMap?.(one);
        return fieldOf(one, shown(key), tracer) ?? (mayGain ? unknown(at) : fallback);
      }
      return (one.kind === 'list' && typeof key.value === 'number' && one.items.at(key.value)) || unknown(at);
    }),
  );
}

export function attributeOf(owner: Known, name: string, at: Span, tracer: Tracer): Known {
  return mapOptions(owner, (one) => {
    if (one.kind === 'class') return one.members.get(name) ?? unknown(at);
    // The member of an enumeration is taken to be its value.
    if (one.kind === 'scalar' && name === 'value') return one;
    const own = one.kind === 'table' ? (fieldOf(one, name, tracer) ?? one.instanceOf?.members.get(name)) : undefined;
    if (own?.kind === 'function') return { ...own, self: one };
    return own ?? tracer.watcher.read?.(name, unknown(at)) ?? unknown(at);
  });
}

function give(item: Known, at: Span, tracer: Tracer): void {
  tracer.tell({ kind: 'give', at, value: item });
  tracer.reach = orMore(tracer.reach);
}

function rewrite(owner: Mapping, key: Constant, value: Known, tracer: Tracer): void {
  const name = shown(key);
  const fields = tracer.rewritten.get(owner) ?? tracer.rewritten.set(owner, new Map()).get(owner)!;
  if (!fields.has(name)) {
    fields.set(name, new TracedVariable());
    const first = owner.fields.get(name)?.value;
    if (first) fields.get(name)!.write(first, owner.born.stretch, ALL);
    else if (!owner.instanceOf) tracer.resized.add(owner);
  }
  fields.get(name)!.write(value, tracer.stretch, tracer.reach);
}

export function store(owner: Known, key: Known, value: Known, tracer: Tracer): void {
  if (owner.kind === 'inventory') give(key, key.at, tracer);
  if (owner.kind === 'list') {
    const index = key.kind === 'scalar' && typeof key.value === 'number' ? key.value : -1;
    if (tracer.isBeingSetUp(owner) && owner.items[index]) owner.items[index] = value;
  }
  if (owner.kind !== 'table') return;
  if (key.kind !== 'scalar') tracer.resized.add(owner);
  else if (tracer.watcher.isMap?.(owner)) tracer.tell({ kind: 'change', at: key.at, owner, key: shown(key), value });
  else if (tracer.isBeingSetUp(owner)) owner.fields.set(shown(key), memberOf(key, value));
  else rewrite(owner, key, value, tracer);
}

/** `del owner[key]`, giving what was there. */
export function discard(owner: Known, key: Known, at: Span, tracer: Tracer): Known {
  const value = lookUp(owner, key, constant(null, at), tracer);
  if (owner.kind === 'table' && key.kind === 'scalar' && tracer.isBeingSetUp(owner)) owner.fields.delete(shown(key));
  else if (owner.kind === 'table' || owner.kind === 'list') tracer.resized.add(owner);
  return value;
}

/** Adds to a list or set. `name` is what the code calls it. */
export function extend(
  owner: Known,
  name: string | undefined,
  items: readonly Known[],
  at: Span,
  tracer: Tracer,
): void {
  if (owner.kind === 'inventory') for (const item of items) give(item, at, tracer);
  else if (owner.kind === 'list' && tracer.isBeingSetUp(owner)) {
    tracer.spend(items.length);
    for (const item of [...items]) owner.items.push(item);
  } else {
    if (owner.kind === 'list') tracer.resized.add(owner);
    if (name !== undefined) tracer.watcher.grew?.(name, owner);
  }
}
