// Answers worked out by hand, for what the corpus does not record.
import { expect, test } from 'vitest';
import { bruteForce, referenceGame } from '../support/brute-force.js';

const end = { roomtype: 'win' };
const lit = { flags: ['lit'] };

const well = {
  mapkit: 1,
  drop: true,
  inventory: ['key'],
  counters: { turns: { max: 2 }, oil: { min: -1, start: 1, max: 1 } },
  eachTurn: [{ add: { oil: -5, turns: 1 } }],
  rooms: {
    start: { items: ['hook'], exits: { down: 'cave' } },
    cave: { exits: { out: { to: 'end', when: { items: ['key'] } } } },
    end,
  },
  items: { hook: { holds: 'on' } },
};

test('a state says where moved items lie and what the counters are', () => {
  const { first, movesFrom } = referenceGame(well);
  const moves = new Map(movesFrom(first));
  expect([...moves.keys()]).toEqual(['down', 'drop key', 'put key on hook']);
  const { carried, placed, counters } = moves.get('put key on hook');
  expect(JSON.stringify([carried, placed, counters])).toBe('[[],{"key":"hook"},{"turns":1,"oil":-1}]');
});

test('a needless drop is no soft-lock, though it strands the player', () => {
  const truth = bruteForce(well);
  expect(truth).toMatchObject({ shortest: 2, needsDrop: false, fatal: [], fatalWithDrops: ['start: down'] });
  expect(truth.play(['drop key']).canWin).toBe(true);
  const stranded = truth.play(['drop key', 'down']);
  expect(stranded.canWin).toBe(false);
  expect(stranded.isIn({ in: 'cave', when: { lying: { key: 'start' }, visited: ['start'] } })).toBe(true);
  expect(stranded.isIn({ in: 'start' })).toBe(false);
  expect(truth.play(['out', 'down'])).toBeUndefined();
});

test('past its cap on states it gives no answer', () => {
  const { states } = bruteForce(well);
  expect(bruteForce(well, { maxStates: states }).verdict).toBe('winnable');
  expect(bruteForce(well, { maxStates: states - 1 })).toEqual({ verdict: 'too-big' });
});

test('every verb is a move, and a fatal use is named by the first that selects it', () => {
  const map = {
    mapkit: 1,
    inventory: ['wand'],
    rooms: { start: { exits: { out: { to: 'end', when: { items: ['wand'] } } } }, end },
    items: { wand: { uses: [{ verb: 'wave' }, { verb: ['wave', 'snap', 'break'], consume: true }] } },
  };
  const { first, movesFrom } = referenceGame(map);
  expect(movesFrom(first).map(([name]) => name)).toEqual(['out', 'wave wand', 'snap wand', 'break wand']);
  expect(bruteForce(map).fatal).toEqual(['start: snap wand']);
});

test('it tells how a game can be lost', () => {
  const exits = { a: 'pit', b: 'den', c: { to: 'sea', lose: true }, d: { then: [{ when: lit, lose: true }] } };
  const rooms = { start: { exits }, pit: { roomtype: 'lose' }, den: { hazard: { unless: lit } }, sea: {} };
  const truth = bruteForce({ mapkit: 1, rooms });
  expect(truth).toMatchObject({ canLose: true, unreachable: [], lockedOut: ['sea'], lostOnTheWayTo: ['sea'] });
  expect(truth.losses).toEqual({ rooms: ['pit'], hazards: ['den'], effects: ['/rooms/start/exits/c'] });
  expect(bruteForce(well).canLose).toBe(false);
});

test('it tells what never applies, and why', () => {
  const rooms = {
    start: {
      variants: [{ when: lit }],
      exits: {
        'in/out': [{ to: 'nowhere', when: { not: {} } }, { to: 'hall' }, { to: 'start' }],
        up: { to: 'attic', when: lit },
      },
    },
    hall: { onEnter: [{ set: ['lit'] }, { when: lit, clear: ['lit'] }, { when: lit }] },
    attic: { exits: { down: 'start', jump: { when: { not: lit } } } },
  };
  const items = { lamp: { uses: [{ in: 'attic' }, { when: { not: lit } }] } };
  const { neverApplies, whyNever } = bruteForce({ mapkit: 1, inventory: ['lamp'], rooms, items });
  expect(whyNever).toEqual({
    '/rooms/start/variants/0': 'false',
    '/rooms/start/exits/in~1out/2': 'shadowed',
    '/rooms/start/exits/up': 'false',
    '/rooms/hall/onEnter/2': 'false',
    '/rooms/attic/exits/jump': 'untested',
    '/items/lamp/uses/0': 'untested',
  });
  expect(neverApplies).toEqual(Object.keys(whyNever).sort());
});
