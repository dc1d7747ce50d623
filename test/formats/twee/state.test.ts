import { expect, test } from 'vitest';
import { readMap } from '../../../src/formats/read-map.js';
import { checked, converted } from '../../support/convert.js';
import { randomRealMap } from '../../support/real-maps.js';

const textOf = (format, passages) =>
  `:: ${[`StoryData\n{"format":"${format}","start":"Start"}`, ...passages, 'Goal [win]'].join('\n:: ')}`;
const read = (format, passages) => checked(textOf(format, passages), 'a.twee');
const NOT_YET = '<<if !$done>>[[Work]]<</if>>';

test.each([
  ['a test is made where the link stands', 'unwinnable', ['Start\n<<if $a>>[[Goal]]<</if>><<set $a to true>>']],
  ['and is not undone by a later change', 'winnable', ['Start\n<<if !$a>>[[Goal]]<</if>><<set $a to true>>']],
  [
    'a click does not show the page afresh',
    'unwinnable',
    ['Start\n<<link "x">><<set $a to true>><</link>><<if $a>>[[Goal]]<</if>>'],
  ],
  [
    'a return does',
    'winnable',
    ['Start\n<<if $a>>[[Goal]]<</if>>', 'StoryMenu\n[[Bag]]', 'Bag\n<<set $a to true>><<return>>'],
  ],
  ['going back undoes', 'unwinnable', ['Start\n<<if $a>>[[Goal]]<</if>>[[Bag]]', 'Bag\n<<set $a to true>><<back>>']],
  ['a jump is forced', 'unwinnable', ['Start\n[[Goal]]<<goto "Pit">>', 'Pit']],
  [
    'a header may jump',
    'unwinnable',
    [
      'Start\n<<set $hp to 0>>[[Hall]]',
      'Hall\n[[Goal]]',
      'Pit',
      'PassageHeader\n<<if $hp is 0 and passage() isnot "Pit">><<goto "Pit">><</if>>',
    ],
  ],
  [
    'a number can be raised far',
    'winnable',
    ['StoryInit\n<<set $n to 0>>', 'Start\n[[Start][$n += 7]]<<if $n > 900>>[[Goal]]<</if>>'],
  ],
  [
    'or not far enough',
    'unwinnable',
    [
      'StoryInit\n<<set $n to 5>>',
      `Start\n${NOT_YET}<<if $n > 9>>[[Goal]]<</if>>`,
      'Work\n<<set $done to true, $n += 6>><<set $n -= 2>>[[Start]]',
    ],
  ],
  [
    'a property is followed',
    'unwinnable',
    [
      'StoryInit\n<<set $me to {hp: 1, bag: []}>>',
      'Start\n<<run $me.bag.push("a")>><<if $me.bag.includes("b")>>[[Goal]]<</if>>',
    ],
  ],
  [
    'a shared object is not taken for a copy',
    'unknown',
    [
      'StoryInit\n<<set $me to {hp: 1}>>',
      'Start\n<<set _p to $me>><<set _p.hp to 0>><<if $me.hp is 1>>[[Goal]]<</if>>',
    ],
  ],
  [
    'a switch picks one case',
    'unwinnable',
    ['Start\n<<set $m to "a">><<switch $m>><<case "a">>No.<<default>>[[Goal]]<</switch>>'],
  ],
  ['a link may be worked out', 'winnable', ['Start\n<<set $to to "Go" + "al">><<link "x" $to>><</link>>']],
  [
    'a replaced link is gone',
    'unwinnable',
    [
      'Start\n<span id="c"><<link "a">><<set $a to 1>><<replace "#c">><</replace>><</link>><<link "b">><<set $b to 1>><<replace "#c">><</replace>><</link>></span>[[Hall]]',
      'Hall\n<<if $a and $b>>[[Goal]]<</if>>',
    ],
  ],
  [
    'a list is a choice',
    'winnable',
    [
      'Start\n<<listbox "$c">><<option "a">><<option "b">><</listbox>>[[Hall]]',
      'Hall\n<<if $c is "b">>[[Goal]]<</if>>',
    ],
  ],
  ['any name will do', 'winnable', ['Start\n<<textbox "$c" "">>[[Hall]]', 'Hall\n<<if $c isnot "">>[[Goal]]<</if>>']],
  [
    'a password is opaque',
    'unknown',
    ['Start\n<<textbox "$c" "">>[[Hall]]', 'Hall\n<<if $c is "owl">>[[Goal]]<</if>>'],
  ],
  ['luck is opaque', 'unknown', ['Start\n<<if random(1, 6) is 6>>[[Goal]]<</if>>']],
  [
    'but not a roll that no die gives',
    'unwinnable',
    ['Start\n<<set $d to random(1, 6)>>[[Hall]]', 'Hall\n<<if $d is 7>>[[Goal]]<</if>>'],
  ],
  [
    'nor luck whose branches both lead on',
    'winnable',
    [
      'Start\n<<if random(1)>>[[A]]<<else>>[[B]]<</if>>',
      'A\n<<set $k to 1>>[[Hall]]',
      'B\n<<set $k to 2>>[[Hall]]',
      'Hall\n<<if $k>>[[Goal]]<</if>>',
    ],
  ],
  [
    'unless one of them fails later',
    'unknown',
    [
      'Start\n<<if random(1)>>[[A]]<<else>>[[Hall]]<</if>>',
      'A\n<<set $k to 1>>[[Hall]]',
      'Hall\n<<if $k>>[[Goal]]<</if>>',
    ],
  ],
  [
    'a value set again is known again',
    'winnable',
    ['Start\n<<set $d to random(99)>>[[Hall]]', 'Hall\n<<set $d to 1>>[[Gate]]', 'Gate\n<<if $d is 1>>[[Goal]]<</if>>'],
  ],
  [
    'an include that shows itself is opaque',
    'unknown',
    [
      'Start\n<<include "A">><<if $n > 3>>[[Goal]]<</if>>',
      'StoryInit\n<<set $n to 0>>',
      'A\n<<set $n++>><<if $n < 9>><<include "A">><</if>>',
    ],
  ],
])('SugarCube: %s', async (_, verdict, passages) => {
  expect((await read('SugarCube', passages)).report.verdict).toBe(verdict);
});

