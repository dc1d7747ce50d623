// Faults in counters, events, alternatives, actions, holders and expectations.
import { expect, test } from 'vitest';
import { pointerOf } from '../../src/model/document.js';
import { patched } from '../../src/model/patch.js';
import { readMap } from '../../src/node/read-map.js';
import { loadDraft } from '../../src/validate/draft.js';
import { findFaults } from '../../src/validate/schema/find-faults.js';
import { fullMap } from '../analyze/planner/full-map.js';
import { reportOf } from '../support/maps.js';
import { randomRealMap } from '../support/real-maps.js';
import { saying, testRule } from '../support/rule-table.js';

const counters = { oil: { max: 3 } };
const withMap = (rest, start) =>
  fullMap({ start: { items: ['lamp'], exits: { on: 'out' }, ...start } }, { counters, ...rest });
const withRoom = (start) => withMap({}, start);
const withLamp = (lamp) => withMap({ items: { lamp } });
const withWay = (on) => withRoom({ exits: { on } });
const needingOil = { exits: { on: { to: 'out', when: { counters: { oil: { atLeast: 2 } } } } } };

const inDoubt = (name, map, pointer, words, more) => ({
  name,
  map,
  finds: [{ pointer, message: saying(words) }],
  all: ['schema'],
  verdict: 'unknown',
  ...more,
});
const stillWinnable = (...rest) => ({ ...inDoubt(...rest), verdict: 'winnable' });

testRule('schema', [
  inDoubt('a counter without max', withMap({ counters: { oil: {} } }), '/counters/oil', 'counter "oil" stops at 100'),
  inDoubt('a number for a counter', withMap({ counters: { oil: 6 } }, needingOil), '/counters/oil', 'not the number 6'),
  inDoubt('a list of counters', withMap({ counters: ['oil'] }, needingOil), '/counters', 'is left out'),
  inDoubt('a huge range', withMap({ counters: { oil: { max: 1e12 } } }), '/counters/oil/max', 'or less'),
  inDoubt(
    'a lost effect is not why the game cannot be won',
    withMap({ eachTurn: [{ add: { oil: 'one' } }] }, needingOil),
    '/eachTurn/0/add/oil',
    '"oil" of "add" of event 1 of "eachTurn" must be a whole number',
  ),
  inDoubt('an event that moves', withMap({ eachTurn: [{ moveTo: 'out' }] }), '/eachTurn/0/moveTo', 'switched off'),
  inDoubt('an event in an event', withRoom({ onEnter: [{ then: [{}] }] }), '/rooms/start/onEnter/0/then', 'unknown'),
  inDoubt(
    'a broken alternative uncovers the next',
    withWay([{ when: 3, lose: true }, { to: 'out' }]),
    '/rooms/start/exits/on/0/when',
    'alternative 1 is switched off',
  ),
  inDoubt('words for lose', withWay({ to: 'out', lose: 'Dead.' }), '/rooms/start/exits/on/lose', 'true or false'),
  inDoubt(
    'a built-in verb',
    withLamp({ uses: [{ verb: 'Take' }] }),
    '/items/lamp/uses/0/verb',
    'use 1 is switched off',
  ),
  inDoubt('carrylimit', withMap({ carrylimit: 1 }), '/carrylimit', '"carryLimit"', {
    fixed: withMap({ carryLimit: 1 }),
  }),
  inDoubt('onenter', withRoom({ onenter: [{ message: 'Hi.' }] }), '/rooms/start/onenter', '"onEnter"'),
  inDoubt('eachTurn in a room', withRoom({ eachTurn: [{ set: ['a'] }] }), '/rooms/start/eachTurn', 'no effect'),
  inDoubt('contents in a room', withRoom({ contents: ['lamp'] }), '/rooms/start/contents', 'no effect'),
  inDoubt('content in a holder', withLamp({ holds: 'in', content: ['wick'] }), '/items/lamp/content', '"contents"'),
  stillWinnable('a name in a list', withWay(['out']), '/rooms/start/exits/on/0', 'Alternative 1', {
    fixed: withWay([{ to: 'out' }]),
  }),
  stillWinnable('an empty expectation', withMap({ expect: [{}] }), '/expect/0', 'neither "never" nor "possible"'),
  stillWinnable(
    'an expectation that cannot be read is not broken',
    withMap({ expect: [{ possible: { when: { colour: 'red' } } }] }),
    '/expect/0/possible/when/colour',
    'expectation 1 is not checked',
  ),
  stillWinnable('expects', withMap({ expects: [{ possible: { in: 'out' } }] }), '/expects', '"expect"'),
  stillWinnable("an author's own open", withLamp({ open: true }), '/items/lamp/open', 'no "holds"'),
  stillWinnable("an author's own contents", withLamp({ contents: 'Oil.' }), '/items/lamp/contents', 'no "holds"', {
    fixed: withLamp({ contents: 'Oil.' }),
  }),
  {
    name: "an author's own fields with like names are no error",
    map: withMap(
      { action: 'fast', counter: 3, items: { lamp: { content: 'Oil.', opens: 'lamp', hold: true, place: 'shelf' } } },
      { on_enter: 'greet()', scenery: ['trees'], open: true },
    ),
    finds: [],
    verdict: 'winnable',
  },
]);

