// The tests of winning and of losing in a data file, which may ask for a room as well.
import { quote } from '../../../util/text.js';
import {
  defineEnding,
  type ImportedRoom,
  type ImportedTarget,
  type ImportedTest,
  targetsOf,
} from '../../shared/imported-map.js';
import { leavesOf } from '../../shared/state-use.js';
import {
  type Field,
  fieldsOf,
  findField,
  isName,
  isTrue,
  itemsOf,
  nameOf,
  textOf,
  type Value,
  wordOf,
} from '../../shared/value.js';
import { DEFEAT, GOAL, GOAL_ITEMS, LOSES, WINS } from '../vocabulary.js';
import type { RuleContext } from './choices.js';
import { testOfField } from './conditions.js';
import { opaqueTest } from './state-names.js';
import { ANY_WORD, HERE, isBlank, isCosmetic, isFlat, isSentence, recordsIn } from './words.js';

const CONDITION = /^(win|winning|victory|goal)(conditions?|requirements?|criteria|requires|if|when|flags?)$/;
const SCORE = /^(?:win|winning|victory|target|goal)(score|points|gold)$|^(score|points|gold)(?:needed|required)?towin$/;
const HELP = 'Test the ending by playing it, or name the room that wins with --win.';

/** Whether a field gives more of a goal than a room, a flag or a sentence. */
export function isGoalField({ key, value }: Field): boolean {
  const word = wordOf(key);
  if (isBlank(value) || isTrue(value) || isSentence(value)) return false;
  return (
    GOAL_ITEMS.test(word) ||
    CONDITION.test(word) ||
    SCORE.test(word) ||
    (GOAL.test(word) && !isFlat(value) && !/^(exit|end|ending)$/.test(word))
  );
}

export const isDefeatField = ({ key, value }: Field): boolean =>
  DEFEAT.test(wordOf(key)) && !isBlank(value) && !isSentence(value);

interface Situation {
  readonly room: ImportedTarget | undefined;
  readonly when: ImportedTest | undefined;
}

function situationOf(record: Field, context: RuleContext): Situation {
  const { state } = context;
  const { map } = state;
  const { value } = record;
  const isAboutItems = /item|object|inventory/.test(wordOf(record.key));
  const name = nameOf(value);
  if (
    name !== undefined &&
    !isAboutItems &&
    !state.isObtainable(name) &&
    (typeof map.resolve(name) !== 'string' || /room|location/i.test(record.key))
  ) {
    return { room: map.resolve(name), when: undefined };
  }
  if (value.kind !== 'table')
    return { room: undefined, when: testOfField(state, { ...record, key: isAboutItems ? 'items' : 'condition' }) };
  const fields = fieldsOf(value).filter(
    (field) => !isCosmetic(field) && !isSentence(field.value) && !/^(id|name)$/.test(field.key),
  );
  const kind = findField(fields, [/^(type|kind)$/], isName);
  const said = wordOf(textOf(kind?.value) ?? '');
  const isPlaced = /room|location|reach|arriv|escape|enter/.test(said);
  const isRoom = (one: Value): boolean => isName(one) && typeof map.resolve(nameOf(one)!) !== 'string';
  const place =
    findField(fields, [HERE], isName) ??
    findField(fields, [/room|location/, ...(isPlaced ? [/^(target|value)$/] : [])], isRoom);
  const isCollecting = /item|collect|inventory|^have|^has/.test(said) && !/not|without|missing/.test(said);
  const rest = fields
    .filter((field) => field !== place && !(field === kind && (isCollecting || (isPlaced && place))))
    .map((field) =>
      (isCollecting && /^(target|value)s?$/.test(field.key)) ||
      (/items?$/i.test(field.key) && /^(win|goal|collect|with(?!out))/i.test(field.key))
        ? { ...field, key: 'items' }
        : field,
    );
  const table: Value = { kind: 'table', fields: new Map(rest.map((field) => [field.key, field])), at: value.at };
  const room = place && map.resolve(nameOf(place.value)!);
  if (rest.length === 0)
    return {
      room,
      when: room === undefined ? opaqueTest('the test of winning', 'can be met', record.keyAt) : undefined,
    };
  return { room, when: testOfField(state, { ...record, key: 'condition', value: table }) };
}

