// The guesses about rooms that were found by their shape, in the order that they are made.
import { ENDINGS_SUMMARY, type Guesser, type WithOptions } from '../shared/guess.js';
import { overrideEndings } from '../shared/guesses/chosen-endings.js';
import { dropLeavingExits, dropNonPlaces, dropWalls } from '../shared/guesses/non-places.js';
import { addPlainEndings } from '../shared/guesses/plain-endings.js';
import { guessSandbox } from '../shared/guesses/sandbox.js';
import { guessDefaultStart, overrideStart } from '../shared/guesses/start.js';
import { moveVillain, unmaskVillains } from '../shared/guesses/villain.js';
import type { MapView } from '../shared/imported-map.js';
import { type Importer, RESOLVE_ITEM_IDS } from '../shared/pipeline.js';
import type { Field } from '../shared/value.js';
import type { Reading } from '../source.js';
import { guessBoss } from './boss.js';
import { shutDirectionTypos } from './direction-typos.js';
import { type Leftovers, noteUnread } from './import-rooms.js';
import { lockWithTheKey, matchKeys } from './locks.js';
import { addMentionedWays } from './mentions.js';

interface DataFile extends Leftovers, WithOptions {
  readonly unreadAround: readonly Field[];
  readonly mentions: readonly Field[];
  readonly hasItems: boolean;
}

/** The last guesses, for programs and data alike. `guessEndings` finds the endings that nothing marks. */
export function lastGuessers(guessEndings: Guesser): Guesser[] {
  return [
    // The user overrules what has been guessed so far, and the rest builds on that.
    overrideStart,
    moveVillain,
    overrideEndings,
    // A wall has no way on, so it goes before it can be taken for an ending.
    dropWalls,
    guessEndings,
    // An "Exit" that is an ending stays. Any other loses its exits, and is then no place.
    dropLeavingExits,
    dropNonPlaces,
    // The first room must be a place.
    guessDefaultStart,
    // These need every ending.
    unmaskVillains,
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
    // Whether a key can be reached depends on every way.
    addMentionedWays,
    lockWithTheKey,
    // The boss takes over its room's lock, so keys are items by then.
    RESOLVE_ITEM_IDS,
    (map, { mentions, hasItems }) => matchKeys(map, mentions, hasItems),
    guessBoss,
    // After the keys, as a shut exit has a lock that no key fits.
    shutDirectionTypos,
    // A field may have turned out to be a lock.
    (map, { unread }) => noteUnread(map, 'in the rooms', unread),
    (map, { unreadAround }) => noteUnread(map, 'beside the rooms', unreadAround),
    ...lastGuessers(addPlainEndings),
  ],
};