test('a finding after a broken entry points at its own', async () => {
  const later = { in: 'nowhere' };
  const { diagnostics } = await reportOf(withMap({ eachTurn: [7, later], expect: [7, { never: later }] }));
  expect(diagnostics.filter(({ rule }) => rule === 'unknown-reference')).toMatchObject([
    { pointer: '/eachTurn/1/in', message: saying('in 2 places') },
  ]);
});

test.each([
  ['all', 46, (inner) => ({ all: [inner] })],
  ['atLeast', 31, (inner) => ({ atLeast: { count: 1, of: [inner] } })],
])('%s nests as deep as any value, and no deeper', async (_, levels, wrap) => {
  const nested = (depth) => (depth === 0 ? { items: ['lamp'] } : wrap(nested(depth - 1)));
  expect(await reportOf(withWay({ to: 'out', when: nested(levels) }))).toMatchObject({ verdict: 'winnable' });
  expect((await reportOf(withWay({ to: 'out', when: nested(levels + 1) }))).diagnostics).toMatchObject([
    { rule: 'limit' },
  ]);
});

function pathsIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path];
  return [path, ...Object.entries(value).flatMap(([key, part]) => pathsIn(part, [...path, key]))];
}

test('whatever part is spoilt, the stand-ins fit the schema', async () => {
  const junk = [null, 7, 1e12, 'x', true, [], [[]], ['x'], {}, { zzz: 1 }];
  let drafts = 0;
  for (let seed = 0; seed < Number(process.env.MAPKIT_RUNS ?? 10); seed++) {
    const map = randomRealMap(seed);
    for (const [at, path] of pathsIn(map).slice(2).entries()) {
      const spoilt = patched(map, [{ op: 'set', path, value: junk[(at + seed) % junk.length] }]);
      const { document, findings } = loadDraft(await readMap(JSON.stringify(spoilt)));
      const faults = findFaults(document).filter(({ schema }) => schema.$comment !== 'open');
      expect(faults, `seed ${seed}, ${pointerOf(path)}`).toEqual([]);
      for (const { message, help } of findings) expect(message + help).not.toMatch(/undefined|something else/);
      if (findings.length > 0) drafts++;
    }
  }
  expect(drafts).toBeGreaterThan(500);
});

test.each([
  [{ verb: 'give', to: 'lamp' }, 'Write "on" for a second noun'],
  [{ set: { oil: 3 } }, 'Write "assign" to give a counter a value'],
])('the use %j is told which field was meant', async (use, advice) => {
  const { findings } = loadDraft(await readMap(JSON.stringify(withLamp({ uses: [use] }))));
  expect(findings).toMatchObject([{ rule: 'schema', help: expect.stringContaining(advice) }]);
});
