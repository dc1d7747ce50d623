import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { formatCommand } from '../../src/engine/format-command.js';
import { advance, begin, legalCommands } from '../../src/engine/reducer.js';
import { buildWorld } from '../../src/model/build-world.js';
import { createRng } from '../../src/util/rng.js';
import { AWKWARD_NAMES, corridorOf } from '../support/awkward-maps.js';
import { folderWith, mapkit, ROOT } from '../support/cli.js';
import { converted } from '../support/convert.js';
import { compile, outcomeOf, run } from '../support/frotz.js';
import { randomFullMap } from '../support/random-maps.js';

const sample = (name) => readFileSync(join(ROOT, 'maps', name), 'utf8');
const generated = (...args) => mapkit(['generate', ...args, '--seed', '6']).stdout;

const compiled = async (map) => compile((await converted(map, 'inform6')).text);

function walkthroughOf(map) {
  const { status, stdout } = mapkit(['solve', '-'], { input: typeof map === 'string' ? map : JSON.stringify(map) });
  expect(status).toBe(0);
  return stdout.slice(0, -1).split('\n');
}

describe('Inform 6', () => {
  const clashing = [
    'quit',
    'undo',
    'oops',
    'again',
    'all',
    'look',
    'north',
    '*star',
    'a. b, then c',
    'Class',
    'player',
  ];
  const awkward = [
    ...clashing,
    'the "Den"',
    "O'Hare's",
    '[x]; y',
    '@@64^~1',
    'a\\b',
    'two\nlines',
    'Café',
    'ÉTÉ',
    '東',
    '__proto__',
  ];

  test.each([
    ['a classic map', () => generated('maze', '--rooms', '40', '--mustvisit', '3')],
    ['the castle', () => sample('castle.json')],
    ['the observatory', () => sample('observatory.json')],
    ['a dungeon', () => generated('dungeon', '--rooms', '60', '--keys', '5')],
    ['a map too large for version 5', () => generated('grid', '--rooms', '900')],
    ['a map near the limit of version 8', () => generated('grid', '--rooms', '1600')],
    ['awkward names', () => corridorOf([...awkward, 'extraordinary one', 'extraordinarily two'])],
  ])("solve's walkthrough wins %s, and only with its last line", async (_, make) => {
    const map = make();
    const play = await compiled(map);
    const lines = walkthroughOf(map);
    expect(outcomeOf(play(lines))).toBe('won');
    expect(outcomeOf(play(lines.slice(0, -1)))).toBe('playing');
  });

  test('meeting the villain unprepared loses, and the usual ways of typing work', async () => {
    const play = await compiled(sample('observatory.json'));
    const transcript = play([
      'N',
      'pick up the brolly',
      'drop umbrella',
      'x black umbrella',
      'go north',
      'take all',
      'u',
    ]);
    expect(transcript).toMatch(
      /Taken: black umbrella.*need that yet.*scorched.*Taken: hand mirror.*You wake in a jar/s,
    );
    expect(outcomeOf(transcript)).toBe('lost');
  });

  test("an item's own verb uses it, and text is shown as written", async () => {
    const text = 'A "b" ~c^ @@1 \\ é 東.';
    const items = { note: { title: 'torn page', verbs: ['look under'], uses: [{ message: text }] } };
    const play = await compiled({ mapkit: 1, sandbox: true, rooms: { start: { items: ['note'] } }, items });
    expect(play(['look under the page'])).toContain(text);
  });

  test.each([
    [['shoot the wolf with the bow'], 'Twang.'],
    [['use bow on wolf'], 'Twang.'],
    [['take bow then use it'], 'Twang.'],
    [['use yew', 'bow'], 'Twang.'],
    [['pick up bow'], 'Taken: yew bow.'],
    [['use half-eaten berry'], 'Bitter.'],
    [["use witch's berry"], 'Bitter.'],
    [["use zoë's écharpe"], 'Warm.'],
  ])('%j is understood', async (lines, reply) => {
    const items = {
      bow: { title: 'yew bow', verbs: ['shoot', 'pick up'], uses: [{ message: 'Twang.' }] },
      scarf: { title: "Zoë's Écharpe", uses: [{ message: 'Warm.' }] },
      berry: { title: 'half-eaten yew berry', aliases: ["witch's berry"], uses: [{ message: 'Bitter.' }] },
    };
    const play = await compiled({ mapkit: 1, sandbox: true, rooms: { start: { items: Object.keys(items) } }, items });
    expect(play(lines)).toContain(reply);
  });

  test('"atLeast" counts', async () => {
    const when = { atLeast: { count: 2, of: ['a', 'b', 'c'].map((gem) => ({ items: [`gem ${gem}`] })) } };
    const start = { items: ['gem a', 'gem b', 'gem c'], exits: { out: { to: 'end', when } } };
    const play = await compiled({ mapkit: 1, rooms: { start, end: { roomtype: 'win' } } });
    expect(outcomeOf(play(['take gem c', 'out']))).toBe('playing');
    expect(outcomeOf(play(['take gem c', 'take gem a', 'out']))).toBe('won');
  });

  describe('a hidden item', () => {
    const vault = (gem) => ({
      mapkit: 1,
      sandbox: true,
      rooms: { start: { items: ['gem'], exits: { pull: { set: ['open'] }, push: { clear: ['open'] } } } },
      items: { gem: { description: 'It glows.', hidden: true, when: { flags: ['open'] }, ...gem } },
    });
    const verbs = ['x', 'take', 'use', 'touch', 'search', 'push', 'smell', 'look under'];
    const prying = [...verbs.map((verb) => `${verb} gem`), 'take all', 'look', 'take', 'gem', 'x', 'gem'];

    test('cannot be told from one that is not there, until it shows', async () => {
      const play = await compiled(vault());
      const elsewhere = vault();
      elsewhere.rooms.start.items = [];
      const playWithout = await compiled(elsewhere);
      for (const lines of [prying, ['pull', 'push', ...prying]]) expect(play(lines)).toBe(playWithout(lines));
      expect(play(['pull', 'look', 'x gem', 'take all', 'push', 'i'])).toMatch(
        /see: gem.*It glows.*Taken.*carrying.*gem/s,
      );
    });

    test('gives its own refusal, and no more', async () => {
      const play = await compiled(vault({ blocked: 'Too dark.' }));
      for (const line of ['take gem', 'use the gem', 'x gem']) expect(play([line])).toContain('Too dark.');
      expect(play(prying)).not.toMatch(/glows|Taken|\(gem\)|see: gem/);
    });
  });

  test.each(Array.from({ length: 25 }, (_, seed) => seed))('random play of map %i ends as in mapkit', async (seed) => {
    const map = randomFullMap(seed);
    const [world, rng, play] = [buildWorld(map), createRng(seed), await compiled(map)];
    const { state } = begin(world);
    const lines = [];
    const itemCommands = [...world.items.keys()].flatMap((item) => ['take', 'use'].map((verb) => ({ verb, item })));
    while (state.status === 'playing' && lines.length < 60) {
      const exits = world.room(state.room).exits.map(({ name }) => ({ verb: 'go', exit: name }));
      const commands = [...legalCommands(world, state), ...exits, ...itemCommands];
      if (commands.length === 0) break;
      const command = rng.pick(commands);
      lines.push(formatCommand(world, state.room, command));
      advance(world, state, command);
    }
    const transcript = play(state.status === 'playing' ? [...lines, 'inventory'] : lines);
    expect(outcomeOf(transcript)).toBe(state.status);
    if (state.status !== 'playing') return;
    const carried = transcript.slice(transcript.lastIndexOf('carrying'));
    expect([...world.items.keys()].filter((item) => carried.includes(item)).sort()).toEqual([...state.carried].sort());
  });

  test('any names compile, however long and in however many scripts', async () => {
    const cyrillic = String.fromCharCode(...Array.from({ length: 200 }, (_, at) => 0x400 + at));
    const play = await compiled(corridorOf([...AWKWARD_NAMES, 'x'.repeat(3000), cyrillic]));
    expect(play(['take __proto__', '__proto__'])).toContain('Exits: constructor.');
  });

  test('a map that is said to be past the Z-machine is', async () => {
    const { text, notes } = await converted(generated('grid', '--rooms', '2500'), 'inform6');
    expect(notes).toContain('Glulx');
    const cwd = folderWith({ 'game.inf': text.replace('!% -G', '!% -v8') });
    expect(spawnSync('inform6', ['game.inf'], { cwd, encoding: 'utf8' }).stdout).toMatch(/overflowed|exceeds/);
  });
});

test.each([
  ['a classic map', () => JSON.parse(generated('maze', '--rooms', '12'))],
  ['the castle', () => JSON.parse(sample('castle.json'))],
  ['awkward names', () => corridorOf(AWKWARD_NAMES)],
])('Python reads %s as the same map', async (_, make) => {
  const map = make();
  const cwd = folderWith({ 'rooms.py': (await converted(map, 'python')).text });
  const program =
    'import ast, json; print(json.dumps(ast.literal_eval(ast.parse(open("rooms.py", "rb").read()).body[0].value)))';
  expect(JSON.parse(run('python3', ['-W', 'error', '-c', program], { cwd }))).toEqual(map);
});
