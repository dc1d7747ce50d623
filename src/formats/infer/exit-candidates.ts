// Everything in a room that may be an exit. Which of them are is decided once all rooms have been seen.
import {
  type Field,
  fieldsOf,
  findField,
  itemsOf,
  nameOf,
  type Origin,
  textOf,
  type Value,
  wordOf,
} from '../shared/value.js';
import type { RoomCandidate } from './room-candidates.js';
import { BRACKET_LINK, splitLink } from './twine-text.js';
import {
  ACTIONS,
  directionIn,
  EXITS,
  isRoomFact,
  LABEL,
  LOCKS,
  NUMBERED_EXIT,
  TARGET,
  VAGUE_TARGET,
  WALL,
} from './vocabulary.js';

export interface ExitCandidate {
  /** Undefined in a bare list of targets. */
  readonly label: string | undefined;
  readonly labelAt: Origin;
  /** A name, a number, or in Python the room itself. */
  readonly target: Value;
  /** The rest of an exit that is written as an object. */
  readonly details: readonly Field[];
  /** `listed` among exits, under a `direction`, or `loose` under any other key. */
  readonly evidence: 'listed' | 'direction' | 'loose';
  /** The room's key that it was found under. */
  readonly field: string | undefined;
  /** Its place in a list whose positions stand for directions. */
  readonly slot?: number;
}

/** The rooms that a lead may refer to. */
export interface Rooms {
  isRoom(value: Value): boolean;
  isName(name: string | undefined): boolean;
  /** The keys of the author's own that have been seen to name an exit's room. */
  readonly targetKeys: Set<string>;
}

type Context = Pick<ExitCandidate, 'evidence' | 'field'> & { readonly rooms: Rooms };

const SLOT_COUNTS = [4, 6, 8, 10];

function isWall(value: Value): boolean {
  if (value.kind !== 'scalar') return false;
  if (typeof value.value === 'number') return value.value < 0;
  return typeof value.value !== 'string' || WALL.test(wordOf(value.value));
}

function leadsOfValue(value: Value, label: string | undefined, labelAt: Origin, context: Context): ExitCandidate[] {
  const { evidence, field, rooms } = context;
  const isTarget = (target: Value): boolean => nameOf(target) !== undefined || rooms.isRoom(target);
  const lead = (target: Value, details: readonly Field[] = []): ExitCandidate => ({
    label,
    labelAt,
    target,
    details,
    evidence,
    field,
  });
  if (isTarget(value)) return [lead(value)];
  if (value.kind === 'list') {
    // Beside a room, other text is an item or a remark.
    const known = value.items.filter((one) => rooms.isName(textOf(one)));
    return (known.length > 0 ? known : value.items.filter(isTarget)).map((one) => lead(one));
  }
  const details = fieldsOf(value);
  const plain = findField(details, TARGET, isTarget);
  const own =
    plain ?? details.findLast((detail) => !isRoomFact(wordOf(detail.key)) && rooms.isName(textOf(detail.value)));
  if (own && !plain && !LABEL.some((known) => known.test(wordOf(own.key)))) rooms.targetKeys.add(own.key);
  const target =
    own ??
    details.find((detail) => rooms.targetKeys.has(detail.key) && isTarget(detail.value)) ??
    (findField(details, TARGET) ? undefined : findField(details, VAGUE_TARGET, isTarget));
  if (!target) return [];
  const others = details.filter((other) => other !== target);
  const named = label === undefined ? findField(others, LABEL, (text) => !!textOf(itemsOf(text)[0])) : undefined;
  const found = lead(target.value, others);
  return [named ? { ...found, label: textOf(itemsOf(named.value)[0]), labelAt: named.value.at } : found];
}

