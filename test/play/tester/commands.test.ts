import { describe, expect, test } from 'vitest';
import { mapkit } from '../../support/cli.js';
import { mapOf } from '../../support/maps.js';
import { testing } from '../../support/tester.js';

const HOUSE = mapOf('start = hall = attic!', 'hall > cellar > win', 'start > lose');
const VAULT = {
  mapkit: 1,
  rooms: {
    start: {
      title: 'Front Hall',
      items: ['key'],
      exits: { east: { to: 'vault', when: { items: ['key'] } }, up: 'loft' },
    },
    loft: { exits: { down: 'start' } },
    vault: { exits: { west: 'start', north: { to: 'win', puzzle: 'sphinx' } } },
    win: { roomtype: 'win' },
  },
  puzzles: { sphinx: { kind: 'riddle', ask: 'What has keys and no locks?', answers: ['piano'] } },
};

describe('hint and /solve', () => {
  test('a misplaced lock leaves no verdict to hint from', async () => {
    const rooms = { start: { exits: { north: 'out' } }, out: { roomtype: 'win' } };
    const { type } = await testing({ mapkit: 1, when: { visited: ['start'] }, rooms });
    expect(await type('hint')).toBe('No verdict until the unknown field is mended.');
  });

  test('following the hints wins in the promised number of moves', async () => {
    const { type, session } = await testing(HOUSE);
    expect(await type('hint')).toBe('Try "hall". Can be won in 5 moves.');
    for (let move = 0; move < 5; move++) await type(/"(.+)"/.exec(await type('hint'))[1]);
    expect(session.game.state.status).toBe('won');
    expect(await type('hint')).toBe('You have won.');
  });

  test('without spoilers a hint gives only the move', async () => {
    expect(await (await testing(HOUSE, { spoilers: false })).type('hint')).toBe('Try "hall".');
  });

  test('/solve goes on from where the player is, answers included', async () => {
    const { type } = await testing(VAULT);
    expect(await type('take key', '/solve')).toBe('Can be won in 2 moves: east, north, piano.');
    expect(await type('east', 'north', 'hint')).toContain('This puzzle is on your way');
  });

  test.each([
    [HOUSE, ['hall', 'cellar'], 'Cannot be won from here. No way leads from here to the required room "attic".'],
    [mapOf('start = hall'), [], 'Cannot be won from here. The map has no win room and no goal.'],
    [{ mapkit: 1, sandbox: true, rooms: { start: {} } }, [], 'A sandbox, with nothing to win.'],
    [
      { mapkit: 1, goal: { when: { items: ['gem'] } }, rooms: { start: { items: ['gem'] } } },
      ['/give gem'],
      'The goal is met; now make a move.',
    ],
  ])('/solve says why there is no walkthrough', async (map, lines, reply) => {
    expect(await (await testing(map)).type(...lines, '/solve')).toBe(reply);
  });

  test('/solve promises nothing where a puzzle cannot be passed at this difficulty', async () => {
    const sphinx = { kind: 'quiz', count: 1, questions: [{ ask: '?', answers: ['a'] }], pass: { expert: 2 } };
    const { type, session } = await testing({ ...VAULT, puzzles: { sphinx } });
    session.beginWith({ ...session.game, difficulty: 'expert' });
    expect(await type('/solve')).toContain('There may be no way to win at expert level');
  });
});

describe('/goto, /walk and /give', () => {
  test('/goto counts as a visit, and can be undone', async () => {
    const { type, room, session } = await testing(HOUSE);
    await type('/goto attic');
    expect([room(), session.game.state.requiredLeft]).toEqual(['attic', 0]);
    await type('undo');
    expect([room(), session.game.state.requiredLeft]).toEqual(['start', 1]);
  });

  test('/goto shows an ending without ending the game', async () => {
    const { type, session } = await testing(HOUSE);
    expect(await type('/goto lose')).toContain('A player who walks in here loses the game.');
    expect(session.game.state.status).toBe('playing');
  });

  test('a room goes by its title too, and a slip gets a suggestion', async () => {
    const { type, room } = await testing(VAULT);
    await type('up', '/goto front hall');
    expect(room()).toBe('start');
    expect(await type('/goto vaut')).toBe('There is no room "vaut". Did you mean "vault"?');
    expect(await type('/goto')).toBe('Say which room.');
    expect(await type('/give __proto__')).toBe('There is no item "__proto__".');
  });

  test('/walk keeps to the rules, and is undone as one step', async () => {
    const { type, room } = await testing(HOUSE);
    expect(await type('/walk attic')).toContain('You walk 2 moves: hall, attic.');
    await type('undo');
    expect(room()).toBe('start');
    expect(await type('/walk win')).toMatch(/You aren't ready.*\n.*can no longer be won/);
    expect(room()).toBe('cellar');
    expect(await type('/walk attic')).toContain('No way leads from here to "attic".');
  });

  test('/walk names the lock in its way, and passes puzzles', async () => {
    const { type } = await testing(VAULT);
    expect(await type('/walk win')).toContain('No open way leads to "win": "east" from "start" is locked.');
    expect(await type('/give key', '/walk win')).toContain('You win!');
  });
});

describe('/issues', () => {
  test('lists the findings, and goes to the one picked', async () => {
    const { type, room } = await testing(mapOf('start > win', 'island > start'));
    expect(await type('/issues')).toMatch(/^1 {2}error unreachable-room: .*"island"/);
    expect(await type('/issues 2')).toBe('Give a number from 1 to 1.');
    await type('/issues 1');
    expect(room()).toBe('island');
  });

  test('replays a soft-lock from the start', async () => {
    const { type, room } = await testing(HOUSE);
    expect(await type('/walk attic', '/issues 1')).toContain('Replayed from the start: hall, cellar.');
    expect(room()).toBe('cellar');
    expect(await type('hint')).toContain('Cannot be won');
  });
});

test('/coverage outlasts a restart', async () => {
  const { type } = await testing(VAULT);
  expect((await type('get key', 'e', 'n', 'piano', 'restart', '/coverage')).split('\n')).toEqual([
    'Rooms    3 of 4 (75%). Not yet: "loft".',
    'Exits    2 of 5 (40%). Not yet: "up" from "start", "down" from "loft" and "west" from "vault".',
    'Items    1 of 1 (100%).',
    'Puzzles  1 of 1 (100%).',
    'Endings  1 of 1 (100%).',
  ]);
});

describe('map in words', () => {
  test('says what the minimap shows', async () => {
    const { type } = await testing(VAULT);
    expect((await type('up', 'map')).split('\n')).toEqual([
      'You are in loft (floor 1): down to Front Hall.',
      'Front Hall (ground floor, start, items): east to vault (locked, not visited); up to loft.',
      'Rooms visited: 2 of 4.',
    ]);
    expect(await type('/reveal on', 'map')).toContain('north to win (puzzle, one-way, not visited, win)');
  });

  test('keeps secrets without spoilers', async () => {
    const { type } = await testing(VAULT, { spoilers: false });
    expect(await type('map')).toMatch(/east to an unexplored room \(locked\).*Nearest room not visited: up\./s);
  });
});

test('the line mode has the tester, and says the same every time', () => {
  const play = () => mapkit(['play', '--plain', 'maps/lighthouse.json'], { input: 'hint\nmap\n/solve\n/coverage\n' });
  const { status, stdout } = play();
  expect(status).toBe(0);
  expect(stdout).toMatch(/Try ".+You are in .+Can be won in .+Exits +0 of/s);
  expect(play().stdout).toBe(stdout);
});
