import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { template } from '../../src/grade/classic-engine/template.js';
import { folderWith, mapkit, ROOT } from '../support/cli.js';

const fixture = (name) => readFileSync(join(ROOT, 'test/e2e/fixtures', name), 'utf8');
const RIGHT = fixture('engines/functions.py');

const changed = (right, wrong) => RIGHT.replace(right, wrong);

/** Each with its score, the first check that it loses, and why. */
const CLASS = [
  ['functions', RIGHT, 60],
  ['a class', fixture('engines/classes.py'), 60],
  [
    'no end at the end of input',
    changed('command = input("> ")', 'try: command = input("> ")\n        except EOFError: continue'),
    60,
  ],
  ['no function or header', fixture('adventure.py'), 57, 'header-comments', /begins with no comment/],
  ['no space', changed('"> "', '">"'), 58, 'prompt', /prompt was ">"/],
  ['first room', changed('here = "start"', 'here = list(rooms)[0]'), 57, 'start-room', /began in "shed"/],
  ['removes twice', changed('if here in missing', 'if room["mustvisit"]'), 58, 'count-once', /with exit status 1/],
  ['keeps a log', `${RIGHT}open("log.txt", "w")`, 58, 'no-file-written', /made "log.txt"/],
  ['adds to the map', `${RIGHT}open(sys.argv[1], "a").write(" ")`, 58, 'no-file-written', /wrote to "lighthouse.json"/],
  ['fixed path', changed('sys.argv[1]', '"maps/one.json"'), 57, 'start-room', /plays "maps.one.json"/],
  ['asks a name', changed('import json', 'import json; input("Name? ")'), 58, 'nothing-else', /after "Name\?"/],
  ['pauses', changed('import json', 'import json, time; time.sleep(99)'), 60],
  ['saves', `${RIGHT}import os; open(os.path.expanduser("~/save"), "w")`, 58, 'no-file-written', /home folder/],
];

test("a class of Python engines is marked, on an instructor's map too", () => {
  const rubric = { ...template, timeout: 60, maps: [join(ROOT, 'maps/starter.json')] };
  const files = Object.fromEntries(CLASS.map(([name, program]) => [`class/${name}/adventure.py`, program]));
  const cwd = folderWith({ 'rubric.json': rubric, ...files });
  const { submissions } = JSON.parse(mapkit(['grade', 'rubric.json', 'class', '--format', 'json'], { cwd }).stdout);
  for (const [name, , points, id, message] of CLASS) {
    const { score, checks } = submissions.find((submission) => submission.name === name);
    const lost = checks.find(({ status }) => status !== 'passed');
    expect([name, score, lost?.id, lost?.message]).toEqual([
      name,
      points,
      id,
      message && expect.stringMatching(message),
    ]);
  }
}, 300_000);
