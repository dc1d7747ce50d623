// A file in which no way to win was understood is a sandbox only if nothing in it speaks of one.
import { groupBy } from '../../util/groups.js';
import { quote } from '../../util/text.js';
import { DECISIVE, sentimentOf } from '../shared/ending-sentiment.js';
import { saysEnd } from '../shared/ending-words.js';
import { foreignToneOf } from '../shared/foreign-endings.js';
import type { Guess, Guesses } from '../shared/guess.js';
import { LEAVING } from '../shared/guesses/non-places.js';
import { isClosed, isStory, offersRestart } from '../shared/guesses/plain-endings.js';
import {
  type ImportedPart,
  type MapView,
  type RoomView,
  reachableFrom,
  type TargetView,
  targetsOf,
} from '../shared/imported-map.js';
import { isIronic } from '../shared/irony.js';
import { isEnglish } from '../shared/language.js';
import { type Field, fieldsOf, findField, textOf, type Value, wordOf } from '../shared/value.js';
import type { IdleFields } from './rules/read-rules.js';
import { amountOf, fieldsWithin, isBlank, isProseKey, truthOf } from './rules/words.js';
import { directionIn, ONWARD } from './vocabulary.js';

const GOAL_KEY =
  /\b(win|wins|winning|won|victory|goals?|objectives?|quests?|finish|endings?|outro|epilogue|end (text|message|screen)|congrat\w*|boss|villain|target position)\b/;

const GOAL_ROOM = /^(the)?(exit|escape|freedom|goal|finish|end|ending|win|victory)(room)?$/;
const TASK = /\byou (must|need to|have to)\b|\b(escape|way out|defeat|rescue)\b/i;
const MIN_WORDS_OF_ENDING = 6;
const MAX_MARKS = 20;

const spaced = (key: string): string => key.replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, ' ').toLowerCase();

type GoalSign = Pick<ImportedPart, 'what' | 'at'>;

const CLOSING_WORDS = /(?:^|[.!?]\s+)(?:game over|the end)[.!\s]*$/i;

function signIn({ key, keyAt, value }: Field, map: MapView): GoalSign | undefined {
  const isRoom = typeof map.resolve(key) !== 'string';
  if (!isRoom && GOAL_KEY.test(spaced(key)) && !isBlank(value)) return { what: `the field ${quote(key)}`, at: keyAt };
  const text = textOf(value) ?? '';
  if (/\b(boss|villain)\b/.test(spaced(isRoom ? key : key === 'name' ? text : '')))
    return { what: 'the boss', at: keyAt };
  if (directionIn(key) && LEAVING.test(wordOf(text)) && !map.rooms.some(({ name }) => name === text))
    return { what: `the way out to ${quote(text)}`, at: value.at };
  const isCheering =
    sentimentOf(text) >= DECISIVE ||
    foreignToneOf('', text) > 0 ||
    /\b(to|and) win\b|\byour (goal|objective|mission) is\b/i.test(text);
  // Ironic praise in a room that is known to lose is no more than that.
  const isMocking = (): boolean => isIronic(text) && map.rooms.some((room) => room.ending && room.description === text);
  return isCheering && !isMocking() ? { what: 'the talk of winning', at: value.at } : undefined;
}

/** A text that closes the game, where no ending was understood, and with no word of losing but "game over". */
function findClosingText(fields: readonly Field[], { rooms }: MapView): GoalSign | undefined {
  const understood = new Set(
    rooms.flatMap(({ ending, body, at }) =>
      ending && body ? [...fieldsWithin({ key: '', keyAt: at, value: body })].map(({ value }) => value) : [],
    ),
  );
  const closing = fields.find(({ value }) => {
    const text = textOf(value) ?? '';
    return !understood.has(value) && CLOSING_WORDS.test(text) && sentimentOf(text.replace(CLOSING_WORDS, '')) >= 0;
  });
  return closing && { what: 'the talk of an ending', at: closing.value.at };
}

/** A scene that closes a story may be its good ending, in words that are not known. One that is barely begun is not. */
function findStop(fields: readonly Field[], map: MapView): GoalSign | undefined {
  const targets = targetsOf(map);
  const start = map.start?.room;
  const inStory = isStory(map);
  const stops = map.rooms.filter(
    (room) =>
      targets.has(room) &&
      room !== start &&
      !room.ending &&
      (inStory ? isClosed(room, start, map.rooms) : room.exits.length === 0),
  );
  // Ids and file names are often English in any game.
  const prose = fields.map(({ value }) => textOf(value) ?? '').filter((text) => /[^!-~]/.test(text));
  const isForeign = !isEnglish(prose.join(' '));
  const hasLosses = map.rooms.some(({ ending }) => ending !== undefined);
  const mayWin = (room: RoomView): boolean => {
    const { exits, description = '', body, at } = room;
    const isFar = typeof start === 'object' && !start.exits.some(({ to }) => to === room);
    const texts = body
      ? [...fieldsWithin({ key: '', keyAt: at, value: body })].map(({ value }) => textOf(value) ?? '')
      : [];
    const isWritten = isForeign || texts.join(' ').split(' ').length >= MIN_WORDS_OF_ENDING;
    // A lone scene just off the first, that only leads back, is as likely a side trip.
    const isFinal = exits.length === 0 || isFar || hasLosses || texts.some(offersRestart) || stops.length > 1;
    return (isWritten || hasLosses) && isFinal && sentimentOf(description) >= 0;
  };
  const stop = stops.find(mayWin);
  return stop && { what: `the ${inStory ? 'scene' : 'room'} ${quote(stop.name)}`, at: stop.at };
}

