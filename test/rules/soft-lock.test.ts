import { expect, test } from 'vitest';
import { mapOf, reportOf } from '../support/maps.js';
import { saying, testRule } from '../support/rule-table.js';

testRule('soft-lock', [
  {
    name: 'a pit',
    map: mapOf('start > win', 'start > pit'),
    finds: [{ message: saying('always strands'), moves: ['pit'] }],
    verdict: 'winnable',
  },
  { name: 'losing is no soft-lock', map: mapOf('start > win', 'start > lose'), finds: [] },
  { name: 'a slide after the required room is safe', map: mapOf('start = key! = top > bottom > win'), finds: [] },
  {
    name: 'a slide beside it is fatal until then',
    map: mapOf('start = key!', 'start = top > bottom > win'),
    finds: [{ pointer: '/top/exits/bottom', message: saying('before visiting "key"'), moves: ['top', 'bottom'] }],
  },
  {
    name: 'a short cut past a required room',
    map: mapOf('start = a!', 'a > b! > end > win', 'a > end'),
    finds: [{ message: saying('past the required room "b"'), moves: ['a', 'end'] }],
  },
  {
    name: 'an entrance that only a stranded player uses does not count',
    map: mapOf('start > A! > B! = C > D > win', 'start > C'),
    finds: [{ pointer: '/start/exits/C' }],
  },
  {
    name: 'only the step into a trap is fatal',
    map: mapOf('start > win', 'start > pit > deeper'),
    finds: [{ pointer: '/start/exits/pit' }],
  },
  {
    name: 'many rooms left behind are counted',
    map: mapOf('start > slide > win', ...'abcdef'.split('').map((id) => `start = ${id}!`)),
    finds: [{ message: saying('and 2 more') }],
  },
]);

test('routes are built for the first 100 findings', async () => {
  const { diagnostics } = await reportOf(
    mapOf('start > win', ...Array.from({ length: 150 }, (_, at) => `start > pit${at}`)),
  );
  expect(diagnostics.map(({ moves }) => moves !== undefined)).toEqual([
    ...Array(100).fill(true),
    ...Array(50).fill(false),
  ]);
});
