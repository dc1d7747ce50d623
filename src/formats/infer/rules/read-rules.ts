// The rules of a game that is kept as data. What could bear on winning is either modelled or opaque.
import { addTo } from '../../../util/groups.js';
import { quoteList } from '../../../util/text.js';
import type { ImportedMap, ImportedRoom } from '../../shared/imported-map.js';
import { type Field, fieldsOf, findField, nameOf, wordOf } from '../../shared/value.js';
import type { WrittenRoom } from '../import-rooms.js';
import { joinGoals } from '../top-level-fields.js';
import { ITEMS, KEY, LOCKS, VILLAIN } from '../vocabulary.js';
import type { ExitHabits, RuleContext } from './choices.js';
import { isTestKey } from './conditions.js';
import { isDefeatField, isGoalField, outcomesIn, readDefeat, readGoal, setAsideUnplacedGoals } from './goals.js';
import { RoomReader } from './rooms.js';
import { StateNames } from './state-names.js';
import { declareState, indexRecords, SurroundingsReader } from './surroundings.js';
import { ItemReader, itemRecordsIn } from './things.js';
import { tidyRules } from './tidy.js';
import { UnreadParts } from './unread.js';
import { amountOf, isBlank, isFlat, isSentence } from './words.js';

const MIN_EXITS_FOR_COMMON_KEY = 4;

/** Whether a field of a room is to be read here, though it might pass for a plain lock, goal or villain. */
export function isRuleOfRoom(field: Field): boolean {
  const word = wordOf(field.key);
  const isGroup = field.value.kind === 'table' && /^(flags|properties|attributes)$/.test(word);
  return KEY.test(word) || LOCKS.test(word) || isTestKey(word) || isGoalField(field) || isGroup || VILLAIN.test(word);
}

function habitsOf(written: Iterable<WrittenRoom>): ExitHabits {
  const exits = [...written].flatMap((room) => [...room.exits.values()]);
  const users = new Map<string, Field[]>();
  for (const field of exits.flatMap(({ details }) => details)) {
    if (isFlat(field.value) && !isBlank(field.value)) addTo(users, wordOf(field.key), field);
  }
  const least = Math.max(MIN_EXITS_FOR_COMMON_KEY, exits.length * 0.9);
  const keysWhere = (fits: (fields: Field[]) => boolean): Set<string> =>
    new Set([...users].flatMap(([word, fields]) => (fits(fields) ? [word] : [])));
  return {
    harmless: keysWhere((fields) => fields.length >= least || fields.some(({ value }) => isSentence(value))),
    signed: keysWhere((fields) => fields.some(({ value }) => (amountOf(value) ?? 0) < 0)),
  };
}

export interface IdleFields {
  readonly inRooms: readonly Field[];
  readonly besideRooms: readonly Field[];
}

/** Reads the rules into the map, and gives the fields that were left out. */
export function readRules(
  map: ImportedMap,
  written: ReadonlyMap<ImportedRoom, WrittenRoom>,
  around: readonly Field[],
): IdleFields {
  const state = new StateNames(map);
  const unread = new UnreadParts(state);
  const first = map.start?.room ?? map.rooms[0];
  const start = typeof first === 'string' ? undefined : first;
  const records = indexRecords(around);
  const named = new Set<unknown>();
  const context: RuleContext = {
    state,
    unread,
    recordNamed(name) {
      named.add(records.get(name)?.key);
      return records.get(name);
    },
    isNamed: (record) => named.has(record.key),
    spentKeys: new Map(),
    openings: [],
    lockNames: new Set(),
  };
  const rooms = new Map<ImportedRoom, RoomReader>();
  const isItems = ({ key }: Field): boolean => ITEMS.test(wordOf(key));
  const defined = around.filter(isItems).flatMap((field) => itemRecordsIn(field, context));
  const beside = declareState(
    around.filter((field) => !isItems(field)),
    context,
  );
  for (const [room, own] of written) {
    const isOutset = (field: Field): boolean => room === start && /^(stats|variables)$/.test(field.key);
    declareState(own.unread.filter(isOutset), context);
    const outcomes = own.unread.flatMap(outcomesIn);
    for (const field of outcomes) (isDefeatField(field) ? readDefeat : readGoal)(field, context, room);
    const rest = own.unread.filter((field) => !isOutset(field) && outcomesIn(field).length === 0);
    rooms.set(room, new RoomReader(room, { ...own, unread: rest }, context));
  }
  const lying = [...written].flatMap(([room, { items }]) =>
    items.flatMap((field) => itemRecordsIn(field, context)).map((record) => ({ room, record })),
  );
  const things = new ItemReader(rooms, context);
  for (const record of defined) things.read(record);
  for (const { room, record } of lying) things.read(record, rooms.get(room));
  const weights = [...defined, ...lying.map(({ record }) => record)].flatMap(({ name, field }) => {
    const weight = Number(nameOf(findField(fieldsOf(field.value), [/^weight$/])?.value));
    return Number.isFinite(weight) ? [[name, weight] as const] : [];
  });
  const surroundings = new SurroundingsReader(rooms, context, new Map(weights));
  const besideRooms = beside.filter((field) => !surroundings.read(field));
  const habits = habitsOf(written.values());
  const inRooms = [...rooms.values()].flatMap((rules) => rules.read(habits));

  for (const { field, room } of context.openings)
    if (!context.lockNames.has(wordOf(field.key))) unread.add({ ...field, key: 'unlocks' }, room);
  state.settle();
  unread.addChanges();
  const idleActions = tidyRules(map);
  unread.addWays(start);
  joinGoals(map);
  setAsideUnplacedGoals(context);
  if (idleActions.size > 0)
    map.notes.push(`Left out actions that change nothing that bears on play: ${quoteList([...idleActions])}.`);
  return { inRooms, besideRooms };
}
