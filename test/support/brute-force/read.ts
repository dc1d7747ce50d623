// A map as the brute force wants it: defaults filled in, and each part that has a condition labelled with its path.

const listOf = (value) => (value === undefined ? [] : [value].flat());
const pathTo = (path, key) => `${path}/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`;

function readPart(part, path) {
  return { ...part, path, events: readParts(part.then, `${path}/then`) };
}

function readParts(parts, path) {
  return (parts ?? []).map((part, index) => readPart(part, pathTo(path, index)));
}

/** Each exit's alternatives, by name. An ordinary exit is a list of one. */
function readExits(exits, path) {
  const readOne = (exit, at) => readPart(typeof exit === 'string' ? { to: exit } : exit, at);
  const readAll = (exit, at) =>
    Array.isArray(exit) ? exit.map((each, index) => readOne(each, pathTo(at, index))) : [readOne(exit, at)];
  return new Map(Object.entries(exits ?? {}).map(([name, exit]) => [name, readAll(exit, pathTo(path, name))]));
}

function readRoom(room, path) {
  return {
    ...room,
    roomtype: room.roomtype ?? 'normal',
    exits: readExits(room.exits, `${path}/exits`),
    onEnter: readParts(room.onEnter, `${path}/onEnter`),
    variants: readParts(room.variants, `${path}/variants`),
  };
}

function readItem(id, item = {}) {
  const path = pathTo('/items', id);
  const uses = readParts(item.uses, `${path}/uses`).map((use) => ({
    ...use,
    verbs: listOf(use.verb ?? 'use'),
    to: use.moveTo,
    remove: [...(use.remove ?? []), ...(use.consume ? [id] : [])],
  }));
  const fixed = Boolean(item.fixed || item.scenery || item.holds);
  return { ...item, fixed, uses, variants: readParts(item.variants, `${path}/variants`) };
}

function roomsAskedAbout(condition) {
  if (!condition) return [];
  const { visited = [], not, any = [], all = [], atLeast } = condition;
  return [...visited, ...[not, ...any, ...all, ...(atLeast?.of ?? [])].flatMap(roomsAskedAbout)];
}

export function readGame(document) {
  const isFull = typeof document.mapkit === 'number';
  const map = isFull ? document : { rooms: document };
  const rooms = new Map(
    Object.entries(map.rooms)
      .filter(([, room]) => typeof room === 'object')
      .map(([id, room]) => [id, readRoom(room, pathTo(isFull ? '/rooms' : '', id))]),
  );
  const items = new Map(Object.entries(map.items ?? {}).map(([id, item]) => [id, readItem(id, item)]));
  const actions = readExits(map.actions, '/actions');
  const eachTurn = readParts(map.eachTurn, '/eachTurn').map((event) => ({
    ...event,
    rooms: event.in && listOf(event.in),
  }));
  const parts = [
    ...[...rooms.values()].flatMap((room) => [...[...room.exits.values()].flat(), ...room.onEnter, ...room.variants]),
    ...[...items.values()].flatMap((item) => [...item.uses, ...item.variants]),
    ...[...actions.values()].flat(),
    ...eachTurn,
  ].flatMap((part) => [part, ...part.events]);

  // A faulty map may list an item in several places. It is then in each until it moves.
  const homes = new Map();
  const settle = (place, ids = []) => {
    for (const id of ids) homes.set(id, [...(homes.get(id) ?? []), place]);
  };
  for (const [id, room] of rooms) settle(id, room.items);
  for (const [id, holder] of items) settle(id, holder.contents);
  const handedOut = parts.flatMap(({ give = [], place = {} }) => [...give, ...Object.keys(place)]);
  for (const id of [...(map.inventory ?? []), ...homes.keys(), ...handedOut]) {
    if (!items.has(id)) items.set(id, readItem(id));
  }

  const expect = map.expect ?? [];
  const required = [...rooms.keys()].filter((id) => rooms.get(id).mustvisit);
  const conditions = [
    ...[...parts, map.goal, ...expect.map((entry) => entry.never ?? entry.possible)].map((owner) => owner?.when),
    ...[...items.values()].flatMap((item) => [item.when, item.open]),
    ...[...rooms.values()].map((room) => room.hazard?.unless),
  ];
  return {
    start: map.start ?? 'start',
    inventory: map.inventory ?? [],
    goal: map.goal,
    sandbox: map.sandbox,
    canDrop: map.drop === true || map.carryLimit !== undefined,
    carryLimit: map.carryLimit ?? Infinity,
    counters: new Map(Object.entries(map.counters ?? {}).map(([name, each]) => [name, { min: 0, start: 0, ...each }])),
    rooms,
    items,
    homes,
    actions,
    eachTurn,
    expect,
    parts,
    required,
    /** The rooms whose visits a state remembers. */
    watched: new Set([...required, ...conditions.flatMap(roomsAskedAbout)]),
  };
}
