import { describe, expect, test } from 'vitest';
import { validate } from '../../../src/validate/validate.js';
import { checked, faultsOf } from '../../support/convert.js';
import { playing } from '../../support/play.js';

const read = (text) => checked(text, 'a.ifm');
const play = async (text) => playing((await read(text)).world);

describe('a task', () => {
  test('is offered while it can be done, and scores once', async () => {
    const game = await play(
      `room "A"; item "key" tag Key; task "Unlock door" need Key score 5 note "It creaks."; task "Rest" in any;`,
    );
    expect(game.view.exits).toEqual(['Rest']);
    expect(game.type('unlock door')).toContain('with "key"');
    expect(game.type('take key')).toContain('You can also: Unlock door, Rest.');
    expect(game.type('unlock door')).toContain('Done: Unlock door\nIt creaks.');
    game.type('unlock door');
    expect(game.view).toMatchObject({ exits: ['Rest'], counters: { score: 5 } });
  });

  test('is typed as its cmd, unless the room has that command', async () => {
    const game = await play(`room "A" tag A; task "Nap" cmd "wait" 3; task "Doze" cmd "wait"; task "Doze" cmd none;
      task "Peep" cmd "e"; task "" tag Mark; room "B" dir e;`);
    expect(game.view.exits).toEqual(['east', 'wait', 'Doze', 'Doze 2', 'Peep', 'Mark']);
  });

  test('that follows another allows only walking between, and its needs are asked at the outset', async () => {
    const game = await play(`room "A"; item "oil" tag Oil; item "rag"; task "pour" tag Pour; task "sing";
      room "B" dir e; task "light" follow Pour need Oil;`);
    expect(game.view.exits).toEqual(['east', 'sing']);
    game.type('take oil', 'pour', 'take rag', 'sing');
    expect(game.view).toMatchObject({ exits: ['east'], inventory: ['oil'] });
    game.type('e', 'light', 'w', 'take rag', 'sing');
    expect(game.view).toMatchObject({ status: 'won', inventory: ['oil', 'rag'] });
  });

  test('gets an item only with every other that gets it, and gives one outright', async () => {
    const game = await play(`room "A"; item "gem" tag Gem hidden; item "fee" tag Fee;
      task "dig" get Gem; task "sift" get Gem; task "beg" give Fee; task "rest";`);
    game.type('take fee', 'dig', 'take gem');
    expect(game.view).toMatchObject({ items: ['fee'], inventory: [] });
    game.type('sift', 'take gem', 'beg');
    expect(game.view.inventory).toEqual(['gem', 'fee']);
  });

  test('loses and drops only what is carried, which is out of reach until its time', async () => {
    const game = await play(`item "hat" tag Hat; item "cane"; room "A"; item "coin" tag Coin;
      task "trip" lose Coin drop all except Hat in B until Beg goto B;
      room "B" tag B need Coin dir e; task "beg" tag Beg; task "rest";`);
    game.type('trip', 'take cane');
    expect(game.view).toMatchObject({ room: 'B', inventory: ['hat'], items: [] });
    game.type('beg', 'take cane', 'w', 'take coin');
    expect(game.view.inventory).toEqual(['hat', 'cane', 'coin']);
  });

  test('does others unchecked, round a circle, and one marked "ignore" only so', async () => {
    const game = await play(`room "A"; item "orb" tag Orb; task "chant" tag Chant do Rise;
      task "rise" tag Rise ignore give Orb do Chant goto B; room "B" tag B; task "rest";`);
    expect(game.view.exits).toEqual(['chant']);
    game.type('chant');
    expect(game.view).toMatchObject({ room: 'B', inventory: ['orb'] });
  });
});

test('"leave" drops in the room that is left, and "before" and "nopath" shut a way', async () => {
  const game = await play(`item "hat"; room "A" tag A; task "slam" tag Slam; task "rest";
    room "B" dir e leave all before Slam; room "C" dir n from A nopath;`);
  expect(game.type('e')).toContain('You leave "hat" behind.');
  game.type('w', 'slam', 'e', 'n');
  expect(game.view).toMatchObject({ room: 'A', items: ['hat'] });
});

describe('findings', () => {
  test.each([
    [
      'room "A"; item "junk"; room "B" dir e n exit s; room "C" dir e oneway; room "Far"; item "x"; room "D" dir e nopath;',
      'sandbox',
    ],
    ['room "A"; item "x" finish;', 'winnable'],
    ['room "A"; room "B" dir e finish; item "scenery"; room "Far";', 'winnable'],
    ['room "A"; item "x" tag X; task "buy" give X; room "Far"; task "steal" give X ignore;', 'winnable'],
  ])('are none on %s, even with --verbose', async (text, verdict) => {
    const { report } = validate((await read(text)).source, { verbose: true });
    expect([report.verdict, report.diagnostics]).toEqual([verdict, []]);
  });

  test('tell of an area drawn apart only if it holds a finish, and the start is marked', async () => {
    const text = 'room "A" start; task "win" finish;\nroom "Far";\nroom "End" dir e finish;\nroom "Aside";';
    const checking = await read(text);
    expect(faultsOf(checking)).toEqual(['unreachable-room:2']);
    expect(checking.report.notes.join()).toContain('1 room drawn apart: "Aside"');
  });

  test.each([
    ['room "A"; task "sing" tag S;\nroom "Pit" dir s oneway; task "dig";', 'soft-lock:2', 'task "sing"'],
    ['room "A"; item "egg" tag E; task "show" need E;\ntask "eat" need E lose it;', 'soft-lock:2', 'Task "eat"'],
    ['room "A" tag A;\nroom "B" dir e after Knock; task "knock" tag Knock finish;', 'unwinnable:2', 'task "knock"'],
    [
      'room "A"; item "ale" tag Ale after Toast; room "B" dir e need Ale leave all;\nroom "C" dir e finish; task "toast" tag Toast;',
      'unwinnable:2',
      'task "toast", which comes too late',
    ],
    ['room "A"; task "win" tag W finish;\ntask "gloat" after W;', 'never-applies:2', 'Task "gloat" can never be done'],
  ])('on %j speak of its tasks', async (text, fault, words) => {
    const checking = await read(text);
    expect(faultsOf(checking)).toEqual([fault]);
    expect(checking.report.diagnostics[0].message).toContain(words);
  });
});
