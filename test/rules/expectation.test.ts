import { saying, testRule } from '../support/rule-table.js';
import { lampGame, WIN } from '../support/small-games.js';

const LOCKED = { to: 'vault', when: { items: ['key'] } };
const NEEDS_KEY = { never: { in: 'vault', when: { not: { items: ['key'] } } }, why: 'The vault is locked.' };
const vault = (door, expect, more = {}) => ({
  mapkit: 1,
  expect,
  rooms: { start: { items: ['key'], exits: { east: door } }, vault: { exits: { west: 'start', up: 'win' } }, win: WIN },
  ...more,
});

testRule('expectation', [
  { name: 'a lock that holds', map: vault(LOCKED, [NEEDS_KEY]), finds: [], all: [] },
  {
    name: 'a lock that was taken off',
    map: vault('vault', [{ possible: { in: 'win' } }, NEEDS_KEY]),
    finds: [{ severity: 'error', pointer: '/expect/1', message: saying('"The vault is locked."'), moves: ['east'] }],
    verdict: 'winnable',
  },
  {
    name: 'a needless drop counts',
    map: vault(LOCKED, [NEEDS_KEY], { drop: true }),
    finds: [{ moves: ['take key', 'east', 'drop key'] }],
  },
  {
    name: 'the outset counts',
    map: vault(LOCKED, [{ never: { in: 'start' } }]),
    finds: [{ message: saying('Expectation 1 is broken: at the outset'), moves: [] }],
  },
  {
    name: 'the last command counts',
    map: vault(LOCKED, [{ never: { in: 'win' } }]),
    finds: [{ message: saying('as the game is won'), moves: ['take key', 'east', 'up'] }],
  },
  {
    name: 'something possible that is not',
    map: vault(LOCKED, [{ possible: { when: { lying: { key: 'vault' } } } }]),
    finds: [{ pointer: '/expect/0', message: saying('because nothing places "key"') }],
  },
  {
    name: 'a counter',
    map: {
      ...lampGame({ oil: 5, length: 3 }),
      expect: [3, 4].map((atLeast) => ({ possible: { in: 'win', when: { counters: { oil: { atLeast } } } } })),
    },
    finds: [{ pointer: '/expect/1', message: saying('"oil" is at least 4') }],
  },
]);

testRule('partly-checked', [
  {
    name: 'an open expectation is not passed in silence',
    map: vault('vault', [NEEDS_KEY]),
    options: { budget: 0 },
    finds: [{ pointer: '/expect/0', message: saying('"The vault is locked." is neither proved nor broken') }],
  },
  {
    name: 'open expectations share a finding, even with no verdict',
    map: vault(LOCKED, [NEEDS_KEY, NEEDS_KEY]),
    options: { budget: 0 },
    finds: [{ message: saying('Expectations 1 and 2 are neither') }],
    verdict: 'unknown',
  },
]);
