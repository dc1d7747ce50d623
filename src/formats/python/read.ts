import type { Span } from '../../model/finding.js';
import { quoteList } from '../../util/text.js';
import { type FoundRooms, findRooms } from '../infer/find-rooms.js';
import { DATA_IMPORTER } from '../infer/guessers.js';
import { importRooms } from '../infer/import-rooms.js';
import { isRuleOfRoom, readRules } from '../infer/rules/read-rules.js';
import { isRuleBesideRooms } from '../infer/rules/surroundings.js';
import { readSideTable, readTopLevelFields } from '../infer/top-level-fields.js';
import type { ImportedMap } from '../shared/imported-map.js';
import { noMap } from '../shared/no-map.js';
import { asSpans, importMap } from '../shared/pipeline.js';
import type { Field } from '../shared/value.js';
import type { Reading } from '../source.js';
import type { SourceFiles } from '../source-files.js';
import { isTree, looseData, type NamedData, partsOf, repeatedKeys } from './find-map.js';
import { PYTHON_IMPORTER } from './guessers.js';
import type { Known } from './interpreter/values.js';
import { mayBeGame, namesRooms, speaksOfRooms } from './likeness.js';
import { isNative, readNative } from './native.js';
import { Baseline } from './play/facts.js';
import { pathTo } from './play/graph.js';
import { dataAt, findPlayedMap, open, type ProgramData, scout, skimData } from './play/opening.js';
import { playtest } from './playtest.js';
import { loadProgram } from './program.js';
import { type OpenedProgram, type PythonOptions, readPlayed, readScenes, readWalked } from './read-played.js';
import { NO_ROOMS, refusalOf, refusalOfEndless } from './style.js';
import { parsePython } from './syntax/parse.js';
import { writeUnplayed } from './unplayed.js';
import { Wording } from './wording.js';

const MAX_FILES_UNPLAYED = 12;

const TOO_MUCH_WORK = {
  rule: 'limit',
  message: "Working out this program's constants takes too many steps.",
  help: 'Write the rooms out as a plain dictionary, or save them as JSON.',
} as const;

/** Reads the program's other dictionaries, and gives those that turn out to say something of the rooms. */
function readSideTables(data: readonly NamedData[], found: FoundRooms, map: ImportedMap): Field[] {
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
  return read;
}

function readTable(
  opened: OpenedProgram,
  found: FoundRooms,
  { data, state }: ProgramData,
  skimmed?: Baseline,
): Reading {
  const { interpreter, firstTurns, setUp, wording, options, files, file } = opened;
  const { map, written } = importRooms(found, isRuleOfRoom);
  const beside = found.around.filter((field) => field !== found.edges);
  const around = readTopLevelFields(beside, map, {
    isRule: isRuleOfRoom,
    isRuleBeside: isRuleBesideRooms,
    to: (room, fields) => written.get(room)?.unread.push(...fields),
  });
  const mapParts = partsOf([found.container, ...readSideTables(data, found, map).map(({ value }) => value)]);
  for (const fault of repeatedKeys(mapParts)) map.faults.push(fault);
  const scouted = state && state !== firstTurns?.root ? scout(interpreter, state.snapshot) : firstTurns;
  const intro = [setUp, ...pathTo(state?.parent)];
  const game = scouted && playtest({ interpreter, scouted, intro, mapParts, wording, start: options.start }, map);
  if (game) return readPlayed(game, map, opened);
  const walked = readWalked(opened, map.rooms.length / 2);
  if (walked && 'document' in walked) return walked;
  // Where no command moves the player, a table whose members name one another may be of anything.
  const isOfRooms = firstTurns
    ? speaksOfRooms(files) || namesRooms(file.text)
    : isOwn(found, file.text) && namesRooms(file.text);
  if (options.isFound && !isOfRooms) return noMap('python', NO_ROOMS, { isNotAMap: true });
  const baseline = skimmed ?? scouted!.baseline;
  writeUnplayed({ setUp, scouted, baseline, mapParts, wording, usage: interpreter.usage }, map);
  if (state) interpreter.heap.restore(state.snapshot.changes);
  // A table with no code to play it is read as JSON would be.
  if (!wording.hasEngine && isTree(mapParts))
    return importMap(map, file, DATA_IMPORTER, { options, root: found.container, ...readRules(map, written, around) });
  const unread = [...written.values()].flatMap((room) => room.unread);
  return importMap(map, file, PYTHON_IMPORTER, { unread, options });
}

const isOwn = ({ container }: FoundRooms, text: string): boolean => (container.at as Span).start <= text.length;

/** Reads the map in a Python program, and the rules of its game. The program is only played on paper. */
export async function readPython(text: string, options: PythonOptions, files: SourceFiles): Promise<Reading> {
  if (options.isFound && !(await mayBeGame(text, files))) return noMap('python', NO_ROOMS, { isNotAMap: true });
  const parsed = await parsePython(text);
  const program = 'fault' in parsed ? parsed : await loadProgram(parsed.program, files);
  if ('fault' in program) return noMap('python', program.fault, { isNotAMap: !speaksOfRooms(files) });
  const size = files.all.reduce((sum, file) => sum + file.text.length, 0);
  const opening = open(program, size);
  const { interpreter } = opening;
  const nativeIn = (data: readonly NamedData[]) => data.map(({ value }) => value).find(isNative);
  const first = opening.setUp.to?.snapshot;
  const early = first && nativeIn([...dataAt(interpreter, first), ...looseData(interpreter.made.values())]);
  if (early) return readNative(early, size);

  const firstTurns = first && scout(interpreter, first);
  const file = { format: 'python', text, spansOf: asSpans, lineOf: (offset: number) => files.lineOf(offset) };
  const opened = { ...opening, files, file, options, wording: new Wording(program), firstTurns };
  const played = firstTurns && findPlayedMap(firstTurns, interpreter);
  if (played?.found) {
    const native = nativeIn(played.data);
    return native ? readNative(native, size) : readTable(opened, played.found, played);
  }
  const skimmed = skimData(program, interpreter);
  const native = skimmed && nativeIn(skimmed.data);
  if (native) return readNative(native, size);
  // A large library that asks for nothing is no game, whatever tables its modules have.
  const isLibrary = !first && files.all.length > MAX_FILES_UNPLAYED;
  if (skimmed?.found && (!isLibrary || isOwn(skimmed.found, text)))
    return readTable(opened, skimmed.found, skimmed, new Baseline(skimmed.interpreter, skimmed.snapshot));
  const walked = readWalked(opened);
  if (walked && 'document' in walked) return walked;
  const scenes = readScenes(program, size, opened);
  if (scenes) return scenes;
  if (walked) return noMap('python', refusalOfEndless(walked), { isNotAMap: true });
  return skimmed
    ? noMap('python', refusalOf(program), { isNotAMap: true })
    : noMap('python', TOO_MUCH_WORK, { isNotAMap: !speaksOfRooms(files) });
}
