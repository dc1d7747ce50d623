// The tests' judge: it lists every state of a small map. It is written from the format's definition and
// imports nothing from src/, so that a mistake there cannot hide here.

function readGame(document) {
  const full = typeof document.mapkit === 'number' ? document : { rooms: document };
  const rooms = new Map(Object.entries(full.rooms).filter(([, room]) => typeof room === 'object'));
  const exitsOf = (id) =>
    Object.entries(rooms.get(id).exits ?? {}).map(([name, exit]) => [
      name,
      typeof exit === 'string' ? { to: exit } : exit,
    ]);
  const definitions = new Map(Object.entries(full.items ?? {}));
  const uses = [...definitions.values()].flatMap((item) => item.uses ?? []);
  const exits = [...rooms.keys()].flatMap((id) => exitsOf(id).map(([, exit]) => exit));
  const items = new Set([
    ...definitions.keys(),
    ...(full.inventory ?? []),
    ...[...rooms.values()].flatMap((room) => room.items ?? []),
    ...[...uses, ...exits].flatMap((effects) => effects.give ?? []),
  ]);
  const required = [...rooms.keys()].filter((id) => rooms.get(id).mustvisit);
  const watched = new Set(required);
  const watch = (condition) => {
    if (!condition) return;
    for (const id of condition.visited ?? []) watched.add(id);
    for (const inner of [condition.not, ...(condition.any ?? [])]) watch(inner);
  };
  for (const owner of [...definitions.values(), ...uses, ...exits, full.goal]) watch(owner?.when);
  for (const room of rooms.values()) watch(room.hazard?.unless);
  const typeOf = (id) => rooms.get(id).roomtype ?? 'normal';
  return { ...full, start: full.start ?? 'start', rooms, exitsOf, typeOf, definitions, uses, items, required, watched };
}

function holds(state, condition) {
  if (!condition) return true;
  if (condition.items?.some((item) => !state.carried.includes(item))) return false;
  if (condition.flags?.some((flag) => !state.flags.includes(flag))) return false;
  if (condition.visited?.some((room) => !state.visited.includes(room))) return false;
  if (condition.not && holds(state, condition.not)) return false;
  return !condition.any || condition.any.some((choice) => holds(state, choice));
}

const plus = (list, added = []) => [...new Set([...list, ...added])].sort();
const minus = (list, taken = []) => list.filter((entry) => !taken.includes(entry));
const isReady = (game, state) => game.required.every((room) => state.visited.includes(room));

function enter(game, state, room) {
  const next = { ...state, room, visited: game.watched.has(room) ? plus(state.visited, [room]) : state.visited };
  const { hazard } = game.rooms.get(room);
  if (hazard && !holds(next, hazard.unless)) return { ...next, status: 'lost' };
  return { ...next, status: { normal: 'playing', win: 'won', lose: 'lost' }[game.typeOf(room)] };
}

function checkGoal(game, state) {
  const { goal } = game;
  if (!goal || state.status !== 'playing' || !isReady(game, state)) return state;
  return (goal.in ?? state.room) === state.room && holds(state, goal.when) ? { ...state, status: 'won' } : state;
}

/** The state after some effects and a move to `to`, if there is one; undefined if the move is refused. */
function act(game, state, { clear, set, remove, give }, to) {
  if (to !== undefined && (!game.rooms.has(to) || (game.typeOf(to) === 'win' && !isReady(game, state)))) return;
  const next = {
    ...state,
    flags: plus(minus(state.flags, clear), set),
    carried: plus(minus(state.carried, remove), give),
    gone: minus(plus(state.gone, remove), give),
  };
  return checkGoal(game, to === undefined ? next : enter(game, next, to));
}

/** Every accepted command, with the state that it leads to. */
function movesFrom(game, state) {
  if (state.status !== 'playing') return [];
  const moves = [];
  for (const [name, exit] of game.exitsOf(state.room)) {
    if (holds(state, exit.when)) moves.push([name, act(game, state, exit, exit.to)]);
  }
  for (const id of game.items) {
    const item = game.definitions.get(id) ?? {};
    const isCarried = state.carried.includes(id);
    const isHere = !isCarried && !state.gone.includes(id) && game.rooms.get(state.room).items?.includes(id);
    const isAtHand = isHere && holds(state, item.when);
    if (isAtHand && !item.fixed) moves.push([`take ${id}`, act(game, state, { give: [id] })]);
    if (!isCarried && !isAtHand) continue;
    const use = item.uses?.find((entry) => (entry.in ?? state.room) === state.room && holds(state, entry.when));
    if (!use) continue;
    const remove = plus(use.remove ?? [], use.consume ? [id] : []);
    moves.push([`use ${id}`, act(game, state, { ...use, remove }, use.moveTo)]);
  }
  return moves.filter(([, next]) => next !== undefined);
}

