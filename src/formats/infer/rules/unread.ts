// What the parts of a data file that were not understood may do, going by the names in them.
import { quote } from '../../../util/text.js';
import {
  type ImportedPart,
  type ImportedRoom,
  type OpaqueChange,
  type RoomView,
  reachableFrom,
} from '../../shared/imported-map.js';
import { type Field, nameOf, wordOf } from '../../shared/value.js';
import { isEffectKey } from './effects.js';
import { type EventDraft, type StateNames, stateWordOf } from './state-names.js';
import { fieldsWithin, isCode, isCosmetic, isMedia, isProseKey, isSentence } from './words.js';

const LOSING_KEY = /remov|consum|lose|lost|steal|cost|spend|destroy|clear|unset|reset|delete/;
const LEADING_KEY = /next|goto|target|dest|^to$|scene|room|node|success|fail|jump|teleport/;

interface UnreadPart {
  readonly part: ImportedPart;
  /** Each word, and whether it stands under a key that speaks of taking away. */
  readonly words: ReadonlyMap<string, boolean>;
  readonly places: readonly RoomView[];
  /** Where it happens, if that is known. */
  readonly room: ImportedRoom | undefined;
  readonly event: EventDraft | undefined;
}

export class UnreadParts {
  readonly #all: UnreadPart[] = [];

  constructor(private readonly state: StateNames) {}

  /** Gives the number of rooms that it names. */
  add(field: Field, room?: ImportedRoom, event?: EventDraft, part?: ImportedPart): number {
    const words = new Map<string, boolean>();
    const places = new Set<RoomView>();
    const matters = (inner: Field): boolean => !isCosmetic(inner) && !isMedia(wordOf(inner.key));
    // Text that varies tests things, and changes them only where it says so.
    const roots = isProseKey(wordOf(field.key))
      ? [...fieldsWithin(field)].filter(({ key }) => isEffectKey(wordOf(key)) || LEADING_KEY.test(wordOf(key)))
      : [field];
    const losing = new Set<unknown>();
    for (const inner of roots.flatMap((root) => [...fieldsWithin(root, matters)])) {
      const { key, value } = inner;
      const text = nameOf(value) ?? '';
      const isLosing =
        LOSING_KEY.test(wordOf(key)) || (isCode(text) && LOSING_KEY.test(text.toLowerCase())) || losing.has(value);
      if (isLosing && value.kind === 'list') for (const member of value.items) losing.add(member);
      const names = [text, ...(isCode(text) ? (text.match(/(?<=['"])[^'"]+(?=['"])|[\p{L}\p{N}_]+/gu) ?? []) : [])];
      for (const name of [key, ...names]) words.set(stateWordOf(name), isLosing || !!words.get(stateWordOf(name)));
      for (const name of isSentence(value) ? [] : names) {
        const place = name === '' || /^(name|id|type)$/.test(key) ? '' : this.state.map.resolve(name);
        // A bare number is as likely a score.
        if (typeof place !== 'string' && (/\p{L}/u.test(name) || LEADING_KEY.test(wordOf(key)))) places.add(place);
      }
    }
    words.delete('');
    if (words.size === 0) return 0;
    for (const word of words.keys()) this.state.mentioned.add(word);
    const own = part ?? { what: `the field ${quote(field.key)}`, hope: 'goes well', at: field.keyAt };
    this.#all.push({ part: own, words, places: [...places], room, event });
    return places.size;
  }

  /** A part may lead to the rooms that it names. One that happens who knows where, only to those that nothing else does. */
  addWays(start: RoomView | undefined): void {
    const { map } = this.state;
    const lead = (from: ImportedRoom, to: RoomView, part: ImportedPart): void => {
      if (from === to || from.exits.some((exit) => exit.to === to && !exit.when && !exit.lock)) return;
      const { at } = part;
      from.exits.push({ label: `to ${to.name}`, labelAt: at, at, to, when: { opaque: part }, isAdded: true });
    };
    for (const { room, places, part } of this.#all) if (room) for (const to of places) lead(room, to, part);
    const anywhere = this.#all.filter(({ room, places }) => !room && places.length > 0);
    if (!start || anywhere.length === 0) return;
    const reached = reachableFrom(start);
    for (const { places, part } of anywhere) {
      for (const to of places) {
        if (reached.has(to)) continue;
        map.actions = [...(map.actions ?? []), { label: `to ${to.name}`, at: part.at, to, when: { opaque: part } }];
        reachableFrom(to, reached);
      }
    }
  }

  /** A part may change whatever it names that some test asks about. */
  addChanges(): void {
    const { map, tested } = this.state;
    const anyTime: OpaqueChange[] = [];
    const variables = new Map<string, string[]>();
    for (const [word, flag] of tested.flags) {
      const variable = word.split(' ')[0]!;
      variables.set(variable, [...(variables.get(variable) ?? []), flag]);
    }
    for (const { part, words, room, event } of this.#all) {
      const mayChange = [...words].flatMap(([word, isLosing]): OpaqueChange[] => {
        const [item, flags, counter] = [tested.items.get(word), variables.get(word), tested.counters.get(word)];
        const way = isLosing ? {} : { only: 'up' as const };
        return [
          ...(item === undefined ? [] : [{ part, items: [item], ...way }]),
          ...(flags ? [{ part, flags, ...(flags.some((flag) => stateWordOf(flag) !== word) ? {} : way) }] : []),
          ...(counter === undefined ? [] : [{ part, counters: [counter], ...(event ? {} : way) }]),
        ];
      });
      if (event) event.mayChange.push(...mayChange);
      else if (!room) anyTime.push(...mayChange);
      else if (mayChange.length > 0) room.onEnter = [...(room.onEnter ?? []), { at: part.at, mayChange }];
    }
    map.mayChange = [...(map.mayChange ?? []), ...anyTime];
  }
}
