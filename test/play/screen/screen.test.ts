import stringWidth from 'string-width';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { paragraph } from '../../../src/engine/output.js';
import { generate } from '../../../src/generate/generate.js';
import { loadInk } from '../../../src/play/screen/ink-workarounds.js';
import { fakeTerminal } from '../../support/terminal.js';
import { PATIENTLY, testing } from '../../support/tester.js';

const { mount } = await loadInk(() => import('../../../src/play/screen/mount.js'));

const HOUSE = {
  mapkit: 1,
  title: 'The House',
  rooms: {
    start: {
      title: 'Hall',
      description: 'Dust lies thick.',
      items: ['key'],
      exits: { east: 'study', north: 'yard', up: 'loft' },
    },
    study: { title: 'Study', mustvisit: true, exits: { west: 'start' } },
    loft: { title: 'Loft', exits: { down: 'start' } },
    yard: { title: 'Yard', exits: { north: 'gate' } },
    gate: { title: 'Gate', roomtype: 'win' },
  },
};

const KEYS = {
  f2: '\x1bOQ',
  f4: '\x1bOS',
  f5: '\x1b[15~',
  up: '\x1b[A',
  home: '\x1b[H',
  pageup: '\x1b[5~',
  pagedown: '\x1b[6~',
  tab: '\t',
  escape: '\x1b',
  'ctrl-u': '\x15',
  'ctrl-d': '\x04',
};

async function showing(map, { columns = 80, rows = 24, spoilers = true, ...look } = {}) {
  const playing = await testing(map, { live: true, spoilers });
  const terminal = fakeTerminal(columns, rows);
  const leave = vi.fn();
  const fail = (error) => expect.unreachable(error.stack);
  onTestFinished(terminal.close);
  onTestFinished(
    mount(playing.tester, terminal, { color: false, ascii: false, bell: false, ...look }, { leave, fail }),
  );
  const { text, stdin } = terminal;
  return {
    ...playing,
    terminal,
    leave,
    text,
    shows: (expected) => expect.poll(text, PATIENTLY).toMatch(expected),
    hides: (expected) => expect.poll(text, PATIENTLY).not.toMatch(expected),
    press: (...names) => stdin.write(names.map((name) => KEYS[name]).join('')),
    write: (keys) => stdin.write(keys),
  };
}

test.each([60, 80, 140])('the status line has every shown counter in %i columns', async (columns) => {
  const counters = {
    score: { max: 99, show: true },
    shillings: { start: 12, max: 99, show: true },
    secret: { max: 1 },
  };
  const { shows, text, write } = await showing(
    { ...HOUSE, rooms: { ...HOUSE.rooms, study: { exits: { west: 'start' } } }, counters },
    { columns },
  );
  write('/set score 35\r');
  await shows(/Can be won in 2 moves .* score 35 ─+ shillings 12 /);
  expect(text()).not.toContain('secret 0');
});

test('opens with the summary, the room, the map and the live line', async () => {
  const { shows, text } = await showing(HOUSE);
  await shows(/@.*Hall.*Can be won in 4 moves/s);
  for (const part of [
    'The House',
    'Ground floor',
    'Dust lies thick.',
    '0/1 required',
    'Hall  Exits: east, north, up',
    'Here: key',
  ]) {
    expect(text()).toContain(part);
  }
  expect(text()).toMatch(/winnable/);
});

test('without spoilers, shows nothing that a player would not know', async () => {
  const { shows, text, press, write } = await showing(HOUSE, { spoilers: false });
  await shows(/║ +Hall/);
  expect(text()).not.toMatch(/winnable|Study|Yard|be won|finding/);
  write('n\r');
  await shows('Yard  Exits');
  expect(text()).not.toContain('be won');
  press('f5');
  await shows('Cannot be won from here');
});

test('keeps every line typed while a command is slow', async () => {
  const { session, write, shows, press, leave } = await showing(HOUSE);
  let finish = (_paragraphs) => {};
  const slow = new Promise((resolve) => {
    finish = resolve;
  });
  session.register({ name: 'wait', help: '', run: () => slow });
  write('wait\re\rw\rtak');
  await shows(/> tak\nWorking on "wait", then 2 more lines/);
  press('ctrl-u', 'ctrl-d');
  expect(leave).not.toHaveBeenCalled();
  finish([paragraph('notice', 'Done.')]);
  await expect.poll(() => leave.mock.calls.length, PATIENTLY).toBe(1);
  expect(session.game.moves).toBe(2);
});

test.each([
  [true, 1],
  [false, 0],
])('an ending is an event (bell %s)', async (bell, rings) => {
  const { write, shows, terminal } = await showing(HOUSE, { bell });
  write('e\rw\rn\rn\rlook\r');
  await shows(/║ +You win! You took 4 moves\. +║.*> look.*You have won.*restart/s);
  expect(terminal.output.split('\x07').length - 1).toBe(rings);
});

test('completes exits, items, commands and rooms', async () => {
  const { write, press, shows } = await showing(HOUSE);
  for (const [start, line] of [
    ['ea', 'east'],
    ['take ', 'take key'],
    ['/cov', '/coverage'],
    ['/goto Y', '/goto yard'],
  ]) {
    write(start);
    press('tab');
    await shows(`\n> ${line}\n`);
    press('ctrl-u');
  }
});

