// The guesses about a program's game, in the order that they are made. What plays on paper show is no guess.
import { shutDirectionTypos } from '../infer/direction-typos.js';
import { countWritten, lastGuessers } from '../infer/guessers.js';
import { noteUnread } from '../infer/import-rooms.js';
import { directionIn } from '../infer/vocabulary.js';
import type { Guesses, WithOptions } from '../shared/guess.js';
import { startAt } from '../shared/guesses/start.js';
import { applyStoryRules } from '../shared/guesses/stories.js';
import { type MapView, quoteRooms } from '../shared/imported-map.js';
import type { Importer } from '../shared/pipeline.js';
import { type Field, fieldsOf } from '../shared/value.js';

interface ReadProgram extends WithOptions {
  /** The fields of rooms that neither plays nor their names gave a meaning to. */
  readonly unread: readonly Field[];
}

function* noteUnknownExits(map: MapView): Guesses {
  const isUnknown = ({ key, value }: Field): boolean => directionIn(key) !== undefined && value.kind === 'unknown';
  const hasUnknown = (field: Field): boolean => isUnknown(field) || fieldsOf(field.value).some(isUnknown);
  const rooms = map.rooms.filter(({ body }) => fieldsOf(body).some(hasUnknown));
  if (rooms.length > 0) yield `Left out exits of ${quoteRooms(rooms)} whose rooms only running the program would give.`;
}

export const PYTHON_IMPORTER: Importer<ReadProgram> = {
  isSummarised: true,
  countWritten,
  guessers: [
    (map) => startAt(map, 'traced-start', map.start),
    shutDirectionTypos,
    (map, { unread }) => noteUnread(map, 'in the rooms', unread),
    noteUnknownExits,
    // A program says in its code where it ends.
    ...lastGuessers(() => []),
    applyStoryRules,
  ],
};
