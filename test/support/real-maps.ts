import { createRng } from '../../src/util/rng.js';

export const REAL_STYLES = ['all', 'static', 'drop', 'limit', 'counters'];

const ITEMS = ['key', 'lamp', 'rope'];
const FLAGS = ['lit', 'open'];
const VERBS = ['rub', 'wave', ['wave', 'shake'], ['shake', 'rub'], ['use', 'rub']];

function createDice(seed) {
  const rng = createRng(seed);
  const chance = (odds) => rng.float() < odds;
  return {
    chance,
    pick: (choices) => rng.pick(choices),
    between: (low, high) => low + rng.int(high - low + 1),
    maybe: (odds, key, make) => (chance(odds) ? { [key]: make() } : {}),
    /** Calls one of some `[weight, make]`. */
    oneOf: (choices) => rng.pick(choices.flatMap(([weight, make]) => Array(Number(weight)).fill(make)))(),
  };
}

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** What a map is made of. Dropping and counters multiply the states, so such maps get fewer rooms and things. */
function chooseCast({ chance, between, pick }, style) {
  const hasLimit = style === 'limit' || (style === 'all' && chance(0.3));
  const canDrop = hasLimit || style === 'drop' || (style === 'all' && chance(0.4));
  const hasCounters = style === 'counters' || (style === 'all' && chance(0.6));
  const hasManyItems = canDrop ? !hasCounters && chance(0.25) : chance(0.6);
  const roomCount = canDrop ? between(3, hasManyItems || hasCounters ? 3 : 5) : between(3, 6);
  const holders = chance(0.5) ? [pick(['chest', 'hook'])] : !canDrop && chance(0.3) ? ['chest', 'hook'] : [];
  const rooms = times(roomCount, (at) => (at === 0 ? 'start' : `r${at}`));
  const portable = ITEMS.slice(0, hasManyItems ? 3 : 2);
  const fixtures = chance(0.4) ? ['door'] : [];
  return {
    hasLimit,
    canDrop,
    hasTurns: style === 'counters' || style === 'all',
    // In such a map nothing wants an item absent or lying, so that dropping should never help.
    onlyWantsCarried: style === 'drop' && chance(0.35),
    counters: hasCounters ? (!canDrop && chance(0.3) ? ['score', 'oil'] : [pick(['score', 'oil'])]) : [],
    rooms,
    holders,
    portable,
    fixtures,
    things: [...portable, ...fixtures, ...holders],
    places: [...rooms, ...holders],
    landmark: pick(rooms.slice(1)),
  };
}

/** Makers of random conditions, effects and events. `flagsTested` gathers the flags that conditions name. */
function createPhrases({ chance, pick, between, maybe, oneOf }, cast) {
  const flagsTested = new Set();
  const hasCounters = cast.counters.length > 0;
  const movable = () => pick(chance(0.15) ? [...cast.portable, ...cast.fixtures] : cast.portable);
  const flagIsSet = () => {
    const flag = pick(FLAGS);
    flagsTested.add(flag);
    return { flags: [flag] };
  };
  const bounds = () =>
    pick([{ atLeast: between(1, 2) }, { atMost: between(0, 1) }, { atLeast: 1, atMost: between(1, 2) }]);
  const fact = () =>
    oneOf([
      [4, () => ({ items: [pick(cast.portable)] })],
      [3, flagIsSet],
      [1, () => ({ visited: [cast.landmark] })],
      [cast.onlyWantsCarried ? 0 : 2, () => ({ lying: { [movable()]: pick(cast.places) } })],
      [hasCounters ? 4 : 0, () => ({ counters: { [pick(cast.counters)]: bounds() } })],
    ]);
  const condition = (depth = 0) => {
    const inner = () => condition(depth + 1);
    if (depth === 2 || chance(0.55 + 0.25 * depth)) return fact();
    return oneOf([
      [3, () => ({ not: cast.onlyWantsCarried ? flagIsSet() : inner() })],
      [2, () => ({ any: times(2, inner) })],
      [1, () => ({ all: times(2, inner) })],
      [1, () => ({ ...fact(), ...fact() })],
      [2, () => ({ atLeast: { count: between(1, 2), of: times(3, inner) } })],
    ]);
  };
  /** For where failing can help the player, as when it lets a later use apply. */
  const guard = () => (cast.onlyWantsCarried ? flagIsSet() : condition());
  const effect = () =>
    oneOf([
      [5, () => ({ set: [pick(FLAGS)] })],
      [2, () => ({ clear: [pick(FLAGS)] })],
      [2, () => ({ give: [movable()] })],
      [2, () => ({ remove: [movable()] })],
      [2, () => ({ place: { [movable()]: pick(cast.places) } })],
      [hasCounters ? 4 : 0, () => ({ add: { [pick(cast.counters)]: pick([1, 1, 2, -1, -2]) } })],
      [hasCounters ? 2 : 0, () => ({ assign: { [pick(cast.counters)]: between(0, 2) } })],
    ]);
  const effects = () => ({ ...effect(), ...(chance(0.35) && effect()), ...maybe(0.2, 'message', () => 'Done.') });
  const event = () =>
    chance(0.12) ? { when: guard(), message: 'You die.', lose: true } : { ...maybe(0.7, 'when', guard), ...effects() };
  const events = () => times(between(1, 2), event);
  return {
    flagsTested,
    fact,
    condition,
    guard,
    event,
    events,
    commandEffects: () => ({ ...effects(), ...maybe(0.2, 'then', events), ...maybe(0.03, 'lose', () => true) }),
    variants: () => times(between(1, 2), (at) => ({ when: condition(), description: `Look ${at}.` })),
  };
}

