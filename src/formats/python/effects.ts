// What the code does besides ending the game: it hands out items, bars doors and moves the player.

import { addTo } from '../../util/groups.js';
import { quote, quoteList } from '../../util/text.js';
import { isSomething } from '../infer/items.js';
import { directionIn } from '../infer/vocabulary.js';
import type { Guesses } from '../shared/guess.js';
import type { ImportedExit, ImportedItem, MapView, Need, RoomView, TargetView } from '../shared/imported-map.js';
import { wordOf } from '../shared/value.js';
import type { TracedProgram } from './game.js';
import { ALL, allowsEmptyHands, either, isWithin, opposite, orMore } from './interpreter/inventory-domain.js';
import { type Known, wordsOf } from './interpreter/values.js';
import type { Event } from './per-room-pass.js';
import type { SortedEvents } from './sort-events.js';

function needFor({ reach, testAt }: Event): Need | undefined {
  return allowsEmptyHands(reach) ? undefined : { holdings: orMore(reach), at: testAt };
}

/** Each event of a kind with its room. One that happens anywhere is put at the start, where the player surely is. */
function eventsOf(kind: Event['kind'], { local, general }: SortedEvents, map: MapView): (readonly [RoomView, Event])[] {
  const start = map.start?.room ?? map.rooms[0]!;
  return [...local, [start, general] as const].flatMap(([room, events]) =>
    typeof room === 'string'
      ? []
      : events.filter((event) => event.kind === kind).map((event) => [room, event] as const),
  );
}

export function* addGivenItems(map: MapView, { events }: TracedProgram): Guesses {
  const placed = new Set(
    [...map.rooms.flatMap(({ items }) => items), ...map.inventory].map(({ name }) => wordOf(name)),
  );
  const given: { room: RoomView; item: ImportedItem }[] = [];
  // A loop over a room's values seems to hand out its neighbours as well.
  const targetsAt = new Set(map.rooms.flatMap(({ exits }) => exits.map(({ at }) => at)));
  for (const [room, event] of eventsOf('give', events, map)) {
    const name = event.value!.kind === 'scalar' && !event.value!.isHere ? wordsOf(event.value!) : undefined;
    if (!isSomething(name) || placed.has(wordOf(name)) || targetsAt.has(event.value!.at)) continue;
    placed.add(wordOf(name));
    given.push({ room, item: { name, at: event.value!.at, when: needFor(event) } });
  }
  if (given.length === 0) return;
  yield {
    id: 'given-items',
    at: given[0]!.item.at,
    evidence: 'the code adds it to the inventory, and it lies in no room',
    note: `Placed ${quoteList(given.map(({ item }) => item.name))} where the code adds to the inventory.`,
    apply(edit) {
      for (const { room, item } of given) edit(room).items.push(item);
    },
  };
}

/** A room is locked if a move there takes an item, or if a player without the item is sent elsewhere. */
export function* addLocks(map: MapView, { events: { local, stops } }: TracedProgram): Guesses {
  for (const [room, events] of local) {
    if (typeof room === 'string' || room.ending || room === map.start?.room) continue;
    const moves = events.filter(({ kind }) => kind === 'move');
    const guarded = moves.find(({ value, reach }) => !room.hazard && isTravel(value!) && !allowsEmptyHands(reach));
    const turnedBack = moves.find(
      ({ reach, isInDoubt }) => !isInDoubt && allowsEmptyHands(reach) && !isWithin(ALL, either(reach, stops)),
    );
    const lock = turnedBack
      ? { holdings: orMore(opposite(turnedBack.reach)), at: turnedBack.testAt }
      : guarded && needFor(guarded);
    if (!lock || room.lock) continue;
    yield {
      id: 'traced-lock',
      at: lock.at,
      evidence: 'the move there depends on this test of the inventory',
      note: `${quote(room.name)} is taken to be locked, as the code turns away a player who lacks something.`,
      apply(edit) {
        edit(room).lock = lock;
      },
    };
  }
}

/** Whether a new position comes from following an exit, and is no room that the code names. */
function isTravel(value: Known): boolean {
  return value.kind === 'scalar' ? value.isHere === true : value.kind !== 'table';
}

/** The exits that the code opens in play, and one to each room that only the code takes the player to. */
export function* addCodeExits(map: MapView, { events, roomOf }: TracedProgram): Guesses {
  const exits = new Map<RoomView, ImportedExit[]>();
  const added = new Set<string>();
  const add = (from: RoomView, label: string, to: RoomView, event: Event): void =>
    addTo(exits, from, { label, labelAt: event.at, at: event.at, to, lock: needFor(event), isAdded: true });
  const neighboursOf = (room: RoomView): TargetView[] =>
    [...room.exits, ...(exits.get(room) ?? [])].map(({ to }) => to);

  for (const [, event] of eventsOf('change', events, map)) {
    const { owner, key = '', value } = event;
    const to = roomOf(value!);
    const from =
      to &&
      map.rooms.find(
        ({ body }) => body === owner || (body?.kind === 'table' && body.fields.get('exits')?.value === owner),
      );
    if (!to || !from || directionIn(key) === undefined || neighboursOf(from).includes(to)) continue;
    add(from, key, to, event);
    added.add(to.name);
  }

  const reached = new Set<TargetView>();
  const reach = (first: TargetView): void => {
    const fresh = new Set([first]);
    for (const room of fresh) {
      reached.add(room);
      if (typeof room !== 'string') for (const to of neighboursOf(room)) if (!reached.has(to)) fresh.add(to);
    }
  };
  reach(map.start?.room ?? map.rooms[0]!);
  const moves = eventsOf('move', events, map).flatMap(([from, event]) => {
    const to = event.value!.kind === 'scalar' && event.value!.isHere ? undefined : roomOf(event.value!);
    return to ? [{ from, to, event }] : [];
  });
  const next = (): (typeof moves)[number] | undefined =>
    moves.find(({ from, to }) => reached.has(from) && !reached.has(to));
  for (let move = next(); move; move = next()) {
    const { to } = move;
    const back = moves.find(
      (other) => other.from === to && reached.has(other.to) && !neighboursOf(to).includes(other.to),
    );
    reach(to);
    for (const way of back ? [move, back] : [move]) add(way.from, `to ${way.to.name}`, way.to, way.event);
    added.add(to.name);
  }

  const all = [...exits.values()].flat();
  if (all.length === 0) return;
  yield {
    id: 'code-exits',
    at: all[0]!.at,
    evidence: 'the code opens an exit, or moves the player',
    note: `Added a way to ${quoteList([...added])}, where only the code takes the player.`,
    apply(edit) {
      for (const [from, own] of exits) for (const exit of own) edit(from).exits.push(exit);
    },
  };
}
