// What a room says about itself, apart from where its exits lead.
import { directionOf } from '../../model/directions.js';
import { toneOfEnding } from '../shared/ending-words.js';
import { foreignToneOf } from '../shared/foreign-endings.js';
import { type ImportedMap, type ImportedRoom, needOf } from '../shared/imported-map.js';
import { isEnglish } from '../shared/language.js';
import { type Field, fieldsOf, isTrue, itemsOf, textOf, wordOf } from '../shared/value.js';
import { descriptionField, itemsIn, keysIn, lockIn, proseOf, withoutLinks } from './items.js';
import { DANGERS, FIGHTS, GATES, isBlank, isSentence, PUZZLES, truthOf } from './rules/words.js';
import {
  ENDS,
  GOAL,
  GOAL_ITEMS,
  ITEMS,
  isEndingKey,
  isRoomFact,
  KEY,
  LOCKED,
  LOCKS,
  LOSES,
  VILLAIN,
  WINS,
} from './vocabulary.js';

/** Each of these reads one kind of field into the room, and says whether the field was of its kind. */
type FactReader = (field: Field, room: ImportedRoom, map: ImportedMap) => boolean;

const readItems: FactReader = ({ key, value }, room) => {
  if (!ITEMS.test(wordOf(key)) && !/^item\d$/.test(wordOf(key))) return false;
  const known = new Set(room.items.map(({ name }) => name));
  room.items = room.items.concat(itemsIn(value).filter(({ name }) => !known.has(name)));
  return true;
};

export function markVillain({ key, keyAt, value }: Field, room: ImportedRoom): boolean {
  if (!VILLAIN.test(wordOf(key))) return false;
  const name = isTrue(value) ? '' : itemsIn(value)[0]?.name;
  if (name !== undefined) room.villain ??= { name, at: keyAt };
  return value.kind === 'scalar';
}

const deniesWin = ({ key, value }: Field): boolean => WINS.test(wordOf(key)) && truthOf(value) === false;

export const readEnding: FactReader = (field, room, map) => {
  const { key, value } = field;
  const word = wordOf(key);
  const inner = ENDS.test(word) ? fieldsOf(value) : [];
  // `ending: {type: "good", text: …}`. One that says more may have a condition.
  if (
    inner.length > 0 &&
    inner.every((one) => one.value.kind === 'scalar' && !KEY.test(wordOf(one.key)) && !/^(if|when)$/.test(one.key))
  ) {
    const tone = toneOfEnding(room.name, inner.map((one) => textOf(one.value) ?? '').join('\n'));
    room.ending ??= { type: tone < 0 ? 'lose' : 'win', at: value.at, isPlain: true, tone };
    for (const one of inner)
      if (!textOf(one.value) || /type|kind|result|outcome/i.test(one.key))
        readEnding(isTrue(one.value) ? one : { ...one, key }, room, map);
    return true;
  }
  const said = wordOf(textOf(value) ?? '');
  const isTyped =
    /^((room|node|scene)?(type|kind)|outcome|result|status|end(ing)?(type|kind))$/.test(word) || ENDS.test(word);
  const gradesEnd = ENDS.test(word) || /^end(ing)?(type|kind)$|^outcome$/.test(word);
  const isNamedEnd =
    /^end(ing)?(id|name)?$/.test(word) &&
    (room.exits.length === 0 ? /\S/ : /^[\w-]+$/).test(textOf(value) ?? '') &&
    !/^(false|no|none)$/.test(said) &&
    typeof map.resolve(textOf(value)!) === 'string';
  const kind = isTrue(value) ? word : isTyped ? said : '';
  const isLost =
    LOSES.test(kind) ||
    /^(deadend|badend(ing)?|fail(ure)?)$/.test(isTyped ? said : '') ||
    (gradesEnd && said === 'bad');
  const isWon = WINS.test(kind) || /^(good|happy|true)end(ing)?$/.test(kind) || (gradesEnd && said === 'good');
  const isGraded =
    /^end(ing)?(type|kind)$/.test(word) && !/^(|false|no|none|null)$/.test(said) && room.exits.length === 0;
  if (!isLost && !isWon && !ENDS.test(kind) && !isNamedEnd && !isGraded) return isEndingKey(word) && isBlank(value);
  const names = `${room.name} ${room.title ?? ''} ${isNamedEnd || isGraded ? textOf(value) : ''}`;
  const { description = '' } = room;
  const tone =
    toneOfEnding(names, description) ||
    foreignToneOf(isEnglish(description) ? '' : names.replaceAll('_', ' '), description);
  if (isLost || isWon) room.ending = { type: isWon ? 'win' : 'lose', at: value.at, isPlain: true };
  else if (tone <= 0 && fieldsOf(room.body).some(deniesWin))
    room.ending ??= { type: 'lose', at: value.at, isPlain: true };
  else if (tone === 0 && kind === 'gameover') room.ending ??= { type: 'win', at: value.at, isPlain: true, tone: -1 };
  else room.ending ??= { type: tone < 0 ? 'lose' : 'win', at: value.at, isPlain: true, tone };
  return true;
};

