import { describe, expect, test } from 'vitest';
import { guess, letterOf, masked, missesLeft, newBoard, outcomeOf } from '../../src/engine/puzzles/hangman-board.js';
import { withAnswers } from '../../src/engine/with-answers.js';
import { canBePassed, passMarkOf, questionsOf } from '../../src/model/puzzles.js';
import { fullWorld, playing } from '../support/play.js';

const gated = (puzzle, more = {}, banks = {}) =>
  fullWorld(
    {
      rooms: {
        start: { items: ['cup'], exits: { north: { to: 'hall', puzzle: 'p', set: ['through'] }, east: 'yard' } },
        yard: { exits: { west: 'start' } },
        hall: { exits: { south: 'start' } },
      },
      puzzles: { p: puzzle },
      ...more,
    },
    banks,
  );

const RIDDLE = { kind: 'riddle', ask: 'Where?', answers: ['Café Straße', 'quit'], hint: 'Coffee.' };
const questions = Array.from({ length: 30 }, (_, n) => ({ ask: `Say ${n}.`, answers: [String(n)] }));
const QUIZ = { kind: 'quiz', questions };
const HANGMAN = { kind: 'hangman', phrases: ["It's 2 é!"] };
const askedIn = (text) => [...text.matchAll(/Say (\d+)/g)].at(-1)[1];

describe('a riddle', () => {
  test.each(['Café Straße', '  cafe\u0301   STRASSE ', 'quit'])('is solved by %j, and stays solved', (answer) => {
    const player = playing(gated(RIDDLE));
    player.type('n', answer);
    expect([player.view.room, ...player.game.state.flags]).toEqual(['hall', 'through']);
    player.type('s', 'n');
    expect(player.view.room).toBe('hall');
  });

  test('charges nothing for a blank line, a hint or a look', () => {
    const player = playing(gated(RIDDLE));
    expect(player.type('n', '', 'look', 'hint')).toBe('Coffee.\nWhere?');
    expect(player.type('here')).toContain('2 attempts left');
  });

  test('that is failed leaves the player where they were, to try again', () => {
    const player = playing(gated(RIDDLE));
    expect(player.type('n', 'a', 'b', 'c')).toContain('out of attempts');
    expect([player.view.room, player.game.state.flags.size]).toEqual(['start', 0]);
    expect(player.type('n')).toContain('You have 3 attempts');
  });

  test('can lose the game, and stepping back does not restore attempts', () => {
    const player = playing(gated({ ...RIDDLE, attempts: 2, onFail: 'lose' }));
    player.type('n', 'a', 'back', 'n', 'b');
    expect(player.view.status).toBe('lost');
  });
});

describe('a quiz', () => {
  const sit = (player, right) => {
    const asked = [0, 1, 2].map((position) => {
      const number = askedIn(player.text);
      expect(player.type(position < right ? number : 'pass')).toMatch(position < right ? /^Correct/ : /^Wrong/);
      return number;
    });
    expect(player.text).toContain(`Score: ${right} of 3.`);
    return asked;
  };

  test.each([
    ['beginner', 0, 'start'],
    ['beginner', 1, 'hall'],
    ['intermediate', 1, 'start'],
    ['intermediate', 2, 'hall'],
    ['expert', 2, 'start'],
    ['expert', 3, 'hall'],
  ])('at %s with %i right ends in %s', (difficulty, right, room) => {
    const player = playing(gated(QUIZ), { difficulty });
    player.type('n');
    sit(player, right);
    expect(player.view.room).toBe(room);
  });

  test('pass marks round up', () => {
    expect(['beginner', 'intermediate', 'expert'].map((level) => passMarkOf({ count: 4 }, level))).toEqual([2, 3, 4]);
  });

  test('asks no question twice in a round, even if it is written twice', () => {
    const world = gated({ kind: 'quiz', questions: [...questions.slice(0, 3), { ask: 'SAY  1.', answers: ['one'] }] });
    for (let seed = 0; seed < 30; seed++) {
      const player = playing(world, { seed });
      player.type('n');
      expect(sit(player, 0).sort()).toEqual(['0', '1', '2']);
    }
  });

  test('picks by the seed and the attempt, and by nothing else', () => {
    const rounds = (seed, ...detour) => {
      const player = playing(gated(QUIZ), { seed });
      player.type(...detour, 'n');
      const first = sit(player, 0);
      player.type('yes');
      return [first, sit(player, 0)];
    };
    const [first, second] = rounds(7);
    expect(rounds(7, 'take cup', 'e', 'w', 'n', 'back')).toEqual([first, second]);
    expect(second).not.toEqual(first);
    expect(rounds(8)[0]).not.toEqual(first);
  });

  test.each([
    [false, 'playing'],
    [true, 'quit'],
  ])('"no" to another try, with campaign %s, leaves it %s', (campaign, status) => {
    const player = playing(gated(QUIZ, { campaign }));
    player.type('n', 'x', 'x', 'x', 'n');
    expect(player.view).toMatchObject({ room: 'start', status });
  });
});

