import { createRng } from '../../src/util/rng.js';

/**
 * A small map that is won by its goal. The goal asks for what exits and uses hand out and take back, and is often in
 * a room that lies on the way to others, so that a careless plan passes through a game that is already won.
 */
export function randomGoalMap(seed) {
  const map = randomFullMap(seed, undefined, { mostRooms: 6, mostItems: 3 });
  const rng = createRng(-1 - seed);
  const chance = (odds) => rng.float() < odds;
  const [roomIds, itemIds, flagIds] = [Object.keys(map.rooms), Object.keys(map.items), ['f0', 'f1']];
  const flag = () => [rng.pick(flagIds)];
  const item = () => [rng.pick(itemIds)];
  const wish = () =>
    rng.pick([{ flags: flag() }, { flags: flag() }, { items: item() }, { visited: [rng.pick(roomIds)] }]);
  const when = rng.pick([
    wish(),
    wish(),
    { ...wish(), ...wish() },
    { any: [wish(), wish()] },
    { ...wish(), not: wish() },
  ]);
  map.goal = { when, ...(chance(0.75) && { in: chance(0.6) ? 'start' : rng.pick(roomIds) }) };
  delete map.sandbox;
  if (chance(0.8))
    for (const room of Object.values(map.rooms)) Object.assign(room, { roomtype: 'normal', mustvisit: false });

  for (let at = 2 + rng.int(3); at > 0; at--) {
    const effects = rng.pick([
      { set: flag() },
      { set: flag() },
      { clear: flag(), give: item() },
      { remove: item(), set: flag() },
    ]);
    map.rooms[rng.pick(roomIds)].exits[`act${at}`] = effects;
  }
  if (chance(0.6)) map.items[rng.pick(itemIds)].uses.unshift({ set: flag() });
  if (chance(0.6)) {
    // Only a player who has met the goal's condition gets in.
    map.rooms[map.goal.in ?? 'start'].exits.beyond = { to: 'beyond', when };
    map.rooms.beyond = { exits: { back: rng.pick(roomIds), search: { clear: flag(), give: ['prize'] } } };
    map.items.prize = { uses: [{ set: flag(), ...(chance(0.3) && { moveTo: rng.pick(roomIds) }) }] };
  }
  return map;
}

/**
 * A small full map for a seed. The styles are:
 * - `wild`: every feature of the format, thrown together.
 * - `gains`: things are only ever gained.
 * - `locks`: the usual ways of writing a lock and its key, with now and then a slip.
 */
