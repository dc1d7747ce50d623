// Seeded maps of the size and kind that an author writes in an hour. Most have too many states for the brute force.
import { createRng } from '../../src/util/rng.js';

/** Up to 8 rooms, 6 things to carry and drop, and one or two counters with ranges up to 50. */
export function randomHandmadeMap(seed) {
  const rng = createRng(seed);
  const range = (count) => [...Array(count).keys()];
  const between = (low, high) => low + rng.pick(range(high - low + 1));
  const ids = range(between(4, 8)).map((at) => `r${at}`);
  const things = range(between(4, 6)).map((at) => `i${at}`);
  const rooms = Object.fromEntries(ids.map((id) => [id, { description: id, items: [], exits: {} }]));
  const items = Object.fromEntries(things.map((id) => [id, { description: id, uses: [] }]));
  const homes = things.map(() => between(0, ids.length - 1));
  for (const [at, thing] of things.entries()) rooms[ids[homes[at]]].items.push(thing);
  const expect = [];
  for (const [at, id] of ids.entries()) {
    if (at === 0) continue;
    const before = ids[between(Math.max(0, at - 3), at - 1)];
    const keys = things.filter((_, thing) => homes[thing] < at);
    const exit = { to: id };
    const kind = keys.length > 0 ? between(0, 4) : 0;
    if (kind === 3) exit.when = { has: [rng.pick(keys)] };
    if (kind === 4) {
      const flags = [`open${at}`];
      items[rng.pick(keys)].uses.push({ in: before, set: flags, consume: between(0, 2) === 0 });
      exit.when = { flags };
      expect.push({ never: { in: id, when: { not: { flags } } } });
    }
    rooms[before].exits[`to-${id}`] = exit;
    rooms[id].exits.back = between(0, 7) === 0 ? ids[0] : before;
  }

  const counters = {};
  const eachTurn = [];
  const needs = {};
  const features = {
    clock() {
      counters.time = { start: between(15, 50), max: 50 };
      eachTurn.push({ add: { time: -1 } }, { when: { counters: { time: { atMost: 0 } } }, lose: true });
    },
    lamp() {
      counters.oil = { start: between(8, 50), max: 50 };
      const lit = { flags: ['lit'] };
      items.i0.uses.push({ verb: 'light', when: { counters: { oil: { atLeast: 1 } } }, set: ['lit'] });
      items.i0.uses.push({ verb: 'douse', clear: ['lit'] });
      eachTurn.push({ when: lit, add: { oil: -1 } }, { when: { counters: { oil: { atMost: 0 } } }, clear: ['lit'] });
      rooms[ids.at(-1)].hazard = { unless: { ...lit, has: ['i0'] }, message: 'It is dark.' };
    },
    money() {
      counters.coins = { start: between(0, 20), max: 50 };
      for (const thing of things.slice(-2))
        items[thing].uses.push({ verb: 'sell', in: rng.pick(ids), consume: true, add: { coins: between(5, 15) } });
      rooms[rng.pick(ids)].exits.bet = {
        to: ids[0],
        when: { counters: { coins: { atLeast: 1 } } },
        add: { coins: -1 },
      };
      needs.counters = { coins: { atLeast: between(5, 20) } };
    },
  };
  for (const name of new Set([rng.pick(Object.keys(features)), rng.pick(Object.keys(features))])) features[name]();

  const hall = rng.pick(ids);
  rooms[hall].items.push('table');
  items.table = { scenery: true, holds: 'on', description: 'table' };
  const shown = { atLeast: { count: between(2, 3), of: things.slice(1).map((id) => ({ lying: { [id]: 'table' } })) } };
  const goal = between(0, 1) ? { when: { ...shown, ...needs } } : { in: ids.at(-1), when: { has: ['i1'], ...needs } };
  expect.push({ possible: { when: { lying: { i1: 'table' } } } });
  const hands = between(0, 1) ? { carryLimit: between(2, 4) } : { drop: true };
  return { mapkit: 1, start: ids[0], ...hands, counters, eachTurn, goal, expect, rooms, items };
}
