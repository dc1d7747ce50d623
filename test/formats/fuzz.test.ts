import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AWKWARD_NAMES, corridorOf } from '../support/awkward-maps.js';
import { ROOT } from '../support/cli.js';
import { checked, converted } from '../support/convert.js';
import { randomGame, textOfGame } from '../support/ifm-games.js';

const observatory = readFileSync(join(ROOT, 'maps/observatory.json'), 'utf8');
const SIGNS = [
  ...AWKWARD_NAMES,
  '\n:: ',
  '[[',
  ']]',
  '>>',
  '&a ',
  '*a',
  '\n- ',
  '? ',
  '!!binary ',
  '\n---\n',
  '</room>',
  '(goto:',
];
const damage = fc.array(fc.tuple(fc.nat(20_000), fc.nat(30), fc.constantFrom(...SIGNS)), {
  minLength: 1,
  maxLength: 4,
});
const runs = { seed: 6, numRuns: 100 };

const cut = (whole, [at, length, sign]) =>
  whole.slice(0, at % whole.length) + sign + whole.slice((at % whole.length) + length);

async function expectAnAnswer(text, file) {
  const { report } = await checked(text, file);
  if (report.verdict === 'invalid') expect(report.diagnostics).not.toEqual([]);
  const lines = text.split('\n').length;
  expect(report.diagnostics.filter(({ line, column }) => !(line >= 1 && line <= lines && column >= 1))).toEqual([]);
}

test.each(['yaml', 'trizbort', 'twee'])('damaged %s gets a report that points inside the file', async (format) => {
  // Each damaged story is searched in full, so it is a small one.
  const { text } = await converted(format === 'twee' ? corridorOf(['hall']) : observatory, format);
  await fc.assert(
    fc.asyncProperty(damage, (cuts) => expectAnAnswer(cuts.reduce(cut, text), `a.${format}`)),
    // Each story is lowered and proved in full.
    format === 'twee' ? { ...runs, numRuns: 20 } : runs,
  );
});

const STORIES = {
  SugarCube: '<<set $n to 1>><<if $n gt 0>>[[on|End][$n++]]<<else>><<link "stay">><<goto "Start">><</link>><</if>>',
  Harlowe: '(set: $n to 1)(if: $n > 0)[[[on->End]]](else:)[(link: "stay")[(goto: "Start")]]|x)[hush](show: ?x)',
  Chapbook: "n: 1\n--\n[if n > 0]\n[[on->End]]\n[else]\n{link to: 'Start', label: 'stay'}",
};

test.each(Object.entries(STORIES))(
  'a damaged story in %s gets a report that points inside the file',
  async (format, markup) => {
    const twee = `:: StoryData\n{"format": "${format}"}\n:: Start\n${markup}\n:: End [win]\nThe end.\n`;
    const page = `<tw-storydata startnode="1" format="${format}">\n<tw-passagedata pid="1" name="Start">${markup.replaceAll('<', '&lt;')}</tw-passagedata>\n<tw-passagedata pid="2" name="End" tags="win"></tw-passagedata></tw-storydata>`;
    await fc.assert(
      fc.asyncProperty(damage, async (cuts) => {
        await expectAnAnswer(cuts.reduce(cut, twee), 'a.twee');
        await expectAnAnswer(cuts.reduce(cut, page), 'a.html');
      }),
      runs,
    );
  },
);

test('damaged IFM gets a report that points inside the file', async () => {
  const words = '; " # \\ it them last all dir follow do in any drop tag T0 I0 R0 99999999999 = link to'.split(' ');
  const signs = fc.constantFrom(...AWKWARD_NAMES, ...words.map((word) => ` ${word} `));
  const cuts = fc.array(fc.tuple(fc.nat(2000), fc.nat(10), signs), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(fc.nat(), cuts, (seed, some) =>
      expectAnAnswer(some.reduce(cut, textOfGame(randomGame(seed))), 'a.ifm'),
    ),
    { ...runs, numRuns: 300 },
  );
});

test('Trizbort.io fields of any type get a report', async () => {
  const keys = fc.constantFrom(
    ...'id _name x w objects content endroom dockStart _dockEnd startDir endType startLabel'.split(' '),
  );
  const fields = fc.dictionary(keys, fc.oneof(fc.nat(3), fc.jsonValue({ maxDepth: 2 })));
  const element = fc
    .tuple(fc.constantFrom('Room', 'Connector', 'Note'), fields)
    .map(([type, rest]) => ({ type, ...rest }));
  const file = (elements) => JSON.stringify({ settings: {}, startRoom: 1, elements });
  await fc.assert(
    fc.asyncProperty(fc.array(element), (elements) => expectAnAnswer(file(elements), 'a.json')),
    runs,
  );
});
