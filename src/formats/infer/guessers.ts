// The guesses about rooms that were found by their shape, in the order that they are made.
import { ENDINGS_SUMMARY, type Guesser, type WithOptions } from '../shared/guess.js';
import { overrideEndings } from '../shared/guesses/chosen-endings.js';
import { dropLeavingExits, dropNonPlaces, dropQuitRooms, dropWalls } from '../shared/guesses/non-places.js';
import { addPlainEndings } from '../shared/guesses/plain-endings.js';
import { guessSandbox } from '../shared/guesses/sandbox.js';
import { guessDefaultStart, overrideStart } from '../shared/guesses/start.js';
import { applyStoryRules, doubtIronicEndings, settleNeutralEndings } from '../shared/guesses/stories.js';
import { moveVillain, unmaskVillains } from '../shared/guesses/villain.js';
import type { MapView } from '../shared/imported-map.js';
import type { Importer } from '../shared/pipeline.js';
import type { Value } from '../shared/value.js';
import type { Reading } from '../source.js';
import { shutDirectionTypos } from './direction-typos.js';
import { allowEngineEndings, doubtComputedWays, runOn } from './engine-ways.js';
import { doubtSandbox, doubtUnwinnable } from './goal-signs.js';
import { noteUnread } from './import-rooms.js';
import type { IdleFields } from './rules/read-rules.js';

interface DataFile extends IdleFields, WithOptions {
  readonly root: Value;
  /** Whether the rooms are written as a list. */
  readonly isList?: boolean;
}

/** The last guesses, for programs and data alike. `guessEndings` finds the endings that nothing marks. */
export function lastGuessers<Context extends WithOptions>(...guessEndings: Guesser<Context>[]): Guesser<Context>[] {
  return [
    // The user overrules what has been guessed so far, and the rest builds on that.
    overrideStart,
    moveVillain,
    overrideEndings,
    // A wall has no way on, so it goes before it can be taken for an ending.
    dropWalls,
    ...guessEndings,
    // An "Exit" that is an ending stays. Any other loses its exits, and is then no place.
    dropLeavingExits,
    dropQuitRooms,
    dropNonPlaces,
    // The first room must be a place.
    guessDefaultStart,
    // These need every ending.
    unmaskVillains,
    settleNeutralEndings,
    doubtIronicEndings,
    (map) => guessSandbox(map, ENDINGS_SUMMARY),
  ];
}

export function countWritten({ rooms }: MapView): NonNullable<Reading['written']> {
  const written = rooms.filter(({ body }) => body !== undefined);
  const exits = written.reduce((sum, room) => sum + room.exits.filter(({ isAdded }) => !isAdded).length, 0);
  return { rooms: written.length, exits };
}

export const DATA_IMPORTER: Importer<DataFile> = {
  isSummarised: true,
  countWritten,
  guessers: [
    shutDirectionTypos,
    (map, { inRooms }) => noteUnread(map, 'in the rooms', inRooms),
    (map, { besideRooms }) => noteUnread(map, 'beside the rooms', besideRooms),
    doubtComputedWays,
    ...lastGuessers<DataFile>(addPlainEndings, runOn),
    allowEngineEndings,
    doubtSandbox,
    doubtUnwinnable,
    applyStoryRules,
  ],
};