function addRooms(map, { chance, pick, between, maybe, oneOf }, cast, phrases) {
  const { condition, guard, commandEffects, events, variants } = phrases;
  const gate = () => ({
    when: condition(),
    ...maybe(0.3, 'blocked', () => 'Shut.'),
    ...maybe(0.1, 'hidden', () => true),
  });
  const detour = () =>
    oneOf([
      [2, () => ({ to: pick(cast.rooms), ...(chance(0.3) && commandEffects()) })],
      [1, () => ({ ...maybe(0.3, 'to', () => pick(cast.rooms)), message: 'You fall.', lose: true })],
      [1, commandEffects],
    ]);
  const alternatives = (to) => {
    const others = times(between(1, 2), detour);
    const list = chance(0.6) ? [{ to }, ...others] : [...others, { to }];
    return list.map((exit, at) => (at < list.length - 1 || chance(0.4) ? { when: guard(), ...exit } : exit));
  };
  const exitTo = (to) =>
    oneOf([
      [11, () => to],
      [3, () => ({ to, ...gate() })],
      [2, () => ({ to, ...(chance(0.3) && gate()), ...commandEffects() })],
      [2, () => alternatives(to)],
    ]);
  const link = (from, exit) => {
    const { exits } = map.rooms[from];
    exits[`e${Object.keys(exits).length}`] = exit;
  };

  for (const [at, id] of cast.rooms.entries()) {
    map.rooms[id] = {
      description: `Room ${at}.`,
      exits: {},
      ...maybe(0.15, 'onEnter', events),
      ...maybe(0.1, 'variants', variants),
      ...maybe(at === 0 ? 0.005 : 0.08, 'hazard', () => ({ unless: condition(), message: 'It gets you.' })),
      ...maybe(at === 0 ? 0 : 0.08, 'mustvisit', () => true),
    };
    if (at === 0) continue;
    const parent = cast.rooms[between(Math.max(0, at - 2), at - 1)];
    if (chance(0.98)) link(parent, exitTo(id));
    if (chance(0.8)) link(id, chance(0.7) ? parent : exitTo(parent));
  }
  times(between(0, 2), () => link(pick(cast.rooms), exitTo(pick(cast.rooms))));
  if (chance(0.3)) link(pick(cast.rooms), { ...(chance(0.5) && gate()), ...commandEffects() });
  if (chance(0.1)) {
    map.rooms.pit = { description: 'A pit.', roomtype: 'lose', exits: {}, ...maybe(0.3, 'onEnter', events) };
    link(pick(cast.rooms), exitTo('pit'));
  }
  if (chance(0.25)) {
    const spell = { ...gate(), ...detour(), ...maybe(0.5, 'unlisted', () => true) };
    map.actions = { chant: chance(0.25) ? alternatives(pick(cast.rooms)) : spell };
    if (chance(0.3)) map.rooms[pick(cast.rooms)].exits.chant = exitTo(pick(cast.rooms));
  }
}

