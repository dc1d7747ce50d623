import type { Guess, Guesses } from '../guess.js';
import { isWinnableAtAll, type MapView } from '../imported-map.js';

/** `note` says so in the format's own words. */
export function* guessSandbox(map: MapView, note: Guess['note']): Guesses {
  const [first] = map.rooms;
  if (!first || isWinnableAtAll(map)) return;
  yield {
    id: 'sandbox',
    at: first.at,
    evidence: 'nothing wins the game',
    note,
    apply(edit) {
      edit(map).isSandbox = true;
    },
  };
}
