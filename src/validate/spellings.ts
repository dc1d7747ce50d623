// Which of two like spellings is the slip: one that is named but does not exist, or one that exists.

import { entrancesOf } from '../analyze/graph/entrances.js';
import { isFullMap, isObject, type JsonPath, valueAt } from '../model/document.js';
import type { Finding, Patch } from '../model/finding.js';
import { fixWords } from '../model/fix-words.js';
import type { MapDocument } from '../model/generated/map.js';
import { roomPath } from '../model/paths.js';
import { UNDEFINED_ROOM, type World } from '../model/world.js';
import { mentionsOf } from '../semantics/mentions.js';
import { groupBy } from '../util/groups.js';
import { lazy } from '../util/memo.js';
import { spellingOf } from '../util/suggest.js';
import { quote } from '../util/text.js';
import { listingsOf } from './listings.js';
import { placeholdersOf } from './placeholders.js';
import { type Reference, referencesOf, respelling } from './references.js';

type Kind = Reference['kind'];

/** Which spelling gives way. `existing` comes with the patches that respell it. */
type Yielding = { readonly side: 'missing' | 'neither' } | { readonly side: 'existing'; readonly patches: Patch[] };

/** A place that brings a name into being. */
interface Origin {
  readonly kind: Kind;
  readonly name: string;
  readonly path: JsonPath;
  readonly isKey?: boolean;
  /** In `set`, `give` or `place`, where it is as easily misspelt as in a condition. */
  readonly isEffect?: boolean;
}

function* originsOf(world: World, document: MapDocument): Generator<Origin> {
  if (!isFullMap(document)) return;
  for (const { field, name, path, isKey } of mentionsOf(world)) {
    if (field === 'set' || field === 'give' || field === 'place')
      yield { kind: field === 'set' ? 'flag' : 'item', name, path, isKey, isEffect: true };
  }
  for (const name of Object.keys(document.items ?? {}))
    yield { kind: 'item', name, path: ['items', name], isKey: true };
  for (const name of world.puzzles.keys()) yield { kind: 'puzzle', name, path: ['puzzles', name], isKey: true };
  for (const { id: name } of world.counters) yield { kind: 'counter', name, path: ['counters', name], isKey: true };
  for (const [name, listings] of listingsOf(world)) for (const { path } of listings) yield { kind: 'item', name, path };
}

const keyOf = ({ kind, name }: Pick<Reference, 'kind' | 'name'>): string[] => [`${kind} ${name}`];

const kindOfPlace = (world: World, name: string): Kind => (world.indexOf(name) === UNDEFINED_ROOM ? 'item' : 'room');

const PROSE_FIELDS = new Set(['title', 'intro', 'description', 'message', 'blocked']);

/** What the player reads, at any depth of a value. Conditions hold none. */
function proseIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(proseIn);
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, part]) => {
    if (typeof part === 'string') return PROSE_FIELDS.has(key) ? [part] : [];
    return proseIn(part);
  });
}

const wordsIn = (texts: readonly string[]): Set<string> => new Set(texts.flatMap((text) => spellingOf(text).words));

/** Whether the words that set a name apart from another are all among these. */
function isAttested(name: string, other: string, words: ReadonlySet<string>): boolean {
  const shared = spellingOf(other).words;
  const own = spellingOf(name).words.filter((word) => !shared.includes(word));
  return own.length > 0 && own.every((word) => words.has(word));
}

/**
 * Makes a function that weighs a missing name against the existing one that it is like. `exits` is the number of
 * exits that lead to the missing name.
 */
function createWeigher(
  world: World,
  document: MapDocument,
): (kind: Kind, missing: string, existing: string, exits?: number) => Yielding {
  const origins = lazy(() => groupBy(originsOf(world, document), keyOf));
  const references = lazy(() => {
    const all = isFullMap(document) ? [...referencesOf(world, document)] : [];
    // A `consume` names its item without spelling it.
    return groupBy(
      all.filter(({ name, path, isKey }) => isKey || valueAt(document, path) === name),
      (reference) =>
        keyOf(reference.kind === 'place' ? { ...reference, kind: kindOfPlace(world, reference.name) } : reference),
    );
  });
  const referencesTo = (kind: Kind, name: string): readonly Reference[] => references().get(`${kind} ${name}`) ?? [];
  const timesAsked = (kind: Kind, name: string): number => {
    const times = referencesTo(kind, name).length;
    if (kind !== 'room') return times;
    const room = world.indexOf(name);
    const { first } = entrancesOf(world);
    return times + Number(name === world.startId) + first[room + 1]! - first[room]!;
  };
  const prose = lazy(() => wordsIn(proseIn(document)));
  // A map may have a million rooms, and a room's own text is the most likely to name it.
  const wordsAbout = (kind: Kind, name: string): ReadonlySet<string> => {
    if (kind !== 'room') return prose();
    const { title, description } = world.room(world.indexOf(name));
    return wordsIn(title === name ? [description] : [title, description]);
  };

  return (kind, missing, existing, exits = 0) => {
    if (kind === 'rule' || kind === 'place') return { side: 'missing' };
    const places: readonly Origin[] =
      kind === 'room'
        ? [{ kind, name: existing, path: roomPath(world, world.indexOf(existing)), isKey: true }]
        : (origins().get(`${kind} ${existing}`) ?? []);
    const support =
      timesAsked(kind, existing) + (kind === 'counter' ? Number(placeholdersOf(document).has(existing)) : 0);
    // A `clear` or `remove` is usually copied from the condition beside it, slip and all.
    const votes = referencesTo(kind, missing).filter(({ path }) => path.at(-2) !== 'clear' && path.at(-2) !== 'remove');
    const lead = places.length + support - Math.max(1, votes.length + exits);
    if (support > 0 && lead >= 0) return { side: 'missing' };

    const words = wordsAbout(kind, existing);
    const [isMissingAWord, isExistingAWord] = [
      isAttested(missing, existing, words),
      isAttested(existing, missing, words),
    ];
    if (isExistingAWord && !isMissingAWord) return { side: 'missing' };
    if (support > 0) return { side: 'neither' };
    if (isMissingAWord === isExistingAWord && lead >= 0) {
      // A tie goes to a name that the map defines or places.
      return { side: lead > 0 || places.some(({ isEffect }) => !isEffect) ? 'missing' : 'neither' };
    }
    return { side: 'existing', patches: places.map((place) => respelling(place, missing)) };
  };
}

/** The remedy where the missing name is not plainly the slip. */
function remedyOf(
  yielding: Yielding,
  kind: Kind,
  missing: string,
  existing: string,
): Pick<Finding, 'help' | 'fix'> | undefined {
  const [wanted, found] = [quote(missing), quote(existing)];
  if (yielding.side === 'missing') return undefined;
  if (yielding.side !== 'existing')
    return { help: `Choose one spelling, if ${wanted} and ${found} are the same ${kind}.` };
  return {
    help: `Change ${found}, which nothing asks for, to ${wanted}, if they are the same ${kind}.`,
    fix: { safe: false, ...fixWords('Change', `the ${kind} ${found} to ${wanted}`), patches: yielding.patches },
  };
}

export type Respeller = (
  kind: Kind,
  missing: string,
  existing: string,
  exits?: number,
) => Pick<Finding, 'help' | 'fix'> | undefined;

/** Makes a function that gives that remedy, or nothing if the missing name is the one to change. */
export function createRespeller(world: World, document: MapDocument): Respeller {
  const weigh = createWeigher(world, document);
  return (kind, missing, existing, exits) => remedyOf(weigh(kind, missing, existing, exits), kind, missing, existing);
}
