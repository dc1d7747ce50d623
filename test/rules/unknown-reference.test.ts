import { flagged, fullMap, needing } from '../analyze/planner/full-map.js';
import { saying, testRule } from '../support/rule-table.js';

const withDoor = (door, rest) => fullMap({ start: { items: ['lantern'], exits: { on: 'out', side: door } } }, rest);

testRule('unknown-reference', [
  {
    name: 'a misspelt item is the one error',
    map: fullMap({
      start: { items: ['lantern'], exits: { on: needing('hall', 'lanturn') } },
      hall: { exits: { on: 'out' } },
    }),
    finds: [
      { pointer: '/rooms/start/exits/on/when/items/0', message: saying('cannot be won'), rooms: ['start', 'hall'] },
    ],
    all: ['unknown-reference'],
    fixed: fullMap({
      start: { items: ['lantern'], exits: { on: needing('hall', 'lantern') } },
      hall: { exits: { on: 'out' } },
    }),
  },
  {
    name: 'an item is called by its title',
    map: withDoor(needing('out', 'Old Light'), { items: { lantern: { title: 'old light' } } }),
    finds: [{ help: saying('"lantern"') }],
  },
  {
    name: 'one name in two places is one finding, and both are fixed',
    map: withDoor({ ...flagged('out', 'opne'), clear: ['opne'], set: ['open'], message: 'It swings open.' }),
    finds: [{ message: saying('Nothing sets the flag "opne" (it is named in 2 places)') }],
    fixed: withDoor({ ...flagged('out', 'open'), clear: ['open'], set: ['open'], message: 'It swings open.' }),
  },
  { name: 'an item that is only given exists', map: withDoor({ ...needing('out', 'gem'), give: ['gem'] }), finds: [] },
  {
    name: 'names are found at any depth',
    map: withDoor({ to: 'out', when: { any: [{ not: { visited: ['__proto__'] } }] }, remove: ['constructor'] }),
    finds: [
      { pointer: '/rooms/start/exits/side/when/any/0/not/visited/0' },
      { pointer: '/rooms/start/exits/side/remove/0' },
    ],
  },
  {
    name: 'rooms of uses and of the goal',
    map: withDoor('out', { goal: { in: 'a' }, items: { lantern: { uses: [{ in: 'b', moveTo: 'c' }] } } }),
    finds: [
      { pointer: '/goal/in' },
      { pointer: '/items/lantern/uses/0/in' },
      { pointer: '/items/lantern/uses/0/moveTo' },
    ],
  },
  {
    name: 'a variant and a hazard',
    map: fullMap({
      start: { variants: [{ when: { flags: ['a'] }, description: '' }], exits: { on: 'out' } },
      out: { hazard: { unless: { not: { flags: ['b'] } } } },
    }),
    finds: [{ message: saying('"a"') }, { message: saying('"b"') }],
  },
  {
    name: 'a puzzle',
    map: withDoor({ to: 'out', puzzle: 'sphinx' }),
    finds: [{ pointer: '/rooms/start/exits/side/puzzle' }],
  },
  {
    name: 'a bank that cannot be read',
    map: withDoor({ to: 'out', puzzle: 'quiz' }, { puzzles: { quiz: { kind: 'quiz', bank: '../questions.txt' } } }),
    finds: [{ pointer: '/puzzles/quiz/bank' }],
  },
  {
    name: 'a rule in allow',
    map: fullMap({ start: { allow: ['softlock'], exits: { on: 'out' } } }),
    finds: [{ pointer: '/rooms/start/allow/0' }],
    fixed: fullMap({ start: { allow: ['soft-lock'], exits: { on: 'out' } } }),
  },
  {
    name: 'a room that allows a name does not hide it elsewhere',
    map: fullMap({
      start: { allow: ['unknown-reference'], exits: { on: 'hall', side: flagged('out', 'later') } },
      hall: { exits: { on: 'out', side: flagged('out', 'later') } },
    }),
    finds: [{ rooms: ['hall'] }],
  },
]);
