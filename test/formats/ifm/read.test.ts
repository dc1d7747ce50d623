import { describe, expect, test } from 'vitest';
import { readMap } from '../../../src/formats/read-map.js';
import { checked, faultsOf } from '../../support/convert.js';

const read = (text, options) => checked(text, 'a.ifm', options);
const documentOf = async (text) => (await read(text)).document;
const byRoom = ({ rooms }, pick) => Object.fromEntries(Object.entries(rooms).map(([id, room]) => [id, pick(room)]));
const exitsOf = async (text) =>
  byRoom(await documentOf(text), ({ exits = {} }) =>
    Object.entries(exits)
      .map(([name, exit]) => `${name} > ${exit.to ?? exit}`)
      .join(', '),
  );

describe('rooms', () => {
  test('lie where their steps end, and the way back is opposite the last', async () => {
    const text = 'room "A" tag A; room "B" dir e 2 n; room "C" dir south times 3 from A; room "D" dir w nolink;';
    expect(byRoom(await documentOf(text), ({ position }) => position)).toEqual({
      A: [1, 1],
      B: [3, 0],
      C: [1, 4],
      D: [0, 4],
    });
    expect(await exitsOf(text)).toEqual({ A: 'east > B, south > C', B: 'south > A', C: 'north > A', D: '' });
  });

  test('of different sections never share a cell', async () => {
    const sections = Array.from({ length: 9 }, (_, at) => `room "A"; room "B" dir nw ${at + 1}; room "C" dir s 4;`);
    const cells = Object.values(byRoom(await documentOf(sections.join('\n')), ({ position }) => position.join()));
    expect(new Set(cells).size).toBe(27);
  });

  test('get an id each, and keep their names as titles', async () => {
    const document = await documentOf(
      'room "Maze"; room "Maze" dir e; room "Maze 2" dir e; room "" tag Void dir e; room "__proto__" dir e;',
    );
    expect(Object.keys(document.rooms)).toEqual(['Maze', 'Maze 3', 'Maze 2', 'Void', '__proto__']);
    expect(document.rooms['Maze 3'].title).toBe('Maze');
  });

  test('tell their notes, and the stubs that no link replaces', async () => {
    const { rooms } = await documentOf('room "A" exit n e w note "A \\"dry\\"\n    well."; room "B" dir e;');
    expect(rooms.A.description).toBe('A "dry" well.\nThe map does not show what lies north or west.');
  });

  test('start with the last so marked, unless --start says otherwise', async () => {
    const text = 'room "A" start; room "B" dir e start; room "C" dir e;';
    expect([(await read(text)).document.start, (await read(text, { start: 'C' })).document.start]).toEqual(['B', 'C']);
  });

  test('of --win replace each finish, and those of --lose end the game', async () => {
    const { document } = await read('room "A"; task "t" finish; room "B" dir e; room "C" dir e finish;', {
      win: ['B'],
      lose: ['C'],
    });
    expect([document.goal, byRoom(document, ({ roomtype }) => roomtype)]).toEqual([undefined, { B: 'win', C: 'lose' }]);
  });
});

test.each([
  ['link A to C;', 'southeast > C', 'northwest > A'],
  ['link A to C dir s;', 'south > C', 'west > A'],
  ['link A to C dir n;', 'north > C', 'go to A > A'],
  ['link A to C hidden;', 'go to C > C', 'go to A > A'],
  ['link A to C go down oneway;', 'down > C', undefined],
  ['link A to C go up cmd "climb";', 'climb > C', 'climb > A'],
  ['link A to C cmd to "push" 2 cmd "pull" cmd from "W";', 'push. pull > C', 'west > A'],
  ['link A to C dir e s;', 'east to C > C', 'north to A > A'],
  ['join A to C go sw;', 'southwest > C', 'northeast > A'],
  ['join A to last tag J; join J cmd "xyzzy";', 'xyzzy > C', 'xyzzy > A'],
  ['room A join C;', 'go to C > C', 'go to A > A'],
  ['room A link C;', 'southeast > C', 'northwest > A'],
])('%s', async (statement, there, back) => {
  const { A, C } = await exitsOf(`room "A" tag A; room "B" dir e; room "C" tag C dir s; ${statement}`);
  expect([A.split(', ')[1], C.split(', ')[1]]).toEqual([there, back]);
});

test('a condition before "dir" guards the room, and one after it only the link, which the tag amends', async () => {
  const { rooms } = await documentOf(`item "k" tag K; item "l" tag L; item "m" tag M;
    room "A" tag A; room "B" tag B need K dir e need L; room "C" dir e; link B need M;`);
  const asked = [rooms.A.exits.east, rooms.B.exits.west, rooms.C.exits.west].map(({ when }) => when.items);
  expect(asked).toEqual([['l', 'm', 'k'], ['l', 'm'], ['k']]);
});

test('"last", "it" and "them" stand for what was named, and a tag may come later', async () => {
  const { rooms } = await documentOf(`room "A"; item "a" tag A; item "b";
    task "one" need A last lose it; task "two" after last need A C lose them; item "c" tag C;`);
  const { one, two } = rooms.A.exits;
  expect([one.remove, two.remove, two.when.flags]).toEqual([['b'], ['a', 'c'], ['one']]);
});

