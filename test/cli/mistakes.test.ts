import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createProgram } from '../../src/cli/program.js';
import { FULL_STARTER } from '../../src/edit/starter.js';
import { CLI, folderWith, mapkit, ROOT } from '../support/cli.js';

const FILES = { 'cave.json': FULL_STARTER, 'my cave.json': FULL_STARTER, 'win.transcript': '> east\n' };

test.each([
  ['cave.json', 'mapkit validate "cave.json"'],
  ['cave.json play', 'mapkit play "cave.json"'],
  ['version', '--version'],
  ['help nosuch', "unknown command 'nosuch'"],
  ['-v', '--version'],
  ['check cave.json', 'Did you mean validate?'],
  ['help valdate', 'Did you mean validate?'],
  ['link cave.json hall down', 'Usage: mapkit link <map> <from> <direction> <to>\nExample: mapkit link map.json'],
  ['generate hexagonal', 'Did you mean "hex"?'],
  ['generate 1000 hex', '--rooms 1000'],
  ['convert cave.json --to inform', 'Did you mean "inform6" or "inform7"?'],
  ['solve cave.json --format jsno', 'Did you mean "json"?'],
  ['explain cave.json', 'mapkit validate "cave.json"'],
  ['play win.transcript', 'mapkit test <map> "win.transcript"'],
  ['play maps/cloak.json', join(ROOT, 'maps', 'cloak.json')],
  ['solve lighthouse', join(ROOT, 'maps', 'lighthouse.json')],
  ['validate cave', 'Did you mean "cave.json"?'],
  ['play caev.json', 'Did you mean "cave.json"?'],
  ['solve my cave.json', 'Put quotes round'],
  ['rename hall lobby cave.json', 'The map comes first: mapkit rename <map> <old> <new>'],
  ['test win.transcript cave.json', 'The map comes first'],
  ['test cave.json adventure.py', '--engine'],
  ['render cave.json cave.svg', 'To write to "cave.svg", put -o before it.'],
  ['generate hex 100', '--rooms 100'],
  ['convert cave.json --format yaml', 'Did you mean --to?'],
  ['render cave.json --to svg', 'Did you mean --format?'],
  ['validate cave.json --json', 'Did you mean --format json?'],
  ['generate hex -o hex.py', 'End it in .json'],
  ['link cave.json hall west yard -o cave.py', 'End it in .json'],
  ['render cave.json -o cave.yaml', 'mapkit convert'],
  ['render cave.json -o gone/cave.svg', 'there is no folder "gone"'],
  ['render cave.json -o cave.json', 'is the map itself'],
  ['solve cave.json -o ./cave.json --force', 'is the map itself'],
  ['validate . cave.json -o cave.json --force', 'is the map itself'],
])('"mapkit %s" is told what to do, and changes nothing', (call, advice) => {
  const cwd = folderWith(FILES);
  expect(mapkit(call.split(' '), { cwd })).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(advice) });
  expect(readdirSync(cwd).sort()).toEqual(Object.keys(FILES));
  expect(readFileSync(join(cwd, 'cave.json'), 'utf8')).toBe(FULL_STARTER);
});

test('a second map is not taken for an output', () => {
  const { stderr } = mapkit(['solve', 'cave.json', 'my cave.json'], { cwd: folderWith(FILES) });
  expect(stderr).toContain('one map at a time');
  expect(stderr).not.toContain('put -o');
});

test.each(['convert cave.json -o cave.json --force', 'validate cave.json --format text'])(
  '"mapkit %s" works',
  (call) => {
    expect(mapkit(call.split(' '), { cwd: folderWith(FILES) }).status).toBe(0);
  },
);

test('--start on a native map is not passed over in silence', () => {
  const { status, stderr } = mapkit(['solve', 'cave.json', '--start', 'study'], { cwd: folderWith(FILES) });
  const note = "cave.json: note: Ignored --start: a map in mapkit's own format gives its start and endings itself.";
  expect([status, stderr.match(/.*--start.*/g)]).toEqual([0, [note]]);
});

test('a closed standard error does not change the exit status', async () => {
  const child = spawn(process.execPath, [CLI, 'solve', 'cave.json'], { cwd: folderWith(FILES) });
  child.stderr.destroy();
  child.stdout.resume();
  expect((await once(child, 'exit'))[0]).toBe(0);
});

test('the help says where the samples and the manual are', () => {
  const { stdout } = mapkit(['--help'], { cwd: folderWith() });
  for (const folder of ['maps', 'docs']) expect(stdout).toContain(`  ${join(ROOT, folder)}\n`);
});

test('help gives choices and defaults in plain words', async () => {
  const { commands } = await createProgram();
  const help = commands.map((command) => command.helpInformation().replace(/\s+/g, ' ')).join('\n');
  expect(help).toContain('who plays: random or explorer (default: random)');
  expect(help).toContain("mermaid or json (default: by the output file's ending, else text)");
  expect(help).not.toContain('choices: "');
});