describe('hangman', () => {
  test('hides only A to Z, and charges nothing for a repeat or a non-letter', () => {
    const player = playing(gated(HANGMAN));
    expect(player.type('n')).toContain("__'_ 2 é!");
    expect(player.type('i', 'Z', 'z', '2', 'ab', 'é')).toContain("I_'_ 2 é!\nGuess a letter (2 misses left; not Z).");
    expect(player.type('T', 's')).toContain("You have it: It's 2 é!");
    expect(player.view.room).toBe('hall');
  });

  test('fails at the wrong guess numbered by misses', () => {
    const board = ['x', 'x', 'a'].reduce(guess, newBoard('A b', 2));
    expect([masked(board), missesLeft(board), outcomeOf(board)]).toEqual(['A _', 1, 'playing']);
    expect([outcomeOf(guess(board, 'y')), outcomeOf(guess(board, 'b'))]).toEqual(['failed', 'passed']);
    expect(['Q', '\u212a', 'a\n', ''].map(letterOf)).toEqual(['q', undefined, undefined, undefined]);
  });
});

describe('an auto puzzle', () => {
  test('begins on each arrival, and can be stepped back from', () => {
    const player = playing(gated({ ...RIDDLE, auto: true }));
    expect(player.text).toMatch(/Where\?$/);
    player.type('back', 'e');
    expect(player.view.room).toBe('yard');
    expect(player.type('w')).toMatch(/Where\?$/);
  });

  test("does not take an exit's name for an answer", () => {
    const player = playing(gated({ ...RIDDLE, auto: true, attempts: 1, onFail: 'lose' }));
    expect(player.type('north')).toContain('Answer first');
    player.type('East');
    expect(player.view).toMatchObject({ room: 'yard', status: 'playing' });
  });

  test('waits while its exit is shut', () => {
    const rooms = { start: { exits: { north: { to: 'start', puzzle: 'p', when: { flags: ['x'] } } } } };
    expect(playing(gated({ ...RIDDLE, auto: true }, { rooms })).game.pending).toBeUndefined();
  });
});

test.each([
  [undefined, 'is not defined'],
  [{ kind: 'quiz', questions: questions.slice(0, 2) }, 'asks 3 questions but has 2'],
  [{ ...QUIZ, pass: { beginner: 4 } }, 'needs 4 right answers to 3 questions'],
  [{ kind: 'quiz', bank: 'lost.txt', auto: true }, 'asks 3 questions but has none'],
  [{ kind: 'hangman', phrases: ['123'] }, 'has no phrase'],
])('an exit with %j is shut', (puzzle, fault) => {
  const world = gated(puzzle, puzzle ? {} : { puzzles: {} });
  expect(canBePassed(world, 'p')).toBe(false);
  expect(playing(world).type('n')).toBe(`That way is shut by a fault in the map: puzzle "p" ${fault}.`);
});

test.each(['\n', '\r\n', '\r'])('a bank with %j line endings, blank lines and escaped bars', (ending) => {
  const puzzle = { kind: 'quiz', bank: 'b' };
  const world = gated(puzzle, {}, { b: ['a \\| b? | \\| |bar', ' ', '#!?|shebang', ''].join(ending) });
  expect(questionsOf(world, puzzle)).toEqual({
    entries: [
      { ask: 'a | b?', answers: ['|', 'bar'] },
      { ask: '#!?', answers: ['shebang'] },
    ],
    faults: [],
  });
});

describe('withAnswers', () => {
  const north = { verb: 'go', exit: 'north' };
  const cup = { verb: 'take', item: 'cup' };

  test.each([
    [RIDDLE, [north], ['north', 'Café Straße']],
    [HANGMAN, [north, { verb: 'go', exit: 'south' }, north], ['north', 'i', 't', 's', 'south', 'north']],
    [{ ...RIDDLE, auto: true }, [north], ['Café Straße']],
    [{ ...RIDDLE, auto: true }, [cup, north], ['back', 'take cup', 'north', 'Café Straße']],
    [{ ...RIDDLE, auto: true, answers: ['back'] }, [cup, north], ['step back', 'take cup', 'north', 'back']],
  ])('%j', (puzzle, commands, lines) => {
    expect(withAnswers(gated(puzzle), commands)).toEqual(lines);
  });

  test('answers for its seed, and from the middle of a round', () => {
    const world = gated(QUIZ);
    const player = playing(world, { seed: 3, difficulty: 'expert' });
    const lines = withAnswers(world, [north], { seed: 3 });
    player.type(...lines.slice(0, 2));
    expect(withAnswers(world, [north], { from: player.game })).toEqual(lines.slice(2));
    player.type(...lines.slice(2));
    expect(player.view.room).toBe('hall');
  });

  test('refuses a route that does not play', () => {
    expect(() => withAnswers(gated({ kind: 'hangman' }), [north])).toThrow('refused at "north"');
  });
});
