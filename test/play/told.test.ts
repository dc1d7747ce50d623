import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { roundOf } from '../../src/engine/puzzles/round-of.js';
import { openSession } from '../../src/play/open-session.js';
import { mapDataFor } from '../../src/play/store/data-folder.js';
import { progressFile } from '../../src/play/store/saves.js';
import { readWinners } from '../../src/play/store/winners.js';
import { attachTester } from '../../src/play/tester/tester.js';
import { folderWith } from '../support/cli.js';
import { playable, textOf } from '../support/play.js';

const RIDDLE = { kind: 'riddle', ask: 'Heads or tails, or what?', answers: ['the edge', 'tails'] };
const HANGMAN = { kind: 'hangman', phrases: [...'abcdefghijklmnopqrst'].map((letter) => `${letter}u`) };

function campaignOf(puzzle) {
  const map = {
    campaign: true,
    rooms: {
      start: { exits: { on: { to: 'end', puzzle: 'door' }, off: 'yard' } },
      yard: { exits: { in: 'start' } },
      end: { roomtype: 'win' },
    },
    puzzles: { door: { ...puzzle, auto: true } },
  };
  const cwd = folderWith({ 'map.json': { mapkit: 1, ...map } });
  const path = join(cwd, 'map.json');
  const data = mapDataFor(path, join(cwd, 'data'));
  async function visit(lines, options = {}) {
    const session = await openSession(await playable(map), { data, player: 'Ann', playedBy: 'script', ...options });
    const tester = attachTester(session, { path, readOptions: {}, spoilers: true, live: false });
    const said = [textOf(session.opening)];
    for (const line of lines) said.push(textOf(await session.submit(line)));
    tester.close();
    return { session, said: said.join('\n'), last: said.at(-1) };
  }
  return { visit, data, winners: () => readWinners(data).map(({ name }) => name) };
}

describe('an answer that was told', () => {
  test.each([
    [['/solve', 'tails']],
    [['off', 'hint', 'in', 'tails']],
    [['x', '/solve', 'undo', 'tails']],
    [['/solve', 'restart', 'tails']],
    [['save', '/solve', 'load', 'tails']],
    [['/goto yard', '/solve', 'undo', 'tails']],
    [['/solve', 'quit'], ['tails']],
    [
      ['save', '/solve'],
      ['load', 'tails'],
    ],
  ])('keeps a win off the list: %j', async (...visits) => {
    const { visit, winners } = campaignOf(RIDDLE);
    for (const lines of visits.slice(0, -1)) await visit(lines);
    const played = await visit(visits.at(-1), { seed: 1 });
    expect(played.said).toContain('this is a trial run');
    expect(played.last).toMatch(/You win!.*does not enter the list/s);
    expect(winners()).toEqual([]);
  });

  test('spoils that game alone, whose progress is still saved', async () => {
    const { visit, data, winners } = campaignOf(RIDDLE);
    expect((await visit(['/solve', 'off', 'save'])).last).toContain('cannot be kept');
    expect(progressFile(data, 'Ann').read().content).toMatchObject({ told: true, game: { room: 'yard' } });
    await visit(['in', 'tails']);
    await visit([]);
    expect(winners()).toEqual([]);
    await visit(['tails']);
    expect(winners()).toEqual(['Ann']);
  });

  test.each([
    ['no', false, ['Ann']],
    ['yes', true, []],
  ])('is first offered to a person, who says %s', async (reply, isShown, listed) => {
    const { visit, winners } = campaignOf(RIDDLE);
    const { said } = await visit(['/solve', reply, 'tails'], { playedBy: 'person', difficulty: 'beginner' });
    expect([said.includes('the edge'), winners()]).toEqual([isShown, listed]);
  });

  test.each([
    [undefined, ['Ann']],
    ['Think of a hedge.', ['Ann']],
    ['Heads is wrong, and so may tails be.', ['Ann']],
    ['Tails!', []],
    ['It lands on THE  edge.', []],
  ])('may be in the hint %j', async (hint, listed) => {
    const { visit, winners } = campaignOf({ ...RIDDLE, hint });
    await visit(['hint', '/solve off', 'tails']);
    expect(winners()).toEqual(listed);
  });
});

describe('a wrong answer in a campaign', () => {
  const answerOf = ({ session }) => roundOf(session.world, session.game, 'door').rightLine();

  test.each([
    [['z', 'undo']],
    [['z', 'undo', 'redo', 'undo']],
    [['z', 'y', 'x', 'undo', 'undo', 'undo']],
    [['z', 'restart']],
    [['save', 'z', 'load']],
    [['z', '/walk end', 'restart']],
    [['/goto start', 'z', 'quit'], []],
    [['z', 'give up'], []],
  ])('stands, so another phrase is picked after %j', async (...visits) => {
    const second = await campaignOf(HANGMAN).visit(['z', 'y', 'x', 'yes']);
    const { visit } = campaignOf(HANGMAN);
    const first = await visit([]);
    let played = first;
    for (const lines of visits) played = await visit(lines);
    expect(played.session.game.puzzles.get('door')).toMatchObject({ failures: 1, marks: [] });
    expect(answerOf(played)).toBe(answerOf(second));
    expect(answerOf(played)).not.toBe(answerOf(first));
  });

  test('stands when the player returns and starts over', async () => {
    const { visit } = campaignOf(HANGMAN);
    await visit(['z']);
    const { session } = await visit(['Ann', 'no', '1'], { player: undefined });
    expect(session.game.puzzles.get('door').failures).toBe(1);
  });

  test('does not keep a later right one from being undone', async () => {
    const { session, last } = await campaignOf(HANGMAN).visit(['z', 'u', 'undo']);
    expect(session.game.puzzles.get('door')).toMatchObject({ failures: 0, marks: [{ about: 'z' }] });
    expect(last).not.toContain('stands');
  });
});
