import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { createProgram } from '../src/cli/program.js';
import { mapkit, ROOT } from './support/cli.js';
import { followPage } from './support/follow-page.js';
import { blocksOf } from './support/markdown.js';

const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true })
    .filter((file) => file.endsWith('.md'))
    .map((file) => join('docs', file)),
];

test.each(['README.md', 'docs/tutorial.md', 'docs/commands.md'])(
  'the commands in %s work, and print what it shows',
  (page) => expect(followPage(page)).toBeGreaterThan(1),
);

test("the library's example prints what its page shows", () => {
  const [code, output] = blocksOf('docs/library.md');
  const input = code.content.replace('adventure-mapkit', pathToFileURL(join(ROOT, 'dist/index.js')));
  const env = { ...process.env, FORCE_COLOR: undefined };
  expect(spawnSync(process.execPath, ['--input-type=module'], { input, env, encoding: 'utf8' }).stdout).toBe(
    output.content,
  );
});

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const prose = read(page).replace(/^```.*?^```$|`[^`\n]*`/gms, '');
  const anchorsOf = (text) =>
    [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(read(target)).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('every command has an example in its help, and every flag is in the manual', async () => {
  const manual = PAGES.map(read).join('\n');
  const { commands } = await createProgram();
  for (const command of commands) {
    let help = '';
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help, command.name()).toMatch(new RegExp(`Examples?:\\n.*mapkit ${command.name()}`, 's'));
    const flags = command.options.map(({ long, short }) => short ?? long);
    expect(
      flags.filter((flag) => !manual.includes(flag)),
      command.name(),
    ).toEqual([]);
  }
});

test('no page sends a user to the npm package called mapkit, which is not ours', () => {
  expect(PAGES.filter((page) => /\b(npx|npm (i|install|exec)( -\S+)*) mapkit\b/.test(read(page)))).toEqual([]);
});

test("the README's picture is what its command draws", () => {
  expect(mapkit(['render', 'maps/observatory.json', '--format', 'svg']).stdout).toBe(read('docs/observatory.svg'));
});
