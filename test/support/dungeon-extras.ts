// What an author might add to a large dungeon of `item-maps.ts`. None of it should cost the planner its speed.
const lockedExitsOf = ({ rooms }) =>
  Object.values(rooms).flatMap(({ exits = {} }) =>
    Object.keys(exits).flatMap((name) => (exits[name].when ? [{ exits, name }] : [])),
  );
const everyTenth = ({ rooms }) => Object.entries(rooms).filter(([id]) => /^room\d*0$/.test(id));

export const DUNGEON_EXTRAS = {
  dropping(map) {
    map.drop = true;
  },
  'a score'(map) {
    map.counters = { score: { max: 1000, show: true }, turns: { max: 1_000_000 } };
    map.eachTurn = [{ add: { turns: 1 } }, { when: { counters: { turns: { atLeast: 500 } } }, message: 'You yawn.' }];
    for (const [id, room] of everyTenth(map))
      room.onEnter = [{ when: { not: { flags: [`saw ${id}`] } }, set: [`saw ${id}`], add: { score: 5 } }];
  },
  chests(map) {
    for (const [id, room] of Object.entries(map.rooms).filter(([, { items }]) => items?.length > 0)) {
      const chest = `chest of ${id}`;
      const uses = [{ verb: 'open', set: [`${chest} open`] }];
      map.items = { ...map.items, [chest]: { holds: 'in', contents: room.items, open: { flags: uses[0].set }, uses } };
      room.items = [chest];
    }
  },
  expectations(map) {
    const { when } = map.rooms.room998.exits.end;
    map.expect = [
      { never: { in: 'end', when: { not: { visited: ['room998'] } } } },
      { never: { in: 'room900', when: { not: { visited: ['start'] } } } },
      { possible: { in: 'room500', when: { not: when } } },
      { possible: { in: 'start', when } },
    ];
  },
  'any 150 of 200'(map) {
    const { end } = map.rooms.room998.exits;
    const [[field, names]] = Object.entries(end.when);
    end.when = { atLeast: { count: 150, of: names.map((name) => ({ [field]: [name] })) } };
  },
  'deadly doors'(map) {
    for (const { exits, name } of lockedExitsOf(map).filter(({ name }) => name !== 'end'))
      exits[name] = [exits[name], { message: 'A blade falls.', lose: true }];
  },
  'a magic word'(map) {
    map.actions = { xyzzy: { to: 'start', unlisted: true }, sing: { message: 'La.' } };
  },
};
