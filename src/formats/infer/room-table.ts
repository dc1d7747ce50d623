import { directionOf } from '../../model/directions.js';
import { addTo, groupBy, increment } from '../../util/groups.js';
import { isEndingName } from '../shared/ending-words.js';
import { nameOf, textOf, type Value, wordOf } from '../shared/value.js';
import { leadsOfCorridors } from './edges.js';
import { findExitCandidates, isDescribedList } from './exit-candidates.js';
import type { ExitCandidate, Rooms } from './leads.js';
import { type LearntWays, learnWays } from './learn-ways.js';
import { chooseScheme, listRoomCandidates, type RoomCandidate, type Scheme } from './room-candidates.js';
import { isSentence } from './rules/words.js';
import { COMPUTED_TARGET, LETTERED, NUMBERED_EXIT, ONWARD } from './vocabulary.js';

/** A lead that has proved to be an exit. `to` is undefined if it names no room. */
export interface ConfirmedExit extends ExitCandidate {
  readonly to: RoomCandidate | undefined;
  /** Everywhere that it is written, as one exit may be listed again among the doors or locks. */
  readonly members: readonly Pick<ExitCandidate, 'field' | 'member'>[];
}

/** A table or list that has the shape of a map. */
export interface RoomTable {
  readonly container: Value;
  readonly scheme: Scheme;
  readonly passages: ReadonlyMap<RoomCandidate, readonly ConfirmedExit[]>;
  /** How much of a map it is, for choosing among several. */
  readonly weight: number;
}

/** `restart`, `__quit__`, or another file to go to. */
const ENGINE_COMMAND =
  /^(restart|reset|replay|reload|back|previous|inventory|save|load|new.?game|main.?menu)(.?game)?$|^__\w+__$|^https?:|\.(html?|json|ya?ml)$/i;

