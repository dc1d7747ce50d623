import type { Span } from '../../model/finding.js';
import { quoteList } from '../../util/text.js';
import { reportDirectionTypos } from '../infer/direction-typos.js';
import { type FoundRooms, findRooms } from '../infer/find-rooms.js';
import { importRooms, noteUnread } from '../infer/import-rooms.js';
import { lockWithTheKey, matchKeys } from '../infer/locks.js';
import { readSideTable, readTopLevelFields } from '../infer/top-level-fields.js';
import { directionIn } from '../infer/vocabulary.js';
import { assemble } from '../shared/assemble.js';
import type { ImportedMap } from '../shared/imported-map.js';
import { noMap } from '../shared/no-map.js';
import { type Field, fieldsOf } from '../shared/value.js';
import type { Reading, ReadOptions } from '../source.js';
import { dataOf, findMap, partsOf, repeatedKeys } from './find-map.js';
import { type Binding, FirstPass } from './first-pass.js';
import { inferRules } from './infer-rules.js';
import type { Known } from './interpreter/values.js';
import { isNative, readNative } from './native.js';
import { parsePython } from './syntax/parse.js';

const TOO_MUCH_WORK = {
  rule: 'limit',
  message: "Working out this program's constants takes too many steps.",
  help: 'Write the rooms out as a plain dictionary, or save them as JSON.',
} as const;

const NO_ROOMS = {
  rule: 'schema',
  message:
    "No map was found: looked for a dictionary or list of rooms whose exits name one another, like {'Hall': {'South': 'Cellar'}, 'Cellar': {'North': 'Hall'}}.",
  help: 'Name the file that holds the rooms. The program is never run, so rooms that it loads or makes at random are not seen.',
} as const;

/** The program's other dictionaries: those that turn out to say something of the rooms, and the rest. */
function readSideTables(
  data: readonly Binding[],
  found: FoundRooms,
  sketch: ImportedMap,
): [read: Field[], unread: Field[]] {
  const own = partsOf([found.container]);
  const others = data.filter(({ value }) => !own.has(value)).sort((a, b) => a.value.at.start - b.value.at.start);
  const fields = others.flatMap(({ name, value }) =>
    name === undefined ? [] : [{ key: name, keyAt: value.at, value }],
  );
  const read: Field[] = fields.filter((field) => readSideTable(field, sketch));
  const isOtherMap = (field: Field): boolean => {
    const other = read.includes(field) ? undefined : findRooms(field.value);
    return (
      other !== undefined && other.weight > 1 && ![...other.passages.keys()].some(({ body }) => own.has(body as Known))
    );
  };
  const maps = fields.filter(isOtherMap).map(({ key }) => key);
  if (maps.length > 0) sketch.notes.push(`Left out the other rooms in ${quoteList(maps)}.`);
  return [read, fields.filter((field) => !read.includes(field))];
}

function noteUnknownExits(sketch: ImportedMap): void {
  const isUnknown = ({ key, value }: Field): boolean =>
    directionIn(key) !== undefined && /unknown|choice/.test(value.kind);
  const hasUnknown = (field: Field): boolean => isUnknown(field) || fieldsOf(field.value).some(isUnknown);
  const rooms = sketch.rooms.filter(({ body }) => fieldsOf(body).some(hasUnknown)).map(({ name }) => name);
  if (rooms.length > 0)
    sketch.notes.push(`Left out exits of ${quoteList(rooms)} whose rooms only running the program would give.`);
}

/** Reads the map in a Python program, and the rules of its game. The program is never run. */
export function readPython(text: string, options: ReadOptions): Reading {
  const parsed = parsePython(text);
  if ('fault' in parsed) return noMap('python', parsed.fault);
  const survey = new FirstPass(parsed.program, text.length);
  if (!survey.isComplete) return noMap('python', TOO_MUCH_WORK);
  const data = dataOf(survey);
  const native = data.map(({ value }) => value).find(isNative);
  if (native) return readNative(native, text.length);
  const found = findMap(survey, data);
  if (!found) return noMap('python', NO_ROOMS, { isNotAMap: true });

  const { sketch, unread, asides } = importRooms(found);
  readTopLevelFields(
    found.around.filter((field) => field !== found.edges),
    sketch,
  );
  const [sideTables, tables] = readSideTables(data, found, sketch);
  const mapParts = partsOf([found.container, ...sideTables.map(({ value }) => value)]);
  for (const fault of repeatedKeys(mapParts)) sketch.faults.push(fault);
  inferRules({ program: parsed.program, survey, found, mapParts, asides, tables }, sketch);
  lockWithTheKey(sketch, asides);
  matchKeys(sketch, [...asides.values()].flat());
  reportDirectionTypos(sketch);
  noteUnread(sketch, 'in the rooms', unread);
  noteUnknownExits(sketch);
  return assemble(sketch, { ...options, format: 'python', spansOf: (origins) => origins as readonly Span[] });
}
