// The guesses about a program's game, in the order that they are made.
import { shutDirectionTypos } from '../infer/direction-typos.js';
import { countWritten, lastGuessers } from '../infer/guessers.js';
import { noteUnread } from '../infer/import-rooms.js';
import { lockWithTheKey, matchKeys } from '../infer/locks.js';
import { directionIn } from '../infer/vocabulary.js';
import type { Guesser, Guesses } from '../shared/guess.js';
import { addPlainEndings, isStory } from '../shared/guesses/plain-endings.js';
import { startAt } from '../shared/guesses/start.js';
import { isWinnableAtAll, type MapView, quoteRooms } from '../shared/imported-map.js';
import { type Importer, RESOLVE_ITEM_IDS } from '../shared/pipeline.js';
import { type Field, fieldsOf } from '../shared/value.js';
import { addCodeExits, addGivenItems, addLocks } from './effects.js';
import { addEndings, guessVillain, moveEndingIntoLair } from './endings.js';
import type { TracedProgram } from './game.js';
import {
  applyCarryingLimit,
  discountVillains,
  dropCaptions,
  guessInventory,
  nameItemsAsCarried,
  unlistVillains,
  waiveUnseenItems,
} from './items.js';
import { placeLooseItems } from './loose-items.js';

/** What the trace of each room shows. */
const FROM_VISITS: readonly Guesser<TracedProgram>[] = [
  // A test that cannot be followed needs every item only if there are items.
  addGivenItems,
  addEndings,
  moveEndingIntoLair,
  // To be turned away from an ending or a hazard is no lock.
  addLocks,
  addCodeExits,
  // These compare the count that wins with the number of items, which each corrects for the next.
  dropCaptions,
  unlistVillains,
  nameItemsAsCarried,
  discountVillains,
  applyCarryingLimit,
];

function* guessFromVisits(map: MapView, program: TracedProgram): Guesses {
  if (!program.isFollowed) yield 'Left out the rules in the code, which is too long to follow for every room.';
  else for (const guesser of FROM_VISITS) yield* guesser(map, program);
}

function* noteUnknownExits(map: MapView): Guesses {
  const isUnknown = ({ key, value }: Field): boolean =>
    directionIn(key) !== undefined && /unknown|choice/.test(value.kind);
  const hasUnknown = (field: Field): boolean => isUnknown(field) || fieldsOf(field.value).some(isUnknown);
  const rooms = map.rooms.filter(({ body }) => fieldsOf(body).some(hasUnknown));
  if (rooms.length > 0) yield `Left out exits of ${quoteRooms(rooms)} whose rooms only running the program would give.`;
}

export const PYTHON_IMPORTER: Importer<TracedProgram> = {
  isSummarised: true,
  countWritten,
  guessers: [
    // What happens anywhere is put at the start, and what is carried is not given again.
    (map, { start }) => startAt(map, 'traced-start', start),
    guessInventory,
    guessFromVisits,
    // Only where the code gave no way to win.
    guessVillain,
    // Loose items are known by what winning asks for. Needs are waived only if none are found.
    placeLooseItems,
    waiveUnseenItems,
    // Locks in the data, now that the items are known.
    lockWithTheKey,
    RESOLVE_ITEM_IDS,
    (map, { asides }) => matchKeys(map, [...asides.values()].flat()),
    // After the keys, as a shut exit has a lock that no key fits.
    shutDirectionTypos,
    // A field may have turned out to be an item or a lock.
    (map, { unread }) => noteUnread(map, 'in the rooms', unread),
    noteUnknownExits,
    // A program says in its code where it ends, unless it only tells a story.
    ...lastGuessers((map) => (isStory(map) && !isWinnableAtAll(map) ? addPlainEndings(map) : [])),
  ],
};
