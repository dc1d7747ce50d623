// Seeded random Twine stories, printed as SugarCube or Harlowe, and a player that tries every click of them.
// It plays the plan that the story was printed from, so it shares nothing with src/.

function randomOf(seed) {
  let state = (seed + 1) * 2654435761;
  const below = (count) => {
    state = (Math.imul(state ^ (state >>> 15), 2246822519) + 3266489917) >>> 0;
    return Math.floor(((Math.imul(state ^ (state >>> 13), 3266489909) >>> 0) / 2 ** 32) * count);
  };
  return { below, pick: (among) => among[below(among.length)], chance: (percent) => below(100) < percent };
}

const [FLAGS, NUMBERS, MOODS, THINGS] = [
  ['a', 'b', 'c'],
  ['n', 'm'],
  ['calm', 'sad', 'wild'],
  ['key', 'map'],
];
/** A play that takes a number past this is not followed. */
const FARTHEST = 9;

export function randomStory(seed, { format = 'SugarCube', hasChance = false } = {}) {
  const { below, pick, chance } = randomOf(seed);
  const names = Array.from({ length: 3 + below(4) }, (_, at) => `P${at}`);
  const [flags, numbers] = [FLAGS.slice(0, 1 + below(3)), NUMBERS.slice(0, below(3))];
  const isOneWay = chance(50);
  let ids = 0;
  const target = () => (chance(10) ? 'Goal' : chance(8) ? { kind: 'previous' } : pick(names));

  const test = (depth = 0) => {
    const roll = below(depth > 1 ? 8 : 12);
    if (hasChance && chance(15)) return { kind: 'luck' };
    if (roll < 3) return { kind: 'flag', name: pick(flags) };
    if (roll < 5 && numbers.length > 0) {
      const other = chance(15) ? pick(numbers) : below(4);
      return { kind: 'compare', name: pick(numbers), sign: pick(['<', '<=', '>', '>=', 'is']), other };
    }
    if (roll < 6) return { kind: 'mood', value: pick(MOODS) };
    if (roll < 7) return chance(80) ? { kind: 'has', thing: pick(THINGS) } : { kind: 'load', least: 1 + below(2) };
    if (roll < 8) return chance(60) ? { kind: 'seen', name: pick(names) } : { kind: 'visits', least: 2 + below(2) };
    if (roll < 10) return { kind: 'not', of: test(depth + 1) };
    return { kind: pick(['and', 'or']), parts: [test(depth + 1), test(depth + 1)] };
  };

  const change = () => {
    const roll = below(10);
    if (roll < 3) return { kind: 'set', name: pick(flags), value: chance(70) };
    if (roll < 4) return { kind: 'copy', name: pick(flags), test: test(1) };
    if (roll < 7 && numbers.length > 0) {
      if (hasChance && chance(20)) return { kind: 'roll', name: pick(numbers) };
      if (chance(20)) return { kind: 'set', name: pick(numbers), value: below(3) };
      return { kind: 'add', name: pick(numbers), amount: (isOneWay || chance(55) ? 1 : -1) * (1 + below(2)) };
    }
    if (roll < 8) return hasChance && chance(30) ? { kind: 'whim' } : { kind: 'set', name: 'mood', value: pick(MOODS) };
    return { kind: pick(['take', 'take', 'drop']), thing: pick(THINGS) };
  };

  const block = (depth, mayInclude) =>
    Array.from({ length: 1 + below(depth === 0 ? 4 : 2) }, () => {
      const roll = below(depth > 1 ? 55 : 100);
      if (roll < 25) return change();
      if (roll < 51) return { kind: 'link', id: ids++, to: target(), body: chance(25) ? [change()] : [] };
      if (roll < 55) return depth > 0 ? { kind: 'jump', to: target() } : change();
      if (roll < 60 && mayInclude) return { kind: 'include' };
      if (roll < 68) return { kind: 'click', id: ids++, body: block(depth + 1, false) };
      const branches = Array.from({ length: 1 + below(2) }, () => [test(), block(depth + 1, mayInclude)]);
      return { kind: 'if', branches, otherwise: chance(50) ? block(depth + 1, mayInclude) : [] };
    });

  const passages = new Map(names.map((name) => [name, block(0, true)]));
  passages
    .get(names.at(-1))
    .push({ kind: 'if', branches: [[test(), [{ kind: 'link', id: ids++, to: 'Goal', body: [] }]]], otherwise: [] });
  for (const [at, name] of names.slice(1).entries())
    if (chance(75)) passages.get(names[at]).push({ kind: 'link', id: ids++, to: name, body: [] });
  // The first passage has none before it.
  passages.set('Start', [{ kind: 'link', id: ids++, to: 'P0', body: [] }]);
  const story = { format, passages, shared: block(1, false), header: chance(20) ? [change()] : [] };
  return { ...story, text: print(story) };
}