function outset(game) {
  const empty = { room: game.start, status: 'playing', carried: plus([], game.inventory), gone: [], flags: [] };
  return checkGoal(game, enter(game, { ...empty, visited: [] }, game.start));
}

/** The first state of a map, and the accepted commands from any state. Every room visited is remembered. */
export function referenceGame(document) {
  const read = readGame(document);
  const game = { ...read, watched: new Set(read.rooms.keys()) };
  return { first: outset(game), movesFrom: (state) => movesFrom(game, state) };
}

/** Every state that play can reach after the given commands, nearest first. */
function explore(game, after) {
  let first = outset(game);
  for (const command of after) first = movesFrom(game, first).find(([name]) => name === command)[1];
  const nodes = [{ state: first, depth: 0, moves: [], parents: [] }];
  const seen = new Map([[JSON.stringify(first), nodes[0]]]);
  for (const node of nodes) {
    for (const [command, state] of movesFrom(game, node.state)) {
      const key = JSON.stringify(state);
      if (!seen.has(key)) {
        seen.set(key, { state, depth: node.depth + 1, moves: [], parents: [] });
        nodes.push(seen.get(key));
      }
      node.moves.push([command, seen.get(key)]);
      seen.get(key).parents.push(node);
    }
  }
  return nodes;
}

function connectedRooms(game) {
  const reached = new Set([game.start]);
  for (const room of reached) {
    if (game.typeOf(room) !== 'normal') continue;
    const jumps = game.uses.filter((use) => (use.in ?? room) === room).map((use) => use.moveTo);
    for (const to of [...game.exitsOf(room).map(([, exit]) => exit.to), ...jumps]) {
      if (game.rooms.has(to)) reached.add(to);
    }
  }
  return reached;
}

function fatalCommands(nodes, winnable) {
  const fatal = new Set();
  for (const node of nodes.filter((each) => winnable.has(each))) {
    for (const [command, next] of node.moves) {
      if (next.state.status === 'playing' && !winnable.has(next)) fatal.add(`${node.state.room}: ${command}`);
    }
  }
  return [...fatal].sort();
}

/**
 * Everything about a small classic or full map, from its start or from where the commands in `after` leave it.
 * Lists are sorted. `shortest` and `mostRooms` are null where nothing wins. `fatal` holds "room: command".
 * `unobtainable` holds every item that is never carried, fixed ones too.
 */
export function bruteForce(document, { after = [] } = {}) {
  const game = readGame(document);
  if (!game.rooms.has(game.start)) return { verdict: 'invalid' };
  const nodes = explore(game, after);
  const wins = nodes.filter(({ state }) => state.status === 'won');
  const winnable = new Set(wins);
  for (const node of winnable) for (const parent of node.parents) winnable.add(parent);

  const roomIds = [...game.rooms.keys()].sort();
  const isSandbox = game.sandbox && !game.goal && !roomIds.some((id) => game.typeOf(id) === 'win');
  const connected = connectedRooms(game);
  const entered = new Set(nodes.map(({ state }) => state.room));
  const carried = new Set(nodes.flatMap(({ state }) => state.carried));
  const isCoveredByVerdict = (id) => wins.length === 0 && game.typeOf(id) === 'win';
  return {
    verdict: isSandbox ? 'sandbox' : wins.length > 0 ? 'winnable' : 'unwinnable',
    shortest: wins[0]?.depth ?? null,
    unreachable: roomIds.filter((id) => !connected.has(id)),
    fatal: fatalCommands(nodes, winnable),
    lockedOut: roomIds.filter((id) => connected.has(id) && !entered.has(id) && !isCoveredByVerdict(id)),
    unobtainable: [...game.items].filter((item) => !carried.has(item)).sort(),
    /** Worked out only when read, since it must remember every room visited. */
    get mostRooms() {
      const plays = explore({ ...game, watched: new Set(roomIds) }, after).filter(
        ({ state }) => state.status === 'won',
      );
      return plays.length === 0 ? null : plays.reduce((most, { state }) => Math.max(most, state.visited.length), 0);
    },
  };
}
