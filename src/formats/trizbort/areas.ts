// Map makers draw islands, dreams and captions apart, with no line for the boat or the spell that leads there.
import { addTo } from '../../util/groups.js';
import { quote } from '../../util/text.js';
import type { Guesses } from '../shared/guess.js';
import { idOf, type MapView, quoteRooms, type RoomView, reachableFrom } from '../shared/imported-map.js';

/** The rooms that lines join to any of these, whichever way the lines run. */
function areaOf(rooms: readonly RoomView[], map: MapView): Set<RoomView> {
  const neighbours = new Map<RoomView, RoomView[]>();
  for (const room of map.rooms) {
    for (const { to } of room.exits) {
      if (typeof to === 'string') continue;
      addTo(neighbours, room, to);
      addTo(neighbours, to, room);
    }
  }
  const area = new Set(rooms);
  for (const room of area) for (const other of neighbours.get(room) ?? []) area.add(other);
  return area;
}

/** What the start does not lead to is a fault only if that start is the author's, and it is joined on or must be reached. */
export function* excuseAreas(map: MapView, isStartKnown: boolean): Guesses {
  const start = map.start!.room as RoomView;
  const reached = reachableFrom(start);
  if (reached.size === map.rooms.length) return;
  const wins = map.rooms.filter(({ ending }) => ending?.type === 'win');
  const needed = [
    ...(wins.some((room) => reached.has(room)) ? [] : wins),
    ...map.rooms.filter((room) => room.stated?.mustvisit && !reached.has(room)),
  ];
  const checked = isStartKnown ? areaOf([start, ...needed], map) : reached;
  const apart = map.rooms.filter((room) => !checked.has(room));
  if (apart.length === 0) return;
  yield {
    id: 'areas-apart',
    at: apart[0]!.at,
    evidence: 'no line leads there from the start',
    note: `No line leads from ${quote(idOf(start))} to ${quoteRooms(apart)}, so took that to be drawn apart on purpose.`,
    apply(edit) {
      for (const room of apart) edit(room).mayBeUnreachable = true;
      const [end] = isStartKnown ? [] : needed;
      if (!end) return;
      const help = 'Mark the start room, or name it with --start, and draw a line for each way that play can go.';
      const part = { what: `the way to ${quote(idOf(end))}`, hope: 'exists', at: end.at, help };
      edit(map).unsettling = [...(map.unsettling ?? []), { ...part, unsettles: ['unwinnable'] }];
    },
  };
}
