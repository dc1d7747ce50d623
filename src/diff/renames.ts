// A room, item, flag or counter that only has another name is no change to the game, and nor are its findings.
import { isObject, type JsonObject, type JsonPath, valueAt } from '../model/document.js';
import type { Patch } from '../model/finding.js';
import { patched } from '../model/patch.js';
import { eachWrittenName, type NameKind, PLACEHOLDER } from '../semantics/written-names.js';
import { addTo } from '../util/groups.js';
import { pairBestFirst } from './pairing.js';

export type NamedKind = Exclude<NameKind, 'place'>;

/** By kind, and then by the old name. */
export type Renames = Readonly<Record<NamedKind, ReadonlyMap<string, string>>>;

const KINDS = ['room', 'item', 'flag', 'counter'] as const;
/** A room that differs in a third of its marks or more is another room. */
const LEAST_LIKENESS = 2 / 3;
/** A mark that so many have tells none of them apart, and comparing them all would be quadratic. */
const MAX_BEARERS = 50;

/** Like `eachWrittenName`, with a place told apart into room or holder, and without mere braces in a text. */
function eachName(map: JsonObject, visit: (kind: NamedKind, name: string, path: JsonPath, as: string) => void): void {
  eachWrittenName(map, true, ({ kind, name, path, as }) => {
    if (as === 'placeholder' && valueAt(map, ['counters', name]) === undefined) return;
    visit(kind !== 'place' ? kind : valueAt(map, ['rooms', name]) ? 'room' : 'item', name, path, as);
  });
}

function namesOf(map: JsonObject): Record<NamedKind, Set<string>> {
  const names = {
    room: new Set(Object.keys(map.rooms ?? {})),
    item: new Set<string>(),
    flag: new Set<string>(),
    counter: new Set<string>(),
  };
  eachName(map, (kind, name) => kind !== 'room' && names[kind].add(name));
  return names;
}

function leavesOf(value: unknown, path: string[] = []): string[][] {
  if (Array.isArray(value)) return value.flatMap((entry) => leavesOf(entry, path));
  if (isObject(value)) return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
  return value === false || value === '' || value === 'normal' ? [] : [[...path, String(value)]];
}

/** For each name: where it is mentioned, and what its own entry says. Names that may have changed are blanked. */
function marksOf(
  map: JsonObject,
  kind: NamedKind,
  names: readonly string[],
  unsure: ReadonlySet<string>,
): Map<string, Set<string>> {
  const spell = (steps: JsonPath): string =>
    JSON.stringify(
      steps.flatMap((step) => (typeof step === 'number' || step === 'to' ? [] : unsure.has(step) ? null : step)),
    );
  const marks = new Map(
    names.map((name) => [name, new Set(leavesOf(valueAt(map, [`${kind}s`, name]) ?? {}).map(spell))]),
  );
  eachName(map, (found, name, path) => found === kind && marks.get(name)?.add(`at ${spell(path)}`));
  return marks;
}

function pairUp(gone: Map<string, Set<string>>, come: Map<string, Set<string>>): Map<string, string> {
  const bearers = new Map<string, string[]>();
  for (const [name, marks] of come) for (const mark of marks) addTo(bearers, mark, name);
  const pairs = [...gone].flatMap(([from, marks]) => {
    const telling = [...marks].map((mark) => bearers.get(mark) ?? []).filter(({ length }) => length <= MAX_BEARERS);
    return [...new Set(telling.flat())].map((to) => {
      const shared = [...marks].filter((mark) => come.get(to)!.has(mark)).length;
      return { from, to, likeness: (2 * shared) / (marks.size + come.get(to)!.size) };
    });
  });
  return pairBestFirst(pairs.filter(({ likeness }) => likeness > LEAST_LIKENESS));
}

/** Both maps are in the full form. */
export function findRenames(old: JsonObject, now: JsonObject): Renames {
  const [before, after] = [namesOf(old), namesOf(now)];
  const gone = KINDS.map((kind) => [...before[kind]].filter((name) => !after[kind].has(name)));
  const come = KINDS.map((kind) => [...after[kind]].filter((name) => !before[kind].has(name)));
  const unsure = new Set([...gone, ...come].flat());
  const renamesOf = (kind: NamedKind): Map<string, string> => {
    const [from, to] = [gone[KINDS.indexOf(kind)]!, come[KINDS.indexOf(kind)]!];
    if (from.length === 0 || to.length === 0) return new Map();
    return pairUp(marksOf(old, kind, from, unsure), marksOf(now, kind, to, unsure));
  };
  return { room: renamesOf('room'), item: renamesOf('item'), flag: renamesOf('flag'), counter: renamesOf('counter') };
}

export const hasRenames = (renames: Renames): boolean => KINDS.some((kind) => renames[kind].size > 0);

/** The old map, in the full form, with the new names. */
export function withNewNames(map: JsonObject, renames: Renames): JsonObject {
  const patches: Patch[] = [...renames.room].map(([from, to]) => ({ op: 'rename', path: ['rooms', from], to }));
  const inBraces = (whole: string, name: string): string =>
    renames.counter.has(name) ? `{${renames.counter.get(name)}}` : whole;
  eachName(map, (kind, name, path, as) => {
    const to = renames[kind].get(name);
    if (to === undefined) return;
    const value = as === 'placeholder' ? String(valueAt(map, path)).replace(PLACEHOLDER, inBraces) : to;
    patches.push(as === 'key' ? { op: 'rename', path: [...path], to } : { op: 'set', path: [...path], value });
  });
  // Inner parts go first, while the paths that lead to them still stand.
  const order = ({ op, path }: Patch): number => 2 * path.length + Number(op === 'set');
  return patched(
    map,
    patches.sort((a, b) => order(b) - order(a)),
  );
}
