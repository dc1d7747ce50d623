import { setImmediate as tick } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { view } from '../../src/engine/dialogue.js';
import { paragraph } from '../../src/engine/output.js';
import { Session } from '../../src/session/session.js';
import { UserError } from '../../src/util/user-error.js';
import { playable, textOf } from '../support/play.js';

const ROOMS = {
  start: { items: ['cup'], exits: { east: 'hall', down: 'pit', north: { to: 'hall', puzzle: 'p' } } },
  hall: { exits: { west: 'start', undo: 'pit' } },
  pit: { roomtype: 'lose' },
};
const RIDDLE = { kind: 'riddle', ask: 'What?', answers: ['redo'] };
const MAP = { rooms: ROOMS, puzzles: { p: RIDDLE } };

async function open() {
  const session = new Session(await playable(MAP));
  const type = async (...lines) => textOf((await Promise.all(lines.map((line) => session.submit(line)))).at(-1));
  return { session, type, seen: () => view(session.world, session.game) };
}

test('undo and redo pass over lines that changed nothing, and a new move ends redo', async () => {
  const { type, seen } = await open();
  expect(await type('take cup', 'down', 'look', 'dance', 'UNDO')).toMatch(/^Undone: "down".\nstart/);
  await type('undo');
  expect(seen()).toMatchObject({ status: 'playing', inventory: [] });
  expect(await type('undo')).toBe('There is nothing to undo.');
  await type('redo');
  expect(seen().inventory).toEqual(['cup']);
  expect(await type('east', 'redo')).toBe('There is nothing to redo.');
});

test('an exit and a right answer win over a command of the same name', async () => {
  const { type, seen } = await open();
  await type('north', 'redo');
  expect(seen().room).toBe('hall');
  await type('undo');
  expect(seen().room).toBe('pit');
});

test('a registered command is listed, keeps its turn while it waits, and is undone whole', async () => {
  const { session, type, seen } = await open();
  let file = 'old';
  const write = (text) => () => {
    file = text;
    return [];
  };
  const run = async (room) => {
    await tick();
    session.pushUndo({ undo: write('old'), redo: write('new') });
    session.setState({ ...session.game.state, room: session.world.indexOf(room) });
    return write('new')();
  };
  session.register({ name: '/dig', usage: '/dig ROOM', help: 'dig there', run });
  expect(await type('help')).toMatch(/\/dig ROOM +dig there/);
  expect(await type('/dig  hall ', 'look')).toMatch(/^hall/);
  await type('west', 'undo');
  await session.reload(await playable({ ...MAP, rooms: { ...ROOMS, hall: {} } }));
  await type('undo');
  expect([file, seen().room]).toEqual(['old', 'start']);
  await type('redo');
  expect([file, seen().room]).toEqual(['new', 'hall']);
});

test("a command's UserError is a refusal", async () => {
  const { session } = await open();
  session.register({ name: 'fail', help: '', run: () => Promise.reject(new UserError('No.')) });
  expect(await session.submit('fail')).toEqual([{ kind: 'refusal', text: 'No.' }]);
});

test('a listener hears each turn until it stops, and may add to it', async () => {
  const { session, type } = await open();
  const heard = [];
  const stop = session.onTurn(({ line, by, before, game }) => {
    heard.push([line, by, before.moves, game.moves]);
    return [paragraph('warning', 'Heard.')];
  });
  expect(await type('take cup', 'undo')).toMatch(/Heard\.$/);
  stop();
  await type('look');
  expect(heard).toEqual([
    ['take cup', 'game', 0, 1],
    ['undo', 'command', 1, 0],
  ]);
});

test('a reload keeps the game by names, and its history', async () => {
  const { session, type, seen } = await open();
  await type('take cup', 'east', 'west');
  const rooms = { attic: { mustvisit: true }, hall: { ...ROOMS.hall, mustvisit: true }, pit: {}, start: ROOMS.start };
  expect(session.reload(await playable({ ...MAP, rooms }))).toEqual([]);
  expect(seen()).toMatchObject({ room: 'start', inventory: ['cup'] });
  expect(session.game.state.requiredLeft).toBe(1);
  await type('undo');
  expect(seen().room).toBe('hall');
  const said = session.reload(await playable({ rooms: { start: {} } }));
  expect(textOf(said)).toContain('Room "hall" is no longer in the map');
  expect(seen()).toMatchObject({ room: 'start', inventory: [] });
});

test.each([
  [RIDDLE, '1 attempt left'],
  [{ ...RIDDLE, attempts: 1 }, 'out of attempts'],
  [{ kind: 'hangman', phrases: ['ab'] }, 'Guess one letter'],
  [{ kind: 'quiz' }, "I don't understand"],
])('a puzzle under way survives becoming %j', async (p, words) => {
  const { session, type } = await open();
  await type('north', 'wrong');
  session.reload(await playable({ ...MAP, puzzles: { p } }));
  expect(await type('wrong again')).toContain(words);
});

test('"take all" is one turn to a listener and to undo, and "it" and "again" are nothing to undo', async () => {
  const session = new Session(await playable({ rooms: { start: { items: ['cup', 'jug', 'pot'] } } }));
  const heard = [];
  session.onTurn(({ played }) => void heard.push(played.map(({ item }) => item)));
  for (const line of ['x jug', 'take it', 'take all', 'x cup', 'undo']) await session.submit(line);
  expect(heard).toEqual([[], ['jug'], ['cup', 'pot'], [], []]);
  expect([...session.game.state.carried]).toEqual(['jug']);
});

test("an author's verb wins over a command of the same name", async () => {
  const items = { cat: { uses: [{ verb: 'save', message: 'Purr.' }] } };
  const session = new Session(await playable({ rooms: { start: { items: ['cat'] } }, items }));
  session.register({ name: 'save', usage: 'save NAME', help: '', run: () => [paragraph('notice', 'Saved.')] });
  const replies = await Promise.all(['save cat', 'save it', 'save game'].map((line) => session.submit(line)));
  expect(replies.map(textOf)).toEqual(['Purr.', 'Purr.', 'Saved.']);
});
