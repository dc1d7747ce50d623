// Random IFM games, and a search of every play by IFM's own rules. It shares nothing with src/.
import fc from 'fast-check';

/** Rooms, items and tasks go by number. `all` in a choice of items turns its list into the exceptions. */
export function randomGame(seed) {
  const numbers = fc.sample(fc.noBias(fc.nat(999_999)), { seed, numRuns: 600 });
  const below = (count) => numbers.pop() % count;
  const chance = (percent) => below(100) < percent;
  const [roomCount, itemCount, taskCount] = [2 + below(3), 1 + below(3), 1 + below(5)];
  const some = (percent, count) =>
    chance(percent) ? [...new Set([below(count), ...(chance(25) ? [below(count)] : [])])] : [];
  const maybe = (percent, count) => (chance(percent) ? below(count) : undefined);
  const choice = (percent) =>
    chance(percent) ? { all: chance(35), items: some(70, itemCount) } : { all: false, items: [] };
  const guards = (percent) => ({
    need: some(percent, itemCount),
    after: some(percent, taskCount),
    before: some(percent, taskCount),
  });
  const list = (length, make) => Array.from({ length }, (_, at) => make(at));
  const passage = (from, to) => ({ from, to, oneway: chance(15), ...guards(7), leave: choice(15) });
  return {
    rooms: list(roomCount, (at) => ({ ...guards(4), leave: choice(5), finish: at > 0 && chance(8) })),
    passages: [
      ...list(roomCount - 1, (at) => passage(below(at + 1), at + 1)),
      ...list(below(3), () => passage(below(roomCount), below(roomCount))),
    ],
    items: list(itemCount, () => ({ room: maybe(75, roomCount), ...guards(6), finish: chance(4) })),
    tasks: list(taskCount, (at) => ({
      room: maybe(80, roomCount),
      need: some(35, itemCount),
      after: at > 0 ? some(25, at) : [],
      follow: at > 0 && chance(25) ? at - 1 : undefined,
      get: some(8, itemCount),
      give: some(15, itemCount),
      lose: some(20, itemCount),
      drop: choice(25),
      dropRoom: maybe(30, roomCount),
      until: some(30, taskCount),
      do: some(15, taskCount),
      goto: maybe(20, roomCount),
      finish: chance(12),
    })),
  };
}

export function textOfGame({ rooms, passages, items, tasks }) {
  const named = (word, letter, value) => {
    const list = [value ?? []].flat();
    return list.length > 0 ? ` ${word} ${list.map((at) => letter + at).join(' ')}` : '';
  };
  const chosen = (word, { all, items }) =>
    all ? ` ${word} all${named('except', 'I', items)}` : named(word, 'I', items);
  const common = ({ need, after, before, finish }) =>
    named('need', 'I', need) + named('after', 'T', after) + named('before', 'T', before) + (finish ? ' finish' : '');
  const effects = (task) =>
    ['get', 'give', 'lose'].map((word) => named(word, 'I', task[word])).join('') +
    chosen('drop', task.drop) +
    named('drop in', 'R', task.dropRoom) +
    named('drop until', 'T', task.until) +
    named('do', 'T', task.do) +
    named('goto', 'R', task.goto) +
    named('follow', 'T', task.follow);
  return [
    ...items.map((item, at) => `item "thing ${at}" tag I${at}${named('in', 'R', item.room)}${common(item)};`),
    ...tasks.map(
      (task, at) => `task "deed ${at}" tag T${at}${named('in', 'R', task.room)}${common(task)}${effects(task)};`,
    ),
    ...rooms.map((room, at) => `room "place ${at}" tag R${at}${common(room)}${chosen('leave', room.leave)};`),
    ...passages.map(
      (way) =>
        `join R${way.from} to R${way.to}${way.oneway ? ' oneway' : ''}${common(way)}${chosen('leave', way.leave)};`,
    ),
  ].join('\n');
}

class Rules {
  constructor(game) {
    Object.assign(this, game);
    this.hasFinish = [...game.rooms, ...game.items, ...game.tasks].some(({ finish }) => finish);
  }

  /** An item is "home", "held", "gone", or dropped as `{ room, until }`. */
  start() {
    const places = this.items.map(({ room }) => (room === undefined ? 'held' : 'home'));
    return { room: 0, places, done: this.tasks.map(() => false), due: -1, hasFinished: false };
  }

  holds({ places, done }, { need = [], after = [], before = [] }) {
    return (
      need.every((item) => places[item] === 'held') &&
      after.every((task) => done[task]) &&
      !before.some((task) => done[task])
    );
  }

  chosen({ all, items }) {
    return [...this.items.keys()].filter((item) => items.includes(item) !== all);
  }

  drop(state, choice, room, until) {
    for (const item of this.chosen(choice)) if (state.places[item] === 'held') state.places[item] = { room, until };
  }

  enter(state, room) {
    state.room = room;
    if (this.rooms[room].finish) state.hasFinished = true;
  }

