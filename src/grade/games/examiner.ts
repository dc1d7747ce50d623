// The checks of a game that has its own rooms and its own words.
import { join } from 'node:path';
import type { CheckOutcome, Examiner, Work } from '../check.js';
import { checkMap, MAP_TITLES, type MapCheckId } from './map-checks.js';
import { checkPlay, PLAY_TITLES, type PlayCheckId } from './play-checks.js';
import { type GameMap, readStudentMap, type StudentMap } from './student-map.js';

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

/** A game that ends after one move would otherwise pass on the only exit that can be taken. */
function untriedRoomsOf({ report }: GameMap): CheckOutcome | undefined {
  const lines = report.diagnostics.filter(({ rule }) => rule === 'unreachable-room').map(({ message }) => message);
  const message = 'The exits that could be tried lead where they should, but part of the map is out of reach.';
  return lines.length > 0 ? { status: 'inconclusive', message, lines } : undefined;
}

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
    const cutOff = outcomes.get('game-exits')?.status === 'passed' && read.map && untriedRoomsOf(read.map);
    if (cutOff) outcomes.set('game-exits', cutOff);
    return outcomes;
  },
};

export const gameExaminers: readonly Examiner[] = [mapExaminer, playExaminer];
