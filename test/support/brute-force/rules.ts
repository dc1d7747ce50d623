// The rules of play. A state is { room, status, carried, gone, flags, visited, placed, counters }, with its lists and
// the keys of `placed` sorted, so that equal states have equal JSON. An item that is not carried, gone or placed is
// unmoved. If the game has a `witness`, it is told of each condition tested and each loss.

const plus = (list, added = []) => (added.length === 0 ? list : [...new Set([...list, ...added])].sort());
const minus = (list, taken = []) => list.filter((entry) => !taken.includes(entry));
const isReady = (game, state) => game.required.every((room) => state.visited.includes(room));
const isUnmoved = (state, id) =>
  !state.carried.includes(id) && !state.gone.includes(id) && !Object.hasOwn(state.placed, id);

/** The rooms and holders in which an item lies: at most one, in a sound map. */
function placesOf(game, state, id) {
  if (Object.hasOwn(state.placed, id)) return [state.placed[id]];
  return isUnmoved(state, id) ? (game.homes.get(id) ?? []) : [];
}

function holds(game, state, condition) {
  if (!condition) return true;
  const { items, flags, visited, not, any, all, atLeast, counters, lying } = condition;
  const isMet = (inner) => holds(game, state, inner);
  const isWithin = ([name, { atLeast: low = -Infinity, atMost: high = Infinity }]) =>
    state.counters[name] >= low && state.counters[name] <= high;
  return (
    (!items || items.every((item) => state.carried.includes(item))) &&
    (!flags || flags.every((flag) => state.flags.includes(flag))) &&
    (!visited || visited.every((room) => state.visited.includes(room))) &&
    (!not || !isMet(not)) &&
    (!any || any.some(isMet)) &&
    (!all || all.every(isMet)) &&
    (!atLeast || atLeast.of.filter(isMet).length >= atLeast.count) &&
    (!counters || Object.entries(counters).every(isWithin)) &&
    (!lying || Object.entries(lying).every(([item, place]) => placesOf(game, state, item).includes(place)))
  );
}

/** Whether a state is in a situation: the `{ in, when }` of a goal or an expectation. */
export function isIn(game, state, situation) {
  return (situation.in ?? state.room) === state.room && holds(game, state, situation.when);
}

function isInReach(game, state, id) {
  const item = game.items.get(id);
  if (!item) return false;
  if (isUnmoved(state, id)) {
    if (!holds(game, state, item.when)) return false;
    if (item.fixed && item.alsoIn?.includes(state.room)) return true;
  }
  return placesOf(game, state, id).some((place) => place === state.room || isOpenHolder(game, state, place));
}

function isOpenHolder(game, state, id) {
  const holder = game.items.get(id);
  return Boolean(holder?.holds) && isInReach(game, state, id) && holds(game, state, holder.open);
}

const isAtHand = (game, state, id) => state.carried.includes(id) || isInReach(game, state, id);

/** The first of some alternatives, uses or variants whose `when` holds. */
function firstThatHolds(game, state, parts) {
  const holding = parts.filter((part) => holds(game, state, part.when));
  for (const part of parts) {
    game.witness?.tested(part, part === holding[0] ? 'applied' : holding.includes(part) ? 'shadowed' : 'false');
  }
  return holding[0];
}

function lose(game, state, how, where) {
  game.witness?.lost(how, where);
  return { ...state, status: 'lost' };
}

function changeCounters(game, counters, { assign, add }) {
  if (!assign && !add) return counters;
  const changed = [...game.counters].map(([name, { min, max }]) => {
    const clamp = (value) => Math.min(max, Math.max(min, value));
    const assigned = assign && Object.hasOwn(assign, name) ? clamp(assign[name]) : counters[name];
    return [name, add && Object.hasOwn(add, name) ? clamp(assigned + add[name]) : assigned];
  });
  return Object.fromEntries(changed);
}

function moveItems(state, { remove = [], place = {}, give = [] }) {
  const laid = Object.keys(place);
  if (remove.length + laid.length + give.length === 0) return state;
  const staying = Object.entries(state.placed).filter(([id]) => !remove.includes(id) && !laid.includes(id));
  const placed = [...staying, ...Object.entries(place)].filter(([id]) => !give.includes(id));
  return {
    ...state,
    carried: plus(minus(state.carried, [...remove, ...laid]), give),
    gone: minus(plus(state.gone, remove), [...laid, ...give]),
    placed: Object.fromEntries(placed.sort(([one], [other]) => (one < other ? -1 : 1))),
  };
}

function applyEffects(game, state, effects) {
  const changed = {
    ...moveItems(state, effects),
    flags: plus(minus(state.flags, effects.clear), effects.set),
    counters: changeCounters(game, state.counters, effects),
  };
  const next = runEvents(game, changed, effects.events ?? []);
  return effects.lose && next.status === 'playing' ? lose(game, next, 'effects', effects.path) : next;
}

