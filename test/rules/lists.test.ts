import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RULE_LISTS, refreshList } from '../../scripts/rule-lists.js';
import { sortCausesFirst } from '../../src/validate/rule.js';
import { ALL_RULES } from '../../src/validate/rules/index.js';
import { ROOT } from '../support/cli.js';

const metas = ALL_RULES.map(({ meta }) => meta);
const read = (file) => readFileSync(join(ROOT, file), 'utf8').replaceAll('\r\n', '\n');

test('each file of src/validate/rules is one rule of that name, listed in index.ts', () => {
  const files = readdirSync(join(ROOT, 'src/validate/rules')).filter((file) => file !== 'index.ts');
  expect(metas.map(({ id }) => `${id}.ts`).sort()).toEqual(files.sort());
});

test.each(RULE_LISTS)('$file lists the rules as they are defined', (list) => {
  const text = read(list.file);
  expect(text, 'Run "npm run rules", and commit the result').toBe(refreshList(text, list, metas));
});

test.each(RULE_LISTS)('a new rule adds one row to $file', (list) => {
  const text = refreshList(read(list.file), list, metas);
  const added = { id: 'trial', severity: 'info', summary: "It costs $& isn't free." };
  const longer = refreshList(text, list, [added, ...metas]);
  expect(longer.replace(list.printRow(added) + list.separator, '')).toBe(text);
  expect(longer).not.toBe(text);
});

test('causes come before their effects, however the rules are listed', () => {
  for (const rules of [ALL_RULES, ALL_RULES.toReversed()]) {
    const ids = sortCausesFirst(rules).map(({ meta }) => meta.id);
    expect(ids.toSorted()).toEqual(metas.map(({ id }) => id).sort());
    for (const { id, causedBy = [] } of metas) {
      for (const cause of causedBy) expect(ids.slice(0, ids.indexOf(id)), id).toContain(cause);
    }
  }
});
