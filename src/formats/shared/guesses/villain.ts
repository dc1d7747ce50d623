// What `--villain` is taken to mean, and what is listed where a villain waits.
import { quote, quoteList } from '../../../util/text.js';
import { ENDINGS_SUMMARY, type Guesses, type WithOptions } from '../guess.js';
import { defineEnding, idOf, type MapView, targetsOf, wantedItems } from '../imported-map.js';
import { findChosenRoom } from '../overrides.js';
import { villainRoomsIn } from '../summary.js';

/** In a format that has no villains, that room is won with every item, and lost without. */
export function* placeVillain(map: MapView, { options }: WithOptions): Guesses {
  if (options.villain === undefined) return;
  const room = findChosenRoom('villain', options.villain, map);
  const items = map.rooms.flatMap((other) => other.items);
  const except = new Set([...room.items, ...items.filter(({ isFixed }) => isFixed)]);
  const needsItems = items.length > except.size;
  yield {
    id: 'placed-villain',
    at: room.at,
    evidence: '--villain names it',
    note: `The game is won by reaching ${quote(idOf(room))}${needsItems ? ' with every item' : ''}.`,
    apply(edit) {
      edit(room).ending = { type: 'win', at: room.at };
      if (needsItems) edit(room).hazard = { holdings: 'everything', except, at: room.at };
    },
  };
}

/** The villain leaves the room that it was guessed to be in, and takes along what beats it. */
export function* moveVillain(map: MapView, { options: { villain } }: WithOptions): Guesses {
  if (villain === undefined) return;
  const { at } = map.rooms[0]!;
  const told = { id: 'moved-villain', evidence: '--villain names it', note: ENDINGS_SUMMARY } as const;
  if (targetsOf(map).has(villain)) yield { ...told, at, apply: (edit) => defineEnding(edit(map), villain, at) };
  const room = findChosenRoom('villain', villain, map);
  if (room.hazard || room.ending?.type === 'lose') return;
  const guessed = map.rooms.filter((other) => other.ending && (other.hazard || other.ending.type === 'lose'));
  const need = guessed.find(({ hazard }) => hazard)?.hazard ?? map.goals.find((goal) => goal.room === room)?.need;
  yield {
    ...told,
    at: room.at,
    apply(edit) {
      for (const other of guessed) {
        edit(other).ending = undefined;
        edit(other).hazard = undefined;
      }
      edit(map).goals = map.goals.filter((goal) => goal.room !== room);
      const isWonElsewhere =
        map.goals.length > 0 || map.rooms.some((other) => other !== room && other.ending?.type === 'win');
      edit(room).ending = { type: isWonElsewhere ? 'lose' : 'win', at: room.at };
      edit(room).hazard = isWonElsewhere ? undefined : (need ?? { holdings: 'everything', at: room.at });
    },
  };
}

/** Nothing can be picked up where the game ends, so what is listed there is the villain, unless the player needs it. */
export function* unmaskVillains(map: MapView): Guesses {
  const deadly = map.rooms.filter(({ ending, hazard }) => ending && (hazard || ending.type === 'lose'));
  if (deadly.length === 0) return;
  const wanted = wantedItems(map);
  const summarised = new Set(villainRoomsIn(map));
  for (const room of deadly) {
    const spare = room.items.filter(({ name }) => !wanted.has(name));
    if (spare.length === 0) continue;
    const villain = room.villain?.name ? room.villain : spare[0]!;
    const others = spare.map(({ name }) => name).filter((name) => name !== villain.name || !summarised.has(room));
    yield {
      id: 'listed-villain',
      at: spare[0]!.at,
      evidence: 'the game ends where it is listed',
      note:
        others.length > 0 ? `Left out ${quoteList(others)}: the game ends in ${quote(room.name)}.` : ENDINGS_SUMMARY,
      apply(edit) {
        edit(room).villain = villain;
        edit(room).items = room.items.filter(({ name }) => wanted.has(name));
      },
    };
  }
}
