import { dirname, isAbsolute, resolve } from 'node:path';
import { validate } from '../model/generated/rubric-validator.js';
import { type JsonFault, type JsonFileKind, readJsonFile } from '../node/json-file.js';
import { suggest } from '../util/suggest.js';
import { quote, quoteList } from '../util/text.js';
import type { Rubric, RubricDocument } from './check.js';
import { playExaminer } from './classic-engine/play/examiner.js';
import { faultInCommand } from './command.js';
import { CHECK_TITLES } from './examiners.js';

function unknownCheck(id: string): string {
  const ids = [...CHECK_TITLES.keys()];
  const likely = suggest(id, ids);
  const advice = likely ? `Did you mean ${quote(likely)}?` : `Use ${quoteList(ids, 'or', ids.length)}.`;
  return `There is no check ${quote(id)}. ${advice}`;
}

function* faultsInChecks({ checks, dictionary, maps = [] }: RubricDocument): Generator<JsonFault> {
  for (const [at, { check, atLeast }] of checks.entries()) {
    const fault = (message: string, key = 'check'): JsonFault => ({ path: ['checks', at, key], message });
    if (checks.findIndex((other) => other.check === check) < at) yield fault(`${quote(check)} is listed twice.`);
    if (atLeast !== undefined && check !== 'map-rooms') yield fault('"atLeast" is only for "map-rooms".', 'atLeast');
    if (check === 'map-dictionary' && !dictionary)
      yield fault('"map-dictionary" needs the rubric to have a "dictionary".');
  }
  if (maps.length > 0 && !checks.some(({ check }) => Object.hasOwn(playExaminer.titles, check)))
    yield { path: ['maps'], on: 'key', message: '"maps" is for the checks of an engine\'s play, and there is none.' };
  if (dictionary && !checks.some(({ check }) => check === 'map-dictionary')) {
    const message = 'No check reads "dictionary". Add { "check": "map-dictionary", "points": 10 } to "checks".';
    yield { path: ['dictionary'], on: 'key', message };
  }
}

function* faultsIn(rubric: RubricDocument): Generator<JsonFault> {
  for (const key of ['file', 'mapFile'] as const) {
    const name = rubric[key] ?? '';
    if (isAbsolute(name) || /\\|(^|\/)\.\.(\/|$)|\*.*\*.*\*/.test(name))
      yield {
        path: [key],
        message: `"${key}" must name a file in a student's folder, as "game.py", "src/Main.java" and "*.py" do.`,
      };
  }
  const message = faultInCommand(rubric);
  if (message !== undefined) yield { path: ['command'], message };
  if (rubric.playMapAlone && rubric.mapFile === undefined)
    yield { path: ['playMapAlone'], on: 'key', message: '"playMapAlone" needs the rubric to have a "mapFile".' };
  yield* faultsInChecks(rubric);
}

const RUBRIC: JsonFileKind<RubricDocument> = {
  name: 'the rubric',
  keyName: 'field',
  megabytes: 1,
  validate,
  messageOf({ keyword, instancePath, data }) {
    if (keyword === 'minItems' || keyword === 'minProperties') return `"${instancePath.slice(1)}" must not be empty.`;
    return keyword === 'enum' && typeof data === 'string' ? unknownCheck(data) : undefined;
  },
  check: (rubric) => [...faultsIn(rubric)],
};

/** Throws a `UserError` that gives the line of each fault. */
export async function readRubric(path: string, encoding?: string): Promise<Rubric> {
  return { ...(await readJsonFile(path, RUBRIC, encoding)), folder: dirname(resolve(path)) };
}

/** The full paths of the instructor's own maps. */
export function mapsOf({ folder, maps = [] }: Rubric): string[] {
  return maps.map((map) => resolve(folder, map));
}
