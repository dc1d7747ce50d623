// What an unknown field was meant to be. An author's own fields are welcome, so a name that is merely like one of
// ours counts as bearing on play only if its value says so too.
import { directionOf } from '../../model/directions.js';
import { isObject, type JsonObject, valueAt } from '../../model/document.js';
import { lazy, memoised } from '../../util/memo.js';
import { spellingOf, suggest } from '../../util/suggest.js';
import type { SchemaFault, SchemaNode } from './fault.js';

/** What other engines call our fields. */
const OTHER_NAMES = new Map(
  Object.entries({
    description: ['desc', 'text'],
    exits: ['doors', 'connections', 'directions', 'links'],
    roomtype: ['type', 'kind'],
    mustvisit: ['required'],
    title: ['name'],
    when: ['if', 'requires', 'needs', 'condition'],
    to: ['target', 'room', 'destination'],
    items: ['has'],
    any: ['or'],
  }).flatMap(([field, names]) => names.map((name) => [name, field] as const)),
);

/** The same for one part, by the title of its schema, where the name would mean something else elsewhere. */
const OTHER_NAMES_IN = new Map<string | undefined, Record<string, string[]>>([
  ['condition', { all: ['and'] }],
  ['bounds', { atLeast: ['min', 'minimum', 'gte'], atMost: ['max', 'maximum', 'lte'] }],
  ['at least', { count: ['n', 'number'], of: ['from', 'among'] }],
  ['counter', { max: ['maximum', 'limit'], min: ['minimum'], start: ['initial', 'value', 'default'] }],
  ['use', { on: ['with', 'target'] }],
  ['expectation', { why: ['because', 'reason', 'message'], possible: ['sometimes', 'reachable'] }],
  ['situation', { in: ['room'] }],
]);

/** Fields that change only words, drawings or reports. */
const COSMETIC = new Set(
  '$schema title intro prompt description variants position allow aliases verbs blocked message oneWay hint show why unlisted'.split(
    ' ',
  ),
);

export const bearsOnPlay = (field: string): boolean => !COSMETIC.has(field);

type Fit = (value: unknown, map: JsonObject) => boolean;

const listed = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);
const membersOf = (value: unknown): unknown[] => (isObject(value) ? Object.values(value) : []);

export const isRoomOf: Fit = (value, map) =>
  typeof value === 'string' && isObject(valueAt(map, typeof map.mapkit === 'number' ? ['rooms', value] : [value]));

const itemsOf = memoised(
  ({ items, rooms }: JsonObject) =>
    new Set([
      ...(isObject(items) ? Object.keys(items) : []),
      ...membersOf(rooms).flatMap((room) => listed(valueAt(room, ['items']) ?? [])),
    ]),
);

const having =
  (...fields: string[]): Fit =>
  (value) =>
    isObject(value) && Object.keys(value).some((key) => suggest(key, fields) !== undefined);
const some =
  (fits: Fit): Fit =>
  (value, map) =>
    listed(value).some((entry) => fits(entry, map));
const oneOf =
  (...words: string[]): Fit =>
  (value) =>
    typeof value === 'string' && words.includes(value.toLowerCase());

const isTrue: Fit = (value) => value === true;
const isCount: Fit = (value) => Number.isInteger(value);
const isText: Fit = (value) => typeof value === 'string';
const isTextList: Fit = (value, map) => Array.isArray(value) && some(isText)(value, map);
const namesItems = some((value, map) => itemsOf(map).has(value));
const isWay: Fit = (value, map) => isRoomOf(value, map) || isRoomOf(valueAt(value, ['to']), map);
const hasTests = having('items', 'flags', 'visited', 'not', 'any', 'all', 'atLeast', 'counters', 'lying');
const isCondition: Fit = (value, map) => hasTests(value, map) || namesItems(value, map);
const tableOf =
  (fits: Fit): Fit =>
  (value, map) =>
    membersOf(value).some((member) => fits(member, map));
const isUse = having('in', 'when', 'consume', 'moveTo', 'set', 'clear', 'give', 'remove', 'message');

const isEvent = having('when', 'message', 'set', 'clear', 'assign', 'add', 'give', 'remove', 'place', 'lose');
const isKeyedBy =
  (fits: Fit): Fit =>
  (value, map) =>
    isObject(value) && some(fits)(Object.keys(value), map);
const isCounter: Fit = (value, map) => valueAt(map, ['counters', String(value)]) !== undefined;

