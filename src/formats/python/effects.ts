// What the code does besides ending the game: it hands out items, bars doors and moves the player.
import { quote, quoteList } from '../../util/text.js';
import { isSomething } from '../infer/items.js';
import { directionIn } from '../infer/vocabulary.js';
import { type ImportedMap, type ImportedRoom, type Need, reachableFrom } from '../shared/imported-map.js';
import { wordOf } from '../shared/value.js';
import { ALL, allowsEmptyHands, either, isWithin, opposite, orMore } from './interpreter/inventory-domain.js';
import { type Known, wordsOf } from './interpreter/values.js';
import type { Event } from './per-room-pass.js';
import type { SortedEvents } from './sort-events.js';

type RoomOf = (value: Known) => ImportedRoom | undefined;

function needFor({ reach, testAt }: Event): Need | undefined {
  return allowsEmptyHands(reach) ? undefined : { holdings: orMore(reach), at: testAt };
}

/** Each event of a kind with its room. One that happens anywhere is put at the start, where the player surely is. */
function eventsOf(
  kind: Event['kind'],
  { local, general }: SortedEvents,
  sketch: ImportedMap,
): (readonly [ImportedRoom, Event])[] {
  const start = sketch.start?.room ?? sketch.rooms[0]!;
  return [...local, [start, general] as const].flatMap(([room, events]) =>
    typeof room === 'string'
      ? []
      : events.filter((event) => event.kind === kind).map((event) => [room, event] as const),
  );
}

export function addGivenItems(events: SortedEvents, sketch: ImportedMap): void {
  const placed = new Set(
    [...sketch.rooms.flatMap(({ items }) => items), ...sketch.inventory].map(({ name }) => wordOf(name)),
  );
  const given: string[] = [];
  // A loop over a room's values seems to hand out its neighbours as well.
  const targetsAt = new Set(sketch.rooms.flatMap(({ exits }) => exits.map(({ at }) => at)));
  for (const [room, event] of eventsOf('give', events, sketch)) {
    const name = event.value!.kind === 'scalar' && !event.value!.isHere ? wordsOf(event.value!) : undefined;
    if (!isSomething(name) || placed.has(wordOf(name)) || targetsAt.has(event.value!.at)) continue;
    placed.add(wordOf(name));
    given.push(name);
    room.items.push({ name, at: event.value!.at, when: needFor(event) });
  }
  if (given.length > 0) sketch.notes.push(`Placed ${quoteList(given)} where the code adds to the inventory.`);
}

/** A room is locked if a move there takes an item, or if a player without the item is sent elsewhere. */
export function addLocks({ local, stops }: SortedEvents, sketch: ImportedMap): void {
  for (const [room, events] of local) {
    if (typeof room === 'string' || room.ending || room === sketch.start?.room) continue;
    const moves = events.filter(({ kind }) => kind === 'move');
    const guarded = moves.find(({ value, reach }) => !room.hazard && isTravel(value!) && !allowsEmptyHands(reach));
    const turnedBack = moves.find(
      ({ reach, isInDoubt }) => !isInDoubt && allowsEmptyHands(reach) && !isWithin(ALL, either(reach, stops)),
    );
    const lock = turnedBack
      ? { holdings: orMore(opposite(turnedBack.reach)), at: turnedBack.testAt }
      : guarded && needFor(guarded);
    if (!lock || room.lock) continue;
    room.lock = lock;
    sketch.notes.push(
      `${quote(room.name)} is taken to be locked, as the code turns away a player who lacks something.`,
    );
  }
}

/** Whether a new position comes from following an exit, and is no room that the code names. */
function isTravel(value: Known): boolean {
  return value.kind === 'scalar' ? value.isHere === true : value.kind !== 'table';
}

/** Adds the exits that the code opens in play, and one to each room that only the code takes the player to. */
export function addCodeExits(events: SortedEvents, roomOf: RoomOf, sketch: ImportedMap): void {
  const added = new Set<string>();
  for (const [, event] of eventsOf('change', events, sketch)) {
    const { owner, key = '', value, at } = event;
    const to = roomOf(value!);
    const from =
      to &&
      sketch.rooms.find(
        ({ body }) => body === owner || (body?.kind === 'table' && body.fields.get('exits')?.value === owner),
      );
    if (!to || !from || directionIn(key) === undefined || from.exits.some((exit) => exit.to === to)) continue;
    from.exits.push({ label: key, labelAt: at, at, to, lock: needFor(event), isAdded: true });
    added.add(to.name);
  }
  const start = sketch.start?.room ?? sketch.rooms[0]!;
  if (typeof start === 'string') return;
  const reached = reachableFrom(start);
  const moves = eventsOf('move', events, sketch).flatMap(([from, event]) => {
    const to = event.value!.kind === 'scalar' && event.value!.isHere ? undefined : roomOf(event.value!);
    return to ? [{ from, to, event }] : [];
  });
  const next = (): (typeof moves)[number] | undefined =>
    moves.find(({ from, to }) => reached.has(from) && !reached.has(to));
  for (let move = next(); move; move = next()) {
    const { from, to, event } = move;
    const before = new Set(reached);
    reachableFrom(to, reached);
    const back = moves.filter(
      (other) => other.from === to && before.has(other.to) && !to.exits.some((exit) => exit.to === other.to),
    );
    for (const way of [{ from, to, event }, ...back.slice(0, 1)]) {
      const { at } = way.event;
      way.from.exits.push({
        label: `to ${way.to.name}`,
        labelAt: at,
        at,
        to: way.to,
        lock: needFor(way.event),
        isAdded: true,
      });
    }
    added.add(to.name);
  }
  if (added.size > 0)
    sketch.notes.push(`Added a way to ${quoteList([...added])}, where only the code takes the player.`);
}
