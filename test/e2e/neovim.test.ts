// The installed command in real Neovim, set up by the very lines of the manual.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { folderWith, mapkit, ROOT } from '../support/cli.js';

const NVIM = process.env.MAPKIT_NVIM ?? 'nvim';

// Neovim counts columns in bytes, and the protocol in UTF-16.
const BROKEN = `{
  "mapkit": 1,
  "start": "hall",
  "rooms": {
    "hall": { "description": "A 🏰 café.", "exits": { "down": "celar" } },
    "cellar": { "description": "Gold!", "roomtype": "win" }
  }
}
`.replaceAll('\n', '\r\n');

test.skipIf(NVIM === 'none')('a broken map is found, fixed, renamed and formatted, and then validates', () => {
  const [, setUp] = /```lua\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/editors.md'), 'utf8'))!;
  const folder = folderWith({ 'config/nvim/init.lua': setUp, 'my game/cave.json': BROKEN });
  const cwd = join(folder, 'my game');
  const homes = ['CONFIG', 'DATA', 'STATE', 'CACHE'].map((kind) => [
    `XDG_${kind}_HOME`,
    join(folder, kind.toLowerCase()),
  ]);
  const PATH = [dirname(inject('installedCli')), dirname(process.execPath), process.env.PATH].join(delimiter);
  const session = join(ROOT, 'test/e2e/fixtures/neovim-session.lua');
  execFileSync(NVIM, ['--headless', 'cave.json', '-c', 'lua vim.schedule(loadfile(vim.env.SESSION))'], {
    cwd,
    env: { ...process.env, ...Object.fromEntries(homes), PATH, SESSION: session },
    stdio: 'pipe',
    timeout: 110_000,
  });

  const seen = JSON.parse(readFileSync(join(cwd, 'seen.json'), 'utf8'));
  expect(seen).toEqual({
    findings: [
      { rule: 'dangling-exit', text: '"celar"', page: expect.stringContaining('node_modules/adventure-mapkit/') },
    ],
    choices: [expect.stringContaining('from "celar" to "cellar"'), expect.stringContaining('Create the room')],
    verdict: 'Winnable in 1 move · 2 rooms',
  });
  expect(readFileSync(new URL(seen.findings[0].page), 'utf8')).toMatch(/^# dangling-exit/);
  const renamed = BROKEN.replace(/cell?ar/g, 'vault');
  expect(readFileSync(join(cwd, 'cave.json'), 'utf8')).toBe(mapkit(['fmt', '-'], { input: renamed }).stdout);
  expect(mapkit(['validate', 'cave.json', '--strict'], { cwd }).status).toBe(0);
});