const readGoal: FactReader = ({ key, value }, room, map) => {
  const word = wordOf(key);
  const isVague = !GOAL_ITEMS.test(word);
  if (isVague && !/^(win|winning|victory)(conditions?|requirements?)?$/.test(word)) return false;
  const items = keysIn(value);
  if (items.length > 0) map.goals.push({ room, need: needOf(items, value.at), at: value.at });
  return items.length > 0 || !isVague;
};

/** `locked_exits: {east: "iron key"}`. */
const readExitLocks: FactReader = ({ key, value }, room) => {
  if (!LOCKS.test(wordOf(key))) return false;
  let isRead = false;
  for (const lock of fieldsOf(value)) {
    const keys = keysIn(lock.value);
    for (const exit of room.exits.filter(({ label }) => wordOf(label) === wordOf(lock.key))) {
      const isTarget = typeof exit.to !== 'string' && exit.to.name === keys[0];
      if (keys.length > 0 && !isTarget) exit.lock = needOf(keys, lock.value.at);
      isRead ||= keys.length > 0;
    }
  }
  return isRead;
};

/** `flags: {is_win_room: true}`, `win_condition: {win_items: [...]}`. */
const readGroup: FactReader = ({ key, value }, room, map) => {
  const isGoal = GOAL.test(wordOf(key));
  if (!isGoal && !/^(flags|properties|attributes|conditions)$/.test(wordOf(key))) return false;
  const fields = fieldsOf(value).map((field) =>
    isGoal && /items?$/i.test(field.key) ? { ...field, key: 'win items' } : field,
  );
  return fields.filter((field) => readGoal(field, room, map) || readEnding(field, room, map)).length > 0;
};

const READERS = [readItems, markVillain, readGroup, readGoal, readEnding, readExitLocks];

/** A room that is locked, or a list of its locked directions with one key for them. */
function readRoomLock(fields: readonly Field[], room: ImportedRoom): Field[] {
  const locked = fields.find(({ key }) => LOCKED.test(wordOf(key)));
  const listed = locked ? itemsOf(locked.value).map(textOf) : [];
  const flagged = fieldsOf(locked?.value).flatMap(({ key, value }) => (isTrue(value) ? [key] : []));
  const directions = [...listed, ...flagged].flatMap((name) => directionOf(name ?? '') ?? []);
  const lock = lockIn(directions.length > 0 ? fields.filter((field) => field !== locked) : fields);
  // A bare `key` may as well be a key that lies here.
  if (!lock || (!locked && wordOf(lock.field.key) === 'key')) return [];
  if (directions.length === 0) room.lock = lock.need;
  for (const exit of room.exits) if (directions.includes(directionOf(exit.label)!)) exit.lock = lock.need;
  return locked ? [locked, lock.field] : [lock.field];
}

/** Under a key that is not known, as in another language, the description is the longest text. */
function longestSentence(fields: readonly Field[]): Field | undefined {
  const lengthOf = ({ value }: Field): number => proseOf(value)?.length ?? 0;
  const isUnknown = (word: string): boolean => !isRoomFact(word) && !isEndingKey(word);
  const isObstacle = (word: string): boolean => [GATES, FIGHTS, DANGERS, PUZZLES].some((kind) => kind.test(word));
  return fields
    .filter(({ key, value }) => isSentence(value) && isUnknown(wordOf(key)) && !isObstacle(wordOf(key)))
    .sort((a, b) => lengthOf(b) - lengthOf(a))[0];
}

/** Reads a room's fields into it, and gives back those that meant nothing. */
export function readRoomFacts(fields: readonly Field[], room: ImportedRoom, map: ImportedMap): Field[] {
  const described = descriptionField(fields) ?? longestSentence(fields);
  room.description ??= withoutLinks(proseOf(described?.value));
  const unread = fields.filter((field) => field !== described && !READERS.some((read) => read(field, room, map)));
  const lockFields = readRoomLock(unread, room);
  return unread.filter((field) => !lockFields.includes(field));
}
