import { type Direction, directionOf, oppositeOf, spellLike } from '../../model/directions.js';
import { suggest } from '../../util/suggest.js';
import { quote } from '../../util/text.js';
import type { Guesses } from '../shared/guess.js';
import type { ExitView, MapView, RoomView } from '../shared/imported-map.js';
import { wordOf } from '../shared/value.js';

const COMPASS: readonly Direction[] = ['north', 'south', 'east', 'west'];
const lettersOf = (word: string): string => [...word].sort().join('');

function intendedDirection({ label, to }: ExitView, from: RoomView): Direction | undefined {
  const word = wordOf(label);
  if (directionOf(label) !== undefined) return label === label.trim() ? undefined : directionOf(label);
  if (directionOf(word) !== undefined) return directionOf(word);
  const near = COMPASS.find((one) => lettersOf(one) === lettersOf(word) || suggest(word, [one]) !== undefined);
  // `Rest` is close to `West`, so a near miss counts only if the way back agrees.
  const isReturn = (back: ExitView): boolean => back.to === from && directionOf(back.label) === oppositeOf(near!);
  return near && typeof to !== 'string' && to.exits.some(isReturn) ? near : undefined;
}

/** Reports keys such as `'East:'` in a map that goes by directions, and shuts those exits, as no player types them. */
export function* shutDirectionTypos(map: MapView): Guesses {
  const labels = map.rooms.flatMap(({ exits }) => exits.map(({ label }) => label));
  const sound = labels.filter((label) => label === label.trim() && directionOf(label) !== undefined);
  if (sound.length === labels.length || sound.length * 2 <= labels.length) return;
  for (const room of map.rooms) {
    for (const exit of room.exits) {
      const direction = intendedDirection(exit, room);
      if (direction === undefined) continue;
      const meant = quote(spellLike(direction, sound[0]!));
      yield {
        id: 'direction-typo',
        at: exit.labelAt,
        evidence: `it is nearly ${meant}, in a map that goes by directions`,
        note: {
          rule: 'schema',
          message: `Room ${quote(room.name)} has the direction ${quote(exit.label)}, so typing ${meant} there does nothing.`,
          help: `Write it as ${meant}.`,
          rooms: [room.name],
          at: exit.labelAt,
        },
        apply(edit) {
          edit(exit).lock = { holdings: [], at: exit.labelAt };
        },
      };
    }
  }
}