/** Fields whose names are so near to common ones, such as "content" or "action", that only the value makes a slip. */
const TOLD_BY_VALUE: Record<string, Fit> = {
  drop: isTrue,
  carryLimit: isCount,
  counters: tableOf(having('max', 'start', 'atLeast', 'atMost')),
  actions: tableOf((value, map) => isWay(value, map) || some(isEvent)(value, map)),
  eachTurn: some(isEvent),
  onEnter: some(isEvent),
  then: some(isEvent),
  expect: some(having('never', 'possible')),
  holds: oneOf('in', 'on'),
  contents: (value, map) => Array.isArray(value) && namesItems(value, map),
  open: hasTests,
  scenery: isTrue,
  alsoIn: some(isRoomOf),
  assign: isKeyedBy(isCounter),
  add: isKeyedBy(isCounter),
  place: isKeyedBy(namesItems),
  lose: isTrue,
};

/** The fields that bear on play, and the values that tell each from an author's own field with a like name. */
const FITS = new Map<string, Fit>(
  Object.entries({
    when: isCondition,
    unless: isCondition,
    hazard: having('unless', 'when'),
    goal: having('in', 'when'),
    start: isRoomOf,
    in: isRoomOf,
    moveTo: isRoomOf,
    exits: tableOf(isWay),
    rooms: tableOf(having('exits', 'roomtype')),
    roomtype: oneOf('win', 'lose'),
    mustvisit: (value, map) => value === true || some(isRoomOf)(value, map),
    items: (value, map) => namesItems(value, map) || tableOf(having('uses', 'when', 'fixed'))(value, map),
    inventory: (value, map) => isTextList(value, map) || namesItems(value, map),
    uses: some(isUse),
    set: isTextList,
    clear: isTextList,
    give: (value, map) => isTextList(value, map) || namesItems(value, map),
    remove: namesItems,
    puzzle: (value, map) =>
      typeof value === 'string' ? isObject(valueAt(map, ['puzzles', value])) : having('kind')(value, map),
    puzzles: tableOf(having('kind')),
    ...Object.fromEntries(
      ['sandbox', 'campaign', 'fixed', 'hidden', 'consume', 'auto'].map((field) => [field, isTrue]),
    ),
    ...Object.fromEntries(['attempts', 'misses', 'count'].map((field) => [field, isCount])),
    answers: isTextList,
    phrases: isTextList,
    questions: some(having('ask')),
    bank: (value) => typeof value === 'string' && /\.\w+$/.test(value),
    pass: having('beginner', 'intermediate', 'expert'),
    onFail: oneOf('lose'),
    ...TOLD_BY_VALUE,
  } satisfies Record<string, Fit>),
);

/** Fields that are a mistake wherever they have no meaning. */
const ANYWHERE = ['when', 'unless', 'hazard', 'goal', 'puzzle'];
const IN_FULL_MAPS = [
  ...ANYWHERE,
  ...'exits roomtype mustvisit items inventory uses in moveTo consume set clear give remove puzzles sandbox'.split(' '),
  ...Object.keys(TOLD_BY_VALUE),
];
const IN_PUZZLES = [...IN_FULL_MAPS, ...'attempts misses count answers phrases questions bank pass onFail'.split(' ')];
const PUZZLE_PARTS = new Set(['riddle', 'quiz', 'hangman', 'question']);

/** From this length on, a name that is a slip away from ours is hardly another word. */
const SHORTEST_DISTINCT_NAME = 6;

/** Words in their own right that are a slip away from a field of ours. Only their values can make them mistakes. */
const OTHER_WORDS = new Set(
  `then wren whey hen user users used fuses fixes mixed coal goat star stars stat smart edits exists stems roots mount court county
  mass past back rank tank blank task mask muzzle inventor missed kisses phases`.split(/\s+/),
);

/** A field of ours that an unknown name resembles. `isSlip` if they differ by letters, not by a word. */
interface Likeness {
  readonly field: string;
  readonly isSlip: boolean;
}

function likenessAmong(name: string, fields: readonly string[], part?: string): Likeness | undefined {
  // "locked" is one letter from "blocked", which is only a message and would leave the door open.
  // Nor is "close" meant to lose the game.
  if (/^(locked|close)$/i.test(name)) return undefined;
  const slipFor = suggest(spellingOf(name).bare, fields);
  if (slipFor !== undefined) return { field: slipFor, isSlip: true };
  const lower = name.toLowerCase();
  const field =
    suggest(name, fields) ??
    fields.find((each) => each === OTHER_NAMES.get(lower) || OTHER_NAMES_IN.get(part)?.[each]?.includes(lower));
  return field === undefined ? undefined : { field, isSlip: false };
}