describe('the story', () => {
  test('scrolls back, and clear wipes it', async () => {
    const { write, press, shows, hides, text } = await showing(HOUSE);
    write('take key\re\rw\re\rw\re\rw\re\r');
    await shows('8 moves');
    expect(text()).not.toContain('Taken');
    press('pageup', 'pageup', 'pageup', 'pageup');
    await shows(/winnable.*more lines: PgDn/s);
    write('clear\r');
    await hides('PgDn');
    press('pageup');
    await shows(/^.*\nStudy .*\nExits: west\. .*\n +│/);
  });

  test('shows a long reply from its beginning', async () => {
    const { write, press, shows } = await showing(HOUSE);
    write('help\r');
    await shows(/^.*\n> help\n.*more lines: PgDn/s);
    press('pagedown', 'pagedown');
    await shows(/clear +wipe the story/);
  });
});

describe('the full-screen map', () => {
  test('changes floor, reveals, and lets play go on', async () => {
    const { write, press, shows } = await showing(HOUSE);
    write('map\r');
    await shows(/║ +Hall +╟.*Esc close/s);
    press('pageup');
    await shows(/Floor 1.*Nothing found here yet/s);
    press('f4');
    await shows('Loft');
    write('e\r');
    await shows(/Ground floor.*╢ +Study +║.*Esc close/s);
    write('e\r');
    await shows(/╢ +Study +║.*You can't go that way\.$/s);
    press('escape');
    await shows(/You can't go that way.*F1 help/s);
  });

  test('pans away from the player, and back', async () => {
    const { write, press, shows, hides } = await showing(generate({ shape: 'hex', rooms: 400, seed: 1 }));
    write('/reveal\rmap\r');
    await shows(/ {3}@ {3}.*▝▀▄.*Esc close/s);
    press('up', 'up', 'up', 'up');
    await hides('@');
    press('home');
    await shows('   @   ');
    write('-');
    await shows(/ @ .*╲ ╱/s);
  });
});

test.each([
  [false, /east ×2, north ×2\..*● route/s],
  [true, /east x2, north x2\..*O route/s],
])('/solve marks its route until the player leaves it (ASCII %s)', async (ascii, expected) => {
  const exits = {
    start: { east: 'a', west: 'den' },
    den: { east: 'start' },
    a: { east: 'b' },
    b: { north: 'c' },
    c: { north: 'end' },
  };
  const rooms = Object.fromEntries(Object.entries(exits).map(([id, each]) => [id, { exits: each }]));
  const map = { mapkit: 1, rooms: { ...rooms, end: { roomtype: 'win' } } };
  const { write, shows, hides } = await showing(map, { ascii, columns: 120 });
  write('/solve\r');
  await shows(expected);
  write('west\r');
  await hides(' route');
  write('undo\r');
  await shows(' route');
});

test('a honeycomb in ASCII starts without names, however large the terminal', async () => {
  const { shows } = await showing(generate({ shape: 'hex', rooms: 19, seed: 1 }), {
    ascii: true,
    columns: 200,
    rows: 50,
  });
  await shows(/ {3}@ {3}.*\\_\//s);
});

test('fits any terminal, with any text, and always shows the prompt', async () => {
  const title = '玄関\x1b[31m\x07ホール'.repeat(9);
  const rooms = {
    start: { title, description: `${title}\n\t${'x'.repeat(200)}`, items: [title], exits: { [title]: 'start' } },
  };
  const { terminal, write, shows, text, press } = await showing({ mapkit: 1, title, rooms });
  write(`${'語'.repeat(60)}end`);
  for (const [columns, rows] of [
    [200, 60],
    [80, 24],
    [60, 16],
    [59, 11],
    [30, 8],
    [12, 3],
    [9, 2],
  ]) {
    terminal.resize({ columns, rows });
    for (const _ of ['with the map open', 'and closed']) {
      const written = terminal.output.length;
      press('f2');
      await expect.poll(() => terminal.output.length, PATIENTLY).toBeGreaterThan(written);
      await shows(/^> .*end$/m);
      expect(
        Math.max(
          ...text()
            .split('\n')
            .map((line) => stringWidth(line)),
        ),
      ).toBeLessThanOrEqual(columns);
    }
  }
  expect(terminal.output, 'the scroll-back is kept').not.toContain('\x1b[3J');
  expect(terminal.output).not.toContain('\x07');
  expect(terminal.output).not.toContain('\x1b[31m');
});

test('ASCII covers the whole screen', async () => {
  const { write, shows, text } = await showing(HOUSE, { ascii: true });
  write('/reveal\rn\r');
  await shows(/! After "n"/);
  expect(text()).toMatch(/^[ -~\n]+$/);
});

test('a letter rewrites only the prompt', async () => {
  const { write, shows, terminal } = await showing(HOUSE, { color: true });
  await shows(/@.*Can be won/s);
  terminal.output = '';
  write('x');
  await shows('> x');
  expect(terminal.output.replace(/\p{Cc}\[\??\d*[A-Za-z]/gu, '')).toBe('> x\n');
});
