import { mapOf } from '../support/maps.js';
import { saying, testRule, withExits } from '../support/rule-table.js';

const leadingTo = (name) => withExits({ start: { on: name }, 'Great Hall': { on: 'win' }, win: {} });

testRule('dangling-exit', [
  ...['great hall', 'Great-Hall', 'GreatHall', 'Hall', 'The Great Hall', 'Graet Hall', 'Great Hal', 'Hall Great'].map(
    (name) => ({
      name: `${name} is taken for Great Hall`,
      map: leadingTo(name),
      finds: [
        {
          pointer: '/start/exits/on',
          rooms: ['start'],
          cutOff: ['Great Hall', 'win'],
          message: saying('cannot be won'),
        },
      ],
      all: ['dangling-exit'],
      verdict: 'unwinnable',
      fixed: leadingTo('Great Hall'),
    }),
  ),
  {
    name: 'nothing is guessed for a name unlike any',
    map: leadingTo('Dungeon'),
    finds: [{ help: saying('Add a room named "Dungeon"') }],
    all: ['dangling-exit', 'unreachable-room', 'unwinnable'],
  },
  {
    name: 'another number is no slip',
    map: withExits({ start: { a: 'room1', b: 'room2' }, room1: { on: 'win' }, win: {} }),
    finds: [{ help: saying('Add a room') }],
  },
  {
    name: 'two rooms that are as likely give no guess',
    map: withExits({ start: { a: 'hall' }, 'east hall': { on: 'win' }, 'west hall': { on: 'win' }, win: {} }),
    finds: [{ help: saying('Add a room') }],
  },
  {
    name: 'the way back gives a renamed room away',
    map: withExits({ start: { north: 'kitchen' }, galley: { south: 'start', east: 'win' }, win: {} }),
    finds: [{ help: saying('"galley", whose exit "south" leads here') }],
    all: ['dangling-exit'],
  },
  {
    name: 'a misspelt way back is not also a soft-lock or a dead end',
    map: withExits(
      { start: { up: 'loft', down: 'vault', on: 'win' }, loft: { down: 'strat' }, vault: { up: 'Start' }, win: {} },
      ['vault'],
    ),
    finds: [{}, {}],
    all: ['dangling-exit', 'dangling-exit'],
    verdict: 'unwinnable',
  },
  {
    name: 'each of two slips in a row has its own rooms',
    map: withExits({ start: { on: 'Hall' }, hall: { on: 'Yard' }, yard: { on: 'win' }, win: {} }),
    finds: [{ cutOff: ['hall'] }, { cutOff: ['yard', 'win'] }],
    all: ['dangling-exit', 'dangling-exit'],
  },
  {
    name: 'another mistake is still reported',
    map: { ...leadingTo('Hall'), ...mapOf('island') },
    finds: [{}],
    all: ['dangling-exit', 'unreachable-room'],
  },
  {
    name: 'nothing is folded into a finding that is only a warning',
    map: leadingTo('Hall'),
    options: { rules: { 'dangling-exit': 'warning' } },
    finds: [{ severity: 'warning' }],
    all: ['dangling-exit', 'unreachable-room', 'unwinnable'],
  },
  {
    name: 'a detailed exit is marked at its target',
    map: {
      mapkit: 1,
      rooms: { start: { exits: { on: { to: 'Gate' }, wave: { message: 'Hello.' } } }, gate: { roomtype: 'win' } },
    },
    finds: [{ pointer: '/rooms/start/exits/on/to' }],
  },
]);
