import { type Guesses, START_SUMMARY, type WithOptions } from '../guess.js';
import type { ImportedStart, MapView, RoomView } from '../imported-map.js';
import { chosenStart } from '../overrides.js';
import { wordOf } from '../value.js';

export function defaultStartOf(map: MapView): ImportedStart & { readonly room: RoomView } {
  const named = map.rooms.find(({ name }) => /^(start|begin|beginning|intro)(ing)?(room)?$/.test(wordOf(name)));
  const room = named ?? map.rooms[0]!;
  return { room, at: room.at, reason: named ? 'going by its name' : 'the first room' };
}

/** The guess that play starts there, if there is a `start`. */
export function* startAt(map: MapView, id: `${'chosen' | 'default' | 'traced'}-start`, start?: ImportedStart): Guesses {
  if (!start) return;
  yield {
    id,
    at: start.at,
    evidence: start.reason,
    note: START_SUMMARY,
    apply(edit) {
      edit(map).start = start;
    },
  };
}

export function overrideStart(map: MapView, { options }: WithOptions): Guesses {
  return startAt(map, 'chosen-start', chosenStart(map, options));
}

export function guessDefaultStart(map: MapView): Guesses {
  return map.start ? [] : startAt(map, 'default-start', defaultStartOf(map));
}
