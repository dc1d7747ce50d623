import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { RULES } from '../../src/model/rule-ids.js';
import { explainRule } from '../../src/report/explain.js';
import { ROOT } from '../support/cli.js';
import { reportOf } from '../support/maps.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

/** A page's `<!-- name: 12 -->`. `budget` is the Broken map's budget, and `nest` the depth that `[[[…]]]` stands for. */
function optionOf(page, name) {
  const value = new RegExp(`<!-- ${name}: (\\d+) -->`).exec(page)?.[1];
  return value === undefined ? undefined : Number(value);
}

function mapUnder(heading, page) {
  const section = page.split(/^## /m).find((part) => part.startsWith(`${heading}\n`));
  const map = /^```(?:json|python|twee)\n(.*?)^```/ms.exec(section ?? '')?.[1];
  if (map === undefined) throw new Error(`The page has no JSON map under "## ${heading}".`);
  const depth = optionOf(page, 'nest');
  return depth === undefined ? map : map.replace('[[[…]]]', '['.repeat(depth) + ']'.repeat(depth));
}

describe.each(Object.keys(RULES))('%s', (id) => {
  const page = () => read(`docs/rules/${id}.md`);
  const rules = { [id]: RULES[id].severity };
  const options = () => ({
    rules,
    ...(page().includes('```python') && { file: 'game.py' }),
    ...(page().includes('```twee') && { file: 'story.twee' }),
  });

  test('has a table of tests', () => {
    expect(existsSync(join(ROOT, `test/rules/${id}.test.ts`))).toBe(true);
  });

  test('has a page that explain can print', () => {
    expect(page()).toMatch(new RegExp(`^# ${id}\\n[^]*\\n## Why it matters\\n`));
    const printed = explainRule(id, page(), { color: false, width: 80 });
    expect(printed).toContain('\nMended:\n');
    expect(printed).not.toMatch(/```|<!--|^#/m);
  });

  test('is found in its broken map', async () => {
    const { diagnostics } = await reportOf(mapUnder('Broken', page()), {
      ...options(),
      budget: optionOf(page(), 'budget'),
    });
    expect(diagnostics.map(({ rule }) => rule)).toContain(id);
    for (const { fix } of diagnostics.filter(({ fix }) => fix)) {
      expect(fix.title).toMatch(/^(Add|Change|Give|Make|Remove|Rename|Replace|Rewrite|Set|Write) .*[^.]$/);
      expect(fix.description.replace(/^\w+/, '')).toBe(`${fix.title.replace(/^\w+/, '')}.`);
    }
  });

  test('leaves nothing to find in its mended map', async () => {
    const { diagnostics } = await reportOf(mapUnder('Mended', page()), options());
    expect(diagnostics.map(({ rule, message }) => `${rule}: ${message}`)).toEqual([]);
  });
});

test('no page is without a rule', () => {
  const pages = readdirSync(join(ROOT, 'docs/rules')).map((file) => file.replace(/\.md$/, ''));
  expect(pages.filter((name) => !Object.hasOwn(RULES, name))).toEqual(['README']);
});
