import { quote } from '../../util/text.js';
import { type FoundRooms, findRooms } from '../infer/find-rooms.js';
import type { ImportFault } from '../shared/imported-map.js';
import { nameOf, type Value } from '../shared/value.js';
import type { Binding, FirstPass } from './first-pass.js';
import { type Known, type Mapping, type Sequence, shown } from './interpreter/values.js';

/** Of a program's lists and dictionaries, only this many of the largest are tried as its map. */
const MAX_CANDIDATES = 200;

const sizeOf = (value: Known): number =>
  value.kind === 'table' ? value.fields.size : value.kind === 'list' ? value.items.length : 0;

export function childrenOf(value: Known): readonly Known[] {
  if (value.kind === 'table') return [...value.fields.values()].map((member) => member.value);
  return value.kind === 'list' ? value.items : [];
}

/** The lists and dictionaries that a program keeps, each once, without those that it replaces straight away. */
export function dataOf({ bindings }: FirstPass): Binding[] {
  const kept = new Map<Known, Binding>();
  const latest = new Map<Binding['variable'], Binding>();
  for (const binding of bindings) {
    const { value, variable, stretch, owner } = binding;
    if (sizeOf(value) === 0 || owner || kept.get(value)?.name !== undefined) continue;
    const earlier = variable && latest.get(variable);
    if (earlier?.stretch === stretch && !childrenOf(value).includes(earlier.value)) kept.delete(earlier.value);
    latest.set(variable, binding);
    kept.set(value, binding);
  }
  return [...kept.values()].sort((a, b) => sizeOf(b.value) - sizeOf(a.value)).slice(0, MAX_CANDIDATES);
}

/** Rooms that are objects may be in no list, so each class's objects are tried as one. */
function objectLists({ instances }: FirstPass): Sequence[] {
  const lists = new Map<Mapping['instanceOf'], Sequence>();
  for (const instance of instances) {
    const { instanceOf, at, born } = instance;
    if (!lists.has(instanceOf)) lists.set(instanceOf, { kind: 'list', at, born, items: [] });
    lists.get(instanceOf)!.items.push(instance);
  }
  return [...lists.values()];
}

/** The data that is most like a map. Of two maps, the one that the code looks rooms up in is the game's. */
export function findMap(firstPass: FirstPass, data: readonly Binding[]): FoundRooms | undefined {
  const indexed = new Set<Value>(firstPass.indexes.map(({ value }) => value));
  const isPlayed = ({ container, weight }: FoundRooms): boolean => indexed.has(container) && weight > 1;
  let best: FoundRooms | undefined;
  for (const value of [...data.map((binding) => binding.value), ...objectLists(firstPass)]) {
    if (best && best.passages.size > MAX_CANDIDATES) break;
    const found = findRooms(value);
    if (found && (!best || (Number(isPlayed(found)) - Number(isPlayed(best)) || found.weight - best.weight) > 0))
      best = found;
  }
  return best;
}

/** Some data, and all the data in it. */
export function partsOf(roots: readonly Value[]): Set<Known> {
  const parts = new Set(roots as readonly Known[]);
  for (const part of parts)
    for (const child of childrenOf(part)) if (child.kind === 'table' || child.kind === 'list') parts.add(child);
  return parts;
}

/** Python keeps only the last of two equal keys, and says nothing. */
export function repeatedKeys(parts: Iterable<Known>): ImportFault[] {
  return [...parts].flatMap((part) => {
    const repeats = part.kind === 'table' ? (part.repeats ?? []) : [];
    const losses = repeats.filter(([lost, kept]) => (nameOf(lost.value) ?? lost) !== nameOf(kept.value));
    return losses.map(([lost, kept]): ImportFault => {
      const loss = lost.value.kind === 'scalar' ? quote(shown(lost.value)) : 'the first';
      const isItem = /item/i.test(kept.key);
      return {
        rule: 'duplicate-key',
        message: `The key ${quote(kept.key)} is written twice in one dictionary, so Python drops ${loss}.`,
        help: isItem
          ? 'Move one of the items to another room, or keep both in a list.'
          : 'Rename or remove one of the two.',
        at: kept.keyAt,
      };
    });
  });
}