function runEvents(game, before, events) {
  let state = before;
  for (const event of events) {
    if (state.status !== 'playing') break;
    if (event.rooms && !event.rooms.includes(state.room)) continue;
    if (firstThatHolds(game, state, [event])) state = applyEffects(game, state, event);
  }
  return state;
}

function enter(game, state, room) {
  const { hazard, onEnter, roomtype } = game.rooms.get(room);
  const inside = { ...state, room, visited: game.watched.has(room) ? plus(state.visited, [room]) : state.visited };
  if (hazard && !holds(game, inside, hazard.unless)) return lose(game, inside, 'hazards', room);
  const next = runEvents(game, inside, onEnter);
  if (next.status !== 'playing' || roomtype === 'normal') return next;
  return roomtype === 'win' ? { ...next, status: 'won' } : lose(game, next, 'rooms', room);
}

function checkGoal(game, state) {
  const isWon = game.goal && state.status === 'playing' && isReady(game, state) && isIn(game, state, game.goal);
  return isWon ? { ...state, status: 'won' } : state;
}

/** The state after a command with these effects, which may lead `to` a room; undefined if it is refused. */
function takeTurn(game, state, effects) {
  const { to } = effects;
  if (to !== undefined && !game.rooms.has(to)) return;
  if (to !== undefined && game.rooms.get(to).roomtype === 'win' && !isReady(game, state)) return;
  let next = applyEffects(game, state, effects);
  if (to !== undefined && next.status === 'playing') next = enter(game, next, to);
  return checkGoal(game, runEvents(game, next, game.eachTurn));
}

function exitCommands(game, state) {
  const { exits } = game.rooms.get(state.room);
  const leadsSomewhere = ({ to }) => to === undefined || game.rooms.has(to);
  return [...exits, ...[...game.actions].filter(([name]) => !exits.has(name))].map(([name, alternatives]) => ({
    name,
    effects: firstThatHolds(game, state, alternatives.filter(leadsSomewhere)),
  }));
}

/** A use is named by the first of its verbs that selects it in this state. Its other verbs are synonyms. */
function useCommands(game, state, id) {
  const uses = game.items
    .get(id)
    .uses.filter((use) => (use.in ?? state.room) === state.room && (!use.on || isAtHand(game, state, use.on)));
  return uses.flatMap((use) => {
    const rivals = (verb) => uses.filter((other) => other.on === use.on && other.verbs.includes(verb));
    return [...new Set(use.verbs)]
      .filter((verb) => firstThatHolds(game, state, rivals(verb)) === use)
      .map((verb, index) => ({
        name: use.on ? `${verb} ${id} on ${use.on}` : `${verb} ${id}`,
        effects: use,
        isSynonym: index > 0,
      }));
  });
}

function dropCommands(game, state, id) {
  const holders = [...game.items].filter(([holder]) => isOpenHolder(game, state, holder));
  return [
    [`drop ${id}`, state.room],
    ...holders.map(([holder, item]) => [`put ${id} ${item.holds} ${holder}`, holder]),
  ].map(([name, place]) => ({ name, effects: { place: { [id]: place } }, isDrop: true }));
}

function itemCommands(game, state, id) {
  if (!isAtHand(game, state, id)) return [];
  const isCarried = state.carried.includes(id);
  const { fixed } = game.items.get(id);
  const canTake = !isCarried && !fixed && state.carried.length < game.carryLimit;
  return [
    ...(canTake ? [{ name: `take ${id}`, effects: { give: [id] } }] : []),
    ...useCommands(game, state, id),
    ...(isCarried && !fixed && game.canDrop ? dropCommands(game, state, id) : []),
  ];
}

/** Every accepted command: `{ name, next, to, isDrop, isSynonym }`. `isDrop` covers `put` too. */
export function movesFrom(game, state) {
  if (state.status !== 'playing') return [];
  return [...exitCommands(game, state), ...[...game.items.keys()].flatMap((id) => itemCommands(game, state, id))]
    .filter(({ effects }) => effects)
    .map(({ name, effects, isDrop, isSynonym }) => {
      return { name, next: takeTurn(game, state, effects), to: effects.to, isDrop, isSynonym };
    })
    .filter(({ next }) => next);
}

/** Tests the variants of the room and, if the game goes on, of each item that can be examined. */
export function lookAround(game, state) {
  firstThatHolds(game, state, game.rooms.get(state.room).variants);
  if (state.status !== 'playing') return;
  for (const [id, { variants }] of game.items) {
    if (variants.length > 0 && isAtHand(game, state, id)) firstThatHolds(game, state, variants);
  }
}

export function outset(game) {
  const counters = Object.fromEntries([...game.counters].map(([name, { start }]) => [name, start]));
  const carried = plus([], game.inventory);
  const state = {
    room: game.start,
    status: 'playing',
    carried,
    gone: [],
    flags: [],
    visited: [],
    placed: {},
    counters,
  };
  return checkGoal(game, enter(game, state, game.start));
}

/** The state after some commands; undefined if one is refused. */
export function replay(game, first, commands) {
  let state = first;
  for (const command of commands) state &&= movesFrom(game, state).find(({ name }) => name === command)?.next;
  return state;
}
