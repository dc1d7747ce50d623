// Reading and changing the members of texts, lists and dictionaries.
import type { Span } from '../../../model/finding.js';
import { getOrInsert } from '../../../util/memo.js';
import { directionIn } from '../../infer/vocabulary.js';
import { findMember, isEqual, slotOf } from './compare.js';
import { Halt, type PythonMachine } from './machine.js';
import { callSpecial, reprOf } from './text.js';
import {
  childrenOf,
  constant,
  derivedFrom,
  isContainer,
  isDictionary,
  isNamedTuple,
  type Known,
  keyOf,
  type Mapping,
  numberOf,
  type PythonScalar,
  type Sequence,
  shown,
  stringOf,
  typeNameOf,
} from './values.js';

/** A piece of a text, which is typed if the text is. */
export const pieceOf = ({ at, isTyped }: PythonScalar, value: string): PythonScalar => ({
  kind: 'scalar',
  value,
  at,
  isTyped,
});

/** What a `for` would go through. An unknown value stands for its own members. */
export function membersOf(value: Known, at: Span, machine: PythonMachine): readonly Known[] {
  if (isContainer(value)) machine.spend((value.kind === 'list' ? value.items.length : value.fields.size) >> 2, at);
  if (value.kind === 'list') return machine.inspect(value);
  if (value.kind === 'unknown') {
    machine.blur(value);
    return machine.decide(value) ? [derivedFrom(value)] : [];
  }
  if (value.kind === 'class' && value.isEnumeration)
    return childrenOf(value.members).filter(({ kind }) => kind === 'scalar');
  if (value.kind === 'table' && isDictionary(value)) return [...value.fields.values()].map(keyOf);
  if (isNamedTuple(value)) return childrenOf(value);
  if (value.kind === 'scalar') {
    const text = stringOf(value) ?? machine.fail('TypeError', `cannot go through ${typeNameOf(value)}`, at);
    machine.spend(text.length, at);
    return [...text].map((character) => pieceOf(value, character));
  }
  const own = callSpecial(value, '__iter__', [], machine);
  if (own?.kind === 'list') return machine.inspect(own);
  throw new Halt('lost', at);
}

export function distinct(items: readonly Known[], machine: PythonMachine): Known[] {
  if (items[0]) machine.spend(items.length >> 2, items[0].at);
  return [...new Map(items.map((item) => [slotOf(item), item])).values()];
}

export function addMembers(list: Sequence, items: readonly Known[], machine: PythonMachine): void {
  machine.spend(items.length, list.at);
  machine.open(list);
  const all = list.shape === 'set' ? distinct([...list.items, ...items], machine).slice(list.items.length) : [...items];
  for (const item of all) list.items.push(item);
}

export function placeIn(owner: Known, length: number, index: Known, at: Span, machine: PythonMachine): number {
  machine.depend(index);
  const place =
    numberOf(index) ?? machine.fail('TypeError', `a ${typeNameOf(owner)} has no key ${reprOf(index, machine)}`, at);
  if (place >= -length && place < length && Number.isInteger(place)) return place < 0 ? place + length : place;
  if (owner.kind === 'list') machine.wantWords(owner, place + 1);
  return machine.fail('IndexError', `nothing is at place ${place}`, at);
}

function lookUpKey(owner: Mapping, index: Known, at: Span, machine: PythonMachine): Known {
  const found = findMember(owner, index, machine);
  if (found) return machine.recall(found);
  if (!owner.factory)
    return callSpecial(owner, '__missing__', [index], machine) ?? machine.fail('KeyError', reprOf(index, machine), at);
  const made = machine.invoke(owner.factory, [], at);
  store(owner, index, made, at, machine);
  return made;
}

export function lookUp(owner: Known, index: Known, at: Span, machine: PythonMachine): Known {
  if (owner.kind === 'unknown') return derivedFrom(owner);
  if (index.kind === 'unknown')
    return { ...derivedFrom(index), cause: owner.kind === 'scalar' ? index.cause : 'chance' };
  if (owner.kind === 'list') return machine.inspect(owner)[placeIn(owner, owner.items.length, index, at, machine)]!;
  if (owner.kind === 'class' && owner.isEnumeration) return lookUpKey(owner.members, index, at, machine);
  if (owner.kind === 'scalar') {
    const text = stringOf(owner) ?? machine.fail('TypeError', `${shown(owner)} has no members`, at);
    return pieceOf(owner, text[placeIn(owner, text.length, index, at, machine)]!);
  }
  if (owner.kind !== 'table') return owner;
  if (isDictionary(owner)) return lookUpKey(owner, index, at, machine);
  const own = callSpecial(owner, '__getitem__', [index], machine);
  if (own) return own;
  if (isNamedTuple(owner)) return childrenOf(owner)[placeIn(owner, owner.fields.size, index, at, machine)]!;
  throw new Halt('lost', at);
}

export function slice(owner: Known, bounds: readonly Known[], at: Span, machine: PythonMachine): Known {
  const gap = [owner, ...bounds].find((part) => part.kind === 'unknown');
  if (gap) return derivedFrom(gap);
  for (const bound of bounds) machine.depend(bound);
  const [from, to, step = 1] = bounds.map(numberOf);
  if (step < 0 && (from ?? to) !== undefined) throw new Halt('lost', at);
  const text = stringOf(owner);
  if (owner.kind === 'scalar' && text !== undefined && step === 1) return pieceOf(owner, text.slice(from, to));
  const all = membersOf(owner, at, machine).slice(from, to);
  const items = (step < 0 ? all.reverse() : all).filter((_, index) => index % step === 0);
  if (owner.kind === 'scalar') return pieceOf(owner, items.map(stringOf).join(''));
  return machine.list(items, at, owner.kind === 'list' ? owner.shape : 'list');
}

