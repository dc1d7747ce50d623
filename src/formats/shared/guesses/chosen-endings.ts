// What `--win` and `--lose` are taken to mean.
import type { GuessChange, Guesses, WithOptions } from '../guess.js';
import { defineEnding, type MapView, quoteRooms, type RoomView, targetsOf } from '../imported-map.js';
import { chosenEndings, findChosenRoom } from '../overrides.js';

/** The user has said where the game is won, so no other way stands, understood or not. */
function dropOtherWins(map: MapView, wins: readonly RoomView[], edit: GuessChange): void {
  for (const room of map.rooms) {
    if (room.ending?.type !== 'win' || wins.includes(room)) continue;
    const { roomtype: _, allow = [], ...stated } = room.stated ?? {};
    edit(room).ending = undefined;
    edit(room).stated = { ...stated, allow: [...allow, 'dead-end'] };
  }
  edit(map).goals = map.goals.filter(({ room }) => wins.some((win) => win === room));
  edit(map).unsettling = (map.unsettling ?? []).filter(({ unsettles }) => !unsettles?.includes('sandbox'));
}

/** What the file asks of a player in a room that wins, such as the items that beat its villain, is still asked. */
export function* overrideEndings(map: MapView, { options }: WithOptions): Guesses {
  const chosen = [...chosenEndings(options)];
  for (const type of ['lose', 'win'] as const) {
    const names = chosen.filter(([, kind]) => kind === type).map(([name]) => name);
    if (names.length === 0) continue;
    const targets = targetsOf(map);
    const told = { id: 'chosen-endings', at: map.rooms[0]!.at, evidence: `--${type} names it` } as const;
    for (const name of names.filter((one) => targets.has(one))) {
      yield { ...told, note: { summary: 'endings' }, apply: (edit) => defineEnding(edit(map), name, told.at) };
    }
    const rooms = names.map((name) => findChosenRoom(type, name, map));
    yield {
      ...told,
      note: `The game is ${type === 'win' ? 'won' : 'lost'} in ${quoteRooms(rooms, 'or')}, as --${type} says.`,
      apply(edit) {
        if (type === 'win') dropOtherWins(map, rooms, edit);
        else edit(map).goals = map.goals.filter(({ room }) => !rooms.some((lost) => lost === room));
        for (const room of rooms) {
          const isGoal = map.goals.some((goal) => goal.room === room);
          edit(room).ending = isGoal ? undefined : { type, at: room.at, isPlain: true };
          if (type === 'lose') edit(room).hazard = undefined;
        }
      },
    };
  }
}
