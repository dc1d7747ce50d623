import { describe, expect, test } from 'vitest';
import { classicTurn, startClassic } from '../../src/engine/classic.js';
import { begin, legalCommands, step } from '../../src/engine/reducer.js';
import { replay } from '../../src/engine/replay.js';
import { holds } from '../../src/engine/state.js';
import { lowerCondition } from '../../src/semantics/condition.js';
import { mapOf, worldOf } from '../support/maps.js';
import { fullWorld } from '../support/play.js';

const go = (exit) => ({ verb: 'go', exit });
const take = (item) => ({ verb: 'take', item });
const use = (item) => ({ verb: 'use', item });
const stateAfter = (world, ...commands) => replay(world, commands).state;

test.each([
  [{}, true],
  [{ items: ['key'], flags: ['lit'], visited: ['start'] }, true],
  [{ items: ['key', 'lamp'] }, false],
  [{ flags: ['dark'] }, false],
  [{ visited: ['far'] }, false],
  [{ visited: ['undefined room'] }, false],
  [{ not: {} }, false],
  [{ not: { items: ['key', 'lamp'] } }, true],
  [{ any: [] }, false],
  [{ any: [{ flags: ['dark'] }, { items: ['key'] }] }, true],
])('%j holds: %s', (condition, expected) => {
  const world = fullWorld({ inventory: ['key'], rooms: { start: { exits: { strike: { set: ['lit'] } } }, far: {} } });
  expect(holds(stateAfter(world, go('strike')), lowerCondition(world, condition, []))).toBe(expected);
});

describe('a refused command changes nothing', () => {
  const never = { flags: ['never'] };
  const world = fullWorld({
    inventory: ['wand', 'pebble'],
    rooms: {
      start: {
        items: ['lever', 'gem'],
        exits: {
          shut: { to: 'duty', when: never, set: ['x'] },
          void: 'nowhere',
          win: { to: 'win', set: ['x'] },
          on: 'duty',
        },
      },
      duty: { mustvisit: true, items: ['coin'] },
      win: { roomtype: 'win' },
    },
    items: {
      lever: { fixed: true },
      gem: { when: never, uses: [{}] },
      wand: { uses: [{ moveTo: 'win', consume: true }] },
    },
  });
  const { state } = begin(world);

  test.each([
    [go('sideways'), 'no-such-exit'],
    [go('shut'), 'blocked'],
    [go('void'), 'undefined-room'],
    [go('win'), 'not-ready'],
    [use('wand'), 'not-ready'],
    [take('lever'), 'fixed'],
    [take('gem'), 'blocked'],
    [use('gem'), 'blocked'],
    [take('coin'), 'not-here'],
    [take('wand'), 'not-here'],
    [use('pebble'), 'no-effect'],
  ])('%j: %s', (command, reason) => {
    expect(step(world, state, command)).toEqual({ state, events: [{ type: 'refused', reason }] });
  });

  test('and is neither legal nor replayed', () => {
    expect(legalCommands(world, state)).toEqual([go('on')]);
    expect(() => replay(world, [go('shut')])).toThrow('refused at "shut"');
  });
});

test('set follows clear, and give follows remove', () => {
  const act = { set: ['a'], clear: ['a'], give: ['key'], remove: ['key', 'lamp'] };
  const world = fullWorld({ rooms: { start: { items: ['lamp'], exits: { act } } } });
  const state = stateAfter(world, go('act'));
  expect([[...state.flags], [...state.carried], [...state.gone]]).toEqual([['a'], ['key'], ['lamp']]);
  expect(legalCommands(world, state)).toEqual([go('act')]);
});

test('the first use that fits applies', () => {
  const uses = [
    { in: 'far', set: ['far'] },
    { when: { flags: ['once'] }, set: ['twice'], consume: true },
    { set: ['once'] },
  ];
  const world = fullWorld({ rooms: { start: { items: ['bell'] }, far: {} }, items: { bell: { uses } } });
  expect([...stateAfter(world, use('bell')).flags]).toEqual(['once']);
  expect([...stateAfter(world, use('bell'), use('bell')).gone]).toEqual(['bell']);
});

test('a hazard comes before a win, and after the effects of the exit', () => {
  const world = fullWorld({
    rooms: {
      start: { items: ['sword'], exits: { in: 'lair', crawl: { to: 'lair', remove: ['sword'] } } },
      lair: { roomtype: 'win', hazard: { unless: { items: ['sword'] } } },
    },
  });
  expect(stateAfter(world, go('in')).status).toBe('lost');
  expect(stateAfter(world, take('sword'), go('in')).status).toBe('won');
  expect(stateAfter(world, take('sword'), go('crawl')).status).toBe('lost');
});

test('a goal waits for its room and for every required room', () => {
  const world = fullWorld({
    goal: { in: 'start', when: { items: ['cup'] } },
    rooms: { start: { items: ['cup'], exits: { out: 'duty' } }, duty: { mustvisit: true, exits: { in: 'start' } } },
  });
  expect(stateAfter(world, take('cup'), go('out')).status).toBe('playing');
  expect(stateAfter(world, take('cup'), go('out'), go('in')).status).toBe('won');
});

test('a step leaves the earlier state as it was', () => {
  const world = worldOf(mapOf('start > hall! > win'));
  const { state } = begin(world);
  expect(step(world, state, go('hall')).state.requiredLeft).toBe(0);
  expect(state).toEqual(begin(world).state);
});

describe('classic play', () => {
  const world = worldOf(mapOf('start = shed!', 'start > win', 'start > lose'));

  test.each([
    ['shed', 'This is shed.\n> '],
    ['Shed', "You can't go that way.\n\nThis is start.\n> "],
    ['shed ', "You can't go that way.\n\nThis is start.\n> "],
    ['quit', "You can't go that way.\n\nThis is start.\n> "],
    ['constructor', "You can't go that way.\n\nThis is start.\n> "],
    ['win', "You aren't ready to go there yet.\n\nThis is start.\n> "],
    ['lose', 'This is lose.\n'],
  ])('%j', (line, output) => {
    expect(classicTurn(world, startClassic(world).state, line).output).toBe(output);
  });

  test('a start room that wins does so whatever is required', () => {
    const map = mapOf('start > shed!');
    map.start.roomtype = 'win';
    expect(startClassic(worldOf(map))).toMatchObject({ state: { status: 'won' }, output: 'This is start.\n' });
  });
});
