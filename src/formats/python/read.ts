import { quoteList } from '../../util/text.js';
import { type FoundRooms, findRooms } from '../infer/find-rooms.js';
import { importRooms } from '../infer/import-rooms.js';
import { readSideTable, readTopLevelFields } from '../infer/top-level-fields.js';
import type { ImportedMap } from '../shared/imported-map.js';
import { noMap } from '../shared/no-map.js';
import { asSpans, importMap } from '../shared/pipeline.js';
import type { Field } from '../shared/value.js';
import type { Reading, ReadOptions } from '../source.js';
import { dataOf, findMap, partsOf, repeatedKeys } from './find-map.js';
import { type Binding, FirstPass } from './first-pass.js';
import { traceProgram } from './game.js';
import { PYTHON_IMPORTER } from './guessers.js';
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
  map: ImportedMap,
): [read: Field[], unread: Field[]] {
  const own = partsOf([found.container]);
  const others = data.filter(({ value }) => !own.has(value)).sort((a, b) => a.value.at.start - b.value.at.start);
  const fields = others.flatMap(({ name, value }) =>
    name === undefined ? [] : [{ key: name, keyAt: value.at, value }],
  );
  const read: Field[] = fields.filter((field) => readSideTable(field, map));
  const isOtherMap = (field: Field): boolean => {
    const other = read.includes(field) ? undefined : findRooms(field.value);
    return (
      other !== undefined && other.weight > 1 && ![...other.passages.keys()].some(({ body }) => own.has(body as Known))
    );
  };
  const maps = fields.filter(isOtherMap).map(({ key }) => key);
  if (maps.length > 0) map.notes.push(`Left out the other rooms in ${quoteList(maps)}.`);
  return [read, fields.filter((field) => !read.includes(field))];
}

/** Reads the map in a Python program, and the rules of its game. The program is never run. */
export async function readPython(text: string, options: ReadOptions): Promise<Reading> {
  const parsed = await parsePython(text);
  if ('fault' in parsed) return noMap('python', parsed.fault);
  const firstPass = new FirstPass(parsed.program, text.length);
  if (!firstPass.isComplete) return noMap('python', TOO_MUCH_WORK);
  const data = dataOf(firstPass);
  const native = data.map(({ value }) => value).find(isNative);
  if (native) return readNative(native, text.length);
  const found = findMap(firstPass, data);
  if (!found) return noMap('python', NO_ROOMS, { isNotAMap: true });

  const { map, unread, asides } = importRooms(found);
  readTopLevelFields(
    found.around.filter((field) => field !== found.edges),
    map,
  );
  const [sideTables, tables] = readSideTables(data, found, map);
  const mapParts = partsOf([found.container, ...sideTables.map(({ value }) => value)]);
  for (const fault of repeatedKeys(mapParts)) map.faults.push(fault);
  const traced = traceProgram(
    { program: parsed.program, firstPass, found, mapParts, unread, asides, tables, options },
    map,
  );
  map.countsNames = [...traced.visits.values()].some(({ refusesTwins }) => refusesTwins);
  // Beside a program's rooms, an inventory counts only if the code uses it.
  map.inventory = [];
  return importMap(map, { format: 'python', text, spansOf: asSpans }, PYTHON_IMPORTER, traced);
}