/** `owner[from:to] = members`, or with no members `del owner[from:to]`. */
export function splice(
  owner: Known,
  bounds: readonly Known[],
  members: readonly Known[],
  at: Span,
  machine: PythonMachine,
): void {
  const [from = 0, to, step = 1] = bounds.map(numberOf);
  if (owner.kind !== 'list' || step !== 1 || bounds.some(({ kind }) => kind === 'unknown')) throw new Halt('lost', at);
  for (const bound of bounds) machine.depend(bound);
  const items = membersOf(owner, at, machine);
  const before = items.slice(0, from);
  const spliced = [...before, ...members, ...items.slice(before.length + items.slice(from, to).length)];
  machine.spend(members.length, at);
  machine.open(owner);
  owner.items = spliced;
}

/** What a key that is no text is called. A stray comma makes a tuple of a word, as in `UP = 'up',`. */
function keyNameOf(index: Known, machine: PythonMachine): string {
  if (index.kind === 'scalar') return index.member?.toLowerCase() ?? shown(index);
  const words = index.kind === 'list' ? index.items.map(stringOf) : [];
  const isOneName = words.length === 1 || words.every((word) => directionIn(word ?? '') !== undefined);
  return (isOneName ? words[0] : undefined) ?? reprOf(index, machine);
}

export function store(owner: Known, index: Known, value: Known, at: Span, machine: PythonMachine): void {
  if (owner.kind === 'unknown') machine.blur(owner);
  else if (index.kind === 'unknown') machine.blur({ ...index, cause: 'chance' });
  else if (owner.kind === 'list') {
    const place = placeIn(owner, owner.items.length, index, at, machine);
    machine.open(owner);
    owner.items[place] = value;
  } else if (owner.kind === 'table' && isDictionary(owner)) {
    if (stringOf(index) !== undefined) machine.put(owner, slotOf(index), value, index.at);
    else {
      const key = keyNameOf(index, machine);
      machine.open(owner);
      owner.fields.set(slotOf(index), { key, keyAt: index.at, value, index, turn: machine.heap.turn });
    }
  } else if (!callSpecial(owner, '__setitem__', [index, value], machine)) throw new Halt('lost', at);
}

/** `del owner[index]`, giving what was there. */
export function discard(owner: Known, index: Known, at: Span, machine: PythonMachine): Known {
  const value = lookUp(owner, index, at, machine);
  if (owner.kind === 'unknown' || index.kind === 'unknown') store(owner, index, value, at, machine);
  else if (owner.kind === 'list') {
    machine.open(owner);
    owner.items.splice(numberOf(index)!, 1);
  } else if (owner.kind === 'table') {
    machine.open(owner);
    owner.fields.delete(slotOf(index));
  }
  return value;
}

export function findIndex(list: Sequence, item: Known, at: Span, machine: PythonMachine): Known {
  const index = machine.inspect(list).findIndex((other) => isEqual(item, other, machine));
  if (index !== -1) return constant(index, at);
  return machine.fail(list.shape === 'set' ? 'KeyError' : 'ValueError', `${reprOf(item, machine)} is not there`, at);
}

/** Adds the members of a dictionary, or a list of pairs. */
export function merge(table: Mapping, source: Known, at: Span, machine: PythonMachine): void {
  if (source.kind === 'table') {
    machine.spend(source.fields.size, at);
    for (const member of source.fields.values()) store(table, keyOf(member), member.value, at, machine);
    return;
  }
  for (const pair of membersOf(source, at, machine)) {
    const [key, value] = [0, 1].map((place) => lookUp(pair, constant(place, at), at, machine));
    store(table, key!, value!, at, machine);
  }
}

/** With `copies`, the members are copied too. */
export function copyOf(value: Known, machine: PythonMachine, copies?: Map<Known, Known>): Known {
  if (value.kind !== 'list' && value.kind !== 'table') return value;
  const emptied = (one: Known): Known =>
    one.kind === 'list'
      ? { ...machine.list([], one.at, one.shape), object: one.object }
      : one.kind === 'table'
        ? machine.heap.table(one.at, one)
        : one;
  const made = copies ?? new Map<Known, Known>();
  const copied = (one: Known): Known => (copies ? getOrInsert(made, one, () => emptied(one)) : one);
  made.set(value, emptied(value));
  for (const [original, copy] of made) {
    machine.spend(childrenOf(original).length, value.at);
    if (original.kind === 'list' && copy.kind === 'list') copy.items = machine.inspect(original).map(copied);
    if (original.kind !== 'table' || copy.kind !== 'table') continue;
    for (const [slot, member] of original.fields) copy.fields.set(slot, { ...member, value: copied(member.value) });
  }
  return made.get(value)!;
}

/** The variables of an object or class as a dictionary. Unlike Python's, it is a copy. */
export function variablesOf(
  { fields }: Mapping,
  at: Span,
  machine: PythonMachine,
  isWanted: (value: Known) => boolean = () => true,
): Mapping {
  const made = machine.heap.table(at);
  for (const member of fields.values())
    if (isWanted(member.value)) machine.put(made, member.key, machine.recall(member), member.keyAt);
  return made;
}
