import { describe, expect, test } from 'vitest';
import { folderWith, mapkit } from '../support/cli.js';
import { mapOf } from '../support/maps.js';

const run = (command, map, ...flags) => mapkit([command, '-', ...flags], { input: JSON.stringify(map) });

describe('solve', () => {
  const errand = mapOf('start = key!', 'start = loft', 'start > win');

  test('prints a command a line, and its length apart', () => {
    expect(run('solve', errand)).toEqual({
      status: 0,
      stdout: 'key\nstart\nwin\n',
      stderr: 'Walkthrough: 3 commands, the fewest possible.\n',
    });
  });

  test('prints JSON', () => {
    const { stdout } = run('solve', errand, '--format', 'json');
    expect(JSON.parse(stdout)).toEqual({
      verdict: 'winnable',
      moves: ['key', 'start', 'win'],
      optimal: true,
      lowerBound: 3,
    });
  });

  test('covers every room that one play can', () => {
    expect(run('solve', errand, '--cover', 'rooms').stderr).toContain('It visits 4 of 4 rooms.');
  });

  test.each([
    ['unwinnable', mapOf('start > win', 'start > pit!')],
    ['invalid', mapOf('hall > win')],
    ['invalid', []],
    ['sandbox', { mapkit: 1, sandbox: true, rooms: mapOf('start = hall') }],
  ])('still prints its result, and exits 1, for a map that is %s', (verdict, map) => {
    const { status, stdout } = run('solve', map, '--format', 'json');
    expect([status, JSON.parse(stdout)]).toEqual([1, { verdict, moves: [], optimal: false, lowerBound: 0 }]);
  });

  test('tours a sandbox', () => {
    const sandbox = { mapkit: 1, sandbox: true, rooms: mapOf('start = hall > cellar') };
    expect(run('solve', sandbox, '--cover', 'rooms')).toMatchObject({ status: 0, stdout: 'hall\ncellar\n' });
  });

  test('mentions the errors of a draft and goes on', () => {
    const { status, stderr } = run('solve', { ...errand, ...mapOf('island') });
    expect([status, stderr]).toEqual([0, expect.stringContaining('unreachable-room')]);
  });

  test.each(['starter', 'lighthouse', 'nightmare', 'castle', 'observatory', 'library', 'gauntlet'])(
    'wins %s in play',
    (name) => {
      const path = `maps/${name}.json`;
      const env = { MAPKIT_DATA_DIR: folderWith() };
      const { stdout } = mapkit(['play', path, '--jsonl', '--seed', '5'], {
        input: mapkit(['solve', path, '--seed', '5']).stdout,
        env,
      });
      expect(JSON.parse(stdout.trim().split('\n').at(-1)).status).toBe('won');
    },
  );

  test('spells an exit with control characters so that play accepts it', () => {
    const cwd = folderWith({
      'map.json': { ...mapOf('win'), start: { ...mapOf('start').start, exits: { 'a\n\u001b[2J': 'win' } } },
    });
    const { stdout: input } = mapkit(['solve', 'map.json'], { cwd });
    expect(input).toBe('a\\n\\u001b[2J\n');
    expect(mapkit(['play', 'map.json', '--jsonl'], { cwd, input }).stdout).toContain('"status":"won"');
  });
});

describe('stats', () => {
  const map = mapOf('start = a = b = start', 'b = gate = loft!', 'gate > cellar > win', 'a > lose', 'island');

  test('measures the shape of a map', () => {
    expect(JSON.parse(run('stats', map, '--format', 'json').stdout)).toEqual({
      file: '<stdin>',
      format: 'classic',
      rooms: 9,
      exits: 13,
      verdict: 'winnable',
      puzzles: { steps: 2, longestChain: 2, openAtOnce: [1, 1], complete: true },
      reachable: 8,
      required: 1,
      winRooms: 1,
      loseRooms: 1,
      items: 0,
      holders: 0,
      counters: 0,
      actions: 0,
      expectations: 0,
      canLose: true,
      waysToLose: [{ by: 'room', pointer: '/lose/roomtype', certain: true }],
      loops: 1,
      deadEnds: ['loft'],
      chokePoints: [
        { room: 'b', behind: 4 },
        { room: 'gate', behind: 3 },
        { room: 'a', behind: 1 },
        { room: 'cellar', behind: 1 },
      ],
      pointsOfNoReturn: [{ room: 'gate', exit: 'cellar', to: 'cellar' }],
      walkthrough: { length: 6, optimal: true, lowerBound: 6 },
    });
  });

  test('says the same in words', () => {
    const { stdout } = run('stats', map);
    expect(stdout).toMatch(
      /points of no return +1: "cellar" from "gate"\n +walkthrough +6 commands, the fewest possible\n +longest chain +2 of 2 puzzle steps\n +open at once +1 puzzle step, all the way through/,
    );
  });

  const deadly = (exits) => ({
    mapkit: 1,
    rooms: {
      start: { items: ['mask'], exits: { on: 'win', ...exits } },
      mine: { hazard: { unless: { items: ['mask'] } }, exits: { up: 'start' } },
      win: { roomtype: 'win' },
    },
  });
  const masked = { to: 'mine', when: { items: ['mask'] } };

  test.each([
    [{ down: masked }, [], false, 'no'],
    [{ down: 'mine' }, [], true, 'yes, in 1 way: the hazard in "mine"'],
    [{ down: [masked, { lose: true }] }, [], true, 'yes, in 1 way: alternative 2 of exit "down" of "start"'],
    [{ down: 'mine' }, ['--budget', '0'], null, 'not known: perhaps the hazard in "mine"'],
  ])('says whether and how the game can be lost, with the exits %j %j', (exits, flags, canLose, words) => {
    expect(JSON.parse(run('stats', deadly(exits), '--format', 'json', ...flags).stdout)).toMatchObject({
      canLose,
      exits: 3,
    });
    expect(/can be lost +(.*)/.exec(run('stats', deadly(exits), ...flags).stdout)[1]).toBe(words);
  });

  test('refuses a map with no start', () => {
    expect(run('stats', mapOf('hall'))).toMatchObject({ status: 1, stdout: '' });
  });
});
