// The checks of a game that has its own rooms and its own words.
import { join } from 'node:path';
import type { Examiner, Work } from '../check.js';
import { checkMap, MAP_TITLES, type MapCheckId } from './map-checks.js';
import { checkPlay, PLAY_TITLES, type PlayCheckId } from './play-checks.js';
import { readStudentMap, type StudentMap } from './student-map.js';

let last: { readonly path: string; readonly read: Promise<StudentMap> } | undefined;

/** Both examiners need the map, and a process marks one submission at a time. */
function mapOf(work: Work): Promise<StudentMap> {
  const path = join(work.folder, work.file);
  if (last?.path !== path) last = { path, read: readStudentMap(work) };
  return last.read;
}

const mapExaminer: Examiner = {
  titles: MAP_TITLES,
  needsNoProgram: true,
  prepare: async (rubric, ids) => async (work) => {
    const read = await mapOf(work);
    return new Map(ids.map((id) => [id, read.map ? checkMap(read.map, rubric, id as MapCheckId) : read.whyNot]));
  },
};

/** A command cannot be tried without something to try it on. If the map surely has none, there is nothing for a person to settle. */
const NEEDED_OF_MAP: Partial<Record<PlayCheckId, MapCheckId>> = {
  'game-take': 'map-take',
  'game-use': 'map-use',
  'game-win': 'map-win',
  'game-lose': 'map-lose',
};

const playExaminer: Examiner = {
  titles: PLAY_TITLES,
  prepare: async (rubric, ids) => async (work) => {
    const read = await mapOf(work);
    const outcomes = await checkPlay(rubric, ids as PlayCheckId[], work, read);
    for (const [id, { status }] of outcomes) {
      const needed = NEEDED_OF_MAP[id];
      if (status !== 'inconclusive' || !needed || !read.map) continue;
      const ofMap = checkMap(read.map, rubric, needed);
      if (ofMap.status === 'failed') outcomes.set(id, ofMap);
    }
    return outcomes;
  },
};

export const gameExaminers: readonly Examiner[] = [mapExaminer, playExaminer];