function addItems(map, { chance, pick, between, maybe }, cast, { condition, guard, commandEffects, variants }) {
  const usesOf = (id, count) => {
    const others = cast.things.filter((other) => other !== id);
    // The uses of an item tend to share a second noun, so that they compete for one command.
    const noun = chance(0.35) && pick(others);
    return times(count, () => ({
      ...maybe(0.55, 'verb', () => structuredClone(pick(VERBS))),
      ...(noun && chance(0.75) && { on: noun }),
      ...maybe(0.3, 'in', () => pick(cast.rooms)),
      ...(chance(0.4) && { when: guard(), ...maybe(0.3, 'blocked', () => 'Not yet.') }),
      ...commandEffects(),
      ...maybe(cast.holders.includes(id) ? 0 : 0.2, 'consume', () => true),
      ...maybe(0.08, 'moveTo', () => pick(cast.rooms)),
    }));
  };
  const lay = (id, place) => {
    const [owner, field] = map.rooms[place] ? [map.rooms[place], 'items'] : [map.items[place], 'contents'];
    owner[field] = [...(owner[field] ?? []), id];
  };

  for (const id of cast.things) {
    const useCount = cast.holders.includes(id) ? pick([0, 0, 1]) : pick([0, 1, 1, 2, 2, 3]);
    map.items[id] = {
      description: `The ${id}.`,
      ...(chance(0.15) && { when: condition(), ...maybe(0.4, 'hidden', () => true) }),
      ...maybe(0.1, 'variants', variants),
      ...(useCount > 0 && { uses: usesOf(id, useCount) }),
    };
  }
  for (const id of [...cast.holders, ...cast.fixtures]) {
    const [item, home] = [map.items[id], pick(cast.rooms)];
    lay(id, home);
    if (cast.holders.includes(id)) {
      Object.assign(item, { holds: id === 'hook' ? 'on' : 'in' }, maybe(0.4, 'open', condition));
    } else item[pick(['scenery', 'scenery', 'fixed'])] = true;
    if (chance(item.holds ? 0.15 : 0.6)) item.alsoIn = [pick(cast.rooms.filter((room) => room !== home))];
  }
  for (const id of cast.portable) {
    if (chance(0.15)) map.inventory = [...(map.inventory ?? []), id];
    else if (chance(0.08)) map.rooms[pick(cast.rooms)].exits[`seek ${id}`] = { give: [id] };
    else
      lay(
        id,
        cast.holders.length > 0 && chance(0.35) ? pick(cast.holders) : cast.rooms[between(0, cast.rooms.length - 2)],
      );
  }
}

/** A score to earn, and oil that burns as fuel or runs down as a timer. */
function addCounters(map, { chance, pick, between, maybe }, cast) {
  map.counters = {};
  if (cast.counters.includes('score')) {
    map.counters.score = { max: between(2, 3), ...maybe(0.2, 'min', () => -1), ...maybe(0.5, 'show', () => true) };
    const once = { when: { counters: { score: { atMost: 1 } } } };
    map.rooms[pick(cast.rooms)].exits.earn = {
      ...(chance(0.5) && once),
      add: { score: 1 },
      message: 'Score: {score}.',
    };
  }
  if (!cast.counters.includes('oil')) return;
  const max = between(3, cast.canDrop ? 5 : 8);
  map.counters.oil = { max, start: max - between(0, 1), ...maybe(0.3, 'title', () => 'Oil') };
  const isOut = { counters: { oil: { atMost: 0 } } };
  const burn = { add: { oil: -1 } };
  const fuel = [
    { when: { flags: ['lit'] }, ...burn },
    { when: { flags: ['lit'], ...isOut }, clear: ['lit'], message: 'The lamp dies.' },
  ];
  const timer = [
    { ...maybe(0.5, 'in', () => cast.rooms.slice(between(1, 2))), ...burn },
    { when: isOut, message: 'Too late.', lose: true },
  ];
  if (chance(0.8)) map.eachTurn = pick([fuel, timer, [burn]]);
  if (map.eachTurn === fuel) map.rooms[pick(cast.rooms)].exits.light = { set: ['lit'] };
  if (chance(0.4)) map.rooms[pick(cast.rooms)].exits.refill = { assign: { oil: max } };
}

