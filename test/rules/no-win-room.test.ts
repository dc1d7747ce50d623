import { mapOf } from '../support/maps.js';
import { saying, testRule } from '../support/rule-table.js';

testRule('no-win-room', [
  { name: 'nothing to win', map: mapOf('start = hall!'), finds: [{}], all: ['no-win-room'], verdict: 'unwinnable' },
  {
    name: 'a sandbox needs none',
    map: { mapkit: 1, sandbox: true, rooms: { start: {} } },
    finds: [],
    all: [],
    verdict: 'sandbox',
  },
  { name: 'a goal is a way to win', map: { mapkit: 1, goal: { in: 'start' }, rooms: { start: {} } }, finds: [] },
  {
    name: 'a full map is told of all three cures',
    map: { mapkit: 1, rooms: { start: {} } },
    finds: [{ help: saying('"sandbox"') }],
  },
]);
