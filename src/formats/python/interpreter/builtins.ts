// The built-in functions and methods that games use in setting up a map or deciding who has won.
import type { Span } from '../../../model/finding.js';
import { capitalise } from '../../../util/text.js';
import { fillText, filterBy, joinText, tally } from './arithmetic.js';
import { holdsAll, isHeld, isQuitting, membersOf, truthOf } from './compare.js';
import { discard, extend, lookUp, store } from './data.js';
import { NONE } from './inventory-domain.js';
import type { Tracer } from './tracer.js';
import {
  and,
  constant,
  FALSE,
  type Known,
  keyOf,
  type MappingMember,
  mapOptions,
  memberOf,
  or,
  TRUE,
  unknown,
  valueOfTruth,
  wordsOf,
} from './values.js';

export interface Call {
  readonly at: Span;
  readonly args: readonly Known[];
  readonly keywords: readonly MappingMember[];
  readonly tracer: Tracer;
}

type Builtin = (first: Known, call: Call) => Known | undefined;

const MAX_IN_RANGE = 10_000;

const length: Builtin = (value, call) => {
  const { at, tracer } = call;
  if (value.kind === 'choice') return mapOptions(value, (option) => length(option, call) ?? unknown(at));
  if (value.kind === 'inventory') return { kind: 'count', at, offset: 0, sign: 1 };
  if (value.kind === 'selection') return { kind: 'count', at, offset: 0, sign: 1, of: value };
  if (value.kind === 'scalar') return constant(wordsOf(value)?.length ?? 0, at);
  if ((value.kind !== 'list' && value.kind !== 'table') || tracer.resized.has(value)) return undefined;
  return constant(value.kind === 'list' ? value.items.length : value.fields.size, at);
};

const listed: Builtin = (value, { at, args, tracer }) => {
  if (value.kind === 'inventory' || value.kind === 'selection') return value;
  const members = args.length === 0 ? [] : membersOf(value, tracer);
  return members && tracer.list([...members], at);
};

const distinct: Builtin = (value, call) => {
  const list = listed(value, call);
  if (list?.kind !== 'list') return list;
  return call.tracer.list([...new Map(list.items.map((item) => [wordsOf(item) ?? item, item])).values()], call.at);
};

function pairsOf(value: Known): MappingMember[] {
  if (value.kind === 'table') return [...value.fields.values()];
  return (value.kind === 'list' ? value.items : []).flatMap((pair) => {
    const [key, member] = pair.kind === 'list' ? pair.items : [];
    return key?.kind === 'scalar' && member ? [memberOf(key, member)] : [];
  });
}

const dictionary: Builtin = (source, { at, keywords, tracer }) => {
  const made = tracer.mapping(at);
  for (const member of [...pairsOf(source), ...keywords]) made.fields.set(member.key, member);
  tracer.spend(made.fields.size);
  return tracer.watcher.recall?.(at) ?? made;
};

const sum: Builtin = (value, { at, tracer }) => {
  if (value.kind === 'selection') return { kind: 'count', at, offset: 0, sign: 1, of: value };
  const numbers = membersOf(value, tracer)?.map((item) => (item.kind === 'scalar' ? Number(item.value) : Number.NaN));
  const total = numbers?.reduce((a, b) => a + b, 0) ?? Number.NaN;
  return Number.isNaN(total) ? undefined : constant(total, at);
};

const quantifier =
  (join: typeof and, empty: typeof TRUE): Builtin =>
  (value, { at, tracer }) => {
    const truths = membersOf(value, tracer)?.map((member) => truthOf(member, tracer));
    return truths && valueOfTruth(truths.reduce(join, empty), at);
  };

const zip: Builtin = (_, { at, args, tracer }) => {
  const [first, ...others] = args.map((arg) => membersOf(arg, tracer));
  const row = (item: Known, index: number): Known =>
    tracer.list([item, ...others.map((other) => other?.[index] ?? unknown(at))], at);
  return first && tracer.list(first.map(row), at);
};

const range: Builtin = (end, { at, args, tracer }) => {
  if (args.length > 1 || end.kind !== 'scalar' || !(Number(end.value) <= MAX_IN_RANGE)) return undefined;
  return tracer.list(
    Array.from({ length: Number(end.value) }, (_, index) => constant(index, at)),
    at,
  );
};

const ask: Builtin = (prompt, { at, tracer }) => {
  tracer.say(prompt, at);
  tracer.inputsRead++;
  return { kind: 'unknown', at, isTyped: true };
};

const leave: Builtin = (message, { at, tracer }) => {
  tracer.say(message, at);
  tracer.tell({ kind: 'stop', at });
  tracer.reach = NONE;
  return unknown(at);
};

const shuffle: Builtin = (value, { at, tracer }) => {
  if (value.kind === 'list' && !tracer.watcher.isMap?.(value)) value.items.fill(unknown(at));
  return constant(null, at);
};