const MAX_NAMES_KEPT = 1000;

/** Kept by name, since a million rooms may each have the same extra field. */
const likenessesIn = memoised(({ title = '', properties = {} }: SchemaNode) => {
  const others = title === 'classic room' ? ANYWHERE : PUZZLE_PARTS.has(title) ? IN_PUZZLES : IN_FULL_MAPS;
  const foreign = others.filter((field) => !Object.hasOwn(properties, field));
  const kept = new Map<string, Record<'own' | 'foreign', () => Likeness | undefined>>();
  return (name: string) => {
    const likenesses = kept.get(name) ?? {
      own: lazy(() => likenessAmong(name, Object.keys(properties), title)),
      foreign: lazy(() => likenessAmong(name, foreign)),
    };
    if (kept.size < MAX_NAMES_KEPT) kept.set(name, likenesses);
    return likenesses;
  };
});

/** The field that an object lacks and that an unknown one may stand for, going by its name alone. */
export function likelyField({ schema, value }: SchemaFault, name: string): string | undefined {
  const absent = Object.keys(schema.properties ?? {}).filter((field) => !Object.hasOwn(value as JsonObject, field));
  // An event has no "then", which is no slip for its "when".
  if (name === 'then' && Array.isArray((value as JsonObject)[name])) return undefined;
  return likenessAmong(name, absent, schema.title)?.field;
}

/** An unknown field that was meant to bear on play. */
export type Stray =
  | { readonly kind: 'misspelt' | 'misplaced'; readonly field: string }
  | { readonly kind: 'exit'; readonly field: 'exits' };

/** Whether a value could be meant for a field, though it may be faulty. */
function couldBe(value: unknown, { type, enum: choices }: SchemaNode): boolean {
  if (typeof value === 'boolean') return type === 'boolean';
  if (typeof value === 'number') return type === 'integer' || type === 'boolean';
  return typeof value === 'string' || (value !== null && type !== 'string' && choices === undefined);
}

/** Of an object where extra fields are allowed. Undefined if the field may be the author's own. */
export function strayOf({ schema, value: owner, path }: SchemaFault, name: string, map: JsonObject): Stray | undefined {
  const value = (owner as JsonObject)[name];
  const fits = (field: string): boolean => {
    if (schema.title === 'counter' && Object.hasOwn(schema.properties!, field)) return isCount(value, map);
    // A holder's own slip shows in any list, though the items in it are named nowhere else.
    if (field === 'contents' && valueAt(owner, ['holds']) !== undefined) return isTextList(value, map);
    return FITS.get(field)?.(value, map) ?? false;
  };
  const likenesses = likenessesIn(schema)(name);
  const [own, foreign] = [likenesses.own(), likenesses.foreign()];
  const isWord = OTHER_WORDS.has(name.toLowerCase());
  // Below the top level these can only be locks, however their values are written.
  const isLock = path.length > 0 && (name === 'unless' || (foreign?.field === 'when' && foreign.isSlip && !isWord));

  if (foreign && (isLock || (foreign.field === name && fits(name)))) return { kind: 'misplaced', field: foreign.field };
  if (own && bearsOnPlay(own.field)) {
    const { field, isSlip } = own;
    const isLacking = !Object.hasOwn(owner as JsonObject, field);
    const isPlainSlip =
      isSlip &&
      !isWord &&
      !Object.hasOwn(TOLD_BY_VALUE, field) &&
      (field.length >= SHORTEST_DISTINCT_NAME || couldBe(value, schema.properties![field]!));
    if (isLacking ? isPlainSlip || fits(field) : isSlip && fits(field)) return { kind: 'misspelt', field };
  }
  // Other engines read fields of their own from classic maps, such as "requires".
  const isOtherName = schema.title !== 'classic room' && OTHER_NAMES.has(name.toLowerCase());
  if (foreign && (foreign.isSlip || isOtherName) && fits(foreign.field))
    return { kind: 'misplaced', field: foreign.field };
  if (!schema.properties?.exits) return undefined;
  if (directionOf(name) !== undefined && isWay(value, map)) return { kind: 'exit', field: 'exits' };
  const isOtherStart =
    name === 'start' && value === true && path.at(-1) !== (typeof map.start === 'string' ? map.start : 'start');
  return isOtherStart ? { kind: 'misplaced', field: name } : undefined;
}