const SUGARCUBE = {
  luck: () => 'random(0, 1) is 1',
  has: ({ thing }) => `$bag.includes("${thing}")`,
  load: ({ least }) => `$bag.length >= ${least}`,
  seen: ({ name }) => `hasVisited("${name}")`,
  visits: ({ least }) => `visited() >= ${least}`,
  assign: (name, value) => `<<set $${name} to ${value}>>`,
  dice: 'random(0, 2)',
  whim: 'either("calm", "sad")',
  previous: 'previous()',
  take: (thing) => `<<run $bag.pushUnique("${thing}")>>`,
  drop: (thing) => `<<run $bag.delete("${thing}")>>`,
  link: (label, to, body) =>
    body === '' ? `[[${label}|${to.replaceAll('"', '')}]]` : `<<link "${label}" \`${to}\`>>${body}<</link>>`,
  click: (label, body) => `<<linkreplace "${label}">>${body}<</linkreplace>>`,
  jump: (to) => `<<goto \`${to}\`>>`,
  include: '<<include "Shared">>',
  if: (branches, otherwise) =>
    `${branches.map(([test, body], at) => `<<${at ? 'elseif' : 'if'} ${test}>>${body}`).join('')}${otherwise && `<<else>>${otherwise}`}<</if>>`,
  special: ['StoryInit', 'PassageHeader'],
  bag: '[]',
};

const HARLOWE = {
  luck: () => '(random: 0, 1) is 1',
  has: ({ thing }) => `$bag contains "${thing}"`,
  load: ({ least }) => `$bag's length >= ${least}`,
  seen: ({ name }) => `(history:) contains "${name}"`,
  visits: ({ least }) => `visits >= ${least}`,
  assign: (name, value) => `(set: $${name} to ${value})`,
  dice: '(random: 0, 2)',
  whim: '(either: "calm", "sad")',
  previous: "(history:)'s last",
  take: (thing) => `(unless: $bag contains "${thing}")[(set: $bag to it + (a: "${thing}"))]`,
  drop: (thing) => `(set: $bag to it - (a: "${thing}"))`,
  // Unlike SugarCube's, a link with a body works out its target when it is clicked.
  link: (label, to, body) =>
    body === '' ? `(link-goto: "${label}", ${to})` : `(link: "${label}")[ ${body}(go-to: ${to}) ]`,
  click: (label, body) => `(link: "${label}")[ ${body} ]`,
  jump: (to) => `(go-to: ${to})`,
  include: '(display: "Shared")',
  if: (branches, otherwise) =>
    branches.map(([test, body], at) => `(${at ? 'else-if' : 'if'}: ${test})[ ${body} ]`).join('') +
    (otherwise && `(else:)[ ${otherwise} ]`),
  special: ['Setup [startup]', 'Top [header]'],
  bag: '(a:)',
};