const same: Builtin = (value) => value;

/** By their last name, so that `sys.exit` and `copy.deepcopy` are among them. */
export const FUNCTIONS: ReadonlyMap<string, Builtin> = new Map(
  Object.entries<Builtin>({
    len: length,
    list: listed,
    tuple: listed,
    sorted: listed,
    iter: listed,
    set: distinct,
    frozenset: distinct,
    dict: dictionary,
    OrderedDict: dictionary,
    deepcopy: same,
    str: same,
    int: same,
    bool: same,
    next: (value, { tracer }) => membersOf(value, tracer)?.[0],
    sum,
    all: quantifier(and, TRUE),
    any: quantifier(or, FALSE),
    zip,
    range,
    shuffle,
    input: ask,
    raw_input: ask,
    exit: leave,
    quit: leave,
    _exit: leave,
  }),
);

const TEXT_CHANGES = new Map<string, (text: string) => string>([
  ['lower', (text) => text.toLowerCase()],
  ['casefold', (text) => text.toLowerCase()],
  ['upper', (text) => text.toUpperCase()],
  ['strip', (text) => text.trim()],
  ['capitalize', (text) => capitalise(text.toLowerCase())],
  ['title', (text) => text.toLowerCase().replace(/\p{L}+/gu, capitalise)],
]);

function callOnText(text: string, method: string, { at, args, tracer }: Call): Known | undefined {
  const [first = unknown(at)] = args;
  tracer.spend(text.length >> 5);
  const change = TEXT_CHANGES.get(method);
  if (change) return constant(change(text), at);
  if (method === 'format') return fillText(text, /\{[^{}]*\}/, args, at, tracer);
  if (method === 'startswith' && first.kind === 'scalar') return constant(text.startsWith(String(first.value)), at);
  const members = method === 'join' ? membersOf(first, tracer) : undefined;
  return (
    members &&
    joinText(
      members.flatMap((item, index) => (index > 0 ? [constant(text, at), item] : [item])),
      at,
      tracer,
    )
  );
}

function callOnData(owner: Known, name: string | undefined, method: string, call: Call): Known | undefined {
  const { at, args, keywords, tracer } = call;
  const nothing = constant(null, at);
  const [first = unknown(at), second = nothing] = args;
  const members = (): MappingMember[] | undefined => (owner.kind === 'table' ? pairsOf(owner) : undefined);
  const listOf = (items: Known[] | undefined): Known | undefined => items && tracer.list(items, at);
  switch (method) {
    case 'count':
      return owner.kind === 'inventory' ? tally(isHeld(first), at) : unknown(at);
    case '__getitem__':
    case 'get':
      return lookUp(owner, first, second, tracer);
    case 'keys':
    case 'copy':
      return owner.kind === 'list' ? listed(owner, { ...call, args: [owner] }) : owner;
    case 'values':
      return listOf(members()?.map(({ value }) => value));
    case 'items':
      return listOf(members()?.map((member) => tracer.list([keyOf(member), member.value], at)));
    case 'pop':
    case 'remove':
    case 'discard':
      return discard(owner, first, at, tracer);
    case 'append':
    case 'add':
    case 'insert':
      extend(owner, name, args.slice(-1), at, tracer);
      return nothing;
    case 'extend':
    case 'update':
      if (owner.kind !== 'table') extend(owner, name, membersOf(first, tracer) ?? [unknown(at)], at, tracer);
      else for (const member of [...pairsOf(first), ...keywords]) store(owner, keyOf(member), member.value, tracer);
      return nothing;
    case 'issubset':
      return first.kind === 'inventory' ? valueOfTruth(holdsAll(owner, tracer), at) : unknown(at);
    case 'issuperset':
      return owner.kind === 'inventory' ? valueOfTruth(holdsAll(first, tracer), at) : unknown(at);
    case 'difference':
    case 'intersection':
      return filterBy(owner, method === 'difference' ? '-' : '&', first, at, tracer);
    case '__len__':
      return length(owner, call);
    default:
      return undefined;
  }
}

/** Calls a method of a built-in type. `name` is what the code calls the owner. Undefined if there is no such method. */
export function callMethod(owner: Known, name: string | undefined, method: string, call: Call): Known | undefined {
  const { at, args } = call;
  if (owner.kind === 'scalar' && typeof owner.value === 'string' && method !== 'get') {
    const result = callOnText(owner.value, method, call) ?? unknown(at);
    return owner.isHere && result.kind === 'scalar' && result.value === owner.value ? owner : result;
  }
  if (owner.kind !== 'unknown') return callOnData(owner, name, method, call);
  if (method === 'startswith' && args[0] && isQuitting(args[0])) return constant(false, at);
  return owner.isTyped || owner.words !== undefined ? owner : callOnData(owner, name, method, call);
}