export function randomFullMap(
  seed,
  style = ['wild', 'gains', 'locks'][seed % 3],
  { mostRooms = 8, mostItems = 4 } = {},
) {
  const rng = createRng(seed);
  const chance = (odds) => rng.float() < odds;
  const named = (prefix, count) => Array.from({ length: count }, (_, at) => `${prefix}${at}`);
  const roomIds = ['start', ...named('r', 2 + rng.int(mostRooms - 2))];
  const itemIds = named('i', 1 + rng.int(mostItems));
  const flagIds = named('f', 1 + rng.int(3));
  const some = (names) => [...new Set([rng.pick(names), ...(chance(0.2) ? [rng.pick(names)] : [])])];
  const maybe = (odds, key, make) => (chance(odds) ? { [key]: make() } : {});
  const loss = { wild: 1, gains: 0, locks: 0.15 }[style];

  const condition = (depth = 0) => {
    const kind = rng.float();
    const first =
      kind < 0.5 ? { items: some(itemIds) } : kind < 0.8 ? { flags: some(flagIds) } : { visited: some(roomIds) };
    if (depth < 2 && chance(0.2 * loss)) return { not: condition(depth + 1), ...(chance(0.3) && first) };
    if (depth < 2 && chance(0.15)) return { any: [condition(depth + 1), condition(depth + 1)] };
    return first;
  };
  const effects = () => ({
    ...maybe(0.6, 'set', () => some(flagIds)),
    ...maybe(0.2, 'give', () => some(itemIds)),
    ...maybe(0.25 * loss, 'clear', () => some(flagIds)),
    ...maybe(0.25 * loss, 'remove', () => some(itemIds)),
  });
  const exitTo = (to) => (chance(0.65) ? to : { to, ...maybe(0.7, 'when', condition), ...(chance(0.4) && effects()) });

  const rooms = Object.fromEntries(roomIds.map((id) => [id, { exits: {}, items: [] }]));
  const items = Object.fromEntries(itemIds.map((id) => [id, { uses: [] }]));
  const link = (from, exit) => {
    rooms[from].exits[`e${Object.keys(rooms[from].exits).length}`] = exit;
  };
  const lock = (from, to) => {
    const key = rng.pick(itemIds);
    const flag = chance(0.8) ? `open ${to}` : rng.pick(flagIds);
    if (chance(0.3)) return { to, when: { any: [{ items: [key] }, { flags: [flag] }] }, set: [flag], remove: [key] };
    items[key].uses.push({
      ...(chance(0.85) && { in: from }),
      ...maybe(0.4, 'when', () => ({ not: { flags: [flag] } })),
      ...maybe(0.15, 'give', () => some(itemIds)),
      set: [flag],
      consume: chance(0.7),
    });
    return { to, when: { flags: [flag] } };
  };
  const craft = () => {
    const [tool, part] = [rng.pick(itemIds), rng.pick(itemIds)];
    items[tool].uses.push({ when: { items: [part] }, remove: [part], consume: true, give: [rng.pick(itemIds)] });
  };

  for (const [at, id] of roomIds.entries()) {
    if (at === 0) continue;
    const parent = roomIds[rng.int(at)];
    link(parent, style === 'locks' && chance(0.4) ? lock(parent, id) : exitTo(id));
    if (chance(0.75)) link(id, chance(0.7) ? parent : exitTo(parent));
  }
  for (let extra = rng.int(4); extra > 0; extra--)
    link(rng.pick(roomIds), exitTo(chance(0.03) ? 'nowhere' : rng.pick(roomIds)));
  if (chance(0.3)) link(rng.pick(roomIds), { ...maybe(0.5, 'when', condition), ...effects() });
  if (style === 'locks' && chance(0.2)) craft();

  for (const room of Object.values(rooms)) {
    if (chance(0.12)) room.mustvisit = true;
    if (chance(room === rooms.start ? 0.01 : 0.1)) room.hazard = { unless: condition() };
    if (chance(room === rooms.start ? 0.005 : 0.04)) room.roomtype = rng.pick(['lose', 'win']);
  }
  const inventory = [];
  for (const [id, item] of Object.entries(items)) {
    if (chance(0.9)) rooms[rng.pick(chance(0.4) ? roomIds.slice(0, 2) : roomIds.slice(0, -1))].items.push(id);
    if (chance(0.03)) rooms[rng.pick(roomIds)].items.push(id);
    if (chance(0.1)) inventory.push(id);
    Object.assign(
      item,
      maybe(0.1, 'fixed', () => true),
      maybe(0.12, 'when', condition),
    );
    for (let uses = style === 'locks' ? Number(chance(0.15)) : rng.int(style === 'wild' ? 4 : 2); uses > 0; uses--) {
      item.uses.push({
        ...maybe(0.5, 'in', () => rng.pick(roomIds)),
        ...maybe(0.35, 'when', condition),
        ...maybe(0.2, 'moveTo', () => rng.pick(roomIds)),
        ...effects(),
        consume: chance(0.3 * loss),
      });
    }
  }

  const map = { mapkit: 1, inventory, rooms, items };
  if (chance(0.25)) {
    map.goal = chance(0.5) ? { when: condition() } : { in: rng.pick(roomIds), ...maybe(0.8, 'when', condition) };
  }
  if (chance(0.03)) map.sandbox = true;
  else if (!map.goal || chance(0.3)) Object.assign(rooms[roomIds.at(-1)], { roomtype: 'win', mustvisit: false });
  return map;
}

/** Gives a random map texts, no two alike, and hides some of what is shut. An item stays only in its first room. */
export function withWords(map, seed) {
  const rng = createRng(seed + 1);
  let count = 0;
  const words = () => `Words ${count++}.`;
  const maybe = (fields) => (rng.float() < 0.6 ? fields : {});
  const shut = ({ when }) => when && { ...maybe({ blocked: words() }), ...maybe({ hidden: true }) };
  const rooms = Object.values(map.rooms);
  const exits = rooms.flatMap((room) => Object.values(room.exits)).filter((exit) => typeof exit === 'object');
  const items = Object.values(map.items);
  const conditions = [...exits, ...items].flatMap(({ when }) => when ?? []);
  const placed = new Set();
  for (const room of rooms) {
    room.description = words();
    room.items = room.items?.filter((item) => !placed.has(item) && placed.add(item));
    if (conditions.length > 0) room.variants = [0, 1].map(() => ({ when: rng.pick(conditions), description: words() }));
  }
  for (const part of [...exits, ...items]) Object.assign(part, shut(part));
  const speakers = [...exits, ...items.flatMap(({ uses }) => uses), ...rooms.map(({ hazard }) => hazard), map.goal];
  for (const part of speakers.filter(Boolean)) Object.assign(part, maybe({ message: words() }));
  return { ...map, intro: words() };
}
