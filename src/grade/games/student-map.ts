// The map of a student's game, from a file of its own or from the program.
import { join } from 'node:path';
import type { Playtest } from '../../formats/python/playtest.js';
import type { PythonOptions } from '../../formats/python/read-played.js';
import { isNativeFormat } from '../../formats/source.js';
import { statOf } from '../../node/files.js';
import { readMapFile } from '../../node/read-map.js';
import { quote } from '../../util/text.js';
import { isPlayableMap, type PlayableMap, type Validation, validate } from '../../validate/validate.js';
import type { CheckOutcome, Work } from '../check.js';
import { isSourceCode } from '../submissions/file-names.js';

export interface GameMap extends PlayableMap {
  /** The plays on paper that a Python game's map was made from. */
  readonly playtest: Playtest | undefined;
}

export type StudentMap = {
  /** What `{map}` stands for: the map's own file, if it has one. */
  readonly file: string | undefined;
} & ({ readonly map: GameMap } | { readonly map?: undefined; readonly whyNot: CheckOutcome });

interface Candidate extends Validation {
  readonly file: string;
  readonly playtest: Playtest | undefined;
}

/** Generous, so that a busy machine gets the same answer. A game of a class's size needs a fraction of a second. */
export const BUDGET_SECONDS = 30;
const MAX_BYTES = 2e6;
const FAULTS_OF_THE_FILE = ['syntax', 'schema', 'missing-start'];

const isPython = (file: string): boolean => /\.py(\.txt)?$/i.test(file);
const isNative = ({ source }: Candidate): boolean => isNativeFormat(source.format);

async function readCandidate(folder: string, file: string): Promise<Candidate> {
  let playtest: Playtest | undefined;
  const asPython: PythonOptions = { from: 'python', onPlayed: (game) => (playtest = game) };
  const source = await readMapFile(join(folder, file), isPython(file) ? asPython : {});
  return {
    file,
    playtest,
    ...validate(source, { budget: BUDGET_SECONDS, rules: { 'soft-lock': 'off', 'never-applies': 'off' } }),
  };
}

function whyNoMap(candidates: readonly Candidate[], program: string): CheckOutcome {
  for (const { file, report, source } of candidates) {
    const fault = report.diagnostics.find(({ severity }) => severity === 'error');
    // Of a file in the student's own format, only its syntax can be judged.
    const isSure =
      fault?.rule === 'syntax' || (isNativeFormat(source.format) && FAULTS_OF_THE_FILE.includes(fault?.rule ?? ''));
    if (fault && isSure) return { status: 'failed', message: `${quote(file)}, line ${fault.line}: ${fault.message}` };
  }
  const message = isPython(program)
    ? `mapkit could not make out the rooms of ${quote(program)}.`
    : `mapkit found no map that it can read. It reads programs only in Python, so any other needs a map file beside it.`;
  return { status: 'inconclusive', message };
}

/** A map in mapkit's format says all that there is. Failing that, a program says more than the data that it loads. */
export async function readStudentMap({ folder, file: program, maps }: Work): Promise<StudentMap> {
  const files = [...(isSourceCode(program) && !isPython(program) ? [] : [program]), ...maps];
  const candidates: Candidate[] = [];
  for (const file of files)
    if ((statOf(join(folder, file))?.size ?? 0) <= MAX_BYTES) candidates.push(await readCandidate(folder, file));
  const playable = candidates.filter((each): each is Candidate & PlayableMap => isPlayableMap(each));
  const map = playable.find(isNative) ?? playable[0];
  const mapFiles = files.filter((file) => !isPython(file));
  const file = (playable.find(isNative) ?? playable.find(({ file }) => mapFiles.includes(file)))?.file;
  return map ? { file, map } : { file: mapFiles[0], whyNot: whyNoMap(candidates, program) };
}