/** A list of names is one test, and so is a table of tests; any other list or table holds several. */
function situationsOf(field: Field, context: RuleContext): Situation[] {
  const [only, other] = fieldsOf(field.value);
  if (only && !other && /^(conditions|all|any|or|and)$/.test(only.key))
    return situationsOf({ ...field, value: only.value }, context);
  const isRooms = itemsOf(field.value).every(
    (one) => isName(one) && typeof context.state.map.resolve(nameOf(one)!) !== 'string',
  );
  const isSeveral = field.value.kind === 'list' && (!isFlat(field.value) || isRooms);
  return (isSeveral ? recordsIn(field) : [field]).map((record) => situationOf(record, context));
}

/** `room` is the one that the field stands in. */
export function readGoal(field: Field, context: RuleContext, room?: ImportedRoom): void {
  const { state } = context;
  const { map } = state;
  const { at } = field.value;
  const score = SCORE.exec(wordOf(field.key))?.slice(1).find(Boolean);
  const situations = score
    ? [{ room, when: state.within(score, { atLeast: Number(nameOf(field.value)) || 1 }, at) }]
    : situationsOf(field, context);
  const add = (place: ImportedTarget | undefined, when: ImportedTest | undefined): void => {
    const target = place ?? room;
    const isDefined = typeof target !== 'string' || targetsOf(map).has(target);
    if (!when && target !== undefined && isDefined) defineEnding(map, target, at).ending ??= { type: 'win', at };
    else map.goals.push({ room: target, need: undefined, when, at });
  };
  const joiner = wordOf(fieldsOf(field.value)[0]?.key ?? '');
  const places = new Set(situations.flatMap((one) => one.room ?? []));
  if (situations.length === 1 || ANY_WORD.test(joiner) || (places.size > 1 && situations.every((one) => one.room))) {
    for (const one of situations) add(one.room, one.when);
    return;
  }
  // The list may mean all of its tests, or any.
  const isEnough = opaqueTest(`whether one test of ${quote(field.key)} is enough`, 'is so', field.keyAt);
  if (places.size <= 1) add([...places][0], { all: situations.flatMap(({ when }) => when ?? []) });
  if (!/^(all|and)$/.test(joiner))
    for (const one of situations) add(one.room, { all: [isEnough, ...(one.when ? [one.when] : [])] });
}

export function readDefeat(field: Field, context: RuleContext, own?: ImportedRoom): void {
  const { map } = context.state;
  const { at } = field.value;
  for (const { room = own, when } of situationsOf(field, context)) {
    if (room === undefined) map.eachTurn = [...(map.eachTurn ?? []), { at, when, lose: true }];
    else if (typeof room === 'string') continue;
    else if (!when) room.ending ??= { type: 'lose', at, isPlain: true };
    else {
      // An item beside the room may be what kills, or what saves.
      const isPlain = /without|missing|unless|not|lack/.test(
        fieldsOf(itemsOf(field.value)[0])
          .map(({ key }) => key)
          .join(),
      );
      room.onEnter = [
        ...(room.onEnter ?? []),
        { at, when: isPlain ? when : opaqueTest('the test of losing', 'can be avoided', field.keyAt), lose: true },
      ];
    }
  }
}

/** A goal that asks for no room and is opaque would be met at the outset, so it can only unsettle the verdict. */
export function setAsideUnplacedGoals({ state: { map } }: RuleContext): void {
  const isUnplaced = ({ room, need, when }: (typeof map.goals)[number]): boolean => {
    const leaves = leavesOf(when);
    return (
      room === undefined &&
      !need &&
      leaves.every(
        (leaf) =>
          'opaque' in leaf ||
          ('counter' in leaf && map.mayChange?.some(({ counters }) => counters?.includes(leaf.counter))),
      )
    );
  };
  const unplaced = map.goals.filter(isUnplaced);
  map.goals = map.goals.filter((goal) => !unplaced.includes(goal));
  const unsettles =
    map.goals.length > 0 ? (['unwinnable', 'sandbox'] as const) : (['winnable', 'unwinnable', 'sandbox'] as const);
  const parts = unplaced
    .slice(0, 1)
    .map(({ at }) => ({ what: 'the test of winning', hope: 'can be met', at, unsettles, help: HELP }));
  map.unsettling = [...(map.unsettling ?? []), ...parts];
}

/** `conditions: {win: …, lose: …}`. */
export function outcomesIn({ key, value }: Field): Field[] {
  if (!/^(conditions|endconditions|rules)$/.test(wordOf(key))) return [];
  return fieldsOf(value).flatMap((inner) =>
    WINS.test(wordOf(inner.key))
      ? [{ ...inner, key: 'win condition' }]
      : LOSES.test(wordOf(inner.key))
        ? [{ ...inner, key: 'lose condition' }]
        : [],
  );
}
