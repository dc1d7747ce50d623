import { describe, expect, test } from 'vitest';
import { spliceAll } from '../../../src/edit/splice.js';
import { completeTwee } from '../../../src/lsp/language/twee/complete.js';
import { tweeLanguage } from '../../../src/lsp/language/twee/index.js';
import { renamePassage } from '../../../src/lsp/language/twee/rename.js';
import { accepted, cursorIn, labelsOf, storyOf } from './support.js';

const around = (format: string, markup: string, name = 'Old Hall') => `:: StoryData
{ "format": "${format}", "start": "Gate" }

:: Gate [outdoors] {"position":"1,1"}
${markup}

:: ${name}
Dust. [[Gate]]

:: Mum's room
The end.
`;

/** `@` is the name. */
const USES = [
  ['SugarCube', '[[@]] [[In|@]] [[In->@]] [[@<-In]] [[In -> @ ][$a to 1]]'],
  [
    'SugarCube',
    `<<goto "@">><<include '@'>><<run Engine.play("@")>><<link "In" "@">><</link>><<button [[In|@]]>><</button>>`,
  ],
  ['SugarCube', '<<if visited("@") or previous() is "@">><a data-passage="@">In</a><</if>>'],
  ['Harlowe', '[[@]] [[In|@]] [[In->@]] [[@<-In]]'],
  ['Harlowe', '(display: "@")(link-goto: "In", "@")(link: "In")[(go-to: (either: "@", "Gate"))]'],
  ['Harlowe', '(if: (history:) contains "@" or (visited: "@"))[Again.]'],
  ['Chapbook', '[[@]] [[In|@]] [[In->@]] [[@<-In]]'],
  ['Chapbook', `{link to: '@', label: 'In'} {embed passage: '@'} {reveal link: 'In', passage: '@'}`],
];

describe.each(USES)('%s %s', (format, markup) => {
  const [name, count] = ['Old Hall', markup.split('@').length - 1];
  const text = around(format, markup.replaceAll('@', name));
  const offsets = [...text.matchAll(/Old Hall/g)].map(({ index }) => index);

  test('each use leads to all the others', () => {
    const language = tweeLanguage(storyOf(text));
    for (const offset of offsets)
      expect(language.subjectAt(offset + 1)?.mentions.map(({ start }) => start)).toEqual(offsets);
  });

  test('each use is completed', () => {
    for (const offset of offsets.slice(0, count)) {
      const cut = `${text.slice(0, offset + 2)}xx y${text.slice(offset + name.length)}`;
      expect(accepted(cut, completeTwee(storyOf(cut), offset + 2), name)).toBe(text);
    }
  });

  test('each use is renamed', () => {
    const { splices } = renamePassage(storyOf(text), name, 'Große Halle');
    expect(spliceAll(text, splices)).toBe(text.replaceAll(name, 'Große Halle'));
  });
});

describe('completion', () => {
  test.each([
    ['SugarCube', 'Go [[‸ now', 'Old Hall', 'Go [[Old Hall]] now'],
    ['SugarCube', '[[In->Old H‸ or [[Gate]]', 'Old Hall', '[[In->Old Hall]] or [[Gate]]'],
    ['Harlowe', '[[In-> O‸]', 'Old Hall', '[[In->Old Hall]]'],
    ['Harlowe', '(if: true)[[[‸]]]', 'Gate', '(if: true)[[[Gate]]]'],
    ['SugarCube', '<<goto ‸>>', 'Gate', '<<goto "Gate">>'],
    ['SugarCube', '<<goto "‸>> "Hm."', 'Gate', '<<goto "Gate">> "Hm."'],
    ['Chapbook', "{link to: 'M‸}", "Mum's room", "{link to: 'Mum\\'s room'}"],
    ['SugarCube', '<<set $gold to 1>> $g‸', '$gold', '<<set $gold to 1>> $gold'],
    ['Chapbook', 'gold: 1\n--\n[if g‸]', 'gold', 'gold: 1\n--\n[if gold]'],
  ])('%s %s', (format, markup, label, result) => {
    const [text, cursor] = cursorIn(around(format, markup));
    expect(accepted(text, completeTwee(storyOf(text), cursor), label)).toBe(around(format, result));
  });

  test.each(['Plain ‸', '[[Gate]] ‸', '[[I‸n->Gate]]', '[[Gate<-I‸n]]', '<<link "‸">>', '<<goto "Gate"‸>>'])(
    'offers nothing in %s',
    (markup) => {
      const [text, cursor] = cursorIn(around('SugarCube', markup));
      expect(completeTwee(storyOf(text), cursor)).toEqual([]);
    },
  );

  test("of the start, from all the story's files", () => {
    const [text, cursor] = cursorIn(':: StoryData\n{ "start": "‸" }\n\n:: Code [script]\n');
    expect(labelsOf(completeTwee(storyOf(text, ':: One\n\n:: Two\n'), cursor))).toEqual(['One', 'Two']);
  });
});