/** Whether a name that is no room's was still meant as one. */
function isMeantAsRoom(name: string): boolean {
  if (ENGINE_COMMAND.test(name) || COMPUTED_TARGET.test(name)) return false;
  // Where rooms count from 1, 0 is a wall. A sentence in place of a room says why the way is shut.
  return name !== '0' && !(/[.!]$|\b(can['’]?t|cannot|there is|there's)\b/i.test(name) && name.split(' ').length > 3);
}

/** `choice1` and `choice2` are judged together. */
const familyOf = (field: string | undefined): string | undefined => field?.replace(/\d+/, '');

/** An exit that is listed again in another field, as a door or a lock, is one exit with all that is said of it. */
function mergeRepeats(passages: ConfirmedExit[]): ConfirmedExit[] {
  const kept: ConfirmedExit[] = [];
  const byTarget = new Map<RoomCandidate | undefined, number[]>();
  const wayOf = ({ label }: ConfirmedExit): string | undefined => label && (directionOf(label) ?? label);
  for (const passage of passages) {
    const isRepeated = (first: ConfirmedExit): boolean =>
      first.field === passage.field
        ? first.evidence === 'direction'
        : wayOf(first) === wayOf(passage) ||
          (/door|lock|gate/i.test(passage.field ?? '') && !directionOf(passage.label ?? ''));
    const index = passage.to && byTarget.get(passage.to)?.find((at) => isRepeated(kept[at]!));
    if (index === undefined) {
      addTo(byTarget, passage.to, kept.length);
      kept.push(passage);
    } else {
      const first = kept[index]!;
      kept[index] = { ...first, details: [...first.details, ...passage.details], members: [...first.members, passage] };
    }
  }
  return kept;
}

/** `nee` or `nein`: no room's name, and written for several directions at once in most rooms. */
function dropWallWords(all: Map<RoomCandidate, ConfirmedExit[]>): void {
  const rooms = new Map<string, number>();
  for (const passages of all.values()) {
    const names = passages.flatMap(({ to, target }) => (to ? [] : (textOf(target) ?? [])));
    for (const [name, uses] of groupBy(names, (one) => [one]))
      if (uses.length > 1 && !isEndingName(name)) increment(rooms, name);
  }
  const walls = new Set<unknown>(
    [...rooms].flatMap(([name, count]) => (count > 2 && count * 2 > all.size ? name : [])),
  );
  for (const [entry, passages] of walls.size > 0 ? all : [])
    all.set(
      entry,
      passages.filter(({ target }) => !walls.has(textOf(target))),
    );
}

/** Keeps the leads that are exits. A key that is no direction holds exits if it mostly names other rooms. */
function sift(all: Map<RoomCandidate, ConfirmedExit[]>): void {
  const tally = new Map<string | undefined, number>();
  const sizes = new Map<string | undefined, number>();
  const resolving = new Set<string | undefined>();
  let lettersResolve = false;
  for (const [entry, passages] of all) {
    for (const { label, field, to, evidence } of passages) {
      if (evidence === 'loose') {
        const family = familyOf(field);
        increment(tally, family, to && to !== entry ? 1 : -1);
        increment(sizes, family);
      }
      if (to) resolving.add(field);
      lettersResolve ||= evidence === 'direction' && label!.length <= 2 && to !== undefined;
    }
  }
  const isExit = ({ label, field, to, target, evidence, details }: ConfirmedExit, from: RoomCandidate): boolean => {
    const lean = tally.get(familyOf(field)) ?? 0;
    const isBareKey = evidence === 'loose' && field === label;
    if (to) return !isBareKey || lean > 0 || (lean === 0 && to !== from);
    if (!isMeantAsRoom(nameOf(target)!)) return false;
    if (/^(quit|(quit|exit|end)( the)? game)\W*$/i.test(label ?? '') && /^\d+$/.test(nameOf(target)!)) return false;
    // A list that never names a room, beside a field that does, only words the ways.
    if (label === undefined && details.length === 0 && resolving.size > 0 && !resolving.has(field)) return false;
    // Where seven in eight members of such tables name rooms, the rest were meant to.
    const isNearlyAll = lean >= (sizes.get(familyOf(field)) ?? 0) * 0.75;
    if (evidence === 'loose')
      return lean > 0 && (isNearlyAll || isBareKey || label === undefined || details.length > 0);
    // In another language, two letters may be a word: `se` is Swedish for "look".
    return evidence === 'listed' || label!.length > 2 || label!.toLowerCase() === 'up' || lettersResolve;
  };
  for (const [entry, passages] of all)
    all.set(entry, mergeRepeats(passages.filter((passage) => isExit(passage, entry))));
}

/** Numbers that are each used once, lead a room to itself and run past the last room belong to a table of exits. */
function areIdsOfExits(all: ReadonlyMap<RoomCandidate, readonly ConfirmedExit[]>): boolean {
  const passages = [...all.values()].flat();
  return (
    passages.every(({ label, target }) => label === undefined && /^\d+$/.test(nameOf(target) ?? '')) &&
    new Set(passages.map(({ target }) => nameOf(target))).size === passages.length &&
    passages.some(({ to }) => !to) &&
    [...all].some(([from, own]) => own.some(({ to }) => to === from))
  );
}

function weigh(all: ReadonlyMap<RoomCandidate, readonly ConfirmedExit[]>, areLearnt: boolean): number {
  const passages = [...all.values()].flat();
  const resolved = passages.filter(({ to }) => to !== undefined);
  const linked = [...all.values()].filter((own) => own.length > 0).length;
  const isCompass = ({ label }: ConfirmedExit): boolean =>
    label !== undefined && label.length > 2 && !!directionOf(label);
  // A first draft may have one room, whose exits lead to rooms that are still to be written.
  if (resolved.length === 0) {
    const isDraft = passages.some((one) => isCompass(one) && /\p{L}/u.test(nameOf(one.target)!));
    return isDraft && linked === all.size ? 0.5 : 0;
  }
  if (resolved.length * 4 < passages.length && !resolved.some(isCompass)) return 0;
  const isPlain = resolved.some(({ evidence, field, label, details, target }) =>
    evidence === 'loose'
      ? field !== label ||
        (LETTERED.test(field!) && target.kind === 'table') ||
        (ONWARD.test(wordOf(field!)) && resolved.length > 1) ||
        NUMBERED_EXIT.test(wordOf(field!)) ||
        details.length > 0
      : field !== undefined,
  );
  const isOneLetter = resolved.every(
    ({ label, evidence }) => evidence !== 'listed' && label === resolved[0]!.label && label?.length === 1,
  );
  if (isOneLetter && resolved.every(({ target }) => textOf(target) === undefined)) return 0;
  if (isPlain || areLearnt) return resolved.length;
  // With no telling key, only a table in which most rooms lead to and from one another is taken for a map.
  const isReturned = (from: RoomCandidate, { to }: ConfirmedExit): boolean =>
    !!to && to !== from && all.get(to)!.some((back) => back.to === from);
  const mutual = [...all].filter(([from, own]) => own.some((passage) => isReturned(from, passage))).length;
  return mutual * 2 > all.size && resolved.length * 2 > passages.length ? resolved.length / 2 : 0;
}

type ExtraLeads = (entry: RoomCandidate) => readonly ExitCandidate[];

/** Reads a table or list as rooms. `extraLeads` gives the exits that a file keeps apart from its rooms. */
export function buildRoomTable(container: Value, extraLeads?: ExtraLeads): RoomTable | undefined {
  const entries = listRoomCandidates(container);
  if (!entries.some(({ body }) => body.kind === 'table' || body.kind === 'list')) return undefined;
  const byBody = new Map(entries.filter(({ body }) => body.kind === 'table').map((entry) => [entry.body, entry]));
  const byName = new Map(
    entries.flatMap((entry) =>
      (entry.key === undefined ? [nameOf(entry.name?.value), nameOf(entry.id?.value)] : [entry.key]).map(
        (name) => [name, entry] as const,
      ),
    ),
  );
  byName.delete(undefined);
  const areScenes = entries.every(({ fields }) => fields.some(({ value }) => isSentence(value)));
  if (byName.size === 0 && areScenes) for (const entry of entries) byName.set(String(entry.position), entry);
  const members = { container, entries, byBody, byName };
  const table = readMembers(members, extraLeads);
  const reached = new Set([...(table?.passages.values() ?? [])].flat().map(({ to }) => to));
  if (extraLeads || reached.size * 2 >= entries.length) return table;
  const corridors = leadsOfCorridors(entries, byName);
  if (corridors) return readMembers(members, (entry) => corridors.get(entry) ?? []);
  const ways = learnWays(entries, (value) => byBody.get(value) ?? byName.get(nameOf(value)));
  const learnt = ways && readMembers(members, undefined, ways);
  return learnt && learnt.weight > (table?.weight ?? 0) ? learnt : table;
}

interface Members {
  readonly container: Value;
  readonly entries: readonly RoomCandidate[];
  readonly byBody: ReadonlyMap<Value, RoomCandidate>;
  readonly byName: ReadonlyMap<string | undefined, RoomCandidate>;
}

function readMembers(
  { container, entries, byBody, byName }: Members,
  extraLeads: ExtraLeads | undefined,
  ways?: LearntWays,
): RoomTable | undefined {
  const isDescribed = ({ body }: RoomCandidate): boolean =>
    body.kind === 'list' && isDescribedList(body.items) && !byName.has(textOf(body.items[0]));
  const rooms: Rooms = {
    areDescribed: entries.filter(isDescribed).length * 2 > entries.length,
    isRoom: (value) => byBody.has(value),
    isName: (name) => !!name && byName.has(name),
    targetKeys: new Set(ways?.targetKeys),
    wayFields: ways?.fields ?? new Set(),
    keyedByTarget: new Set(),
  };
  const leadsOf = (entry: RoomCandidate): ExitCandidate[] => {
    const extra = extraLeads?.(entry) ?? [];
    const given = new Set(extra.map(({ target }) => nameOf(target)));
    // The ends of a corridor are no further exits.
    const isOwn = ({ evidence, details, target }: ExitCandidate): boolean =>
      evidence !== 'loose' || details.length > 0 || !given.has(nameOf(target));
    return findExitCandidates(entry, rooms).filter(isOwn).concat(extra);
  };
  const gather = (): ExitCandidate[][] => entries.map(leadsOf);
  const first = gather();
  // A key that was learnt from a later exit may be what an earlier, misspelt one has.
  const leads = rooms.targetKeys.size + rooms.keyedByTarget.size > 0 ? gather() : first;
  const targets = leads.map((own) => own.flatMap(({ target }) => nameOf(target) ?? []));
  const scheme = chooseScheme(entries, targets);
  const follow = (lead: ExitCandidate): ConfirmedExit => ({
    ...lead,
    members: [lead],
    to: byBody.get(lead.target) ?? scheme.find(nameOf(lead.target)!),
  });
  const passages = new Map(entries.map((entry, index) => [entry, leads[index]!.map(follow)]));
  dropWallWords(passages);
  sift(passages);
  // A bare value is a room only if an exit leads to it, like `'Lair': ''`.
  const reached = new Set([...passages.values()].flat().map(({ to }) => to));
  const areTables = byBody.size * 2 > entries.length;
  const isBare = ({ body }: RoomCandidate): boolean =>
    body.kind === 'scalar' || (areTables && body.kind === 'list' && body.items.length === 0);
  for (const entry of entries) if (isBare(entry) && !reached.has(entry)) passages.delete(entry);
  const weight = areIdsOfExits(passages) ? 0 : weigh(passages, ways !== undefined);
  return weight > 0 ? { container, scheme, passages, weight } : undefined;
}