  perform(state, index) {
    if (state.done[index]) return;
    const task = this.tasks[index];
    state.done[index] = true;
    for (const item of task.give) state.places[item] = 'held';
    for (const item of task.lose) if (state.places[item] === 'held') state.places[item] = 'gone';
    this.drop(state, task.drop, task.dropRoom ?? state.room, task.until);
    for (const other of task.do) this.perform(state, other);
    if (task.goto !== undefined) this.enter(state, task.goto);
    if (task.finish) state.hasFinished = true;
  }

  followerOf(index) {
    return this.tasks.findIndex(({ follow }) => follow === index);
  }

  /** The tasks before this one in its chain, with all that they `do`. */
  earlier(index) {
    const found = new Set();
    for (let at = this.tasks[index].follow; at !== undefined; at = this.tasks[at].follow) found.add(at);
    for (const at of found) for (const other of this.tasks[at].do) found.add(other);
    return [...found];
  }

  mayDo(state, index) {
    const { room, follow, need, after } = this.tasks[index];
    if (state.done[index] || (room ?? state.room) !== state.room || ![-1, index].includes(state.due)) return false;
    if (follow !== undefined) {
      const spent = this.earlier(index).flatMap((at) => [...this.tasks[at].lose, ...this.chosen(this.tasks[at].drop)]);
      return this.holds(state, { need: need.filter((item) => !spent.includes(item)), after: [follow, ...after] });
    }
    for (let at = index; at !== -1; at = this.followerOf(at)) {
      const earlier = this.earlier(at);
      const isGiven = (item) => earlier.some((other) => this.tasks[other].give.includes(item));
      const { need, after } = this.tasks[at];
      const inherited = {
        need: need.filter((item) => !isGiven(item)),
        after: after.filter((task) => !earlier.includes(task)),
      };
      if (!this.holds(state, inherited)) return false;
    }
    return true;
  }

  mayTake(state, index) {
    const place = state.places[index];
    if (state.due !== -1) return false;
    if (typeof place === 'object') return place.room === state.room && this.holds(state, { after: place.until });
    const isAllowed = this.tasks.every(({ get, give }, at) => state.done[at] || ![...get, ...give].includes(index));
    return (
      place === 'home' && this.items[index].room === state.room && isAllowed && this.holds(state, this.items[index])
    );
  }

  *successors(state) {
    const changed = (change) => {
      const next = structuredClone(state);
      change(next);
      return next;
    };
    for (const way of this.passages) {
      for (const [from, to] of [[way.from, way.to], ...(way.oneway ? [] : [[way.to, way.from]])]) {
        if (from !== state.room || !this.holds(state, way) || !this.holds(state, this.rooms[to])) continue;
        yield changed((next) => {
          for (const { leave } of [way, this.rooms[to]]) this.drop(next, leave, from, []);
          this.enter(next, to);
        });
      }
    }
    for (const item of this.items.keys())
      if (this.mayTake(state, item)) yield changed((next) => (next.places[item] = 'held'));
    for (const task of this.tasks.keys()) {
      if (!this.mayDo(state, task)) continue;
      yield changed((next) => {
        this.perform(next, task);
        const follower = this.followerOf(task);
        next.due = next.done[follower] ? -1 : follower;
      });
    }
  }

  /** IFM skips a task that nothing waits for, once others have given its items and done its tasks. */
  isNeedless({ done }, index) {
    const { get, give, do: others } = this.tasks[index];
    const awaited = [
      ...[...this.rooms, ...this.passages].flatMap(({ after, before }) => [...after, ...before]),
      ...this.items.flatMap(({ after }) => after),
      ...this.tasks.flatMap(({ after, until, follow }) => [...after, ...until, follow]),
    ];
    const isGiven = (item) => this.tasks.some((task, at) => done[at] && task.give.includes(item));
    const brings = get.length + give.length + others.length > 0;
    return (
      brings && !awaited.includes(index) && [...get, ...give].every(isGiven) && others.every((other) => done[other])
    );
  }

  isWon(state) {
    if (!this.hasFinish) return state.done.every((isDone, task) => isDone || this.isNeedless(state, task));
    return state.hasFinished || this.items.some(({ finish }, at) => finish && state.places[at] === 'held');
  }
}

/** The verdict, the fewest commands that win, and whether any play can be left unable to win. */
export function searchGame(game) {
  const rules = new Rules(game);
  const start = rules.start();
  const nodes = new Map([[JSON.stringify(start), { state: start, depth: 0, sources: [] }]]);
  const winning = new Set();
  for (const node of nodes.values()) {
    if (rules.isWon(node.state)) winning.add(node);
    else {
      for (const state of rules.successors(node.state)) {
        const key = JSON.stringify(state);
        if (!nodes.has(key)) nodes.set(key, { state, depth: node.depth + 1, sources: [] });
        nodes.get(key).sources.push(node);
      }
    }
  }
  const [nearest] = winning;
  for (const node of winning) for (const source of node.sources) winning.add(source);
  return {
    verdict: nearest ? 'winnable' : 'unwinnable',
    shortest: nearest?.depth,
    hasSoftLock: nearest !== undefined && winning.size < nodes.size,
  };
}
