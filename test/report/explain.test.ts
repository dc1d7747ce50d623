import { expect, test } from 'vitest';
import { RULES } from '../../src/model/rule-ids.js';
import { explainRule } from '../../src/report/explain.js';
import { mapkit } from '../support/cli.js';

test('a page is wrapped, but its maps are left as they are', () => {
  const page = [
    '# soft-lock',
    'See [the rules](README.md) for what `--strict` does\nto a warning.',
    '<!-- budget: 0 -->',
    '## Broken',
    '```json\n{ "start": { "description": "A line that is too long." },\n\n  "b": 1 }\n```',
    '- One point that has to be wrapped here.\n- Two.',
    '| Case | Cure |\n| --- | --- |\n| A | B |',
  ].join('\n\n');
  expect(explainRule('soft-lock', page, { color: false, width: 36 })).toBe(`soft-lock (warning by default)

  See the rules for what \`--strict\`
  does to a warning.

Broken:

    { "start": { "description": "A line that is too long." },

      "b": 1 }

  - One point that has to be wrapped
    here.
  - Two.

  - A: B
`);
});

test('explain prints a page, lists the rules, and guesses at a wrong one', () => {
  expect(mapkit(['explain', 'dangling-exit']).stdout).toMatch(/^dangling-exit \(error by default\)\n.*\nBroken:\n/s);
  expect(
    mapkit(['explain'])
      .stdout.match(/(?<=^ {2})[a-z-]+/gm)
      .sort(),
  ).toEqual(Object.keys(RULES).sort());
  expect(mapkit(['explain', 'softlok'])).toEqual({
    status: 2,
    stdout: '',
    stderr: 'mapkit: There is no rule "softlok". Did you mean "soft-lock"?\n',
  });
});
