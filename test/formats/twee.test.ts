import { expect, test } from 'vitest';
import { checked, faultsOf } from '../support/convert.js';

const read = (text, options) => checked(text, 'a.twee', options);
const typesOf = ({ world }) => world.roomIds.map((_, index) => world.room(index).type);

test.each([
  [
    '[[Loft]] [[up->Loft]] [[Loft<-a]] [[b|Loft][$x to 1]] [[Loft]]',
    { Loft: 'Loft', up: 'Loft', a: 'Loft', b: 'Loft' },
  ],
  ['[[up -> Loft]] [[web|https://example.com]] [[]]', { up: 'Loft' }],
  [
    '(if: $a)[[[up->Loft]]] (link-goto: "a", \'Loft\') (link: "b")[(goto: "Loft")]',
    { up: 'Loft', a: 'Loft', b: 'Loft' },
  ],
  [
    '<<link "a" "Loft">><</link>> <<button "b">><<goto "Loft">><</button>> <<link [[c|Loft]]>><</link>>',
    { a: 'Loft', b: 'Loft', c: 'Loft' },
  ],
  ['<a data-passage="Loft">x</a>', { Loft: 'Loft' }],
  ["{link to: 'Loft'}", { Loft: 'Loft' }],
  ['<<set $grid to [[1,2],[3,4]]>> /* [[Old]] */ <!-- [[Older]] --> [[Loft]]', { Loft: 'Loft' }],
  ['(go-to: (either: "Loft", "Start"))', { Loft: 'Loft' }],
])('links in %s', async (body, exits) => {
  const result = await read(`:: Start\n${body}\n\n:: Loft\nThe end.`);
  expect(result.document.rooms.Start.exits).toEqual(exits);
  expect(faultsOf(result)).toEqual([]);
});

test('a header gives the name, the tags and the position, and the body gives the words', async () => {
  const text =
    ':: StoryTitle\nMill\n:: StoryData\n{"start": "a [b]"}\n::a \\[b\\] [x mustvisit]{"position":"10.2,20"}\n!Yard\n(set: $a to 1)A [[gate->c]] &amp; mud.\n[[c]]\n:: c [win] {oops\n';
  const { document, report } = await read(text.replaceAll('\n', '\r\n'));
  expect(document).toMatchObject({
    title: 'Mill',
    start: 'a [b]',
    rooms: {
      'a [b]': { title: 'Yard', description: 'A gate & mud.', mustvisit: true, position: [10, 20] },
      c: { roomtype: 'win' },
    },
  });
  expect(report.notes.join()).toContain('not JSON');
});

test('code, menus and included passages are not places', async () => {
  const passages = [
    'Start\n<<include "Doors">>',
    'Doors\n<<if $a>>[[Loft]]<</if>>',
    'Loft\nFin',
    'js [script]\nx = [[1]]',
    'StoryMenu\n[[Bag]]',
    'Bag\n<<back>>',
  ];
  const result = await read(`:: ${passages.join('\n:: ')}`);
  expect(result.world.roomIds).toEqual(['Start', 'Loft']);
  expect(faultsOf(result)).toEqual([]);
  expect(result.report.notes.join()).toMatch(/conditions are not followed.*"Doors" and "Bag"/);
});

test.each([
  [
    ['You win!', 'You died.\n[[Try again->Start]]', 'A blank wall.'],
    ['win', 'lose', 'normal'],
  ],
  [
    ['You go home. The End', 'Game over', 'Double-click this passage to edit it.'],
    ['win', 'lose', 'normal'],
  ],
  [
    ['You sleep.', 'You wake.', 'A map. <<back>>'],
    ['win', 'win', 'normal'],
  ],
])('endings in %j', async (bodies, types) => {
  const result = await read(
    `:: Start\n[[a]] [[b]] [[c]]\n${bodies.map((body, at) => `:: ${'abc'[at]}\n${body}\n`).join('')}`,
  );
  expect(typesOf(result).slice(1)).toEqual(types);
});

test('faults point at their lines', async () => {
  const result = await read(':: Start\n[[Loft]]\n[[Celar]]\n:: Loft [win]\n:: Loft\n:: Shed\n[[Start]]');
  expect(faultsOf(result)).toEqual(['dangling-exit:3', 'duplicate-key:5', 'unreachable-room:6']);
  expect(faultsOf(await read(':: StoryData\n{"start": "Hal"}\n:: Hall\nHi.'))).toEqual(['missing-start:1']);
});

test('Harlowe keeps the space in a target', async () => {
  const text = ':: StoryData\n{"format": "Harlowe"}\n:: Start\n[[up-> Loft]]\n:: Loft [win]';
  expect(faultsOf(await read(text))).toEqual(['dangling-exit:4']);
});

test('a computed link leaves what it may reach unjudged', async () => {
  const result = await read(':: Start\n<<goto $next>>\n:: Loft\nYou win!');
  expect([result.report.verdict, faultsOf(result)]).toEqual(['sandbox', []]);
});

test('a way back leads to the passages that link there', async () => {
  const { document } = await read(':: Start\n[[Map]]\n:: Map\n(link-goto: "Return", (history:)\'s last)');
  expect(document.rooms.Map.exits).toEqual({ 'Return (Start)': 'Start' });
});

test('--start and --villain override', async () => {
  const result = await read(':: a\n[[b]]\n:: b\n[[a]]', { start: 'b', villain: 'a' });
  expect([result.document.start, typesOf(result)]).toEqual(['b', ['win', 'normal']]);
});

test.each(['Just words.', ':: style [stylesheet]\nb {}'])('%j is not a map', async (text) => {
  expect((await read(text)).source).toMatchObject({ isNotAMap: true, document: undefined });
});

test('a story whose only passage opens from a menu has no rooms, and is told so', async () => {
  const { report } = await read(':: StoryData\n{"start":"Gone"}\n:: StoryMenu\n[[Help]]\n:: Help\nThe end.');
  expect(report.diagnostics.map(({ rule }) => rule)).toEqual(['missing-start']);
});
