// What a finding is about, in names that outlast reordering, reformatting and rewording.
// Baselines store these, so a change here needs a new version of that format.
import type { MapSource } from '../../formats/source.js';
import { isObject, type JsonPath, valueAt } from '../../model/document.js';
import type { Finding, Span, Subject } from '../../model/finding.js';
import type { RuleId } from '../../model/rule-ids.js';
import type { World } from '../../model/world.js';
import { abridge } from '../../util/text.js';

/** These are shown at one of several places, which the order of the file may choose. Any other is about its place. */
const ABOUT: Partial<Record<RuleId, 'the map' | 'each room' | 'the rooms together' | 'a name'>> = {
  'missing-start': 'the map',
  'no-win-room': 'the map',
  unwinnable: 'the map',
  undecided: 'the map',
  'not-portable': 'the map',
  'unreachable-room': 'each room',
  'locked-out-room': 'each room',
  'mustvisit-dead-end': 'each room',
  'mustvisit-conflict': 'the rooms together',
  'mismatched-return': 'the rooms together',
  geometry: 'the rooms together',
  'duplicate-item': 'a name',
  'unobtainable-item': 'a name',
  'unused-item': 'a name',
};

const PROSE = new Set(['message', 'description', 'blocked', 'why', 'title']);
const LONGEST_TEXT = 80;
const MOST_WORDS = 40;

/** The keys and values of a list's entry, which stand for its position. */
function outlineOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.map(outlineOf).sort().flat();
  if (!isObject(value)) return [abridge(String(value), LONGEST_TEXT)];
  const keys = Object.keys(value).filter((key) => !PROSE.has(key));
  return keys.sort().flatMap((key) => [key, ...outlineOf(value[key])]);
}

function namesAlong(document: unknown, path: JsonPath): string[] {
  return path.flatMap((step, at) =>
    typeof step === 'number' ? outlineOf(valueAt(document, path.slice(0, at + 1))).slice(0, MOST_WORDS) : step,
  );
}

function wordsIn({ files }: MapSource, { start, end }: Span): string {
  const file = files.fileAt(start);
  const text = file.text.slice(start - file.start, Math.min(end, start + 100 * LONGEST_TEXT) - file.start);
  return abridge(text.match(/[\p{L}\p{M}\p{N}_$]+/gu)?.join(' ') ?? '', LONGEST_TEXT);
}

function placeOf(
  source: MapSource,
  world: World | undefined,
  { path, span, rooms = [] }: Pick<Finding, 'path' | 'span' | 'rooms'>,
): Subject {
  const isClassic = world?.form === 'classic' && path.length > 0;
  // A reader's own finding may lie in no part of the document.
  if (span && path.length === 0) return rooms.length > 0 ? ['rooms', ...rooms.toSorted()] : [wordsIn(source, span)];
  const names = [...(isClassic ? ['rooms'] : []), ...namesAlong(source.document, path)];
  // One passage may have many, each at its own words.
  if (span && path.length === 2) return [...new Set([...names, wordsIn(source, span)])];
  // "north": "hall" is short for "north": { "to": "hall" }.
  return path.at(-1) === 'to' && names.length > 4 ? names.slice(0, -1) : names;
}

function subjectsByRule(source: MapSource, world: World | undefined, finding: Finding): Subject[] {
  const { rule, rooms = [], about, places } = finding;
  if (about) return [about];
  const kind = ABOUT[rule];
  if (kind === 'the map') return [[]];
  if (kind === 'each room' && rooms.length > 0) return rooms.map((room) => ['rooms', room]);
  if (kind === 'the rooms together' && rooms.length > 0) return [['rooms', ...rooms.toSorted()]];
  if (places) {
    const subjects = places().map((place) => placeOf(source, world, place));
    return [...new Map(subjects.map((subject) => [JSON.stringify(subject), subject])).values()];
  }
  const place = placeOf(source, world, finding);
  return [kind === 'a name' ? place.slice(-1) : place];
}

/** A finding about several things has a subject for each, so that it stays known when it shrinks, and not when it grows. */
export function subjectsOf(source: MapSource, world: World | undefined, finding: Finding): Subject[] {
  const subjects = subjectsByRule(source, world, finding);
  return finding.isHarmless ? subjects.map((subject) => [...subject, '(harmless)']) : subjects;
}

/** A subject with some of its names changed. */
export function withNames(rule: RuleId, subject: Subject, names: ReadonlyMap<string, string>): Subject {
  const renamed = subject.map((name) => names.get(name) ?? name);
  return ABOUT[rule] === 'the rooms together' ? renamed.sort() : renamed;
}