function addEnding(map, { chance, pick, maybe, oneOf }, cast, { fact, condition, events }) {
  const [first, second] = cast.portable;
  const wantsDrop = cast.canDrop && !cast.onlyWantsCarried;
  const when = oneOf([
    [3, condition],
    [2, () => ({ items: [pick(cast.portable)] })],
    [1, () => ({ all: [fact(), fact()] })],
    [
      wantsDrop ? 2 : 0,
      () => ({ lying: { [first]: pick(cast.places), ...maybe(0.4, second, () => pick(cast.places)) } }),
    ],
    [wantsDrop ? 1 : 0, () => ({ flags: ['paid'], not: { items: [first] } })],
    [cast.hasLimit ? 2 : 0, () => ({ flags: ['paid'], items: [second] })],
    [cast.counters.includes('score') ? 3 : 0, () => ({ counters: { score: { atLeast: 2 } } })],
    [cast.counters.includes('oil') ? 2 : 0, () => ({ items: [first], counters: { oil: { atLeast: 1 } } })],
  ]);
  if (when.flags?.includes('paid')) map.rooms[pick(cast.rooms)].exits.pay = { when: { items: [first] }, set: ['paid'] };
  const hasGoal = chance(0.45);
  if (hasGoal) map.goal = { ...maybe(0.7, 'in', () => pick(cast.rooms.slice(1))), when };
  if (hasGoal && chance(0.9)) return;
  map.rooms.end = { description: 'The end.', roomtype: 'win', exits: {}, ...maybe(0.12, 'onEnter', events) };
  const out = { to: 'end', when };
  map.rooms[cast.rooms.at(-1)].exits.out = chance(0.15) ? [out, { to: pick(cast.rooms) }] : out;
}

function addExpectations(map, { chance, pick, between, maybe }, { condition }) {
  const situation = () => {
    const room = pick(Object.keys(map.rooms));
    return chance(0.15) ? { in: room } : { ...maybe(0.65, 'in', () => room), when: condition() };
  };
  map.expect = times(between(1, 2), () => ({
    [pick(['never', 'possible'])]: situation(),
    ...maybe(0.3, 'why', () => 'So it was planned.'),
  }));
}

/**
 * A small, valid full map for a seed. The styles are:
 * - `static`: holders, scenery, verbs, alternatives, actions, events and expectations, but no counters, `eachTurn` or
 *   dropping. Each of the others adds to it.
 * - `drop`: `drop: true`. About a third have no condition that wants an item absent or lying.
 * - `limit`: a `carryLimit`.
 * - `counters`: scores, fuel, timers and `eachTurn`.
 * - `all`: any of these together.
 */
export function randomRealMap(seed, style = REAL_STYLES[seed % REAL_STYLES.length]) {
  if (!REAL_STYLES.includes(style)) throw new Error(`No style "${style}".`);
  const dice = createDice(seed);
  const { chance, pick, maybe } = dice;
  const cast = chooseCast(dice, style);
  const phrases = createPhrases(dice, cast);
  const map = { mapkit: 1, rooms: {}, items: {} };
  if (cast.hasLimit) map.carryLimit = cast.portable.length > 2 ? pick([1, 2]) : 1;
  if (cast.canDrop && (!cast.hasLimit || chance(0.2))) map.drop = true;
  addRooms(map, dice, cast, phrases);
  addItems(map, dice, cast, phrases);
  if (cast.counters.length > 0) addCounters(map, dice, cast);
  if (cast.hasTurns && chance(0.3)) {
    const where = maybe(0.5, 'in', () => (chance(0.5) ? pick(cast.rooms) : cast.rooms.slice(1)));
    map.eachTurn = [...(map.eachTurn ?? []), { ...where, ...phrases.event() }];
  }
  addEnding(map, dice, cast, phrases);
  if (chance(0.6)) addExpectations(map, dice, phrases);
  for (const flag of phrases.flagsTested) {
    const isSet = JSON.stringify(map).includes(`"set":["${flag}"]`);
    if (!isSet) map.rooms[pick(cast.rooms)].exits[`make ${flag}`] = { set: [flag] };
  }
  // As if read from a file: no object stands in two places.
  return JSON.parse(JSON.stringify(map));
}
