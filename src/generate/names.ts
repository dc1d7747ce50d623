import type { Rng } from '../util/rng.js';
import { type Blueprint, Role } from './blueprint.js';
import { START } from './site.js';
import { type Finale, type Theme, words } from './themes/theme.js';

const METALS = words('brass iron silver copper gold bronze steel pewter tin nickel cobalt chrome');
const EMBLEMS = words('sun moon star owl fox rose crown wave oak bee stag swan ship harp wolf fern moth bell');

export interface Names {
  id(room: number): string;
  /** What a room that does not end the game is: `mossy grotto`. */
  place(room: number): string;
  finale(room: number): Finale | undefined;
}

function numbered(name: string, earlier: number): string {
  return earlier === 0 ? name : `${name}-${earlier + 1}`;
}

/** Every pairing of the theme's words is used once before any comes round again, with a number. */
export function nameRooms({ roles }: Blueprint, theme: Theme, rng: Rng): Names {
  const places = rng.shuffle(
    theme.adjectives.flatMap((adjective) => theme.nouns.map((noun) => `${adjective} ${noun}`)),
  );
  const stems = places.map((place) => place.replace(' ', '-'));
  const losses = rng.shuffle([...theme.losses]);
  const lossNumbers = new Int32Array(roles.length);
  for (let room = 0, count = 0; room < roles.length; room++) if (roles[room] === Role.lose) lossNumbers[room] = count++;

  const finale = (room: number): Finale | undefined => {
    if (roles[room] === Role.lose) return losses[lossNumbers[room]! % losses.length];
    return roles[room] === Role.win ? theme.win : undefined;
  };
  return {
    id(room) {
      if (room === START) return 'start';
      const ending = finale(room);
      if (ending) return numbered(ending.name, Math.floor(lossNumbers[room]! / losses.length));
      return numbered(stems[room % stems.length]!, Math.floor(room / stems.length));
    },
    place: (room) => places[room % places.length]!,
    finale,
  };
}

/** What tells each door and its key from the rest: `brass`, or in a large dungeon `brass owl`, then `brass owl 2`. */
export function nameLocks(count: number, rng: Rng): string[] {
  const marks = rng.shuffle(
    count <= METALS.length ? [...METALS] : METALS.flatMap((metal) => EMBLEMS.map((emblem) => `${metal} ${emblem}`)),
  );
  return Array.from({ length: count }, (_, lock) =>
    numbered(marks[lock % marks.length]!, Math.floor(lock / marks.length)).replace('-', ' '),
  );
}