function print({ format, passages, shared, header }) {
  const words = format === 'Harlowe' ? HARLOWE : SUGARCUBE;
  const test = (each) => {
    if (each.kind === 'flag') return `$${each.name}`;
    if (each.kind === 'compare')
      return `$${each.name} ${each.sign} ${typeof each.other === 'string' ? '$' : ''}${each.other}`;
    if (each.kind === 'mood') return `$mood is "${each.value}"`;
    if (each.kind === 'not') return `not (${test(each.of)})`;
    return each.parts ? each.parts.map((part) => `(${test(part)})`).join(` ${each.kind} `) : words[each.kind](each);
  };
  const place = (to) => (typeof to === 'string' ? `"${to}"` : words.previous);
  const printers = {
    set: ({ name, value }) => words.assign(name, JSON.stringify(value)),
    copy: (each) => words.assign(each.name, `(${test(each.test)})`),
    add: ({ name, amount }) => words.assign(name, `$${name} ${amount > 0 ? '+' : '-'} ${Math.abs(amount)}`),
    roll: ({ name }) => words.assign(name, words.dice),
    whim: () => words.assign('mood', words.whim),
    take: ({ thing }) => words.take(thing),
    drop: ({ thing }) => words.drop(thing),
    link: ({ id, to, body }) => words.link(`link ${id}`, place(to), block(body)),
    click: ({ id, body }) => words.click(`click ${id}`, block(body)),
    jump: ({ to }) => words.jump(place(to)),
    include: () => words.include,
    if: ({ branches, otherwise }) =>
      words.if(
        branches.map(([when, body]) => [test(when), block(body)]),
        block(otherwise),
      ),
  };
  const block = (steps) => steps.map((each) => printers[each.kind](each)).join(' ');
  const values = [
    ...FLAGS.map((name) => [name, false]),
    ...NUMBERS.map((name) => [name, 0]),
    ['mood', '"calm"'],
    ['bag', words.bag],
  ];
  return [
    ['StoryData', JSON.stringify({ format, start: 'Start' })],
    [words.special[0], values.map(([name, value]) => words.assign(name, value)).join('')],
    [words.special[1], block(header)],
    ['Shared', block(shared)],
    ...[...passages].map(([name, steps]) => [name, block(steps)]),
    ['Goal [win]', 'Home.'],
  ]
    .map(([name, body]) => `:: ${name}\n${body}\n`)
    .join('\n');
}

/** Every result of `run`, which asks `roll(count)` for each turn of chance. */
function outcomesOf(run) {
  const [results, scripts] = [[], [[]]];
  for (const script of scripts) {
    const rolled = [];
    const roll = (count) => {
      if (rolled.length >= script.length) for (let other = 1; other < count; other++) scripts.push([...rolled, other]);
      rolled.push(script[rolled.length] ?? 0);
      return rolled.at(-1);
    };
    results.push(run(roll));
  }
  return results;
}

function movesOf({ format, passages, shared, header }) {
  const halts = format === 'Harlowe';
  const steps = [];
  const holds = (test, state, roll) => {
    const { vars, visits, here } = state;
    const other = vars[test.other] ?? test.other;
    const tests = {
      luck: () => roll(2) === 1,
      flag: () => vars[test.name],
      compare: () =>
        ({
          '<': (n) => n < other,
          '<=': (n) => n <= other,
          '>': (n) => n > other,
          '>=': (n) => n >= other,
          is: (n) => n === other,
        })[test.sign](vars[test.name]),
      mood: () => vars.mood === test.value,
      has: () => vars[test.thing],
      load: () => THINGS.filter((thing) => vars[thing]).length >= test.least,
      seen: () => (visits[test.name] ?? 0) > (halts && here === test.name ? 1 : 0),
      visits: () => visits[here] >= test.least,
      not: () => !holds(test.of, state, roll),
      and: () => test.parts.every((part) => holds(part, state, roll)),
      or: () => test.parts.some((part) => holds(part, state, roll)),
    };
    return tests[test.kind]();
  };
  const run = (block, state, roll) => {
    const { vars } = state;
    const place = (to) => (typeof to === 'string' ? to : state.previous);
    for (const step of block) {
      if (halts && state.jump !== undefined) return;
      const { kind, name } = step;
      if (kind === 'set') vars[name] = step.value;
      else if (kind === 'copy') vars[name] = holds(step.test, state, roll);
      else if (kind === 'add') vars[name] += step.amount;
      else if (kind === 'roll') vars[name] = roll(3);
      else if (kind === 'whim') vars.mood = MOODS[roll(2)];
      else if (kind === 'take' || kind === 'drop') vars[step.thing] = kind === 'take';
      else if (kind === 'jump') state.jump = place(step.to);
      else if (kind === 'include') run(shared, state, roll);
      else if (kind === 'if')
        run(step.branches.find(([test]) => holds(test, state, roll))?.[1] ?? step.otherwise, state, roll);
      else {
        steps[step.id] = step;
        state.shown.push(step.id);
      }
    }
  };
  const enter = (state, to, roll) => {
    if (halts || to !== state.here) state.previous = state.here;
    Object.assign(state, { here: to, shown: [], jump: undefined });
    state.visits[to] = Math.min((state.visits[to] ?? 0) + 1, 3);
    run([...header, ...(passages.get(to) ?? [])], state, roll);
    return state;
  };
  const click = (state, at, roll) => {
    const { kind, to, body } = steps[state.shown[at]];
    state.shown.splice(at, 1);
    run(body, state, roll);
    return kind === 'click' ? state : enter(state, typeof to === 'string' ? to : state.previous, roll);
  };
  const copy = (state) => ({ ...state, vars: { ...state.vars }, visits: { ...state.visits }, shown: [...state.shown] });
  const vars = { a: false, b: false, c: false, n: 0, m: 0, mood: 'calm', key: false, map: false };
  return {
    first: outcomesOf((roll) => enter({ vars: { ...vars }, visits: {} }, 'Start', roll)),
    /** For each move, the states that it may lead to. */
    from: (state) =>
      state.jump !== undefined
        ? [outcomesOf((roll) => enter(copy(state), state.jump, roll))]
        : state.shown.map((_, at) => outcomesOf((roll) => click(copy(state), at, roll))),
  };
}