function leadsOfListMember(member: Value, context: Context): ExitCandidate[] {
  if (member.kind === 'list' && member.items.length === 2) {
    const [label, target] = member.items as [Value, Value];
    return leadsOfValue(target, textOf(label), label.at, context);
  }

  const fields = fieldsOf(member);
  const isLabel = (word: string): boolean =>
    !isRoomFact(word) && ![...TARGET, ...LABEL].some((known) => known.test(word));
  const pairs = fields.filter(({ key }) => directionIn(key) || (fields.length === 1 && isLabel(wordOf(key))));
  if (pairs.length === 0) return leadsOfValue(member, undefined, member.at, context);
  return pairs.flatMap(({ key, keyAt, value }) => leadsOfValue(value, key, keyAt, context));
}

function leadsOfList(members: readonly Value[], context: Context): ExitCandidate[] {
  const isSlotted = SLOT_COUNTS.includes(members.length) && members.every(({ kind }) => kind === 'scalar');
  return members.flatMap((member, slot) =>
    leadsOfListMember(member, context).map((lead) => (isSlotted ? { ...lead, slot } : lead)),
  );
}

function leadsOfField({ key, keyAt, value }: Field, rooms: Rooms): ExitCandidate[] {
  const word = wordOf(key);
  const direction = directionIn(key);
  if (direction !== undefined)
    return leadsOfValue(value, direction, keyAt, { evidence: 'direction', field: key, rooms });
  const isGroup = value.kind === 'list' || (value.kind === 'table' && !rooms.isRoom(value));
  if (isGroup && EXITS.test(word)) {
    const isDoubtful = ACTIONS.test(word) || LOCKS.test(word);
    const context: Context = { evidence: isDoubtful ? 'loose' : 'listed', field: key, rooms };
    if (value.kind === 'list') return leadsOfList(value.items, context);
    return fieldsOf(value).flatMap((exit) => leadsOfValue(exit.value, exit.key, exit.keyAt, context));
  }
  if (isRoomFact(word)) return [];
  const context: Context = { evidence: 'loose', field: key, rooms };
  if (!isGroup)
    return textOf(value) !== undefined || rooms.isRoom(value) || NUMBERED_EXIT.test(word)
      ? leadsOfValue(value, key, keyAt, context)
      : [];
  const leadsOn = (member: Value): boolean => findField(fieldsOf(member), TARGET.slice(0, 1)) !== undefined;
  if (value.kind === 'list') return leadsOfList(value.items.filter(leadsOn), context);
  return fieldsOf(value)
    .filter((exit) => directionIn(exit.key) !== undefined || leadsOn(exit.value))
    .flatMap((exit) => leadsOfValue(exit.value, exit.key, exit.keyAt, context));
}

/** A room that is a bare list holds its neighbours, after its description if it has one. */
function leadsOfBareList(members: readonly Value[], rooms: Rooms): ExitCandidate[] {
  const isDescribed = SLOT_COUNTS.includes(members.length - 1) && textOf(members[0]) !== undefined;
  const tables = members.filter(({ kind }) => kind === 'table');
  return leadsOfList(tables.length > 0 ? tables : isDescribed ? members.slice(1) : members, {
    evidence: 'listed',
    field: undefined,
    rooms,
  });
}

/** Twine's own JSON keeps its links in the text: `[[label->target]]`. */
function leadsOfText(fields: readonly Field[]): ExitCandidate[] {
  const value = fields.find(({ key }) => key === 'text')?.value;
  if (!value) return [];
  return [...(textOf(value) ?? '').matchAll(BRACKET_LINK)].map(([, inside]): ExitCandidate => {
    const [label, target] = splitLink(inside!).map((part) => part.trim());
    const { at } = value;
    return {
      label,
      labelAt: at,
      target: { kind: 'scalar', value: target!, at },
      details: [],
      evidence: 'listed',
      field: 'links',
    };
  });
}

export function findExitCandidates({ body, fields }: RoomCandidate, rooms: Rooms): ExitCandidate[] {
  const leads =
    body.kind === 'list' && !fields.some(({ key }) => EXITS.test(wordOf(key)))
      ? leadsOfBareList(body.items, rooms)
      : fields.flatMap((field) => leadsOfField(field, rooms));
  return (leads.length > 0 ? leads : leadsOfText(fields)).filter(
    ({ target }) => !isWall(target) || rooms.isName(textOf(target)),
  );
}