/** A field that was left out, and that singles out one room other than the first: it names it, or is `true` there alone. */
function findSingledRoom({ inRooms, besideRooms }: IdleFields, map: MapView): GoalSign | undefined {
  const isFar = (room: TargetView | undefined): boolean => typeof room === 'object' && room !== map.start?.room;
  const naming = besideRooms.find(
    ({ key, value }) => !isProseKey(wordOf(key)) && isFar(map.resolve(textOf(value) ?? '')),
  );
  const marks = [
    ...groupBy(
      inRooms.filter(({ value }) => truthOf(value)),
      ({ key }) => [key],
    ).values(),
  ].slice(0, MAX_MARKS);
  const isInLastRoom = ({ value }: Field): boolean =>
    map.rooms.some(
      (room) => isFar(room) && room.exits.length <= 1 && fieldsOf(room.body).some((own) => own.value === value),
    );
  const field = naming ?? marks.find((uses) => uses.length === 1 && isInLastRoom(uses[0]!))?.[0];
  return field && { what: `the field ${quote(field.key)}`, at: field.keyAt };
}

/** A choice that leads to no scene, or to an ending that is not written out, may close the story. */
function findLastChoice(map: MapView): GoalSign | undefined {
  if (!isStory(map)) return undefined;
  const leadsNowhere = (value: Value): boolean =>
    isBlank(value) ||
    (amountOf(value) ?? 0) < 0 ||
    (/^(the.?)?end$/i.test(textOf(value) ?? '') && typeof map.resolve(textOf(value)!) === 'string');
  for (const room of map.rooms.filter(({ ending, exits }) => !ending && exits.length > 0)) {
    const named = room.exits.find(({ to }) => typeof to === 'string' && saysEnd(to, ''));
    const choice = fieldsOf(room.body)
      .flatMap(({ value }) => (value.kind === 'list' ? value.items : []))
      .find((one) => findField(fieldsOf(one), [ONWARD], leadsNowhere));
    const at = named?.at ?? choice?.at;
    if (at) return { what: `a choice in ${quote(room.name)}`, at };
  }
  return undefined;
}

/** A room that is named like a way out, the lair of the only monster, or a task that the introduction sets. */
function findAim({ besideRooms }: IdleFields, map: MapView): GoalSign | undefined {
  const far = map.rooms.filter((room) => room !== map.start?.room && !room.ending);
  const [lair, another] = far.filter(({ villain }) => villain);
  const room =
    far.find(({ name }) => GOAL_ROOM.test(wordOf(name))) ?? (!another && lair?.exits.length === 1 ? lair : undefined);
  if (room) return { what: `the room ${quote(room.name)}`, at: room.at };
  const task = besideRooms.find(({ value }) => TASK.test(textOf(value) ?? ''));
  const at = task?.value.at ?? (TASK.test(map.intro ?? '') ? map.rooms[0]!.at : undefined);
  return at && { what: 'the task that the player is set', at };
}

interface DataFile extends IdleFields {
  readonly root: Value;
}

function findSign({ root, ...idle }: DataFile, map: MapView): GoalSign | undefined {
  const fields = [...fieldsWithin({ key: '', keyAt: root.at, value: root })];
  for (const field of fields) {
    const sign = signIn(field, map);
    if (sign) return sign;
  }
  return (
    findClosingText(fields, map) ??
    findStop(fields, map) ??
    findLastChoice(map) ??
    findSingledRoom(idle, map) ??
    findAim(idle, map)
  );
}

function doubt(map: MapView, sign: Omit<ImportedPart, 'hope'>): Guess {
  const help = 'Name the room that wins with --win, or test the ending by playing it.';
  return {
    id: 'goal-sign',
    at: sign.at,
    evidence: 'the file may have a way to win',
    note: { summary: 'endings' },
    apply(edit) {
      edit(map).unsettling = [...(map.unsettling ?? []), { ...sign, hope: 'is a way to win', help }];
    },
  };
}

/** Where no ending plainly wins, a scene that closes the story in other words may be as good. */
export function* doubtUnwinnable(map: MapView, { root }: DataFile): Guesses {
  const winsPlainly = ({ ending }: RoomView): boolean =>
    ending?.type === 'win' && (ending.tone ?? DECISIVE) >= DECISIVE;
  const start = map.start?.room;
  if (map.isSandbox || typeof start !== 'object' || map.goals.length > 0 || map.rooms.some(winsPlainly)) return;
  if ([...reachableFrom(start)].some(({ ending }) => ending?.type === 'win')) return;
  const sign = findStop([...fieldsWithin({ key: '', keyAt: root.at, value: root })], map);
  if (sign) yield doubt(map, { ...sign, unsettles: ['unwinnable'] });
}

export function* doubtSandbox(map: MapView, file: DataFile): Guesses {
  if (!map.isSandbox || map.unsettling?.some(({ unsettles }) => unsettles?.includes('sandbox'))) return;
  const sign = findSign(file, map);
  if (sign) yield doubt(map, { ...sign, unsettles: ['sandbox'] });
}