test.each([
  ['SugarCube', '<<set $gold to 1>>\n<<if $gold>>$gold<</if>>'],
  ['Harlowe', '(set: $gold to 1)\n(if: $gold > 0)[$gold]'],
  ['Chapbook', 'gold: 1\n--\n[if gold > 0]\n{gold}'],
])('a variable of %s is defined where it is set', (format, markup) => {
  const text = around(format, markup);
  const { mentions } = tweeLanguage(storyOf(text)).subjectAt(text.lastIndexOf('gold'))!;
  expect(mentions.map(({ role }) => role)).toEqual(['definition', 'read', 'read']);
});

test('a summary and an outline', () => {
  const text = around('SugarCube', '[[Old Hall]]');
  const language = tweeLanguage(storyOf(text));
  expect(language.summaryAt?.(text.indexOf('Gate'))).toMatchObject({
    title: 'Passage "Gate" (the start; outdoors)',
    lists: [
      ['Leads to', ['Old Hall']],
      ['Reached from', ['Old Hall']],
    ],
  });
  expect(language.outline().map(({ span }) => text.slice(span.start, span.end))).toEqual(text.trim().split('\n\n'));
});

describe('renaming', () => {
  test.each([
    ['SugarCube', 'The Hall is dark. [[Hall->Hall]] [[Hall Two]]', 'The Hall is dark. [[Hall->Big room]] [[Hall Two]]'],
    ['SugarCube', '<<goto Hall>>', '<<goto "Big room">>'],
    ['SugarCube', '<<set $back to passage()>>[[Back|$back]] <<goto `"Cell " + $n`>>', undefined],
    ['Harlowe', '(if: true)[Hall] (link: "Hall")[Hm.]', undefined],
    ['Chapbook', '[[Hall<-Hall]]', '[[Big room<-Hall]]'],
  ])('%s %s', (format, markup, result = markup) => {
    const text = around(format, markup, 'Hall');
    expect(spliceAll(text, renamePassage(storyOf(text), 'Hall', 'Big room').splices)).toBe(
      around(format, result, 'Big room'),
    );
  });

  test.each([
    ['SugarCube', '<<set $to to "Hall">><<goto $to>>', 'may or may not'],
    ['SugarCube', '<<script>>setup.go = () => Engine.play("Hall")<</script>>', 'may or may not'],
    ['SugarCube', '<<door Hall>>', 'may or may not'],
    ['SugarCube', '/* [[Hall]] */', 'may or may not'],
    ['SugarCube', '<<link "In">><<set $to to "Hall">><</link>>', 'may or may not'],
    [
      'SugarCube',
      '<<switch passage()>><<case "Hall" "Gate">>Hm.<</switch>>[[In|Gate][$to to "Hall"]]',
      'may or may not',
    ],
    ['SugarCube', '<<goto `"Ha" + $rest`>>', 'works out'],
    ['SugarCube', '<<textbox "$to" "">><<link "Go" $to>><</link>>', 'works out'],
    ['SugarCube', '<<if passage().startsWith("H")>>Hm.<</if>>', 'a part of'],
    ['SugarCube', '<style>#passage-hall { color: red }</style>', 'the id'],
    ['Harlowe', '(if: (passage:)\'s name contains "Ha")[Hm.]', 'a part of'],
    ['Harlowe', '(set: $to to "Hall")(goto: $to)', 'may or may not'],
    ['Chapbook', `<a onclick="go('Hall')">In</a>`, 'may or may not'],
    ['Chapbook', "{door to: 'Hall'}", 'may or may not'],
    ['Snowman', '[[Hall]]', 'Not all'],
  ])('is refused in %s %s', (format, markup, reason) => {
    expect(() => renamePassage(storyOf(around(format, markup, 'Hall')), 'Hall', 'Lobby')).toThrow(reason);
  });

  test.each([
    ['Gate', 'already has'],
    ['StoryInit', 'a meaning of its own'],
    ['a->b', 'may misread'],
    [' ', 'not blank'],
  ])('is refused to %j', (to, reason) => {
    expect(() => renamePassage(storyOf(around('SugarCube', '[[Old Hall]]')), 'Old Hall', to)).toThrow(reason);
  });

  test('is refused for a number that a variable may hold', () => {
    expect(() => renamePassage(storyOf(around('Chapbook', 'n: 5\n--\n[[On->{n}]]', '5')), '5', 'Five')).toThrow(
      'works out',
    );
  });

  test('is refused in a part of a story, and for a start that goes by its name', () => {
    expect(() => renamePassage(storyOf(':: Hall\n[[Hall]]'), 'Hall', 'Lobby')).toThrow('other files');
    expect(() => renamePassage(storyOf(':: Start\nHm.'), 'Start', 'Lobby')).toThrow('begins in');
  });
});
