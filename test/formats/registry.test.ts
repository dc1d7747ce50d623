// The lists of formats that cannot be made from the registry. A failure names the place that lacks one.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { hasMapEnding } from '../../src/formats/detect.js';
import { READABLE_FORMATS } from '../../src/formats/formats.js';
import { megabytes } from '../../src/formats/limits.js';
import { readMap } from '../../src/formats/read-map.js';
import * as registry from '../../src/formats/registry.js';
import { ROOT } from '../support/cli.js';

const ALL = Object.values(registry);
const FOLDER = join(ROOT, 'src/formats');

const read = (file) => readFileSync(join(ROOT, file), 'utf8');
const code = (text) => `\`${text}\``;
const rowsOf = (page) =>
  (read(page).match(/^\|.*/gm) ?? []).map((row) =>
    row
      .split('|')
      .slice(1)
      .map((cell) => cell.trim()),
  );

test('the registry has each folder with a descriptor, under its own name', () => {
  const folders = readdirSync(FOLDER).filter((name) => existsSync(join(FOLDER, name, 'format.ts')));
  expect(ALL.map(({ name }) => name).sort(), 'src/formats/registry.ts').toEqual(folders.sort());
});

test('an ending leads to one reader and one writer', () => {
  for (const ending of ALL.flatMap(({ endings }) => endings)) {
    const owners = ALL.filter(({ endings }) => endings.includes(ending));
    expect(ending).toMatch(/^\.[a-z\d]+$/);
    expect(new Set(owners.flatMap(({ reader }) => reader ?? [])).size, `readers of ${ending}`).toBeLessThan(2);
    expect(owners.filter(({ writer }) => writer).length, `writers of ${ending}`).toBeLessThan(2);
  }
});

test('an unknown format is refused by name', async () => {
  await expect(readMap('{}', { from: 'inform6' })).rejects.toThrow(/No format "inform6" can be read.*twee/);
});

describe.each(ALL)('$name', ({ name, title, endings, reader, writer }) => {
  test('has a descriptor that loads nothing else of its folder', () => {
    expect(read(`src/formats/${name}/format.ts`)).not.toMatch(/^import (?!type )[^;]*from '(?!\.\.\/[\w-]+\.js')/m);
  });

  test('is in the table of formats in docs/formats.md', () => {
    const [, listed, isRead, isWritten] =
      rowsOf('docs/formats.md').find(([first]) => first.startsWith(code(name))) ?? [];
    expect([isRead, isWritten]).toEqual([reader, writer].map((part) => expect.stringMatching(part ? /yes/ : /^no$/)));
    for (const ending of endings) expect(listed).toContain(code(ending));
  });

  if (writer) {
    test('is in the table of what each format holds in docs/formats.md', () => {
      const headings = rowsOf('docs/formats.md').filter(([first]) => first === '');
      expect(headings.join()).toContain(code(name));
    });
  }

  if (typeof reader === 'object') {
    test('is in the table of endings in docs/input.md', () => {
      const row = rowsOf('docs/input.md').find((cells) => cells[2] === code(name));
      expect(row?.[0]).toBe(endings.map(code).join(', '));
    });

    test('is in the table of limits in docs/input.md', () => {
      const rows = rowsOf('docs/input.md').filter((cells) => cells[1] === megabytes(reader.maxBytes));
      expect(rows.join()).toContain(title.split(' ')[0]);
    });
  }
});

describe('the endings that a search of a folder opens', () => {
  const sought = [...new Set(READABLE_FORMATS.flatMap(({ endings }) => endings))].filter((ending) =>
    hasMapEnding(`map${ending}`),
  );

  test('are listed in docs/ci.md', () => {
    const [, listed] = rowsOf('docs/ci.md').find(([first]) => first === 'A folder');
    expect(listed.match(/\.\w+/g).sort()).toEqual(sought.toSorted());
  });

  test('are matched by "files" in .pre-commit-hooks.yaml', () => {
    const files = new RegExp(parse(read('.pre-commit-hooks.yaml'))[0].files);
    // The hook names each file, and a named script that holds no map would fail the commit.
    expect(sought.filter((ending) => !files.test(`maps/cave${ending}`))).toEqual(['.py']);
  });
});
