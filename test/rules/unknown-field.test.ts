import { mapOf } from '../support/maps.js';
import { saying, testRule } from '../support/rule-table.js';

const withField = (field) => ({ ...mapOf('start > win'), win: { ...mapOf('win').win, ...field } });

testRule('unknown-field', [
  {
    name: 'a stray field',
    map: withField({ endgame: true }),
    finds: [{ pointer: '/win/endgame', severity: 'warning' }],
    verdict: 'winnable',
  },
  {
    name: 'a field of full maps does nothing in a classic one',
    map: withField({ items: ['lamp'] }),
    finds: [{ help: saying('full map') }],
    verdict: 'winnable',
  },
  { name: '$schema is no room', map: { $schema: './map.schema.json', ...mapOf('start > win') }, finds: [], all: [] },
  {
    name: 'the likely field is named',
    map: { mapkit: 1, tilte: 'A', rooms: { start: { desc: 'B', roomtype: 'win' } } },
    finds: [{ help: 'Rename it to "title".' }, { help: 'Rename it to "description".' }],
    fixed: { mapkit: 1, title: 'A', rooms: { start: { description: 'B', roomtype: 'win' } } },
  },
]);