test('settings and styles are named as left out, but a setting can mark a finish', async () => {
  const { report, document } = await read(`require 5.0; title "Mill"; map "Yard";
    ps.room_width = 2.5; tk room_colour = "red" in style Dark; x = -1; y = undef; show_tags = true;
    finish_room = "B"; style Dark; room "A" nodrop oneway; item "x" keep with last_one tag last_one lost; endstyle;
    room "B" tag B dir e length 3 style Dark Wide score 5;`);
  expect([report.verdict, report.diagnostics, document.title]).toEqual(['winnable', [], 'Mill']);
  expect(report.notes).toEqual([
    'Left out what only shapes IFM\'s own pictures and walkthrough: "keep", "length", "lost", "map", "nodrop", settings, "style" and the scores of rooms and items.',
    'Ignored "oneway" in line 3, as IFM does: that statement makes no link for it to apply to.',
  ]);
});

test.each([
  ['# A map\ntitle "Mill";\nroom "Yard" tag Y;', 'ifm'],
  ['room "Yard";', 'ifm'],
  ['rooms = {}\nprint("""\nroom "Yard" is dark\n""")', 'python'],
  ['start:\n  description: |\n    room "Yard" is dark\n', 'yaml'],
])('%j with no ending is read as %s', async (text, format) => {
  expect((await readMap(text)).format).toBe(format);
});

describe('a fault', () => {
  test.each([
    ['room "B" dir e onewya;', 'syntax', 'Change it to "oneway"'],
    ['rom "B";', 'syntax', 'Change it to "room"'],
    ['room "B" dir nroth;', 'syntax', 'Change it to "north"'],
    ['room "B" dir up;', 'syntax', 'dir n go up'],
    ['room "B" dir e', 'syntax', 'no ";"'],
    ['room "B dir e;', 'syntax', 'not closed'],
    ['room "B" tag exit;', 'syntax', 'is a keyword'],
    ['task "t" before Hall;', 'syntax', 'found "before"'],
    ['%include "more.ifm";', 'syntax', 'no directives'],
    ['room "B" dir e 0;', 'syntax', 'from 1 to 10,000'],
    ['room "B" dir e 1000000000;', 'limit', 'from 1 to 10,000'],
    ['task "t" goto Hal;', 'unknown-reference', 'Change it to "Hall"'],
    ['task "t" need Hall;', 'unknown-reference', 'though a room has'],
    ['task "t" lose it;', 'unknown-reference', '"it" means nothing'],
    ['task "t" after last;', 'unknown-reference', '"last" means nothing'],
    ['room "B" dir e from End;', 'unknown-reference', 'declared only later'],
    ['room "B" tag Hall;', 'duplicate-key', 'earlier room'],
    ['room "B" link Hall;', 'conflicting-fields', 'Make it a "join"'],
    ['task "a" tag A; task "b" follow A; task "c" follow A;', 'conflicting-fields', 'cannot both follow'],
    ['task "a" tag A follow B; task "b" tag B follow A;', 'conflicting-fields', 'no first task'],
  ])('in %s is one finding at its line, and leaves no verdict', async (statement, rule, words) => {
    const checking = await read(`room "Hall" tag Hall;\n${statement}\nroom "End" tag End dir n from Hall finish;`);
    const [{ message, help }] = checking.report.diagnostics;
    expect([faultsOf(checking), checking.report.verdict]).toEqual([[`${rule}:2`], 'unknown']);
    expect(`${message} ${help}`).toContain(words);
  });

  test('hides neither the next, nor the tag after it', async () => {
    const checking = await read('room "A" strat tag A;\nitem "k" tag K\ntask "t" in A need K Key;');
    expect(faultsOf(checking)).toEqual(['syntax:1', 'syntax:2', 'unknown-reference:3']);
  });

  test('it is to have no rooms', async () => {
    expect(faultsOf(await read('title "Mill";'))).toEqual(['missing-start:1']);
  });
});

describe('limits', () => {
  const times = (count, make) => Array.from({ length: count }, (_, at) => make(at)).join('\n');

  test.each([
    ['statements', 'room "r" dir e;'.repeat(200_000)],
    ['faults', times(5000, () => 'rom;')],
    ['"all"', times(1100, (at) => `item "i${at}"; room "r" dir e leave all;`)],
    ['"them"', `item "i" tag I; task "t" need ${'I '.repeat(2000)} lose ${'them '.repeat(2000)};`],
    ['"do"', times(3000, (at) => `task "t" tag T${at} do T${(at + 1) % 3000};`)],
  ])('refuse too much of %s', async (_, statements) => {
    const { document, findings } = await readMap(`room "A";\n${statements}`, { file: 'a.ifm' });
    expect([document, findings.at(-1).rule]).toEqual([undefined, 'limit']);
  });

  test('leave room for a very long chain of namesakes', async () => {
    const text = `room "A"; task "t";\n${times(12_000, () => 'task "t" follow last;')}`;
    const { document } = await readMap(text, { file: 'a.ifm' });
    expect(document.rooms.A.exits['t 12001'].when.flags).toEqual(['t 12000']);
  });
});
