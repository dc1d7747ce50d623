// The checks of a game that has its own rooms and its own words.
import type { CheckOutcome, Examiner, Rubric, Work } from '../check.js';
import { createMapChecker, MAP_TITLES, type MapCheckId } from './map-checks.js';
import { readStudentMap } from './student-map.js';

const isMapCheck = (id: string): id is MapCheckId => Object.hasOwn(MAP_TITLES, id);

async function examine(rubric: Rubric, ids: readonly string[], work: Work): Promise<Map<string, CheckOutcome>> {
  const read = await readStudentMap(work);
  const checkMap = read.map ? createMapChecker(read.map, rubric) : () => read.whyNot;
  return new Map<string, CheckOutcome>([...ids.filter(isMapCheck).map((id) => [id, checkMap(id)] as const)]);
}

export const games: Examiner = {
  titles: { ...MAP_TITLES },
  needNoProgram: Object.keys(MAP_TITLES),
  prepare: async (rubric, ids) => (work) => examine(rubric, ids, work),
};