/** `isComplete` is false if a number ran too far, or the states were too many, for every play to be followed. */
export function playEveryWay(story, mostStates = 3000) {
  const moves = movesOf(story);
  const keyOf = ({ vars, visits, here, previous, shown, jump }) =>
    JSON.stringify([vars, Object.entries(visits).sort(), here, previous, shown.toSorted(), jump]);
  const states = new Map(moves.first.map((state) => [keyOf(state), state]));
  const choices = new Map();
  let isComplete = true;
  for (const [key, state] of states) {
    if (state.here === 'Goal') continue;
    if (choices.size >= mostStates || NUMBERS.some((name) => Math.abs(state.vars[name]) > FARTHEST)) isComplete = false;
    else
      choices.set(
        key,
        moves
          .from(state)
          .map((next) => next.map((each) => (states.has(keyOf(each)) || states.set(keyOf(each), each)) && keyOf(each))),
      );
  }
  const sure = new Set([...states].flatMap(([key, { here }]) => (here === 'Goal' ? [key] : [])));
  const canWin = sure.size > 0;
  for (let size = 0; size < sure.size; ) {
    size = sure.size;
    for (const [key, each] of [...choices].reverse())
      if (each.some((next) => next.every((to) => sure.has(to)))) sure.add(key);
  }
  const reached = new Set([...states.values()].map(({ here }) => here));
  return { isComplete, reached, canWin, winsWithoutLuck: moves.first.every((state) => sure.has(keyOf(state))) };
}

/** The rooms that some play of a story's map enters, or undefined if its states are too many. */
export function roomsEntered({ rooms, start, counters = {} }, mostStates = 20_000) {
  const holds = ({ flags = [], counters: bounds = {}, not, all = [], any }, state) =>
    flags.every((flag) => state.flags.has(flag)) &&
    Object.entries(bounds).every(
      ([name, { atLeast = -Infinity, atMost = Infinity }]) =>
        state.counts[name] >= atLeast && state.counts[name] <= atMost,
    ) &&
    !(not && holds(not, state)) &&
    all.every((part) => holds(part, state)) &&
    (any?.some((part) => holds(part, state)) ?? true);
  const apply = ({ clear = [], set = [], assign = {}, add = {}, then = [] }, state) => {
    for (const flag of clear) state.flags.delete(flag);
    for (const flag of set) state.flags.add(flag);
    Object.assign(state.counts, assign);
    for (const [name, amount] of Object.entries(add))
      state.counts[name] = Math.min(Math.max(state.counts[name] + amount, counters[name].min), counters[name].max);
    for (const event of then) if (holds(event.when ?? {}, state)) apply(event, state);
  };
  const states = new Map();
  const take = (exit, before) => {
    const state = { room: exit.to ?? before.room, flags: new Set(before.flags), counts: { ...before.counts } };
    apply(exit, state);
    if (!rooms[state.room]) return;
    if (exit.to) apply({ then: rooms[exit.to].onEnter }, state);
    const key = JSON.stringify([state.room, [...state.flags].sort(), state.counts]);
    if (!states.has(key)) states.set(key, state);
  };
  take(
    { to: start },
    { counts: Object.fromEntries(Object.entries(counters).map(([name, each]) => [name, each.start])) },
  );
  for (const state of states.values()) {
    if (states.size > mostStates) return undefined;
    const { roomtype, exits = {} } = rooms[state.room];
    for (const exit of roomtype ? [] : Object.values(exits))
      if (holds(exit.when ?? {}, state)) take(typeof exit === 'string' ? { to: exit } : exit, state);
  }
  return new Set([...states.values()].map(({ room }) => room));
}