test.each([
  [
    'a jump stops the passage',
    'unwinnable',
    ['Start\n(set: $a to false)(goto: "Hall")(set: $a to true)', 'Hall\n(if: $a)[[[Goal]]]'],
  ],
  ['the history leaves out this visit', 'unwinnable', ['Start\n(if: (history:) contains "Start")[[[Goal]]]']],
  ['an unset variable is not false', 'unwinnable', ['Start\n(if: $a is false)[[[Goal]]]']],
  ['a test that is an error shows its hook', 'winnable', ['Start\n(if: $a)[[[Goal]]]']],
  ['a start-up passage may jump', 'winnable', ['Start', 'Go [startup]\n(goto: "Goal")']],
])('Harlowe: %s', async (_, verdict, passages) => {
  expect((await read('Harlowe', passages)).report.verdict).toBe(verdict);
});

test('a boolean is one flag, and a small number that only rises needs no counter', async () => {
  const { document, source } = await read('SugarCube', [
    'Start\n<<set $key to false, $n to 0, $shown to 0>>[[Hall]]',
    'Hall\n[[Hall][$key to true, $n += 1, $shown += 1]]<<if $key and $n >= 2>>[[Goal]]<</if>>',
  ]);
  expect(document.counters).toBeUndefined();
  const flags = Object.fromEntries(source.story.variables().map(({ name, flags }) => [name, flags]));
  expect(flags).toEqual({ $key: ['$key'], $n: ['$n >= 1', '$n >= 2'], $shown: [] });
});

test('widgets that multiply, and hundreds of conditions, give a map of bounded size', { timeout: 60_000 }, async () => {
  const widgets = Array.from({ length: 40 }, (_, at) => `<<widget "w${at}">><<w${at + 1}>><<w${at + 1}>><</widget>>`);
  const tests = Array.from({ length: 300 }, (_, at) => `<<elseif $v${at} or random(1)>>[[Goal]]`);
  const text = textOf('SugarCube', [
    `Start\n<<w0>><<if $x>>${tests.join('')}<</if>>[[Goal]]`,
    `W [widget]\n${widgets.join('')}<<widget "w40">><<set $x to !$x>><</widget>>`,
  ]);
  const { document, opaque } = await readMap(text, { file: 'a.twee' });
  expect(opaque.parts.map(({ what }) => what).join()).toContain('too large to follow');
  expect(JSON.stringify(document).length).toBeLessThan(3_000_000);
});

test('an export reads back with its verdict, and as a story once it is edited', { timeout: 60_000 }, async () => {
  for (let seed = 0; seed < 6; seed++) {
    const map = randomRealMap(seed);
    const { text } = await converted(map, 'twee');
    const { verdict } = (await checked(JSON.stringify(map), 'm.json')).report;
    expect((await checked(text.replaceAll('\n', '\r\n'), 'm.twee')).report.verdict).toBe(verdict);
    if (seed > 2) continue;
    const { source, report } = await checked(`${text}:: Extra\n[[Nowhere]]`, 'm.twee');
    expect(source.story.brokenLinks.map(({ target }) => target)).toContain('Nowhere');
    if (verdict !== 'sandbox') expect([verdict, 'unknown']).toContain(report.verdict);
  }
});
